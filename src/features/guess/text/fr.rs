//! In French.

#![deny(unused_variables)]

use super::GuessText;
use crate::rules::guess::{Clue, Difficulty, Fit, Hint, Judgement, Luck, Mode, Variant};
use crate::widgets::text::fr::plural;

pub static FRENCH: GuessText = GuessText {
    common: &crate::widgets::text::FRENCH,
    people: &super::people::FRENCH,

    // Everywhere
    share: "Partager",

    // Home
    hello: |name| format!("Salut, {name} !"),

    // The guessing game
    your_name: "Ton nom",
    difficulty: "Difficulté",
    difficulties: |difficulty| match difficulty {
        Difficulty::Easy => "Facile",
        Difficulty::Hard => "Difficile",
    },
    attempts: |count| format!("{count} {}", plural(count, "essai", "essais")),
    always_winnable: "En jouant bien, tu gagnes à tous les coups.",
    just_enough: "Juste assez, en jouant très bien.",
    best_chance: |wins, games, per_cent| {
        format!("Au mieux, tu gagnes {wins} fois sur {games} ({per_cent} %).")
    },
    play: "Jouer",
    your_turn: "À toi,",
    attempts_left: |count| format!("{count} {}", plural(count, "essai restant", "essais restants")),
    first_prompt: |max| format!("Le secret est entre 0 et {max}."),
    clue: |Clue { guess, hint }| match hint {
        Hint::TooHigh => format!("{guess}, c’est trop grand"),
        Hint::TooLow => format!("{guess}, c’est trop petit"),
        Hint::Found => format!("{guess}, c’est trouvé !"),
    },
    your_guess: "Ton nombre",
    submit_guess: "Valider",
    erase_digit: "Effacer un chiffre",
    already_ruled_out: |value| format!("{value} est déjà exclu, mais tu peux le jouer."),
    candidates: |count| {
        format!("{count} {}", plural(count, "nombre possible", "nombres possibles"))
    },
    fit_every_hint: |count, others| {
        format!(
            "{count} {} si tout est vrai\n+ {others} si un indice ment",
            plural(count, "nombre", "nombres")
        )
    },
    fits: |fit| match fit {
        Fit::EveryHint => "Possible",
        Fit::IfOneLied => "Si un indice ment",
        Fit::RuledOut => "Exclu",
    },
    guesses_so_far: "Tes essais",
    give_up: "Abandonner",
    give_up_question: "Abandonner cette partie ? Elle comptera comme une défaite.",
    won: |count| format!("Trouvé en {count} {} !", plural(count, "essai", "essais")),
    lost: "Perdu, cette fois",
    gave_up: "Tu as abandonné",
    next_time: "À la prochaine,",
    well_done: "Bravo,",
    good_try: "Bien tenté,",
    secret_was: "Le secret était",
    new_game: "Nouvelle partie",
    variant: "Jeu",
    variants: |variant| match variant {
        Variant::Classic => "Classique",
        Variant::Liar => "Menteur",
    },
    variant_titles: |variant| match variant {
        Variant::Classic => "Le nombre mystère",
        Variant::Liar => "Le menteur",
    },
    variant_pitches: |variant| match variant {
        Variant::Classic => "Les indices sont vrais.",
        Variant::Liar => "Un indice peut mentir.",
    },
    max: "Le plus grand nombre",
    how_it_works: "Comment ça marche",
    example: "Un exemple.",
    lesson: "60 « trop grand », puis 30 « trop grand ». Si tout est vrai, le secret est sous 30. Mais un indice, un seul, peut mentir : le secret serait alors entre 30 et 60.",
    lie_spent: "Un indice a menti. Les prochains sont vrais.",
    the_lie: |number, hint| format!("L’indice {number} mentait : « {hint} »."),
    no_lie: "Aucun indice n’a menti.",
    a_lie: "mensonge",

    // Backups
    added_games: |count| format!("{count} {} en cours", plural(count, "partie", "parties")),
    added_results: |count| format!("{count} {}", plural(count, "résultat", "résultats")),
    added_people: |count| format!("{count} {}", plural(count, "personne", "personnes")),
    added_rankings: |count| format!("{count} {}", plural(count, "classement", "classements")),

    // The coach
    sure_win: "La victoire est assurée tant qu’en jouant bien, tu trouves à temps n’importe quel secret.",
    skill: "Stratégie",
    luck: |luck| match luck {
        Luck::Good => "La chance t’a souri",
        Luck::Even => "Ni chance ni malchance",
        Luck::Bad => "Pas de chance",
    },
    luck_in_brief: |luck| match luck {
        Luck::Good => "avec de la chance",
        Luck::Even => "chance moyenne",
        Luck::Bad => "pas de chance",
    },
    how_skill_is_scored: "Un essai vaut 100 s’il exclut le plus possible, quel que soit l’indice, ou si c’est celui du coach.",
    key_guess: |number| format!("L’essai {number} a le plus compté"),
    every_guess: "Tous tes essais",
    you: "Toi",
    the_coach: "Coach",
    lost_the_sure_win: |guess, best| {
        format!("Avec {best}, tu gagnais à coup sûr. Après {guess}, il fallait de la chance.")
    },
    gambled: |guess, best| {
        format!("{guess} était un pari, et il a payé. Avec {best}, pas besoin de chance.")
    },
    could_do_better: |guess, best| {
        format!("{guess} pouvait laisser trop de nombres. {best} les partage mieux.")
    },
    long_shot: |guess, best| {
        format!("{guess} était un coup de chance. Le coach aurait joué {best}.")
    },
    well_chosen: |guess| format!("Tous tes essais étaient bons, et {guess} était bien vu !"),
    coach_needs: |count| format!("{} pour le coach", plural(count, "essai", "essais")),
    judgements: |judgement| match judgement {
        Judgement::Kept => "Victoire toujours assurée",
        Judgement::Lucky => "Risqué, mais la chance t’a souri",
        Judgement::ThrownAway => "Cet essai a laissé filer la victoire assurée",
        Judgement::NoneToKeep => "Pas de victoire assurée : il faut de la chance",
    },
    narrowed: |before, after| {
        format!("Il restait {before} {}, puis {after}.", plural(before, "nombre", "nombres"))
    },
    coach_would: |guess| format!("Le coach aurait joué {guess}."),
    as_coach: "Le coach aurait joué pareil.",
    wasted: "Essai pour rien : il n’a rien exclu.",

    // The daily puzzle
    daily_number: |number| format!("Énigme n° {number}"),
    daily_done: |result| format!("Déjà jouée : {result}"),
    next_puzzle: "Prochaine énigme dans",
    play_today: "Jouer l’énigme du jour",
    past_note: "Seule une énigme commencée le jour même compte dans ta série.",
    weekdays: ["lun", "mar", "mer", "jeu", "ven", "sam", "dim"],
    day_won: "gagné",
    day_won_late: "gagné après coup",
    day_begun: "commencé",
    earlier: "Mois précédent",
    later: "Mois suivant",
    no_such_puzzle: "Pas d’énigme ce jour-là : la première est du 1er décembre 2026, et chacune s’ouvre à sa date. Vérifie aussi la date de l’appareil.",

    // Links
    challenge: "Défi",
    puzzle_rules: |max, attempts| {
        format!(
            "Trouve un nombre mystère entre 0 et {max}, en {attempts} essais. Chaque essai te donne un indice : trop grand ou trop petit."
        )
    },
    no_win: "perdu",
    challenge_a_friend: "Lance un défi",

    // Statistics
    statistics: "Statistiques",
    no_statistics: "Termine une partie : tes chiffres seront ici.",
    modes: |mode| match mode {
        Mode::Daily => "Énigme du jour",
        Mode::ClassicEasy => "Classique, facile",
        Mode::ClassicHard => "Classique, difficile",
        Mode::LiarEasy => "Menteur, facile",
        Mode::LiarHard => "Menteur, difficile",
        Mode::OwnRangeEasy => "Autre maximum, facile",
        Mode::OwnRangeHard => "Autre maximum, difficile",
        Mode::Challenge => "Défis reçus",
        Mode::PastDaily => "Jours passés",
    },
    played: |count| plural(count, "partie", "parties").to_owned(),
    win_rate: "trouvés",
    streak: "série en cours",
    best_streak: "record",
    attempts_chart: "Secrets trouvés, par nombre d’essais",
    skill_trend: "Ta stratégie, sur 100",
    skill_chart: "Partie par partie, jusqu’à la dernière",
    latest_games: |count| match count {
        1 => "à ta dernière partie".to_owned(),
        _ => format!("en moyenne sur tes {count} dernières"),
    },
    games_before: |count| match count {
        1 => "à la partie d’avant".to_owned(),
        _ => format!("sur {count} parties plus anciennes"),
    },
};

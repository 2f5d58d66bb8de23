//! In French.

#![deny(unused_variables)]

use std::cmp::Ordering;

use super::ReviewText;
use crate::rules::guess::{Judgement, Mode};
use crate::widgets::text::fr::plural;

pub static FRENCH: ReviewText = ReviewText {
    common: &crate::widgets::text::FRENCH,
    game: &crate::features::guess::text::FRENCH,

    // Home
    hello: |name| format!("Salut, {name} !"),

    // The guessing game
    a_lie: "mensonge",

    // A result, and the games with others that follow it
    share: "Partager",
    the_lie: |number, hint| format!("L’indice n° {number} mentait : « {hint} »."),
    no_lie: "Aucun indice n’a menti.",
    challenge_from: |name| format!("{name} te lance un défi"),
    send_back: "Ton résultat",
    reply: "Renvoyer",
    how_they_learn: |name| format!("{name} ne connaîtra ton résultat que si tu le renvoies."),
    duels: "Derniers duels",
    duel_results: |result, count| match result {
        Ordering::Less => plural(count, "victoire", "victoires"),
        Ordering::Equal => plural(count, "égalité", "égalités"),
        Ordering::Greater => plural(count, "défaite", "défaites"),
    },
    show_code: "Montre ce code pour entrer au classement",
    show_to: |host| format!("Montre ton code à {host}"),
    full_screen: "Plein écran",
    at_most: "au plus",
    group_of: |name| format!("Partie en groupe · {name}"),

    // Backups
    added_games: |count| format!("{count} {} en cours", plural(count, "partie", "parties")),
    added_results: |count| format!("{count} {}", plural(count, "résultat", "résultats")),
    added_rankings: |count| format!("{count} {}", plural(count, "classement", "classements")),

    // The coach
    sure_win: "Victoire assurée : en jouant bien, il te reste assez d’essais, quel que soit le secret.",
    skill: "Stratégie",
    how_skill_is_scored: "Un essai vaut 100 s’il coupe au mieux les nombres restants, ou si le coach aurait joué pareil.",
    key_guess: |number| format!("Le tournant : l’essai n° {number}"),
    every_guess: "Tous tes essais",
    lost_the_sure_win: |guess, best| {
        format!("Avec {best}, tu gagnais à coup sûr. Après {guess}, il fallait de la chance.")
    },
    gambled: |guess, best| {
        format!("{guess} était un pari, et il a payé. Avec {best}, pas besoin de chance.")
    },
    could_do_better: |guess, best| {
        format!(
            "Avec {guess}, tu risquais d’éliminer peu de nombres. {best} coupait mieux en deux."
        )
    },
    long_shot: |guess, best| {
        format!("{guess} était un coup de chance. Le coach aurait joué {best}.")
    },
    well_chosen: |guess| format!("Tous tes essais étaient bons, et {guess} était bien vu !"),
    stopped_with: |count| {
        format!(
            "Quand tu as abandonné, il restait {count} {}.",
            plural(count, "nombre possible", "nombres possibles")
        )
    },
    in_a_summary: "Moi",
    this_week: "Les sept derniers jours",
    what_is_shared: "Ce que tu partages",
    day_not_played: "pas joué",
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
    next_puzzle: "Prochaine énigme dans",
    play_today: "Jouer l’énigme du jour",
    past_note: "Seule une énigme commencée le jour même compte dans ta série.",
    weekdays: ["lun", "mar", "mer", "jeu", "ven", "sam", "dim"],
    day_won: "gagné",
    day_won_late: "gagné après coup",
    day_begun: "commencé",
    earlier: "Mois précédent",
    later: "Mois suivant",

    // Links
    challenge_a_friend: "Lance un défi",
    your_number: |number| format!("Ton numéro : {number}"),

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

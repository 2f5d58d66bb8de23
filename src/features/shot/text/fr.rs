//! In French.

#![deny(unused_variables)]

use super::ShotText;
use crate::rules::shot::{
    Duellist, Gesture, GoalHint, HOT, Habit, KeeperKind, Rung, SLIDE, SearchStyle, WARM,
};
use crate::widgets::text::fr::plural;

pub static FRENCH: ShotText = ShotText {
    common: &crate::widgets::text::FRENCH,

    // A shot
    aim: "Visée, de 0 à gauche à 100 à droite",
    how_to_shoot: "Glisse pour viser, puis vers le haut pour tirer.",
    aim_left: "Viser plus à gauche",
    aim_right: "Viser plus à droite",
    shoot_at: |aim| format!("Tirer sur {aim}"),
    ruled_out: |aim| format!("{aim} est exclu"),
    touches_left: |count| format!("{count} {}", plural(count, "essai restant", "essais restants")),
    gap_width: |width| format!("Trouve l’ouverture, large de {width}."),
    widened_by: |card, bonus| format!("{card} l’élargit de {bonus}."),
    hints: |hint| match hint {
        GoalHint::Found => "dans l’ouverture",
        GoalHint::TooLow => "plus à droite",
        GoalHint::TooHigh => "plus à gauche",
        GoalHint::Hot => "chaud",
        GoalHint::Warm => "tiède",
        GoalHint::Cold => "froid",
    },
    somewhere: |first, last| format!("L’ouverture est entre {first} et {last}."),
    has_slid: |first, last| {
        format!("L’ouverture vient de glisser : elle est entre {first} et {last}.")
    },
    missed: "raté",
    in_one_of: |stretches| format!("Il reste : {stretches}."),
    if_bluffed: |stretches| format!("Si c’est un bluff, cherche dans les rayures : {stretches}."),
    bluff_called: "Le gardien a bluffé ! Vise les rayures.",
    goal: "But !",
    saved: "Arrêt !",
    gap_was: |first, last| format!("L’ouverture allait de {first} à {last}."),
    gestures: |keeper, gesture| match gesture {
        Gesture::Wink => format!("{keeper} fait un clin d’œil."),
        Gesture::Tongue => format!("{keeper} tire la langue."),
        Gesture::Whistle => format!("{keeper} sifflote."),
    },
    bluffed_at: |aim, gesture| match gesture {
        Some(Gesture::Wink) => format!("Bluff sur {aim}, avec un clin d’œil."),
        Some(Gesture::Tongue) => format!("Bluff sur {aim}, en tirant la langue."),
        Some(Gesture::Whistle) => format!("Bluff sur {aim}, en sifflotant."),
        None => format!("Bluff sur {aim}."),
    },
    play_on: "Continuer",
    habits: |habit| match habit {
        Habit::Left => "à gauche",
        Habit::Right => "à droite",
        Habit::Centre => "au milieu",
        Habit::Posts => "sur les côtés",
    },
    is_watching: |keeper| format!("{keeper} observe ce tir, pour deviner les suivants."),
    silent_bluff: "Gare au bluff : un indice peut être faux. Tu as un essai de plus.",
    hidden_by_hand: "L’ouverture est cachée. À toi de la trouver !",
    net_glows: |stretches| format!("Le filet brille : {stretches}."),
    wall_covers: |stretch| format!("Le mur : {stretch}."),
    crosses_at: |aims| format!("Les croix : {aims}."),
    earlier_gaps: |stretches| format!("Les ouvertures d’avant : {stretches}."),

    // Keeping goal
    gap: "Milieu de l’ouverture, de 0 à gauche à 100 à droite",
    gap_left: "Décaler l’ouverture à gauche",
    gap_right: "Décaler l’ouverture à droite",
    hide_at: |middle| format!("Cacher sur {middle}"),
    how_to_hide: "Fais-la glisser là où le ballon n’ira pas.",
    what_crosses_are: "Fais-la glisser. Les croix sont ses tirs d’avant.",
    searches: |shooter, style| match style {
        SearchStyle::Even => format!("{shooter} ratisse tout le but. Cache-toi entre ses croix."),
        SearchStyle::Bunched => format!("{shooter} oublie toujours un grand morceau du but."),
        SearchStyle::Split => format!("{shooter} vise deux zones, et oublie ce qu’il y a entre."),
    },
    will_try_again: |first, last| format!("Évite ta dernière cachette, de {first} à {last}."),
    runs_up: |shooter| format!("{shooter} s’élance…"),
    mute: "Couper le son",
    sounds: "Sons",

    // The keepers
    keeper_names: |kind| match kind {
        KeeperKind::Habit => "Panda",
        KeeperKind::Glow => "Luciole",
        KeeperKind::Wall => "Castor",
        KeeperKind::Slider => "Crabe",
        KeeperKind::HotAndCold => "Piment",
        KeeperKind::Bluffer => "Renard",
        KeeperKind::Reader => "Chouette",
    },
    rules: |keeper, kind| match kind {
        KeeperKind::Habit => format!("{keeper} oublie souvent la même moitié du but."),
        KeeperKind::Glow => format!("{keeper} laisse souvent l’ouverture là où le filet brille."),
        KeeperKind::Wall => format!("{keeper} ne laisse jamais d’ouverture derrière son mur."),
        KeeperKind::Slider => {
            format!(
                "Quand tu rates, {keeper} fait glisser l’ouverture de {SLIDE} points vers ton ballon."
            )
        }
        KeeperKind::HotAndCold => {
            format!("{keeper} dit seulement chaud (à {HOT} près), tiède (à {WARM} près) ou froid.")
        }
        KeeperKind::Bluffer => {
            format!("{keeper} ment une fois par tir. Une de ses grimaces le trahit.")
        }
        KeeperKind::Reader => {
            format!("{keeper} devine tes tirs (les croix) et cache l’ouverture ailleurs.")
        }
    },
    leaves_open: |keeper, part| format!("{keeper} laisse souvent l’ouverture {part}."),

    // The shoot-out
    title: "Tirs au but",
    begin: "Tirer mes cinq ballons",
    shot_against: |number, of, keeper| format!("Tir {number} sur {of} contre {keeper}"),
    goals_and_saves: |goals, saves| {
        format!(
            "{goals} {}, {saves} {}",
            plural(goals, "but", "buts"),
            plural(saves, "arrêt", "arrêts")
        )
    },
    beaten: |keeper| format!("Tu as battu {keeper} !"),
    keeper_won: |keeper| format!("{keeper} gagne"),
    perfect: "Sans faute : une étoile !",
    goals_to_win: "Il faut trois buts pour passer.",
    best: |goals, of| format!("Ton record : {goals} sur {of}."),
    won: "Gagné !",
    level: "Égalité",
    friend_won: "Pas cette fois",
    new_best: "Nouveau record !",
    your_friend: "Ton ami",
    scored: |who, goals, of| format!("{who} a fait {goals} sur {of}."),
    you_scored: |goals| format!("Toi, {goals}."),
    challenge: "Défier un ami",
    send_score: "Envoyer mon score",
    message: |goals, of| {
        format!("J’ai marqué {goals} fois sur {of}. Mêmes tirs, même gardien : tu fais mieux ?")
    },
    again: "Rejouer",
    meet: |keeper| format!("Affronter {keeper}"),
    five_shots_against: |keeper| format!("Cinq tirs contre {keeper}"),
    keepers: "Les gardiens",
    ladder_rule: "Trois buts ouvrent le gardien suivant. Cinq donnent une étoile.",
    rungs: |rung| match rung {
        Rung::Locked => "À débloquer",
        Rung::Next => "À battre",
        Rung::Beaten => "Victoire",
        Rung::Star => "Étoile",
    },
    someone_else: "Au tour de quelqu’un d’autre",
    whole_match: "Un vrai match",
    added_shootouts: |count| {
        format!("{count} {} de tirs au but", plural(count, "séance", "séances"))
    },

    // The duel
    duel: "Duel",
    play_a_duel: "Duel à deux",
    duel_rule: "L’un cache l’ouverture, l’autre la cherche. Cinq tirs chacun.",
    same_phone: "À deux sur ce téléphone",
    by_link: "Défier un ami par lien",
    duellists: |who| match who {
        Duellist::First => "Bleu",
        Duellist::Second => "Orange",
    },
    you: "Toi",
    duel_with: |friend| format!("Duel contre {friend}"),
    duel_by_link: "Duel par lien",
    duel_here: "Duel sur ce téléphone",
    your_turn: "À toi",
    friends_turn: "En attente",
    duel_record: |won, drawn, lost| {
        format!(
            "Par lien : {won} {}, {drawn} {}, {lost} {}",
            plural(won, "victoire", "victoires"),
            plural(drawn, "nul", "nuls"),
            plural(lost, "défaite", "défaites")
        )
    },
    hide_number: |number, of| format!("Cache l’ouverture {number} sur {of}"),
    shot_number: |number, of| format!("Tir {number} sur {of}"),
    no_peeking: |shooter| format!("{shooter} ne doit pas regarder !"),
    friend_will_search: "Ton ami aura trois essais pour la trouver.",
    pass_the_phone: |shooter| format!("Passe le téléphone à {shooter}"),
    gap_is_hidden: "L’ouverture est cachée.",
    ready: "À moi de tirer",
    gaps_hidden: "Tes cinq ouvertures sont cachées",
    send_and_wait: "Envoie le lien. Ton ami tire, puis t’en renvoie un.",
    send_duel: "Envoyer le duel",
    has_hidden_five: |friend| format!("{friend} te défie avec cinq ouvertures cachées."),
    reply_is_owed: "Renvoie ce lien : c’est à ton ami de tirer.",
    send_reply: "Envoyer ma réponse",
    duel_message: "J’ai caché cinq ouvertures. À toi de tirer !",
    send_result: "Envoyer le résultat",
    result_is_owed: "Envoie le résultat : ton ami ne le connaît pas encore.",
    result_message: "Notre duel est fini. Viens voir le score !",
    wins: |duellist| format!("{duellist} gagne !"),
    rematch: "Revanche",
    duel_elsewhere: "Ce duel n’a pas commencé dans ce navigateur. S’il est dans l’appli installée, copie le lien et colle-le sur son accueil.",
    copy_link: "Copier le lien",
    duel_gone: "Ce duel n’est pas sur cet appareil.",
    added_duels: |count| format!("{count} {}", plural(count, "duel", "duels")),
};

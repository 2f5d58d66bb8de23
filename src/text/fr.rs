//! French: *tu*, no assumed gender, and a no-break space before `! ? : ; %`.

// A message that leaves out one of its arguments must not compile.
#![deny(unused_variables)]

use std::cmp::Ordering;

use super::Text;
use crate::rules::guess::{Clue, Difficulty, Fit, Hint, Judgement, Luck, Mode, Variant};
use crate::rules::player::{Attribute, Group, Position, Stat, Tier};
use crate::rules::season::Style;
use crate::save::{Language, Pattern, SquadOrder, Theme};

/// In French, 0 is singular too.
pub(super) fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count <= 1 { one } else { many }
}

pub static FRENCH: Text = Text {
    language: Language::French,
    five_a_side: &super::club::FRENCH,
    roster: &super::roster::FRENCH,
    people: &super::people::FRENCH,

    // Everywhere
    decimal_mark: ",",
    percent: |value| format!("{value} %"),
    labelled: |label, value| format!("{label} : {value}"),
    back: "Retour",
    home: "Accueil",
    cancel: "Annuler",
    next: "Continuer",
    copied: "Copié !",
    copy_by_hand: "Sélectionne ce texte pour le copier",
    close: "Fermer",
    undo: "Annuler",
    share: "Partager",

    // Refusals
    number_empty: "C’est vide : tape d’abord un nombre.",
    not_a_number: "Ce n’est pas un nombre. Utilise des chiffres.",
    not_whole: "Il faut un nombre entier, sans virgule.",
    out_of_range: |min, max| format!("Choisis un nombre de {min} à {max}."),
    name_empty: "Le nom est vide : écris un prénom ou un pseudo.",
    name_too_long: |length, max| {
        format!("Nom trop long : {length} caractères, pour {max} au plus.")
    },
    over_budget: |points| {
        format!("Budget dépassé : retire {points} {}.", plural(points.into(), "point", "points"))
    },
    fourth_too_high: |points, attribute| {
        format!(
            "{attribute} dépasserait 100 : ajoute {points} {} aux trois autres.",
            plural(points.into(), "point", "points")
        )
    },

    // Home
    tagline: "Des nombres et du foot, de 0 à 100",
    hello: |name| format!("Salut, {name} !"),
    new_today: "Nouveau",
    guess_title: "Le nombre mystère",
    guess_pitch: "Trouve-le en un minimum d’essais",
    player_title: "Crée ta star du foot",
    player_pitch: "Un budget, 16 attributs, une note sur 100",
    resume: |what| format!("Reprendre · {what}"),
    waiting: "En attente",
    unnamed: "Sans nom",
    paste_link: "Un lien reçu ? Colle-le ici",
    open: "Ouvrir",
    not_a_link: "Ce n’est pas un lien Sur Cent. Colle-le en entier.",

    // Settings
    settings: "Réglages",
    language_label: "Langue",
    theme: "Thème",
    themes: |theme| match theme {
        Theme::System => "Auto",
        Theme::Light => "Clair",
        Theme::Dark => "Sombre",
    },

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
    run: |first, last| format!("{first} à {last}"),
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
    lesson: "60 « trop grand », puis 30 « trop grand ». Si tout est vrai, le secret est sous 30. Mais un indice, un seul, peut mentir : il serait alors entre 30 et 60.",
    lie_spent: "Un indice a menti. Les prochains sont vrais.",
    the_lie: |number, hint| format!("L’indice {number} mentait : « {hint} »."),
    no_lie: "Aucun indice n’a menti.",
    a_lie: "mensonge",

    // The creator
    step_of: |step, steps| format!("Étape {step} sur {steps}"),
    identity: "Identité",
    name: "Nom",
    age: "Âge",
    years: |age| format!("{age} ans"),
    number: "Numéro",
    position: "Poste",
    positions: |position| match position {
        Position::Goalkeeper => "Gardien",
        Position::Defender => "Défenseur",
        Position::Midfielder => "Milieu",
        Position::Forward => "Attaquant",
    },
    budget: "Budget",
    budget_drawn: |min, max| format!("points tirés au sort, entre {min} et {max}"),
    budget_chosen: |min, max| format!("points choisis par toi, entre {min} et {max}"),
    choose_total: "Choisir le total moi-même",
    total_drawn: "Total tiré",
    total_chosen: "Total choisi",
    load_example: "Voir un exemple",
    example_player: "Le joueur d’exemple",
    spend_points: "Répartir les points",
    fine_tune: "Régler les points",
    to_the_season: "Passer à la saison",
    even_out: "Égaliser",
    left_after: |points| format!("reste {points}"),
    groups: |group| match group {
        Group::Physical => "Physiques",
        Group::Technical => "Techniques",
        Group::Mental => "Tactiques/Mentaux",
        Group::General => "Généraux",
    },
    groups_short: |group| match group {
        Group::Physical => "PHY",
        Group::Technical => "TEC",
        Group::Mental => "TAC",
        Group::General => "GÉN",
    },
    attributes: |attribute| match attribute {
        Attribute::Speed => "Vitesse",
        Attribute::Stamina => "Endurance",
        Attribute::Strength => "Force",
        Attribute::Agility => "Agilité",
        Attribute::Accuracy => "Précision",
        Attribute::Control => "Contrôle",
        Attribute::Dribbling => "Dribble",
        Attribute::Shooting => "Tir",
        Attribute::Vision => "Vision du jeu",
        Attribute::Defence => "Défense",
        Attribute::Attack => "Attaque",
        Attribute::FairPlay => "Fair-play",
        Attribute::Positioning => "Placement",
        Attribute::Pressing => "Pressing",
        Attribute::LongPassing => "Passe longue",
        Attribute::Aerial => "Duel aérien",
    },
    confirmed: "validé",
    to_redo: "à refaire",
    points_to_spend: "points pour 4 attributs",
    gets_the_rest: "Reçoit ce qui reste",
    one_less: |attribute| format!("{attribute} : un de moins"),
    one_more: |attribute| format!("{attribute} : un de plus"),
    fits_budget: |min, max| format!("de {min} à {max}"),
    no_room: "change un autre",
    confirm_group: "Valider le groupe",
    season: "Saison",
    stats: |stat| match stat {
        Stat::Goals => "Buts",
        Stat::Assists => "Passes décisives",
        Stat::Saves => "Arrêts",
        Stat::YellowCards => "Cartons jaunes",
        Stat::RedCards => "Cartons rouges",
        Stat::Offsides => "Hors-jeu",
    },
    season_intro: "Simule la saison, ou entre ses vrais chiffres. À côté de chacun : son effet sur la note.",
    see_rating: "Voir la note",
    start_over: "Recommencer",
    start_over_question: "Abandonner ce joueur ? Son budget et tes choix seront perdus.",
    new_player: "Nouveau joueur",
    save_changes: "Enregistrer et voir la carte",
    discard_changes: "Abandonner",
    discard_changes_question: "Abandonner tes modifications ? Le joueur enregistré reste dans l’effectif.",
    not_saved_yet: |changes| format!("Changements pas encore enregistrés : {changes}."),
    keep_changes: "Les garder",
    resume_changes: "Reprendre",
    bring_back_points: "Remettre mes points",
    bring_back_figures: "Remettre mes chiffres",

    // The sheet
    sheet: "Carte du joueur",
    in_squad: "Carte gardée dans ton effectif",
    mean: "Moyenne",
    scores: "Scores",
    attribute_score: "Score des attributs",
    stats_score: "Score des statistiques",
    malus: "Malus",
    at_cap: "plafond",
    rating: "Note",
    working: "Voir le calcul",
    own_weights: "Les pourcentages du gardien viennent de l’exercice. Ceux des trois autres postes sont propres à ce projet.",
    all_figures: "Tous les chiffres",
    plain_sheet: "La fiche en texte",
    edit: "Modifier",
    copy_sheet: "Copier en texte",

    // The verdict
    verdict: |level, work_on, discipline| {
        format!("{level} ; {work_on} à perfectionner{discipline}.")
    },
    verdict_discipline: ", discipline à revoir",
    levels: |position, tier| match (position, tier) {
        (Position::Goalkeeper, Tier::Tough) => "Gardien qui cherche encore ses marques",
        (Position::Goalkeeper, Tier::Quiet) => "Gardien prometteur entre les poteaux",
        (Position::Goalkeeper, Tier::Solid) => "Gardien solide, aux mains sûres",
        (Position::Goalkeeper, Tier::Strong) => "Très bon gardien, maître de sa surface",
        (Position::Goalkeeper, Tier::Excellent) => "Excellent gardien sur sa ligne",
        (Position::Defender, Tier::Tough) => "Défenseur qui apprend encore le marquage",
        (Position::Defender, Tier::Quiet) => "Défenseur prometteur à l’arrière",
        (Position::Defender, Tier::Solid) => "Défenseur solide dans les duels",
        (Position::Defender, Tier::Strong) => "Très bon défenseur, dur à passer",
        (Position::Defender, Tier::Excellent) => "Excellent défenseur, patron de l’arrière",
        (Position::Midfielder, Tier::Tough) => "Milieu qui court encore après le ballon",
        (Position::Midfielder, Tier::Quiet) => "Milieu prometteur, qui joue simple",
        (Position::Midfielder, Tier::Solid) => "Milieu solide, qui relie l’équipe",
        (Position::Midfielder, Tier::Strong) => "Très bon milieu, qui donne le rythme",
        (Position::Midfielder, Tier::Excellent) => "Excellent milieu, maître du jeu",
        (Position::Forward, Tier::Tough) => "Attaquant qui cherche encore le cadre",
        (Position::Forward, Tier::Quiet) => "Attaquant prometteur dans ses appels",
        (Position::Forward, Tier::Solid) => "Attaquant solide devant le but",
        (Position::Forward, Tier::Strong) => "Très bon attaquant, craint des défenses",
        (Position::Forward, Tier::Excellent) => "Excellent attaquant, redoutable dans la surface",
    },
    best_and_weakest: |best, weakest| format!("Point fort : {best}. Point faible : {weakest}."),
    best_possible: |rating| format!("maximum possible : {rating}"),
    work_on: |group| match group {
        Group::Physical => "physique",
        Group::Technical => "technique",
        Group::Mental => "tactique",
        Group::General => "jeu général",
    },

    // The squad
    squad: "Effectif",
    squad_empty: "Personne pour l’instant. Chaque carte terminée arrive ici.",
    delete: "Supprimer",
    deleted: "Carte supprimée :",
    bin_title: |count| format!("Corbeille ({count})"),
    bin_note: |days| format!("Une carte supprimée attend ici {days} jours, avec sa photo."),
    days_left: |count| format!("encore {count} {}", plural(count, "jour", "jours")),
    restore: "Récupérer",
    delete_for_good: "Supprimer pour de bon",
    delete_for_good_question: "Supprimer ce joueur et sa photo pour de bon ? C’est définitif.",
    search: "Chercher",
    sort_by: "Trier par",
    orders: |order| match order {
        SquadOrder::Recent => "Date",
        SquadOrder::Rating => "Note",
        SquadOrder::Name => "Nom",
        SquadOrder::Position => "Poste",
    },
    player_count: |count| format!("{count} {}", plural(count, "joueur", "joueurs")),
    show_more: "Voir la suite",
    compare: "Comparer",
    compare_hint: "en compare deux",
    pick_second: "Touche une carte à comparer à",
    comparison: "Face à face",
    radars: "Les deux radars superposés. Le tableau donne leurs valeurs.",
    player_gone: "Un de ces joueurs n’est pas dans l’effectif de cet appareil.",
    not_on_this_device: "Ce joueur n’est pas dans l’effectif de cet appareil. Si on t’a envoyé cette adresse, elle ne marche que sur l’autre téléphone : demande le lien du bouton « Envoyer le lien ».",
    shared_sheet: "Carte partagée",
    add_to_squad: "Ajouter à mon effectif",
    already_in_squad: "Déjà dans ton effectif",
    other_version: "Ton effectif a une autre version de ce joueur :",
    update_question: "Remplacer ta carte par celle de ce lien ? Seule ta photo est gardée.",
    replace_card: "La remplacer",
    update_player: "Mettre ma carte à jour",
    keep_both: "Garder les deux",

    // Notices
    not_kept: "Rien n’est enregistré : le stockage est bloqué ou plein. Tu peux jouer, mais exporte avant de fermer.",
    only_in_memory: "C’est fait, mais pour cette visite seulement : l’appareil a refusé de l’enregistrer.",
    damaged: |count| {
        format!(
            "{count} {}. Rien n’est effacé, et le reste est intact.",
            plural(count, "donnée enregistrée est abîmée", "données enregistrées sont abîmées")
        )
    },
    from_newer: |count| {
        format!(
            "{count} {} ici : il faut une version plus récente de l’appli. Rien n’est effacé.",
            plural(count, "donnée est illisible", "données sont illisibles")
        )
    },
    update_ready: "Une nouvelle version est prête. Tes parties sont gardées.",
    update: "Mettre à jour",

    // Backups
    backup: "Sauvegarde",
    backup_intro: |megabytes| {
        format!(
            "Tout reste sur cet appareil. Exporte un fichier pour ne rien perdre ou pour changer de téléphone. Importer un fichier ({megabytes} Mo au plus) ajoute, sans rien effacer."
        )
    },
    export: "Tout exporter",
    exported: "Sauvegarde téléchargée.",
    export_failed: "Le navigateur n’a pas pu créer le fichier.",
    exporting: |per_cent| format!("Création du fichier : {per_cent} %…"),
    exported_in_parts: |count| {
        format!("La sauvegarde tient en {count} fichiers : garde-les tous, et importe chacun.")
    },
    photos_left_out: |missing, all| {
        format!(
            "Il manque {missing} {} sur {all} dans cette sauvegarde : le navigateur refuse de les ouvrir. Recharge la page et exporte à nouveau avant d’effacer quoi que ce soit.",
            plural(missing, "photo", "photos")
        )
    },
    backup_ready: "Le fichier est prêt. Il ne sera gardé que si tu l’envoies quelque part.",
    send_backup: "Garder ou envoyer le fichier",
    backup_sent: "Sauvegarde envoyée.",
    send_failed: "Le fichier n’a pas pu être envoyé. Réessaie.",
    importing: |per_cent| format!("Import en cours : {per_cent} %…"),
    import: "Importer une sauvegarde",
    erase: "Tout effacer",
    erase_question: "Effacer l’effectif, les photos, les parties, les statistiques et les réglages de cet appareil ? C’est définitif.",
    erased: "Tout est effacé.",
    erasing: "Effacement…",
    erased_but_photos: "Les photos n’ont pas pu être effacées : le navigateur refuse de les ouvrir. Le reste est supprimé. Recharge la page et efface à nouveau.",
    imported: |what| format!("Import terminé : {what}."),
    nothing_new: "Rien de nouveau : tout était déjà là.",
    storage_full: |count| {
        format!(
            "Le stockage est plein ou bloqué : {count} {}.",
            plural(count, "élément n’a pas été importé", "éléments n’ont pas été importés")
        )
    },
    photos_refused: |count| {
        format!(
            "{count} {}. Garde le fichier, et importe-le à nouveau plus tard.",
            plural(
                count,
                "photo n’a pas pu être enregistrée",
                "photos n’ont pas pu être enregistrées"
            )
        )
    },
    imported_in_part: |what| format!("Ce qui a été importé : {what}."),
    added_deleted: |count| format!("{count} {} à la corbeille", plural(count, "joueur", "joueurs")),
    added_players: |count| format!("{count} {}", plural(count, "joueur", "joueurs")),
    updated_players: |count| {
        format!("{count} {} à jour", plural(count, "joueur mis", "joueurs mis"))
    },
    both_versions: |count| {
        format!("{count} {} en deux versions", plural(count, "joueur gardé", "joueurs gardés"))
    },
    added_photos: |count| format!("{count} {}", plural(count, "photo", "photos")),
    added_drafts: |count| format!("{count} {}", plural(count, "brouillon", "brouillons")),
    added_games: |count| format!("{count} {} en cours", plural(count, "partie", "parties")),
    added_results: |count| format!("{count} {}", plural(count, "résultat", "résultats")),
    added_people: |count| format!("{count} {}", plural(count, "personne", "personnes")),
    added_rankings: |count| format!("{count} {}", plural(count, "classement", "classements")),
    added_clubs: |count| format!("{count} {}", plural(count, "club", "clubs")),
    added_matches: |count| format!("{count} {}", plural(count, "match", "matchs")),
    added_rivalries: |count| {
        format!("{count} {}", plural(count, "bilan contre un ami", "bilans contre des amis"))
    },
    added_settings: |count| format!("{count} {}", plural(count, "réglage", "réglages")),
    file_too_large: |megabytes| {
        format!("Ce fichier est trop gros : la limite est de {megabytes} Mo.")
    },
    records_too_large: |megabytes| {
        format!("Ce fichier est trop gros : la limite est de {megabytes} Mo sans les photos.")
    },
    file_unreadable: "Le navigateur n’a pas pu ouvrir ce fichier.",
    file_empty: "Ce fichier est vide.",
    file_cut_short: "Ce fichier est coupé ou abîmé : ce n’est pas du JSON valide.",
    not_a_backup: "Ce fichier n’est pas une sauvegarde de Sur Cent.",
    is_a_roster: "C’est un tableur, pas une sauvegarde. Pour ajouter ses joueurs, va dans Effectif, puis « Importer ».",
    larger_than_any_backup: |megabytes| {
        format!(
            "Ce fichier n’est pas une sauvegarde de Sur Cent : aucune ne dépasse {megabytes} Mo."
        )
    },
    backup_newer: "Cette sauvegarde vient d’une version plus récente : mets l’appli à jour.",
    bad_field: |place, name, field| {
        format!("Élément {place} ({name}) : le champ « {field} » manque ou enfreint les règles.")
    },
    bad_budget: |place, name, group| {
        format!("Élément {place} ({name}) : les attributs {group} ne respectent pas leur budget.")
    },
    bad_photo: |kilobytes| format!("Une photo n’est pas un JPEG de {kilobytes} ko au plus."),
    nothing_changed: "Rien n’a été modifié.",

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
    how_skill_is_scored: "Un essai vaut 100 s’il exclut autant que celui du coach, quel que soit l’indice.",
    key_guess: |number| format!("L’essai {number} a le plus compté"),
    every_guess: "Tous tes essais",
    you: "Toi",
    the_coach: "Coach",
    lost_the_sure_win: |guess, best| {
        format!("Avec {best}, la victoire était assurée. {guess} l’a laissée filer.")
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
    well_chosen: |guess| format!("Aucun essai faible, et {guess}, c’était bien vu."),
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
    daily_title: "L’énigme du jour",
    daily_number: |number| format!("Énigme n° {number}"),
    daily_pitch: "Gare à l’indice menteur",
    daily_done: |result| format!("Déjà jouée : {result}"),
    next_puzzle: "Prochaine énigme dans",
    play_today: "Jouer l’énigme du jour",
    past_puzzles: "Jours passés",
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
    link: "Lien",
    qr_code: "Code QR",
    too_long_for_qr: "Ce lien est trop long pour un code QR. Partage-le plutôt.",
    link_damaged: "Ce lien est coupé ou modifié. Demande qu’on te le renvoie en entier.",
    link_newer: "Ce lien est modifié, ou vient d’une version plus récente de l’appli.",

    // Statistics
    statistics: "Statistiques",
    statistics_short: "Stats",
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
    day_streak: |count| format!("{} de suite", plural(count, "jour", "jours")),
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
    other_modes: "Les autres modes s’affichent ici dès ta première partie.",

    // Styles
    style: "Style",
    pick_a_style: "Choisis un style, ou répartis toi-même les points",
    style_pitches: |style| match style {
        Style::ShotStopper => "Des réflexes éclair",
        Style::SweeperKeeper => "Sort avant tout le monde",
        Style::BoxCommander => "Capte tous les centres",
        Style::Stopper => "Gagne tout de la tête",
        Style::WingBack => "Déboule et centre",
        Style::Libero => "Lance les attaques",
        Style::Playmaker => "Voit la passe parfaite",
        Style::BoxToBox => "Court et frappe",
        Style::BallWinner => "Récupère les ballons",
        Style::Poacher => "Rôde devant le but",
        Style::TargetForward => "Marque de la tête",
        Style::Winger => "Dribble tout le monde",
    },
    offside_causes: [
        "un départ trop tôt",
        "un pas devant le dernier défenseur",
        "le piège a marché",
        "un retour trop lent",
    ],
    yellow_card_causes: [
        "un tacle en retard",
        "un maillot tiré",
        "un mot de trop à l’arbitre",
        "du temps gagné exprès",
    ],
    red_card_causes: [
        "une faute en dernier défenseur",
        "un tacle dangereux",
        "une main sur la ligne",
        "un coup de colère",
    ],
    styles: |style| match style {
        Style::ShotStopper => "Mur sur la ligne",
        Style::SweeperKeeper => "Gardien libéro",
        Style::BoxCommander => "Tour de contrôle",
        Style::Stopper => "Roc",
        Style::WingBack => "Piston",
        Style::Libero => "Libéro",
        Style::Playmaker => "Maestro",
        Style::BoxToBox => "Infatigable",
        Style::BallWinner => "Sentinelle",
        Style::Poacher => "Renard des surfaces",
        Style::TargetForward => "Pivot",
        Style::Winger => "Flèche",
    },
    moves: |style| match style {
        Style::ShotStopper => [
            "une parade réflexe",
            "une claquette au-dessus de la barre",
            "un plongeon au ras du poteau",
            "un pied sorti juste à temps",
        ],
        Style::SweeperKeeper => [
            "une sortie éclair",
            "premier sur le ballon en profondeur",
            "un plongeon dans les pieds",
            "un dégagement hors de la surface",
        ],
        Style::BoxCommander => [
            "un centre capté",
            "un corner boxé",
            "une prise de balle dans la mêlée",
            "une tête bloquée sur la ligne",
        ],
        Style::Stopper => [
            "une tête sur corner",
            "une tête au second poteau",
            "un coup franc repris en force",
            "un ballon poussé dans la mêlée",
        ],
        Style::WingBack => [
            "un centre au cordeau",
            "un dédoublement et un centre à ras de terre",
            "un long centre au second poteau",
            "un sprint sur toute l’aile",
        ],
        Style::Libero => [
            "une longue relance",
            "une passe entre deux lignes",
            "une montée balle au pied",
            "un renversement vers l’autre aile",
        ],
        Style::Playmaker => [
            "une ouverture parfaite",
            "une louche par-dessus la défense",
            "une passe aveugle",
            "un coup franc déposé sur une tête",
        ],
        Style::BoxToBox => [
            "une course et une frappe",
            "un boulet de vingt mètres",
            "un une-deux bien conclu",
            "une volée sur un ballon repoussé",
        ],
        Style::BallWinner => [
            "un tacle, puis une passe",
            "une interception aussitôt jouée",
            "un ballon volé dans le rond central",
            "un second ballon gagné et donné",
        ],
        Style::Poacher => [
            "une reprise à bout portant",
            "premier sur le rebond",
            "une déviation au premier poteau",
            "le gardien dribblé",
        ],
        Style::TargetForward => [
            "une tête décroisée",
            "une frappe en pivot",
            "un amorti de la poitrine et une volée",
            "une tête plongeante",
        ],
        Style::Winger => [
            "un débordement et un centre en retrait",
            "deux défenseurs éliminés, puis un caviar",
            "un centre depuis la ligne de but",
            "un petit pont, puis une offrande",
        ],
    },

    // The simulated season
    simulate: "Simuler la saison",
    skip: "Passer",
    season_typed: "Saison saisie",
    season_simulated: "Saison simulée",
    record: |won, drawn, lost| {
        format!(
            "{won} {}, {drawn} {}, {lost} {}",
            plural(won, "victoire", "victoires"),
            plural(drawn, "nul", "nuls"),
            plural(lost, "défaite", "défaites")
        )
    },
    change_to_replay: "Pour vivre une autre saison, change les attributs.",
    what_changed: "Depuis la saison d’avant",
    same_season: "Tes réglages n’ont rien changé à cette saison.",
    matches_won: "Victoires",
    matches_drawn: "Nuls",
    matches_lost: "Défaites",
    result_letters: |result| match result {
        Ordering::Greater => "V",
        Ordering::Equal => "N",
        Ordering::Less => "D",
    },
    tap_a_match: "Touche un match pour voir ses actions.",
    quiet_match: "Rien à signaler pour toi.",
    against: "contre",
    moments: |stat| match stat {
        Stat::Goals => "But",
        Stat::Assists => "Passe décisive",
        Stat::Saves => "Arrêt",
        Stat::YellowCards => "Carton jaune",
        Stat::RedCards => "Carton rouge",
        Stat::Offsides => "Hors-jeu",
    },
    opponents: [
        "les Loutres",
        "les Hérons",
        "les Blaireaux",
        "les Castors",
        "les Lièvres",
        "les Hérissons",
        "les Chamois",
        "les Marmottes",
        "les Écureuils",
        "les Lynx",
    ],

    // The card
    tiers: |tier| match tier {
        Tier::Tough => "Espoir",
        Tier::Quiet => "Bronze",
        Tier::Solid => "Argent",
        Tier::Strong => "Or",
        Tier::Excellent => "Légende",
    },
    card_of: |name, details| format!("Carte : {name}, {details}."),
    out_of_100: |rating| format!("{rating} sur 100"),
    stat_units: |stat, count| match stat {
        Stat::Goals => plural(count, "but", "buts"),
        Stat::Assists => plural(count, "passe décisive", "passes décisives"),
        Stat::Saves => plural(count, "arrêt", "arrêts"),
        Stat::YellowCards => plural(count, "carton jaune", "cartons jaunes"),
        Stat::RedCards => plural(count, "carton rouge", "cartons rouges"),
        Stat::Offsides => "hors-jeu",
    },
    personalise: "Maillot, club et devise",
    pattern: "Motif",
    patterns: |pattern| match pattern {
        Pattern::Plain => "Uni",
        Pattern::Stripes => "Rayé",
        Pattern::Hoops => "Cerclé",
        Pattern::Sash => "Écharpe",
        Pattern::Halves => "Moitiés",
    },
    club: "Club",
    motto: "Devise",
    quoted: |words| format!("« {words} »"),
    optional: "facultatif",
    too_long: |length, max| format!("Trop long : {length} caractères, pour {max} au plus."),
    keepsake: "Carte souvenir, sans la note",
    share_link: "Envoyer le lien",
    save_image: "Enregistrer l’image",
    share_image: "Partager l’image",
    share_failed: "Le partage n’a pas marché. Réessaie.",
    print: "Imprimer",
    shirt: "Maillot",
    trim: "Détails",
    add_photo: "Choisir une photo",
    remove_photo: "Retirer la photo",
    previous_photo: "Remettre la photo d’avant",
    photo_not_stored: "Cette photo n’a pas pu être enregistrée : elle disparaîtra quand tu fermeras la page. Enregistre l’image pour garder la carte.",
    pixels_scrambled: "Ce navigateur brouille ou efface les images, souvent contre le pistage. Autorise les données « canvas » pour ce site, ou recharge la page, puis réessaie.",
    photo_note: "La photo reste sur l’appareil : aucun lien ne la contient.",
    not_an_image: "Ce fichier n’est pas une image que ce navigateur sait lire. Essaie un JPEG ou un PNG.",
    image_too_large: |megabytes, megapixels| {
        format!(
            "Cette image est trop grande : la limite est de {megabytes} Mo et {megapixels} mégapixels."
        )
    },
    framing: "Cadrage de la photo",
    zoom: "Zoom",
    across: "Horizontal",
    down: "Vertical",
    done: "Terminé",
};

//! French: *tu*, no assumed gender, and a no-break space before `! ? : ; %`.

// A message that leaves out one of its arguments must not compile.
#![deny(unused_variables)]

use super::Text;
use crate::rules::guess::{Clue, Difficulty, Fit, Hint, Judgement, Mode, Variant};
use crate::rules::player::{Attribute, Group, Position, Stat, Tier};
use crate::rules::season::Style;
use crate::save::{Language, SquadOrder, Theme};

/// In French, 0 is singular too.
fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count <= 1 { one } else { many }
}

pub static FRENCH: Text = Text {
    language: Language::French,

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
    tagline: "Deux jeux entre 0 et 100",
    guess_title: "Le nombre secret",
    guess_pitch: "Trouve-le en un minimum d’essais",
    player_title: "Crée ta star du foot",
    player_pitch: "Un budget, 16 attributs, une note sur 100",
    resume: |what| format!("Reprendre · {what}"),
    waiting: "À terminer",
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
    run: |first, last| format!("{first} à {last}"),
    fits: |fit| match fit {
        Fit::EveryHint => "Possible",
        Fit::IfOneLied => "Si un indice ment",
        Fit::RuledOut => "Exclu",
    },
    guesses_so_far: "Tes essais",
    give_up: "Abandonner",
    give_up_question: "Abandonner cette partie ? Elle comptera comme une défaite.",
    won: |count| format!("Gagné en {count} {} !", plural(count, "essai", "essais")),
    lost: "Perdu, cette fois",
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
        Variant::Classic => "Le nombre secret",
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
    total: "Total",
    spend_points: "Répartir les points",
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
    why_spread: "Ta façon de les répartir change la saison simulée, et la saison change la note.",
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
    season_intro: "Entre les vrais chiffres de la saison, ou simule-la à partir des 16 attributs. À côté de chacun : son effet sur la note, jusqu’à un plafond.",
    see_rating: "Voir la note",
    start_over: "Recommencer",
    start_over_question: "Abandonner cette fiche ? Son budget et tes choix seront perdus.",
    new_player: "Nouvelle fiche",
    save_changes: "Enregistrer et voir la fiche",
    discard_changes: "Abandonner",
    discard_changes_question: "Abandonner tes modifications ? La fiche enregistrée reste dans l’effectif.",
    not_saved_yet: |changes| format!("Changements pas encore enregistrés : {changes}."),
    keep_changes: "Les garder",
    resume_changes: "Reprendre",
    bring_back_points: "Remettre mes points",
    bring_back_figures: "Remettre mes chiffres",

    // The sheet
    sheet: "Fiche",
    in_squad: "Fiche gardée dans ton effectif",
    mean: "Moyenne",
    scores: "Scores",
    attribute_score: "Score des attributs",
    stats_score: "Score des statistiques",
    malus: "Malus",
    at_cap: "plafond",
    rating: "Note",
    working: "Voir le calcul",
    edit: "Modifier",
    copy_sheet: "Copier en texte",

    // The verdict
    verdict: |season, work_on, discipline| {
        format!("{season}{discipline} ; pour progresser, travaille {work_on}.")
    },
    verdict_discipline: ", avec une discipline à revoir",
    crafts: |position| match position {
        Position::Goalkeeper => "dans les buts",
        Position::Defender => "en défense",
        Position::Midfielder => "au milieu de terrain",
        Position::Forward => "en attaque",
    },
    seasons: |tier, craft| match tier {
        Tier::Tough => [
            format!("Une saison difficile {craft}"),
            format!("Une saison à oublier {craft}"),
            format!("Une rude année {craft}"),
        ],
        Tier::Quiet => [
            format!("Une saison discrète {craft}"),
            format!("Une saison d’apprentissage {craft}"),
            format!("Des débuts prudents {craft}"),
        ],
        Tier::Solid => [
            format!("Une saison solide {craft}"),
            format!("Du travail sérieux {craft}"),
            format!("Une saison régulière {craft}"),
        ],
        Tier::Strong => [
            format!("Une très belle saison {craft}"),
            format!("Une saison remarquée {craft}"),
            format!("De grands matchs {craft}"),
        ],
        Tier::Excellent => [
            format!("Une excellente saison {craft}"),
            format!("Un excellent niveau {craft} toute l’année"),
            format!("D’excellents matchs {craft}"),
        ],
    },
    work_on: |group| match group {
        Group::Physical => "ton physique",
        Group::Technical => "ta technique",
        Group::Mental => "ta tactique et ton mental",
        Group::General => "tes qualités générales",
    },

    // The squad
    squad: "Effectif",
    squad_empty: "Personne pour l’instant. Chaque fiche terminée arrive ici.",
    delete: "Supprimer",
    deleted: "Fiche supprimée :",
    bin_title: |count| format!("Corbeille ({count})"),
    bin_note: |days| format!("Une fiche supprimée attend ici {days} jours, avec sa photo."),
    days_left: |count| format!("encore {count} {}", plural(count, "jour", "jours")),
    restore: "Récupérer",
    delete_for_good: "Supprimer pour de bon",
    delete_for_good_question: "Supprimer cette fiche et sa photo pour de bon ? C’est définitif.",
    search: "Chercher",
    sort_by: "Trier par",
    orders: |order| match order {
        SquadOrder::Recent => "Date",
        SquadOrder::Rating => "Note",
        SquadOrder::Name => "Nom",
        SquadOrder::Position => "Poste",
    },
    player_count: |count| format!("{count} {}", plural(count, "fiche", "fiches")),
    show_more: "Voir la suite",
    compare: "Comparer",
    compare_hint: "en compare deux",
    pick_second: "Touche une carte à comparer à",
    comparison: "Face à face",
    radars: "Les deux radars superposés. Le tableau donne leurs valeurs.",
    player_gone: "Une de ces fiches n’est pas dans l’effectif de cet appareil.",
    not_on_this_device: "Cette fiche n’est pas dans l’effectif de cet appareil. Si on t’a envoyé cette adresse, elle ne marche que sur l’autre téléphone : demande le lien du bouton Partager.",
    shared_sheet: "Fiche partagée",
    add_to_squad: "Ajouter à mon effectif",
    already_in_squad: "Déjà dans ton effectif",

    // Notices
    not_kept: "Rien n’est enregistré : le stockage est bloqué ou plein. Tu peux jouer, mais exporte avant de fermer.",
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
    import: "Importer un fichier",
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
    added_deleted: |count| format!("{count} {} à la corbeille", plural(count, "fiche", "fiches")),
    added_players: |count| format!("{count} {}", plural(count, "fiche", "fiches")),
    updated_players: |count| {
        format!("{count} {} à jour", plural(count, "fiche mise", "fiches mises"))
    },
    both_versions: |count| {
        format!("{count} {} en deux versions", plural(count, "fiche gardée", "fiches gardées"))
    },
    added_photos: |count| format!("{count} {}", plural(count, "photo", "photos")),
    added_drafts: |count| format!("{count} {}", plural(count, "brouillon", "brouillons")),
    added_games: |count| format!("{count} {} en cours", plural(count, "partie", "parties")),
    added_results: |count| format!("{count} {}", plural(count, "résultat", "résultats")),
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
    coach: "L’avis du coach",
    sure_win: "La victoire est assurée tant qu’en jouant bien, tu trouves à temps n’importe quel secret.",
    par: "coach",
    coach_needs: |count| format!("{} pour le coach", plural(count, "essai", "essais")),
    under_par: |count| {
        format!("{count} {} de moins que le coach !", plural(count, "essai", "essais"))
    },
    over_par: |count| format!("{count} {} de plus que le coach", plural(count, "essai", "essais")),
    on_par: "Aussi bien que le coach !",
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
    past_note: "Un jour passé que tu commences maintenant ne compte pas dans ta série. Commencé le jour même, il compte encore.",
    earlier: "Mois précédent",
    later: "Mois suivant",
    no_such_puzzle: "Pas d’énigme ce jour-là : la première est du 1er décembre 2026, et chacune s’ouvre à sa date. Vérifie aussi la date de l’appareil.",

    // Links
    challenge: "Défi",
    challenged_by: "te lance un défi !",
    puzzle_rules: |max, attempts| {
        format!(
            "Trouve un nombre secret entre 0 et {max}, en {attempts} essais. Chaque essai te donne un indice : trop grand ou trop petit."
        )
    },
    against: "contre",
    no_win: "perdu",
    wins: "l’emporte",
    tie: "Égalité !",
    challenge_a_friend: "Lance un défi",
    link: "Lien",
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
    win_rate: "de victoires",
    streak: |count| format!("{} de suite", plural(count, "victoire", "victoires")),
    day_streak: |count| format!("{} de suite", plural(count, "jour", "jours")),
    best_streak: "record",
    attempts_chart: "Victoires par nombre d’essais",
    other_modes: "Les autres modes s’affichent ici dès ta première partie.",

    // Styles
    style: "Style",
    presets: "Un style règle les 16 attributs d’un coup :",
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
        Style::ShotStopper => "parade réflexe",
        Style::SweeperKeeper => "sortie dans les pieds",
        Style::BoxCommander => "centre capté",
        Style::Stopper => "tête sur corner",
        Style::WingBack => "centre au cordeau",
        Style::Libero => "relance lumineuse",
        Style::Playmaker => "ouverture en profondeur",
        Style::BoxToBox => "frappe de loin",
        Style::BallWinner => "ballon volé et donné",
        Style::Poacher => "reprise à bout portant",
        Style::TargetForward => "tête décroisée",
        Style::Winger => "débordement et centre",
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
    build_changed: |changes| format!("Effet de tes changements : {changes}."),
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
    card_of: |name, style, rating, tier, means| {
        format!("Carte : {name}, {style}, {rating} sur 100, {tier}. {means}.")
    },
    save_image: "Enregistrer l’image",
    share_image: "Partager l’image",
    share_failed: "Le partage n’a pas marché. Réessaie.",
    print: "Imprimer",
    shirt: "Maillot",
    trim: "Manches",
    add_photo: "Choisir une photo",
    remove_photo: "Retirer la photo",
    previous_photo: "Remettre la photo d’avant",
    photo_not_stored: "Cette photo n’a pas pu être enregistrée : elle disparaîtra quand tu fermeras la page. Enregistre l’image pour garder la carte.",
    pixels_scrambled: "Ce navigateur brouille ou efface les images, souvent contre le pistage. Autorise les données « canvas » pour ce site, ou recharge la page, puis réessaie.",
    photo_note: |megabytes| {
        format!(
            "La photo ({megabytes} Mo au plus) reste sur l’appareil : aucun lien ne la contient."
        )
    },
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

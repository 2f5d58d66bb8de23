//! In French.

#![deny(unused_variables)]

use std::cmp::Ordering;

use super::PlayerText;
use crate::features::player::records::Pattern;
use crate::rules::player::{Attribute, CareerFigure, Group, Position, Stat, Tier};
use crate::rules::season::Style;
use crate::widgets::text::fr::plural;

pub static FRENCH: PlayerText = PlayerText {
    common: &crate::widgets::text::FRENCH,

    // Everywhere
    next: "Continuer",
    undo: "Défaire",

    // Refusals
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
    unnamed: "Sans nom",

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
    editing: |name| format!("Tu modifies la carte « {name} »."),
    will_change: |name, changes| format!("Ce qui changera pour {name} : {changes}."),
    spend_again: |groups| {
        format!("Pas encore enregistré. Continue, et vérifie les points : {groups}.")
    },
    check_first: |step| format!("Pas encore enregistré. Vérifie d’abord cette étape : {step}."),
    changes_to: |name| format!("{name} (modification en cours)"),
    photo_refused: "Cette photo n’a pas pu être enregistrée : la carte n’a pas changé. Fais de la place sur l’appareil, puis réessaie.",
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
    plain_sheet: "La fiche complète",
    more: "Modifier et autres options",
    more_sharing: "Partager autrement",
    edit: "Modifier",
    copy_sheet: "Copier en texte",
    play_a_match: "Jouer un match",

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
    not_on_this_device: "Cette carte est sur un autre téléphone. Demande-la avec le bouton « Envoyer le lien ».",
    shared_sheet: "Carte partagée",
    add_to_squad: "Ajouter à mon effectif",
    already_in_squad: "Déjà dans ton effectif",
    other_version: "Ton effectif a une autre version de ce joueur :",
    update_question: "Remplacer ta carte par celle de ce lien ? Seule ta photo est gardée.",
    replace_card: "La remplacer",
    update_player: "Mettre ma carte à jour",
    keep_both: "Garder les deux",

    // Backups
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
    career: "Carrière",
    career_units: |figure, count| match figure {
        CareerFigure::Seasons => plural(count, "saison", "saisons"),
        CareerFigure::Matches => plural(count, "match", "matchs"),
        CareerFigure::Goals => plural(count, "but", "buts"),
        CareerFigure::Assists => plural(count, "passe décisive", "passes décisives"),
        CareerFigure::Saves => plural(count, "arrêt", "arrêts"),
        CareerFigure::Titles => plural(count, "titre", "titres"),
        CareerFigure::Awards => plural(count, "récompense", "récompenses"),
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
};

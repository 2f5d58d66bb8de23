//! In French.

#![deny(unused_variables)]

use super::RosterText;
use crate::features::squad::roster::{DateOrder, Omission};
use crate::rules::player::Stat;
use crate::widgets::text::fr::plural;

pub static FRENCH: RosterText = RosterText {
    // Picking a roster
    import: "Importer une équipe",
    import_short: "Importer",
    intro: "Un tableur, ou des noms tapés dans un message. Seul le nom est obligatoire.",
    pick_file: "Choisir un fichier",
    paste_cells: "Ou colle une liste",
    template: "Télécharger un modèle",
    template_file: "modele",
    example_row: "Alex Exemple,11,9,Attaquant,3,1,0,0,0,2",
    is_a_workbook: "Ce classeur est abîmé, ou n’est pas un fichier .xlsx, .xls ou .ods. Ouvre-le, copie ses cellules et colle-les ici.",
    locked_workbook: "Ce classeur a un mot de passe. Ouvre-le, copie ses cellules et colle-les ici.",
    large_workbook: |megabytes| {
        format!(
            "Ce classeur dépasse {megabytes} Mo une fois ouvert. Copie les cellules des joueurs et colle-les ici."
        )
    },
    no_reader: "Le lecteur de classeurs n’a pas pu être téléchargé. Vérifie la connexion et choisis à nouveau le fichier, ou colle ses cellules.",
    reading: "Lecture du fichier…",
    sheet: "Feuille",
    unseparated: "Les colonnes de cette liste ne sont séparées que par des espaces : impossible de les distinguer. Mets un point-virgule entre elles, comme dans Maël Tessier;11;9.",
    is_a_backup: "C’est une sauvegarde de Sur Cent. Pour la charger, va dans Réglages, puis « Importer une sauvegarde ».",
    not_text: "Ce n’est pas un tableur. Choisis un fichier .xlsx, .xls, .ods ou CSV, ou colle la liste ici.",
    too_large: |megabytes| {
        format!(
            "Cette liste dépasse {megabytes} Mo. Ne garde que les lignes et les colonnes des joueurs."
        )
    },
    too_many_rows: |rows| {
        format!("Cette liste a plus de {rows} lignes. Importe-la en plusieurs fois.")
    },
    too_many_columns: |columns| {
        format!("Cette liste a plus de {columns} colonnes. Ne garde que celles qui servent.")
    },
    open_quote: |row| {
        format!("Un guillemet s’ouvre ligne {row} et ne s’y referme pas. Retire-le, puis réessaie.")
    },
    not_unicode: "Ce fichier n’est pas en Unicode. Les accents sont faux ?",
    read_as_mac: "Le lire comme un fichier Mac",
    clear_list: "Effacer cette liste",
    no_rows: "Il n’y a aucun joueur dans cette liste.",

    // Its columns
    columns: "Lecture des colonnes",
    correct_columns: "Corriger les colonnes",
    column_number: |number| format!("Colonne {number}"),
    ignored: "ignorée",
    first_name: "Prénom",
    last_name: "Nom de famille",
    birth: "Date de naissance",
    what_is_column: |heading, samples| {
        format!("Que compte la colonne « {heading} » ? On y lit {samples}.")
    },
    something_else: "Les matchs, ou autre chose",
    answer_first: "Dis d’abord ce que compte la colonne.",
    date_orders: |order| match order {
        DateOrder::DayFirst => {
            "Ces dates ne montrent pas leur ordre. Le jour est lu en premier : 02/11 est le 2 novembre."
        }
        DateOrder::MonthFirst => {
            "Ces dates ne montrent pas leur ordre. Le mois est lu en premier : 02/11 est le 11 février."
        }
    },
    other_order: "Inverser jour et mois",
    age_from_year: "Une année de naissance donne l’âge atteint cette année.",
    shirt_colour: "Couleur du maillot",
    trim_colour: "Couleur du liseré",
    keepsake: "Souvenir",
    yes: "oui",
    no: "non",
    which_names: "Indique la colonne des noms, dans « Corriger les colonnes ».",

    // Its rows
    row: |number| format!("ligne {number}"),
    shirt_number: |number| format!("N° {number}"),
    new: "nouveau",
    updated: "mis à jour",
    restored: "de retour",
    unchanged: "inchangé",
    faulty: "à corriger",
    left_out: "écarté",
    new_count: |count| format!("{count} {}", plural(count, "nouveau joueur", "nouveaux joueurs")),
    updated_count: |count| format!("{count} mis à jour"),
    unchanged_count: |count| format!("{count} {}", plural(count, "inchangé", "inchangés")),
    faulty_count: |count| format!("{count} à corriger"),
    restored_count: |count| format!("{count} de retour"),
    left_out_count: |count| format!("{count} {}", plural(count, "écarté", "écartés")),
    question_count: |count| format!("{count} {}", plural(count, "question", "questions")),
    nobody: "Aucun enfant trouvé. Écris un nom par ligne, ou indique la colonne des noms.",
    not_players: "Lignes écartées",
    omissions: |omission| match omission {
        Omission::Title => "un titre".to_owned(),
        Omission::Headings => "les en-têtes".to_owned(),
        Omission::Section => "une section ou une note".to_owned(),
        Omission::Total => "un total".to_owned(),
        Omission::Nameless => "pas de nom".to_owned(),
        Omission::Unlike => "ne ressemble pas aux autres".to_owned(),
        Omission::LeftOutBefore => "écartée la dernière fois".to_owned(),
        Omission::Repeat { of_row } => format!("répète la ligne {of_row}"),
    },
    put_back: "Remettre",
    not_a_date: "Écris une date de naissance comme 2015-03-14, ou une année.",
    bad_age: |age, min, max| {
        format!("Cette date donne un âge de {age}. Un joueur a de {min} à {max} ans.")
    },
    which_child: "Cette ligne concerne",
    a_new_player: "Un nouveau joueur",
    no_room: "L’appareil n’a pas la place pour ces joueurs : rien n’a été importé. Fais de la place, ou importes-en moins.",
    filled_in: |columns| format!("Rempli pour toi : {columns}"),
    attributes_change: "attributs répartis autrement",
    fault: |row, column, cause| format!("Ligne {row}, colonne « {column} ». {cause}"),
    not_a_position: "Choisis gardien, défenseur, milieu ou attaquant.",
    not_a_colour: "Écris une couleur comme #1d4ed8.",
    not_a_pattern: "Écris uni, rayé, cerclé, écharpe ou moitiés.",
    not_yes_or_no: "Écris oui ou non.",
    bad_group: |group, points| {
        format!(
            "Les quatre attributs de « {group} » doivent faire {points}, sans dépasser 100 chacun."
        )
    },
    bad_sum: |sum, min, max| {
        format!("Les 16 attributs font {sum}, et doivent faire de {min} à {max}.")
    },
    leave_out: "Écarter",
    leave_faults_out: "Écarter les lignes à corriger",
    use_name: |name| format!("Mettre « {name} »"),
    on_card: |name| format!("Sur la carte : {name}"),
    not_used: |text| format!("Non utilisé : {text}"),
    lower_in_list: |columns| format!("Plus bas dans la liste : {columns}"),
    take_name: "Donner à la carte le nom de cette ligne",
    is_it: |listed, card| format!("{listed} et {card}, est-ce le même enfant ?"),
    is_in_bin: |card| format!("{card} est dans la corbeille. Reprendre cette carte ?"),
    same_child: "Le même enfant",
    same_child_same_name: "Le même enfant, et garder le nom de la carte",
    same_child_new_name: "Le même enfant, et renommer la carte",
    another_child: "Un autre enfant",
    bring_back: "La reprendre",
    new_card: "Faire une nouvelle carte",
    by_default: |answer| format!("Sans réponse : {answer}."),
    lower_figures: |count| {
        format!(
            "{count} {} plus bas dans cette liste que sur les cartes. Sans cette case, les cartes gardent les leurs.",
            plural(count, "chiffre est", "chiffres sont")
        )
    },
    take_figures: "Prendre les chiffres de la liste",
    other_looks: |count| {
        format!(
            "{count} {} un autre club, maillot ou numéro que dans cette liste. Sans cette case, les cartes gardent les leurs.",
            plural(count, "carte a", "cartes ont")
        )
    },
    take_looks: "Prendre les clubs, maillots et numéros de la liste",

    // Applying it
    one_total: "Le même total pour tous les nouveaux",
    one_total_note: "Personne n’est mieux noté par chance. Sinon, chaque total est tiré au sort.",
    total: "Total, de 720 à 960",
    usual_age: "Âge de ceux qui n’en ont pas (facultatif)",
    apply: "Importer",
    pick_first: "Choisis d’abord un fichier, ou colle des cellules.",
    mend_first: |count| {
        format!("Corrige ou écarte d’abord {count} {}.", plural(count, "ligne", "lignes"))
    },
    imported: |what| format!("Import terminé : {what}."),
    imported_unsaved: |what| format!("Pour cette visite seulement : {what}."),
    undo_import: "Défaire l’import",
    undo_question: |count| {
        format!(
            "{count} {} changé ou joué depuis l’import. Ce que tu retires en le défaisant ira dans la corbeille.",
            plural(count, "carte a", "cartes ont")
        )
    },
    export: "Exporter",
    export_file: "effectif",

    // The season
    season_title: "Chiffres de la saison",
    season_intro: "Ajoute ce qui s’est passé pendant le match, puis enregistre.",
    stats: |stat| match stat {
        Stat::Goals => "Buts",
        Stat::Assists => "Passes déc.",
        Stat::Saves => "Arrêts",
        Stat::YellowCards => "Jaunes",
        Stat::RedCards => "Rouges",
        Stat::Offsides => "Hors-jeu",
    },
    to_save: |count| {
        format!("{count} {}", plural(count, "carte à enregistrer", "cartes à enregistrer"))
    },
    figures_waiting: "Les chiffres d’un match ne sont pas encore enregistrés.",
    save: "Enregistrer",
    cards_saved: |count| {
        format!("{count} {}", plural(count, "carte enregistrée.", "cartes enregistrées."))
    },
    discard_question: "Abandonner les chiffres qui ne sont pas encore enregistrés ?",

    // Many players at once
    chosen: |count, of| format!("Joueurs : {count} sur {of}"),
    everyone: "Tout le monde",
    no_one: "Personne",
    choose_someone: "Choisis au moins un joueur.",
    kit_title: "Club et maillots",
    kit_short: "Maillots",
    same_club: "Leur donner le même club",
    same_kit: "Leur donner le même maillot",
    keepsake_options: ["Ne rien changer", "La cacher : cartes souvenir", "La montrer"],
    tick_something: "Choisis un club, un maillot ou quoi faire de la note.",
    apply_kit: "Appliquer à leurs cartes",

    // Printing
    print_title: "Imprimer les cartes",
    print_advice: "Enregistre le PDF, puis imprime-le à 100 % ou envoie-le. Chaque carte fait 63 × 88 mm.",
    paper: "Papier",
    save_pdf: "Enregistrer le PDF",
    share_pdf: "Partager le PDF",
    cards_file: "cartes",
    making_pdf: "Création du PDF…",
    pdf_saved: "Le PDF est prêt. Cherche-le dans tes téléchargements. S’il n’y est pas, partage-le, ou ouvre cette page dans ton navigateur habituel.",
    pdf_ready: "Le PDF est prêt. Partage-le pour l’enregistrer ou l’imprimer.",
    pdf_not_shared: "Le PDF n’a pas pu être partagé. Réessaie.",
    drawing: "Dessin des cartes…",
    ready: |cards, pages| {
        format!(
            "{cards} {}, {pages} {}",
            plural(cards, "carte", "cartes"),
            plural(pages, "page", "pages")
        )
    },
    photos_missing: |count| {
        format!(
            "{count} {}",
            plural(
                count,
                "photo est illisible : sa carte montre le maillot.",
                "photos sont illisibles : leurs cartes montrent le maillot."
            )
        )
    },
    not_drawn_yet: "Les cartes ne sont pas encore toutes dessinées. Reviens en arrière et attends le bouton Imprimer.",
    print_elsewhere: "Pour imprimer les cartes, utilise le bouton Imprimer de l’écran Effectif.",
};

//! French: *tu*, no assumed gender, and a no-break space before `! ? : ; %`.

// A message that leaves out one of its arguments must not compile.
#![deny(unused_variables)]

use super::CommonText;
use crate::rules::language::Language;

/// In French, 0 is singular too.
pub fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count <= 1 { one } else { many }
}

pub static FRENCH: CommonText = CommonText {
    language: Language::French,

    // Everywhere
    decimal_mark: ",",
    percent: |value| format!("{value} %"),
    labelled: |label, value| format!("{label} : {value}"),
    back: "Retour",
    home: "Accueil",
    cancel: "Annuler",
    copied: "Copié !",
    copy_by_hand: "Sélectionne ce texte pour le copier",
    close: "Fermer",

    // Refusals
    number_empty: "C’est vide : tape d’abord un nombre.",
    not_a_number: "Ce n’est pas un nombre. Utilise des chiffres.",
    not_whole: "Il faut un nombre entier, sans virgule.",
    out_of_range: |min, max| format!("Choisis un nombre de {min} à {max}."),
    name_empty: "Le nom est vide : écris un prénom ou un pseudo.",
    name_too_long: |length, max| {
        format!("Nom trop long : {length} caractères, pour {max} au plus.")
    },

    // Home
    guess_title: "Le nombre mystère",
    player_title: "Crée ta star du foot",
    resume: |what| format!("Reprendre · {what}"),

    // Settings
    settings: "Réglages",

    // The guessing game
    run: |first, last| format!("{first} à {last}"),

    // The squad
    squad: "Effectif",
    delete: "Supprimer",
    show_more: "Voir la suite",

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
    loading: "Chargement…",
    retry: "Réessayer",
    reload: "Recharger la page",
    not_downloaded: "Cet écran n’a pas pu se télécharger. Rien n’est perdu. Vérifie ta connexion, puis réessaie.",

    // Backups
    backup: "Sauvegarde",
    export_failed: "Le navigateur n’a pas pu créer le fichier.",
    file_unreadable: "Le navigateur n’a pas pu ouvrir ce fichier.",

    // The daily puzzle
    daily_title: "L’énigme du jour",
    past_puzzles: "Jours passés",

    // Links
    link: "Lien",
    qr_code: "Code QR",
    too_long_for_qr: "Ce lien est trop long pour un code QR. Partage-le plutôt.",
    link_damaged: "Ce lien est coupé ou modifié. Si son message finit par « Lire la suite », touche ces mots, puis le lien. Ou copie tout le message, et colle-le sur l’écran d’accueil.",
    link_newer: "Ce lien est modifié, ou vient d’une version plus récente de l’appli.",

    // Statistics
    day_streak: |count| format!("{} de suite", plural(count, "jour", "jours")),

    // The card
    done: "Terminé",
};

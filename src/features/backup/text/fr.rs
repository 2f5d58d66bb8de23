//! In French.

#![deny(unused_variables)]

use super::BackupText;
use crate::context::Theme;
use crate::widgets::text::fr::plural;

pub static FRENCH: BackupText = BackupText {
    common: &crate::widgets::text::FRENCH,

    // Settings
    language_label: "Langue",
    theme: "Thème",
    themes: |theme| match theme {
        Theme::System => "Auto",
        Theme::Light => "Clair",
        Theme::Dark => "Sombre",
    },
    share_the_phone: "Jouer à plusieurs sur ce téléphone",

    // Backups
    backup_intro: "Tout reste sur cet appareil. Exporte un fichier pour ne rien perdre ou changer de téléphone. Importer n’efface rien.",
    protected: "Tes parties sont protégées : le navigateur ne les effacera pas de lui-même.",
    not_protected: "Tes parties ne sont pas protégées : le navigateur peut les effacer pour faire de la place.",
    safari_may_erase: "Tes parties ne sont pas protégées : Safari peut les effacer après une semaine sans visite.",
    last_backup: |day| format!("Dernière sauvegarde : {day}."),
    no_backup_yet: "Aucune sauvegarde pour l’instant.",
    install_advice: "Safari peut effacer tes parties après une semaine d’absence. Sur ton écran d’accueil, elles sont à l’abri.",
    show_me_how: "Comment faire",
    install_steps: [
        "Touche « Tout exporter » ci-dessous, et garde le fichier.",
        "Dans le menu Partager du navigateur, touche « Sur l’écran d’accueil ».",
        "Ouvre l’appli par sa nouvelle icône. Elle démarre vide : va dans Réglages, et importe le fichier.",
    ],
    export: "Tout exporter",
    exported: "La sauvegarde est prête. Cherche son fichier dans tes téléchargements.",
    no_file_came: "Aucun fichier ?",
    built_in_browser: "Le navigateur intégré à une autre appli n’enregistre pas toujours les fichiers. Tes parties ne sont que dans ce navigateur : n’efface rien avant d’avoir la sauvegarde.",
    paste_into_a_file: "Tu peux copier la sauvegarde, puis la coller dans un fichier texte. Ce fichier pourra être importé.",
    copy_backup: "Copier la sauvegarde",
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
    storage_full: "Le stockage est plein ou bloqué. Fais de la place, puis importe à nouveau le fichier.",
    someone_else: "Non, quelqu’un d’autre",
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
    added_settings: |count| format!("{count} {}", plural(count, "réglage", "réglages")),
    file_too_large: |megabytes| {
        format!("Ce fichier est trop gros : la limite est de {megabytes} Mo.")
    },
    records_too_large: |megabytes| {
        format!("Ce fichier est trop gros : la limite est de {megabytes} Mo sans les photos.")
    },
    file_empty: "Ce fichier est vide.",
    file_cut_short: "Ce fichier est coupé ou abîmé.",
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
};

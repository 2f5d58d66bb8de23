//! In English.

#![deny(unused_variables)]

use super::BackupText;
use crate::context::Theme;
use crate::widgets::text::en::plural;

pub static ENGLISH: BackupText = BackupText {
    common: &crate::widgets::text::ENGLISH,

    // Settings
    language_label: "Language",
    theme: "Theme",
    themes: |theme| match theme {
        Theme::System => "Auto",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    },
    share_the_phone: "Share this phone with others",

    // Backups
    backup_intro: "Everything stays on this device. Export a file to keep it safe or to change phone. An import only adds.",
    protected: "Your saves are protected: the browser will not erase them by itself.",
    not_protected: "Your saves are not protected: the browser may erase them to make room.",
    safari_may_erase: "Your saves are not protected: Safari may erase them after a week without a visit.",
    last_backup: |day| format!("Last backup: {day}."),
    no_backup_yet: "No backup has been made yet.",
    install_advice: "Safari may erase your saves after a week away. They are safe once the app is on your home screen.",
    show_me_how: "Show me how",
    install_steps: [
        "Tap “Export everything” below, and keep the file.",
        "In the browser’s Share menu, tap “Add to Home Screen”.",
        "Open the app from its new icon. It starts empty: go to Settings, and import the file.",
    ],
    export: "Export everything",
    exported: "The backup is made. Look for its file in your downloads.",
    no_file_came: "No file came?",
    built_in_browser: "A browser that is built into another app may save no file. Your saves are only in this browser, so erase nothing until you have the backup.",
    paste_into_a_file: "You can copy the backup as text, and paste it into a text file. That file can be imported.",
    copy_backup: "Copy the backup",
    exporting: |per_cent| format!("Making the file: {per_cent}%…"),
    exported_in_parts: |count| {
        format!("The backup is in {count} files: keep them all, and import each one.")
    },
    photos_left_out: |missing, all| {
        format!(
            "This backup lacks {missing} of your {all} {}: the browser would not open them. Reload the page and export again before you erase anything.",
            plural(all, "photo", "photos")
        )
    },
    backup_ready: "The file is ready. It is not saved until you send it somewhere.",
    send_backup: "Save or send the file",
    backup_sent: "Backup sent.",
    send_failed: "The file could not be sent. Try again.",
    importing: |per_cent| format!("Importing: {per_cent}%…"),
    import: "Import a backup",
    erase: "Erase everything",
    erase_question: "Erase the squad, photos, games, statistics and settings on this device? This cannot be undone.",
    erased: "Everything is erased.",
    erasing: "Erasing…",
    erased_but_photos: "The photos could not be erased: the browser would not open them. The rest is gone. Reload the page and erase again.",
    imported: |what| format!("Imported: {what}."),
    nothing_new: "Nothing new: it was all here already.",
    storage_full: "Storage is full or blocked. Make room, then import the file again.",
    someone_else: "No, someone else",
    photos_refused: |count| {
        format!(
            "{count} {} could not be stored. Keep the file, and import it again later.",
            plural(count, "photo", "photos")
        )
    },
    imported_in_part: |what| format!("What did come in: {what}."),
    added_settings: |count| format!("{count} {}", plural(count, "setting", "settings")),
    file_too_large: |megabytes| format!("This file is too large: the limit is {megabytes} MB."),
    records_too_large: |megabytes| {
        format!("This file is too large: the limit is {megabytes} MB without the photos.")
    },
    file_empty: "This file is empty.",
    file_cut_short: "This file is cut short or damaged.",
    not_a_backup: "This file is not a Sur Cent backup.",
    is_a_roster: "This is a spreadsheet, not a backup. To add its players, go to Squad, then “Import”.",
    larger_than_any_backup: |megabytes| {
        format!("This file is not a Sur Cent backup: none is over {megabytes} MB.")
    },
    backup_newer: "This backup comes from a newer version: update the app first.",
    bad_field: |place, name, field| {
        format!("Item {place} ({name}): the field “{field}” is missing or breaks the rules.")
    },
    bad_budget: |place, name, group| {
        format!("Item {place} ({name}): the {group} attributes do not fit their budget.")
    },
    bad_photo: |kilobytes| format!("A photo is not a JPEG of at most {kilobytes} kB."),
    nothing_changed: "Nothing was changed.",
};

//! What each language must be able to say.

use crate::context::Theme;
use crate::widgets::text::{CommonText, Words};

pub struct BackupText {
    pub common: &'static CommonText,

    // Settings
    pub language_label: Words,
    pub theme: Words,
    pub themes: fn(Theme) -> Words,
    pub share_the_phone: Words,

    // Backups
    pub backup_intro: Words,
    pub export: Words,
    pub exported: Words,
    pub exporting: fn(per_cent: usize) -> String,
    pub exported_in_parts: fn(count: usize) -> String,
    pub photos_left_out: fn(missing: usize, all: usize) -> String,
    pub backup_ready: Words,
    pub send_backup: Words,
    pub backup_sent: Words,
    pub send_failed: Words,
    pub importing: fn(per_cent: usize) -> String,
    pub import: Words,
    pub erase: Words,
    pub erase_question: Words,
    pub erased: Words,
    pub erasing: Words,
    pub erased_but_photos: Words,
    pub imported: fn(what: &str) -> String,
    pub nothing_new: Words,
    pub storage_full: Words,
    pub someone_else: Words,
    pub photos_refused: fn(count: usize) -> String,
    pub imported_in_part: fn(what: &str) -> String,
    pub added_settings: fn(count: usize) -> String,
    pub file_too_large: fn(megabytes: u32) -> String,
    pub records_too_large: fn(megabytes: u32) -> String,
    pub file_empty: Words,
    pub file_cut_short: Words,
    pub not_a_backup: Words,
    pub is_a_roster: Words,
    pub larger_than_any_backup: fn(megabytes: u32) -> String,
    pub backup_newer: Words,
    pub bad_field: fn(place: usize, name: &str, field: &str) -> String,
    pub bad_budget: fn(place: usize, name: &str, group: &str) -> String,
    pub bad_photo: fn(kilobytes: u32) -> String,
    pub nothing_changed: Words,
}

//! The messages that say what an import added, or why it failed.

use super::BackupText;
use crate::features::backup::format::{BackupError, MAX_FILE_MB, MAX_PHOTO_KB, MAX_RECORDS_MB};
use crate::features::backup::merge::ImportReport;
use crate::features::{club, guess, people, player, shot};
use crate::storage::RecordError;
use crate::widgets::text::counts_in_words;

impl BackupText {
    pub fn import_report(&self, report: &ImportReport, photos_refused: usize) -> String {
        let added = [
            player::report_in_words(&report.players),
            guess::report_in_words(&report.guess),
            people::report_in_words(&report.people),
            shot::report_in_words(&report.shots),
            club::report_in_words(&report.clubs),
            counts_in_words(&[(report.settings, self.added_settings)]),
        ]
        .concat();
        let mut sentences =
            Vec::from_iter((photos_refused > 0).then(|| (self.photos_refused)(photos_refused)));
        match (sentences.is_empty(), added.is_empty()) {
            (true, true) => sentences.push(self.nothing_new.to_owned()),
            (true, false) => sentences.push((self.imported)(&added.join(", "))),
            (false, false) => sentences.push((self.imported_in_part)(&added.join(", "))),
            (false, true) => {}
        }
        sentences.extend(club::after_import(&report.clubs));
        sentences.join(" ")
    }

    pub fn import_error(&self, error: &BackupError) -> String {
        let cause = match error {
            BackupError::FileTooLarge => (self.file_too_large)(MAX_FILE_MB),
            BackupError::RecordsTooLarge => (self.records_too_large)(MAX_RECORDS_MB),
            BackupError::LargerThanAnyBackup => (self.larger_than_any_backup)(MAX_FILE_MB),
            BackupError::Unreadable => self.common.file_unreadable.to_owned(),
            BackupError::Empty => self.file_empty.to_owned(),
            BackupError::CutShort => self.file_cut_short.to_owned(),
            BackupError::Roster => self.is_a_roster.to_owned(),
            BackupError::NotABackup => self.not_a_backup.to_owned(),
            BackupError::Newer | BackupError::Record { source: RecordError::Newer, .. } => {
                self.backup_newer.to_owned()
            }
            BackupError::Record { place, name, source: RecordError::Field(field) } => {
                match player::group_name(field) {
                    Some(group) => (self.bad_budget)(*place, name, group),
                    None => (self.bad_field)(*place, name, field),
                }
            }
            BackupError::Storage(_) => self.storage_full.to_owned(),
            BackupError::Photo => (self.bad_photo)(MAX_PHOTO_KB),
        };
        [&cause, " ", self.nothing_changed].concat()
    }
}

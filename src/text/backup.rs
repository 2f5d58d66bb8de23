//! What an import did, or why it did nothing.

use super::Text;
use crate::save::backup::{BackupError, MAX_FILE_MB, MAX_PHOTO_KB, MAX_RECORDS_MB};
use crate::save::{ImportReport, RecordError};

impl Text {
    pub fn import_report(&self, report: ImportReport) -> String {
        let counts = [
            (report.players, self.added_players),
            (report.updated, self.updated_players),
            (report.both_versions, self.both_versions),
            (report.photos, self.added_photos),
            (report.deleted, self.added_deleted),
            (report.drafts, self.added_drafts),
            (report.games_in_progress, self.added_games),
            (report.results, self.added_results),
            (report.people, self.added_people),
            (report.rankings, self.added_rankings),
            (report.clubs, self.added_clubs),
            (report.matches, self.added_matches),
            (report.rivalries, self.added_rivalries),
            (report.settings, self.added_settings),
        ];
        let added = counts.iter().filter(|(count, _)| *count > 0);
        let added: Vec<String> = added.map(|(count, words)| words(*count)).collect();
        let failures =
            [(report.left_out, self.storage_full), (report.photos_refused, self.photos_refused)];
        let failures = failures.iter().filter(|(count, _)| *count > 0);
        let mut sentences: Vec<String> = failures.map(|(count, words)| words(*count)).collect();
        match (sentences.is_empty(), added.is_empty()) {
            (true, true) => sentences.push(self.nothing_new.to_owned()),
            (true, false) => sentences.push((self.imported)(&added.join(", "))),
            (false, false) => sentences.push((self.imported_in_part)(&added.join(", "))),
            (false, true) => {}
        }
        sentences.join(" ")
    }

    pub fn import_error(&self, error: &BackupError) -> String {
        let cause = match error {
            BackupError::FileTooLarge => (self.file_too_large)(MAX_FILE_MB),
            BackupError::RecordsTooLarge => (self.records_too_large)(MAX_RECORDS_MB),
            BackupError::LargerThanAnyBackup => (self.larger_than_any_backup)(MAX_FILE_MB),
            BackupError::Unreadable => self.file_unreadable.to_owned(),
            BackupError::Empty => self.file_empty.to_owned(),
            BackupError::CutShort => self.file_cut_short.to_owned(),
            BackupError::Roster => self.is_a_roster.to_owned(),
            BackupError::NotABackup => self.not_a_backup.to_owned(),
            BackupError::Newer | BackupError::Record { source: RecordError::Newer, .. } => {
                self.backup_newer.to_owned()
            }
            BackupError::Record { place, name, source: RecordError::Field(field) } => {
                (self.bad_field)(*place, name, field)
            }
            BackupError::Record { place, name, source: RecordError::Budget(group) } => {
                (self.bad_budget)(*place, name, (self.groups)(*group))
            }
            BackupError::Photo => (self.bad_photo)(MAX_PHOTO_KB),
        };
        [&cause, " ", self.nothing_changed].concat()
    }
}

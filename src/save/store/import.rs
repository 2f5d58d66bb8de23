//! Merges a backup into the store. Nothing already there is lost, and a second time changes
//! nothing.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::Store;
use crate::save::{CRC_32, Id, Key, Kind, Now, Record, SavedDraft, SavedGame, SavedPlayer};

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub players: usize,
    /// Players replaced by a later edit of the same version.
    pub updated: usize,
    /// Players edited on both phones, now here twice.
    pub both_versions: usize,
    pub drafts: usize,
    pub games_in_progress: usize,
    pub results: usize,
    pub settings: usize,
    pub photos: usize,
}

impl Store {
    pub fn import(&self, records: &[Record], now: Now) -> Report {
        let mut report = Report::default();
        let counted: HashSet<Id> =
            self.outcomes().as_slice().iter().map(|outcome| outcome.id).collect();
        let mut versions = HashSet::new();
        for saved in self.players() {
            versions.insert(saved.version());
            versions.extend(saved.ancestors);
        }
        // Kind by kind: a game needs its result to be in, and a draft its player.
        for kind in Kind::iter() {
            for record in records.iter().filter(|record| record.key().kind() == kind) {
                match record {
                    Record::Setting(..) if self.get(record.key()).is_none() => {
                        self.put(record.clone());
                        report.settings += 1;
                    }
                    Record::Setting(..) | Record::Undo(..) => {}
                    Record::Results(theirs) => {
                        let mut results = self.results(theirs.month);
                        report.results += results.merge(&theirs.outcomes);
                        self.put(Record::Results(results));
                    }
                    Record::Game(theirs) => {
                        let is_counted = counted.contains(&theirs.id);
                        report.games_in_progress +=
                            usize::from(self.import_game(theirs, is_counted, now));
                    }
                    Record::Player(theirs) if versions.contains(&theirs.version()) => {}
                    Record::Player(theirs) => self.import_player(theirs, &mut report),
                    Record::Draft(theirs) => {
                        report.drafts += usize::from(self.import_draft(theirs, records));
                    }
                }
            }
        }
        report
    }

    /// Says whether a game in progress was added or moved on.
    fn import_game(&self, theirs: &SavedGame, is_counted: bool, now: Now) -> bool {
        let ours = self.game(theirs.id);
        if ours.is_none() && is_counted {
            return false;
        }
        let mut merged = ours.clone().unwrap_or_else(|| theirs.clone());
        merged.merge(theirs);
        self.put_game(merged.clone(), now);
        !merged.game.is_over() && ours != Some(merged)
    }

    fn import_player(&self, theirs: &SavedPlayer, report: &mut Report) {
        let mut id = theirs.id;
        match self.player(id) {
            None => {
                self.set_draft_aside(id);
                report.players += 1;
            }
            Some(ours) if ours.player == theirs.player && ours.look == theirs.look => return,
            Some(ours)
                if theirs.ancestors.contains(&ours.version()) && self.draft(id).is_none() =>
            {
                self.remove(Key::Undo(id));
                report.updated += 1;
            }
            Some(_) => {
                id = self.free_id(id.derived(theirs.version()));
                report.both_versions += 1;
            }
        }
        self.put(Record::Player(SavedPlayer { id, ..theirs.clone() }));
    }

    /// This phone's draft of a player who was finished elsewhere would replace them once completed.
    fn set_draft_aside(&self, id: Id) {
        let Some(draft) = self.draft(id) else { return };
        let aside = self.free_id(id);
        self.discard_draft(id);
        self.put_draft(SavedDraft { id: aside, ..draft });
        if self.settings().creator == Some(id) {
            self.change_settings(|settings| settings.creator = Some(aside));
        }
    }

    /// A draft that would hide other work comes in beside it, under an id of its own.
    fn import_draft(&self, theirs: &SavedDraft, records: &[Record]) -> bool {
        let same_work = |ours: &SavedDraft| ours.draft == theirs.draft && ours.look == theirs.look;
        if self.drafts().iter().any(same_work) {
            return false;
        }
        let on_same_player = |ours: SavedPlayer| records.contains(&Record::Player(ours));
        let mut id = theirs.id;
        if self.draft(id).is_some() || !self.player(id).is_none_or(on_same_player) {
            id = id.derived(CRC_32.checksum(Record::Draft(theirs.clone()).to_json().as_bytes()));
            if self.open_draft(id).is_some() {
                return false;
            }
        }
        self.put(Record::Draft(SavedDraft { id, ..theirs.clone() }));
        true
    }
}

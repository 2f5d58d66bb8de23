//! What to do when another tab has written.

use super::contents::ERASED;
use super::storage::PREFIX;
use super::{NEXT_SLOT, Store};
use crate::save::{GameOwner, Key, Now, Record};

impl Store {
    /// Whether a `storage` event with this key tells of "Erase everything" in another tab.
    pub fn is_erasure(storage_key: &str) -> bool {
        storage_key.strip_prefix(PREFIX) == Some(ERASED)
    }

    /// Follows a `storage` event: reads the one record that it names, as a change.
    ///
    /// Two tabs that write at the same instant each start from the same old value, and one write is
    /// lost. So the text that was `replaced` is merged back in. Merging twice changes nothing, and
    /// the tabs fall silent.
    pub fn follow_other_tab(&self, storage_key: &str, replaced: Option<&str>, now: Now) {
        let ours = storage_key.strip_prefix(PREFIX).unwrap_or_default();
        let Ok(key) = ours.trim_end_matches(NEXT_SLOT).parse::<Key>() else { return };
        let current = self.get(key);
        self.changes.borrow_mut().push((key, current.clone()));

        match (current, replaced.and_then(|text| text.parse().ok())) {
            // Each tab added one guess. A longer game was replaced on purpose, by an import.
            // Guests take turns under one key.
            (Some(Record::Game(mut game)), Some(Record::Game(lost)))
                if lost.game.guesses().len() >= game.game.guesses().len()
                    && (game.owner != GameOwner::Guest || lost.name == game.name) =>
            {
                game.merge(&lost);
                self.put_game(game, now);
            }
            (Some(Record::Results(mut results)), Some(Record::Results(lost))) => {
                if results.merge(&lost.outcomes) > 0 {
                    self.put(Record::Results(results));
                }
            }
            (Some(Record::Match(saved)), Some(Record::Match(lost))) if lost.is_ahead_of(&saved) => {
                self.put(Record::Match(lost));
            }
            (Some(Record::Rivalry(mut rivalry)), Some(Record::Rivalry(lost))) => {
                rivalry.merge(&lost);
                self.put(Record::Rivalry(rivalry));
            }
            (Some(Record::Ranking(mut ranking)), Some(Record::Ranking(lost))) => {
                ranking.merge(&lost);
                self.put(Record::Ranking(ranking));
            }
            _ => {}
        }
    }
}

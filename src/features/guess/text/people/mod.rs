//! Sharing a phone, challenges and groups, in words.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::PeopleText;
pub(super) use self::en::ENGLISH;
pub(super) use self::fr::FRENCH;
use super::GuessText;

use crate::features::guess::records::{Place, Score};
use crate::widgets::text::isolated;

impl GuessText {
    pub fn attempts_of(&self, score: Score) -> String {
        self.result(score.attempts().filter(|attempts| *attempts > 0))
    }

    /// Two players make a duel, which has a winner.
    pub fn ranking_headline(&self, places: &[Place]) -> String {
        match places {
            [first, second] if first.rank == second.rank => self.people.tie.to_owned(),
            [first, _] => (self.people.wins)(&isolated(&first.player.name)),
            _ => self.people.ranking.to_owned(),
        }
    }
}

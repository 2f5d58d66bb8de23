//! Challenges and group games, in words.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::TogetherText;
pub(super) use self::en::ENGLISH;
pub(super) use self::fr::FRENCH;
use super::GuessText;

use crate::features::guess::records::{Place, Score};
use crate::widgets::text::isolated;

impl GuessText {
    pub fn attempts_of(&self, score: Score) -> String {
        self.result(score.attempts().filter(|attempts| *attempts > 0))
    }

    /// Returns a ranking's title. With exactly two players, the title names the winner or a tie.
    pub fn ranking_headline(&self, places: &[Place]) -> String {
        match places {
            [first, second] if first.rank == second.rank => self.together.tie.to_owned(),
            [first, _] => (self.together.wins)(&isolated(&first.player.name)),
            _ => self.together.ranking.to_owned(),
        }
    }
}

//! Sharing a phone, challenges and groups, in words.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::PeopleText;
pub(super) use self::en::ENGLISH;
pub(super) use self::fr::FRENCH;
use super::GuessText;
use crate::features::guess::commands::ChatReport;
use crate::features::guess::records::{Place, Score};
use crate::widgets::text::isolated;

impl GuessText {
    pub fn attempts_of(&self, score: Score) -> String {
        self.result(score.attempts().filter(|attempts| *attempts > 0))
    }

    /// The count of those that were added is said even if it is 0.
    pub fn chat_report(&self, report: ChatReport) -> String {
        let words = self.people;
        let others = [
            (report.repeated, words.repeated),
            (report.for_another_game, words.for_another_game),
            (report.damaged, words.cut_links),
        ];
        let others =
            others.into_iter().filter(|(count, _)| *count > 0).map(|(count, words)| words(count));
        format!(
            "{}.",
            [(words.replies_added)(report.added)]
                .into_iter()
                .chain(others)
                .collect::<Vec<_>>()
                .join(", ")
        )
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

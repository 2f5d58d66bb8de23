//! A host's game, in French and English.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::ClassText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use super::commands::ChatReport;
use super::records::Namesakes;
use crate::context::in_language;
use crate::features::guess::records::Place;
use crate::features::guess::text::GuessText;
use crate::rules::spreadsheet::{is_a_formula, write_csv};
use crate::widgets::text::isolated_text;

/// The most messages with a damaged link that a report quotes.
const MESSAGES_QUOTED: usize = 5;

pub fn use_class_text() -> &'static ClassText {
    in_language(&FRENCH, &ENGLISH)
}

impl ClassText {
    /// A pupil's name, with their number if they need it to be told apart.
    pub fn pupil(&self, name: &str, number: Option<u64>) -> String {
        number
            .map_or_else(|| name.to_owned(), |number| (self.numbered)(&isolated_text(name), number))
    }

    /// The ranking as a CSV file. Each place comes with its skill.
    pub fn ranking_csv(&self, places: &[(Place, Option<usize>)], t: &GuessText) -> String {
        let namesakes = Namesakes::among(places.iter().map(|(place, _)| &place.player.name));
        let row = |(Place { rank, player, sender_id, .. }, skill): &(Place, Option<usize>)| {
            let name = player.name.as_str();
            // A spreadsheet would run a formula, and would read a name like 007 as a number.
            let is_at_risk = is_a_formula(name) || name.starts_with(|c: char| c.is_ascii_digit());
            let won_in = player.score.attempts().filter(|attempts| *attempts > 0);
            vec![
                rank.to_string(),
                if is_at_risk { format!("'{name}") } else { name.to_owned() },
                namesakes
                    .number_of(&player.name, *sender_id)
                    .map(|number| number.to_string())
                    .unwrap_or_default(),
                won_in.map_or_else(|| t.no_win.to_owned(), |attempts| attempts.to_string()),
                skill.map(|skill| skill.to_string()).unwrap_or_default(),
            ]
        };
        let header = self.columns.map(str::to_owned).to_vec();
        write_csv([header].into_iter().chain(places.iter().map(row)), t.common.csv_separator())
    }

    /// Describes a pasted chat. A count of 0 is left out, except for the count of added replies.
    pub fn chat_report(&self, report: &ChatReport) -> String {
        let others = [
            (report.repeated, self.repeated),
            (report.set_aside, self.set_aside),
            (report.for_another_game, self.for_another_game),
            (report.damaged.len(), self.cut_links),
        ];
        let mut parts = vec![(self.replies_added)(report.added)];
        parts.extend(
            others.into_iter().filter(|(count, _)| *count > 0).map(|(count, words)| words(count)),
        );
        let counts = format!("{}.", parts.join(", "));
        if report.damaged.is_empty() {
            return counts;
        }
        let quoted = report
            .damaged
            .iter()
            .take(MESSAGES_QUOTED)
            .map(|start| (self.quoted)(&isolated_text(start)));
        format!("{counts} {}", (self.ask_again)(&quoted.collect::<Vec<_>>().join(", ")))
    }
}

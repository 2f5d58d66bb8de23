//! A host's game, in French and English.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::ClassText;
use super::commands::ChatReport;
use crate::context::in_language;
use crate::widgets::text::isolated_text;

/// The most messages with a damaged link that a report quotes.
const MESSAGES_QUOTED: usize = 5;

pub fn use_class_text() -> &'static ClassText {
    in_language(&fr::FRENCH, &en::ENGLISH)
}

impl ClassText {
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

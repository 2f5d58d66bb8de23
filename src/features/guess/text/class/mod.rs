//! A host's game, in words. They are apart from the other words, which a first game must download.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::ClassText;
use crate::context::in_language;
use crate::features::guess::commands::ChatReport;

pub fn use_class_text() -> &'static ClassText {
    in_language(&fr::FRENCH, &en::ENGLISH)
}

impl ClassText {
    /// The count of those that were added is said even if it is 0.
    pub fn chat_report(&self, report: ChatReport) -> String {
        let others = [
            (report.repeated, self.repeated),
            (report.set_aside, self.set_aside),
            (report.for_another_game, self.for_another_game),
            (report.damaged, self.cut_links),
        ];
        let mut parts = vec![(self.replies_added)(report.added)];
        parts.extend(
            others.into_iter().filter(|(count, _)| *count > 0).map(|(count, words)| words(count)),
        );
        format!("{}.", parts.join(", "))
    }
}

//! What an import would do, in one line.

use leptos::prelude::*;

use super::roster_draft::RosterDraft;
use crate::features::squad::roster::{Fate, Omission};
use crate::features::squad::text::SquadText;

/// How many rows have each fate, and what is left for the user to decide.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Counts {
    pub new: usize,
    pub updated: usize,
    pub restored: usize,
    pub unchanged: usize,
    pub faulty: usize,
    /// The rows that might have been children. Titles and totals are not counted.
    pub left_out: usize,
    pub questions: usize,
    pub lower_figures: usize,
    pub other_looks: usize,
}

impl Counts {
    pub fn of(sheet: RosterDraft) -> Self {
        let mut counts = Self { questions: sheet.table.read().questions.len(), ..Self::default() };
        for entry in sheet.entries.read().iter() {
            counts.questions += usize::from(entry.question.is_some());
            counts.lower_figures += entry.protected.figures.len();
            counts.other_looks += usize::from(entry.protected.look);
            match entry.fate {
                Fate::New { .. } => counts.new += 1,
                Fate::Updated { .. } => counts.updated += 1,
                Fate::Restored { .. } => counts.restored += 1,
                Fate::Unchanged(_) => counts.unchanged += 1,
                Fate::Faulty(_) => counts.faulty += 1,
                Fate::LeftOut
                | Fate::NotAPlayer(
                    Omission::Unlike | Omission::LeftOutBefore | Omission::Repeat { .. },
                ) => {
                    counts.left_out += 1;
                }
                Fate::NotAPlayer(_) => {}
            }
        }
        counts
    }

    /// "2 new players, 12 unchanged, 1 question". `None` if the list has nobody.
    pub fn in_words(self, t: &SquadText) -> Option<String> {
        let words = t.roster;
        let parts = [
            (self.new, words.new_count),
            (self.updated, words.updated_count),
            (self.restored, words.restored_count),
            (self.unchanged, words.unchanged_count),
            (self.faulty, words.faulty_count),
            (self.left_out, words.left_out_count),
            (self.questions, words.question_count),
        ];
        let parts = parts.into_iter().filter(|(count, _)| *count > 0);
        // A line never breaks after a number.
        let parts: Vec<_> =
            parts.map(|(count, words)| words(count).replacen(' ', "\u{a0}", 1)).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

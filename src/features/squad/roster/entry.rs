//! What an import would do with one row.

use super::{Column, Fault, Omission};
use crate::features::player::records::{Look, SavedPlayer};
use crate::rules::player::Player;
use crate::storage::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub row: usize,
    /// For a row that is no player, all its text.
    pub name: String,
    /// The row's text that is in no column with a heading, and is not read.
    pub unused: String,
    /// The saved player that it is about.
    pub about: Option<Id>,
    pub question: Option<Question>,
    pub protected: Protected,
    /// What to remember for the next list, under the checksum of the row's name.
    pub lesson: Option<(u32, Lesson)>,
    pub fate: Fate,
}

impl Entry {
    pub(super) fn omitted(row: usize, text: String, omission: Omission) -> Self {
        Self {
            row,
            name: text,
            unused: String::new(),
            about: None,
            question: None,
            protected: Protected::default(),
            lesson: None,
            fate: Fate::NotAPlayer(omission),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// `filled_in` are the columns for which the row had no value.
    New {
        player: Player,
        look: Look,
        filled_in: Vec<Column>,
    },
    Updated {
        saved: Box<SavedPlayer>,
        player: Player,
        look: Look,
    },
    /// The card comes back from the bin, and is then updated.
    Restored {
        saved: Box<SavedPlayer>,
        player: Player,
        look: Look,
    },
    Unchanged(Player),
    Faulty(Vec<Fault>),
    /// By the user.
    LeftOut,
    NotAPlayer(Omission),
}

/// Is this row about that card? The row's [`Fate`] is what happens if nobody answers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub doubt: Doubt,
    pub card: Id,
    pub name: String,
    pub number: u16,
    pub age: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doubt {
    /// The names are close, or the same with another age and number. The row makes a new card.
    Similar,
    /// The name is the same, but nothing else confirms it. The row updates the card.
    Namesake,
    /// The card is in the bin, and comes back.
    InBin,
}

/// What the row would take from its card, if the user allowed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Protected {
    /// The statistics, or the age, that are lower in the row.
    pub figures: Vec<Column>,
    /// Whether the row has another club, motto or kit, or a number that may be no shirt's.
    pub look: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The name means the card that this row makes or updates.
    MeansThisCard,
    LeftOut {
        was_faulty: bool,
    },
    /// What was remembered no longer holds.
    Forget,
}

//! A puzzle, and how its sender did.

use super::{Content, LinkError, decode, encode};
use crate::rules::guess::{Difficulty, Puzzle, Setup, Variant};
use crate::save::{Id, Rival, SavedGame};

const KIND: u8 = b'c';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The game's id on both phones, so that a reply finds the game it answers.
    pub id: Id,
    pub puzzle: Puzzle,
    pub sender: Rival,
}

impl Challenge {
    pub fn of(saved: &SavedGame) -> Self {
        Self { id: saved.id, puzzle: saved.game.puzzle(), sender: saved.as_rival() }
    }

    pub fn code(&self) -> String {
        let setup = self.puzzle.setup();
        let rules = setup.variant() as usize * 2 + setup.difficulty() as usize;
        let mut content = Content::default();
        content.push(self.id.bits(), 5);
        content.push((rules << 4 | self.sender.won_in.unwrap_or(0)) as u64, 1);
        content.push(setup.max(), 2);
        content.push(self.puzzle.secret(), 2);
        content.push(self.puzzle.lie(), 1);
        content.0.extend_from_slice(self.sender.name.as_str().as_bytes());
        encode(1, KIND, &content.0)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        Self::checked(decode(1, KIND, code)?.1).ok_or(LinkError::Damaged)
    }

    fn checked(mut content: Content) -> Option<Self> {
        let id = Id::from_bits(content.take(5)?);
        let packed = content.take_index()?;
        let setup =
            Setup::new(Variant::from_repr(packed >> 5)?, Difficulty::from_repr(packed >> 4 & 1)?);
        let setup = setup.up_to(content.take_u16(2)?)?;
        let puzzle = Puzzle::new(setup, content.take_u16(2)?, content.take_u16(1)?)?;
        let sender = Rival::new(content.into_name()?, packed & 15, setup)?;
        id.matches(puzzle).then_some(Self { id, puzzle, sender })
    }
}

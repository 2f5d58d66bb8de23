//! A puzzle, and how its sender did.

use super::records::{Contender, GameId, SavedGame, Score};
use crate::rules::guess::{Difficulty, Puzzle, Setup, Variant};
use crate::storage::{Content, Id, LinkError, seal, unseal};

const KIND: u8 = b'c';

/// In place of the sender's attempts.
const HOST: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The game's id on every phone, so that a reply finds the game it answers.
    pub id: Id,
    pub puzzle: Puzzle,
    pub sender: Contender,
    /// The sender's id as a person. A host's link has none, nor has one of version 1.
    pub sender_id: Option<Id>,
}

impl Challenge {
    pub fn of(saved: &SavedGame, sender_id: Option<Id>) -> Self {
        Self { id: saved.id, puzzle: saved.game.puzzle(), sender: saved.as_rival(), sender_id }
    }

    /// The link that a game came by, as far as the game tells. Version 1 kept no more of it.
    pub fn received(saved: &SavedGame) -> Option<Self> {
        Some(Self { sender: saved.rival.clone()?, ..Self::of(saved, None) })
    }

    pub fn code(&self) -> String {
        let setup = self.puzzle.setup();
        let rules = setup.variant() as usize * 2 + setup.difficulty() as usize;
        let attempts = self.sender.score.attempts();
        let mut content = Content::default();
        content.push(self.id.bits(), 5);
        content.push((rules << 4 | attempts.unwrap_or(HOST)) as u64, 1);
        content.push(setup.max(), 2);
        content.push(self.puzzle.secret(), 2);
        content.push(self.puzzle.lie(), 1);
        if let Some(sender) = self.sender_id {
            content.push(sender.bits(), 5);
        }
        content.0.extend_from_slice(self.sender.name.as_str().as_bytes());
        let version = if self.sender_id.is_some() || attempts.is_none() { 2 } else { 1 };
        seal(version, KIND, &content.0)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (version, content) = unseal(2, KIND, code)?;
        Self::checked(version, content).ok_or(LinkError::Damaged)
    }

    fn checked(version: u8, mut content: Content) -> Option<Self> {
        let id = Id::from_bits(content.take(5)?);
        let packed = content.take_index()?;
        let setup =
            Setup::new(Variant::from_repr(packed >> 5)?, Difficulty::from_repr(packed >> 4 & 1)?);
        let setup = setup.up_to(content.take_u16(2)?)?;
        let puzzle = Puzzle::new(setup, content.take_u16(2)?, content.take_u16(1)?)?;
        let (score, sender_id) = match (version, packed & 15) {
            (1, attempts) => (Score::new(attempts, setup)?, None),
            (_, HOST) => (Score::Host, None),
            (_, attempts) => (Score::new(attempts, setup)?, Some(Id::from_bits(content.take(5)?))),
        };
        let sender = Contender { name: content.into_name()?, score };
        id.matches(puzzle).then_some(Self { id, puzzle, sender, sender_id })
    }
}

//! A puzzle, and how its sender did.

use super::records::{Contender, GameId, SavedGame, Score};
use crate::rules::guess::{Difficulty, Game, Puzzle, Setup, Variant};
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
    /// Only a reply to a host has them, from version 3, so that the host can tell skill from luck.
    pub guesses: Vec<u16>,
}

impl Challenge {
    pub fn of(saved: &SavedGame, sender_id: Option<Id>) -> Self {
        let link = Self {
            id: saved.id,
            puzzle: saved.game.puzzle(),
            sender: saved.as_rival(),
            sender_id,
            guesses: Vec::new(),
        };
        let is_for_a_host = saved.rival.as_ref().is_some_and(|rival| rival.score == Score::Host);
        if is_for_a_host { link.for_a_host(&saved.game) } else { link }
    }

    #[must_use]
    pub fn for_a_host(mut self, game: &Game) -> Self {
        if self.sender_id.is_some() && game.is_over() {
            self.guesses = game.guesses().to_vec();
        }
        self
    }

    /// The sender's game. `None` without guesses, or if they do not end in the sender's score.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.puzzle);
        self.guesses.iter().try_for_each(|guess| game.guess(*guess).map(drop)).ok()?;
        if !game.is_over() {
            game.give_up();
        }
        (!self.guesses.is_empty() && self.sender.score == game.won_in().into()).then_some(game)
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
        if !self.guesses.is_empty() {
            content.push(self.guesses.len() as u64, 1);
            for guess in &self.guesses {
                content.push(*guess, 2);
            }
        }
        content.0.extend_from_slice(self.sender.name.as_str().as_bytes());
        seal(self.version(), KIND, &content.0)
    }

    pub fn version(&self) -> u8 {
        match (self.sender_id, self.sender.score) {
            _ if !self.guesses.is_empty() => 3,
            (Some(_), _) | (_, Score::Host) => 2,
            _ => 1,
        }
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (version, content) = unseal(3, KIND, code)?;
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
        let count = if version == 3 { content.take(1)? } else { 0 };
        let guesses = (0..count).map(|_| content.take_u16(2)).collect::<Option<_>>()?;
        let sender = Contender { name: content.into_name()?, score };
        let link = Self { id, puzzle, sender, sender_id, guesses };
        (id.matches(puzzle) && (version < 3 || link.game().is_some())).then_some(link)
    }
}

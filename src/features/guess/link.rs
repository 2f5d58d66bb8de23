//! The challenge link, which encodes a puzzle and its sender's result.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::records::{Contender, GameId, SavedGame, Score};
use crate::rules::guess::{Difficulty, Game, Puzzle, Setup, Variant};
use crate::storage::{Content, Id, LinkError, seal, unseal};

const KIND: u8 = b'c';
const VERSION: u8 = 4;

/// A host's link has this value in place of the sender's attempts.
const HOST: usize = 15;

/// These flags are the two low bits of a byte. The higher bits hold the number of guesses.
const HAS_SENDER: u64 = 1;
const HAS_DATE: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub struct Challenge {
    /// The game's id on every phone, so that a reply finds the game it answers.
    pub id: Id,
    pub puzzle: Puzzle,
    pub sender: Contender,
    /// The sender's person id. A host's link and a version 1 link have none.
    pub sender_id: Option<Id>,
    /// When the sender was last renamed, in seconds, or 0. A ranking shows the latest name.
    pub named: u32,
    /// The sender's guesses, from which a host rates skill. Only replies to a host carry them.
    pub guesses: Vec<u16>,
}

impl Challenge {
    pub fn of(saved: &SavedGame, sender_id: Option<Id>) -> Self {
        let link = Self {
            id: saved.id,
            puzzle: saved.game.puzzle(),
            sender: saved.as_rival(),
            sender_id,
            named: 0,
            guesses: Vec::new(),
        };
        if saved.has_a_host() { link.for_a_host(&saved.game) } else { link }
    }

    #[must_use]
    pub fn for_a_host(mut self, game: &Game) -> Self {
        if self.sender_id.is_some() && game.is_over() {
            self.guesses = game.guesses().to_vec();
        }
        self
    }

    /// Replays the sender's game. `None` if there are no guesses or they contradict the score.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.puzzle);
        self.guesses.iter().try_for_each(|guess| game.guess(*guess).map(drop)).ok()?;
        if !game.is_over() {
            game.give_up();
        }
        (!self.guesses.is_empty() && self.sender.score == game.won_in().into()).then_some(game)
    }

    /// Rebuilds the link that started a game from the game's rival, since version 1 kept no links.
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
        let has_date = self.named > 0;
        let flags =
            u64::from(self.sender_id.is_some()) * HAS_SENDER + u64::from(has_date) * HAS_DATE;
        content.push((self.guesses.len() as u64) << 2 | flags, 1);
        if let Some(sender) = self.sender_id {
            content.push(sender.bits(), 5);
        }
        if has_date {
            content.push(self.named, 4);
        }
        for guess in &self.guesses {
            content.push(*guess, 2);
        }
        content.0.extend_from_slice(self.sender.name.as_str().as_bytes());
        seal(VERSION, KIND, &content.0)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (version, content) = unseal(VERSION, KIND, code)?;
        Self::checked(version, content).ok_or(LinkError::Damaged)
    }

    fn checked(version: u8, mut content: Content) -> Option<Self> {
        let id = Id::from_bits(content.take(5)?);
        let packed = content.take_index()?;
        let setup =
            Setup::new(Variant::from_repr(packed >> 5)?, Difficulty::from_repr(packed >> 4 & 1)?);
        let setup = setup.up_to(content.take_u16(2)?)?;
        let puzzle = Puzzle::new(setup, content.take_u16(2)?, content.take_u16(1)?)?;
        let score = match packed & 15 {
            HOST if version > 1 => Score::Host,
            attempts => Score::new(attempts, setup)?,
        };
        let flags = match version {
            4 => content.take(1)?,
            2 | 3 if score != Score::Host => HAS_SENDER,
            _ => 0,
        };
        let sender_id =
            if flags & HAS_SENDER == 0 { None } else { Some(Id::from_bits(content.take(5)?)) };
        let named = if flags & HAS_DATE == 0 { 0 } else { content.take(4)?.try_into().ok()? };
        let count = if version == 3 { content.take(1)? } else { flags >> 2 };
        let guesses = (0..count).map(|_| content.take_u16(2)).collect::<Option<_>>()?;
        let sender = Contender { name: content.into_name()?, score };
        let link = Self { id, puzzle, sender, sender_id, named, guesses };
        let needs_a_game = version == 3 || count > 0;
        (id.matches(puzzle) && (!needs_a_game || link.game().is_some())).then_some(link)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.code())
    }
}

impl FromStr for Challenge {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::read(text)
    }
}

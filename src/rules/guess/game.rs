//! A game is its puzzle and the guesses so far. Everything else is derived.

use super::{Candidates, Hint, Puzzle, Setup, Variant};
use crate::rules::number::NumberError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    guesses: Vec<u16>,
    gave_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A guess and the hint that it received.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: u16,
    pub hint: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    #[error(transparent)]
    Refused(#[from] NumberError),
    #[error("the game is over")]
    GameOver,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, guesses: Vec::new(), gave_up: false }
    }

    /// Spends one attempt, unless the guess is refused.
    ///
    /// ```
    /// use sur_cent::rules::guess::*;
    ///
    /// let setup = Setup::new(Variant::Classic, Difficulty::Hard);
    /// let mut game = Game::new(Puzzle::new(setup, 42, 0).unwrap());
    /// assert_eq!(game.guess(50), Ok(Hint::TooHigh));
    /// assert!(game.guess(101).is_err());
    /// assert_eq!(game.attempts_left(), 3);
    /// ```
    pub fn guess(&mut self, guess: u16) -> Result<Hint, GuessError> {
        if self.is_over() {
            return Err(GuessError::GameOver);
        }
        self.guesses.push(self.setup().bounds().check(guess)?);
        Ok(self.puzzle.hint(self.guesses.len(), guess))
    }

    /// Loses a game that has begun. Before the first guess there is nothing to lose.
    pub fn give_up(&mut self) {
        if !self.guesses.is_empty() && !self.is_over() {
            self.gave_up = true;
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn setup(&self) -> Setup {
        self.puzzle.setup()
    }

    pub fn guesses(&self) -> &[u16] {
        &self.guesses
    }

    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    pub fn attempts_left(&self) -> usize {
        self.setup().attempts() - self.guesses.len()
    }

    pub fn status(&self) -> Status {
        if self.guesses.last() == Some(&self.puzzle.secret()) {
            Status::Won
        } else if self.gave_up || self.attempts_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The attempts that the win took.
    pub fn won_in(&self) -> Option<usize> {
        (self.status() == Status::Won).then_some(self.guesses.len())
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub fn has_met_the_liar(&self) -> bool {
        self.setup().variant() == Variant::Liar && !self.guesses.is_empty()
    }

    pub fn clues(&self) -> Vec<Clue> {
        let clue = |(attempt, &guess)| Clue { guess, hint: self.puzzle.hint(attempt, guess) };
        (1..).zip(&self.guesses).map(clue).collect()
    }

    /// The index in [`Game::clues`] of the false hint, if any.
    pub fn false_clue(&self) -> Option<usize> {
        let secret = self.puzzle.secret();
        self.clues().iter().position(|clue| clue.hint != Hint::truthful(clue.guess, secret))
    }

    /// The values that the hints leave possible. They reveal nothing more about the secret.
    pub fn candidates(&self) -> Candidates {
        Candidates::new(self.setup(), self.clues())
    }
}

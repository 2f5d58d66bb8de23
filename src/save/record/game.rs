//! A guessing game. Only its inputs are saved; reading it plays them again through the rules.

use serde::{Deserialize, Serialize};

use super::error::{bad, parse};
use super::{Outcome, RecordError};
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Game, Mode, Puzzle, Setup};
use crate::rules::name::Name;
use crate::save::{Id, Now};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: Id,
    pub name: Name,
    pub began: Now,
    pub game: Game,
    pub rival: Option<Rival>,
}

/// Who sent the challenge, and how they did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub name: Name,
    /// `None` is a loss.
    pub won_in: Option<usize>,
}

impl Rival {
    /// `attempts` is 0 for a loss. `None` if the game does not allow that many.
    pub fn new(name: Name, attempts: usize, setup: Setup) -> Option<Self> {
        (attempts <= setup.attempts())
            .then_some(Self { name, won_in: (attempts > 0).then_some(attempts) })
    }
}

impl SavedGame {
    pub fn new(id: Id, name: Name, puzzle: Puzzle, began: Now) -> Self {
        Self { id, name, began, game: Game::new(puzzle), rival: None }
    }

    /// The day that the game counts for.
    pub fn day(&self) -> Day {
        self.id.daily().map_or(self.began.day, Daily::day)
    }

    pub fn mode(&self) -> Mode {
        match (self.id.daily(), &self.rival) {
            (Some(daily), _) if self.began.day <= daily.day() => Mode::Daily,
            (Some(_), _) => Mode::PastDaily,
            (None, Some(_)) => Mode::Challenge,
            (None, None) => Mode::of(self.game.setup()),
        }
    }

    /// It has a guess, and is not over.
    pub fn is_under_way(&self) -> bool {
        !self.game.guesses().is_empty() && !self.game.is_over()
    }

    /// The player, as a friend would see them in a challenge.
    pub fn as_rival(&self) -> Rival {
        Rival { name: self.name.clone(), won_in: self.game.won_in() }
    }

    pub fn outcome(&self, ended: u32) -> Option<Outcome> {
        let outcome = Outcome { id: self.id, mode: self.mode(), ended, won_in: self.game.won_in() };
        self.game.is_over().then_some(outcome)
    }

    /// Takes in the same game as another tab played it at the same instant. Every hint that was
    /// seen costs its attempt, and a finished game stays finished.
    pub fn merge(&mut self, other: &Self) {
        let (ours, theirs) = (&mut self.game, &other.game);
        if ours.is_over() || ours.puzzle() != theirs.puzzle() {
            return;
        }
        // A daily puzzle that was only looked at here counts from when it was played there.
        if ours.guesses().is_empty() && !theirs.guesses().is_empty() {
            self.began = other.began;
        }
        if theirs.is_over() || theirs.guesses().starts_with(ours.guesses()) {
            return ours.clone_from(theirs);
        }
        for guess in theirs.guesses() {
            if !ours.guesses().contains(guess) {
                _ = ours.guess(*guess);
            }
        }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct GameJson {
    name: String,
    began: u32,
    day: String,
    variant: String,
    difficulty: String,
    max: u16,
    secret: u16,
    lie: u16,
    guesses: Vec<u16>,
    gave_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival_attempts: Option<usize>,
}

impl GameJson {
    pub(super) fn check(self, id: Id) -> Result<SavedGame, RecordError> {
        let setup =
            Setup::new(parse(&self.variant, "variant")?, parse(&self.difficulty, "difficulty")?);
        let setup = setup.up_to(self.max).ok_or_else(|| bad("max"))?;
        let secret = setup.bounds().check(self.secret).map_err(|_| bad("secret"))?;
        let puzzle = Puzzle::new(setup, secret, self.lie).ok_or_else(|| bad("lie"))?;
        if !id.matches(puzzle) {
            return Err(bad("secret"));
        }
        let began = Now { seconds: self.began, day: parse(&self.day, "day")? };
        let mut saved = SavedGame::new(id, parse(&self.name, "name")?, puzzle, began);
        if let Some(name) = self.rival {
            let name = parse(&name, "rival")?;
            let rival = self.rival_attempts.and_then(|attempts| Rival::new(name, attempts, setup));
            saved.rival = Some(rival.ok_or_else(|| bad("rival_attempts"))?);
        }
        for guess in self.guesses {
            saved.game.guess(guess).map_err(|_| bad("guesses"))?;
        }
        if self.gave_up {
            saved.game.give_up();
        }
        Ok(saved)
    }
}

impl From<&SavedGame> for GameJson {
    fn from(SavedGame { name, began, game, rival, .. }: &SavedGame) -> Self {
        let (puzzle, setup) = (game.puzzle(), game.setup());
        Self {
            name: name.as_str().to_owned(),
            began: began.seconds,
            day: began.day.to_string(),
            variant: setup.variant().into_str().to_owned(),
            difficulty: setup.difficulty().into_str().to_owned(),
            max: setup.max(),
            secret: puzzle.secret(),
            lie: puzzle.lie(),
            guesses: game.guesses().to_vec(),
            gave_up: game.gave_up(),
            rival: rival.as_ref().map(|rival| rival.name.as_str().to_owned()),
            rival_attempts: rival.as_ref().map(|rival| rival.won_in.unwrap_or(0)),
        }
    }
}

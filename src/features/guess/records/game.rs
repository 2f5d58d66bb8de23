//! A saved guessing game. Only its inputs are stored, and loading replays them through the rules.

use serde::{Deserialize, Serialize};

use super::{GameId, Outcome};
use crate::features::people::records::{GameOwner, Owned};
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Difficulty, Game, Mode, Puzzle, Setup, Variant};
use crate::rules::name::Name;
use crate::storage::{Id, InvalidField, Now, Record, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct SavedGame {
    pub owner: GameOwner,
    pub id: Id,
    pub name: Name,
    pub began: Now,
    pub game: Game,
    /// The sender of the challenge, if the game came from a link.
    pub rival: Option<Contender>,
    /// The guest's person id, if the guest was picked from this phone's people.
    pub guest: Option<Id>,
}

/// A player's name and score, as shown in a challenge or a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contender {
    pub name: Name,
    pub score: Score,
}

/// A player's result. A better score sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// The player won in this many attempts.
    Won(usize),
    Lost,
    /// The player hosted the game and did not play.
    Host,
}

impl Score {
    /// Reads a number of attempts, where 0 is a loss. `None` if `setup` does not allow that many.
    pub fn new(attempts: usize, setup: Setup) -> Option<Self> {
        (attempts <= setup.attempts()).then(|| (attempts > 0).then_some(attempts).into())
    }

    /// Returns the number of attempts: 0 for a loss, and `None` for a host.
    pub fn attempts(self) -> Option<usize> {
        match self {
            Self::Won(attempts) => Some(attempts),
            Self::Lost => Some(0),
            Self::Host => None,
        }
    }
}

impl From<Option<usize>> for Score {
    fn from(won_in: Option<usize>) -> Self {
        won_in.map_or(Self::Lost, Self::Won)
    }
}

impl SavedGame {
    pub fn new(owner: GameOwner, id: Id, name: Name, puzzle: Puzzle, began: Now) -> Self {
        Self { owner, id, name, began, game: Game::new(puzzle), rival: None, guest: None }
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

    /// Whether the game has a guess and is not over.
    pub fn is_under_way(&self) -> bool {
        !self.game.guesses().is_empty() && !self.game.is_over()
    }

    /// Whether the puzzle came from the host of a group.
    pub fn has_a_host(&self) -> bool {
        self.rival.as_ref().is_some_and(|rival| rival.score == Score::Host)
    }

    /// The player, as a friend would see them in a challenge.
    pub fn as_rival(&self) -> Contender {
        Contender { name: self.name.clone(), score: self.game.won_in().into() }
    }

    pub fn outcome(&self, ended: u32) -> Option<Outcome> {
        let outcome = Outcome { id: self.id, mode: self.mode(), ended, won_in: self.game.won_in() };
        self.game.is_over().then_some(outcome)
    }

    /// Merges the copy of this game that another tab saved at the same instant. Every guess made in
    /// either tab costs an attempt, and a finished game stays finished.
    pub fn merge(&mut self, other: &Self) {
        let ours = &mut self.game;
        let theirs = &other.game;
        if ours.is_over() || ours.puzzle() != theirs.puzzle() {
            return;
        }
        // A game without a guess here takes the start time of the copy that was played.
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

impl Record for SavedGame {
    const KIND: &'static str = "game";
    type Key = Owned<Id>;

    fn key(&self) -> Owned<Id> {
        Owned { owner: self.owner, key: self.id }
    }
}

/// A game's inputs, before the rules have checked them.
#[derive(Deserialize, Serialize)]
struct StoredGame {
    #[serde(skip_serializing)]
    id: Owned<Id>,
    name: Name,
    began: u32,
    day: Day,
    variant: Variant,
    difficulty: Difficulty,
    max: u16,
    secret: u16,
    lie: u16,
    guesses: Vec<u16>,
    gave_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival_attempts: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    rival_hosts: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest: Option<Id>,
}

impl TryFrom<StoredGame> for SavedGame {
    type Error = InvalidField;

    fn try_from(stored: StoredGame) -> Result<Self, InvalidField> {
        let Owned { owner, key: id } = stored.id;
        let setup = Setup::new(stored.variant, stored.difficulty).up_to(stored.max).ok_or("max")?;
        let secret = setup.bounds().check(stored.secret).or(Err("secret"))?;
        let puzzle = Puzzle::new(setup, secret, stored.lie).ok_or("lie")?;
        if !id.matches(puzzle) {
            return Err("secret");
        }
        let mut game = Game::new(puzzle);
        for guess in stored.guesses {
            game.guess(guess).or(Err("guesses"))?;
        }
        if stored.gave_up {
            game.give_up();
        }
        let score = stored.rival_attempts.and_then(|attempts| Score::new(attempts, setup));
        let rival = match (stored.rival, score) {
            (None, _) => None,
            (Some(name), Some(score)) => Some(Contender { name, score }),
            (Some(name), None) if stored.rival_hosts => {
                Some(Contender { name, score: Score::Host })
            }
            (Some(_), None) => return Err("rival_attempts"),
        };
        let began = Now { seconds: stored.began, day: stored.day };
        Ok(Self { owner, id, name: stored.name, began, game, rival, guest: stored.guest })
    }
}

impl From<SavedGame> for StoredGame {
    fn from(saved: SavedGame) -> Self {
        let puzzle = saved.game.puzzle();
        Self {
            id: saved.key(),
            began: saved.began.seconds,
            day: saved.began.day,
            variant: puzzle.setup().variant(),
            difficulty: puzzle.setup().difficulty(),
            max: puzzle.setup().max(),
            secret: puzzle.secret(),
            lie: puzzle.lie(),
            guesses: saved.game.guesses().to_vec(),
            gave_up: saved.game.gave_up(),
            rival_attempts: saved.rival.as_ref().and_then(|rival| rival.score.attempts()),
            rival_hosts: saved.has_a_host(),
            rival: saved.rival.map(|rival| rival.name),
            name: saved.name,
            guest: saved.guest,
        }
    }
}

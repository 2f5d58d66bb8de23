//! A guessing game. Only its inputs are saved; reading it plays them again through the rules.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge_games::merge_game;
use super::{GameId, GameOwner, Outcome, Owned};
use crate::features::guess::commands::put_game;
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Game, Mode, Puzzle, Setup};
use crate::rules::name::Name;
use crate::storage::{Id, Import, Now, Record, RecordError, Store, bad, deserialize, parse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub owner: GameOwner,
    pub id: Id,
    pub name: Name,
    pub began: Now,
    pub game: Game,
    /// Who sent the challenge.
    pub rival: Option<Contender>,
    /// The person of this phone that a guest is, if they were picked and not typed.
    pub guest: Option<Id>,
}

/// Who sent a challenge, and how they did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contender {
    pub name: Name,
    pub score: Score,
}

/// The better score is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// In this many attempts.
    Won(usize),
    Lost,
    /// They picked the secret, and did not play.
    Host,
}

impl Score {
    /// `attempts` is 0 for a loss. `None` if the game does not allow that many.
    pub fn new(attempts: usize, setup: Setup) -> Option<Self> {
        (attempts <= setup.attempts()).then(|| (attempts > 0).then_some(attempts).into())
    }

    /// As in [`Score::new`]. `None` for a host.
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

    /// It has a guess, and is not over.
    pub fn is_under_way(&self) -> bool {
        !self.game.guesses().is_empty() && !self.game.is_over()
    }

    /// The player, as a friend would see them in a challenge.
    pub fn as_rival(&self) -> Contender {
        Contender { name: self.name.clone(), score: self.game.won_in().into() }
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
pub struct GameJson {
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rival_hosts: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    guest: Option<String>,
}

impl Record for SavedGame {
    const KIND: &'static str = "game";
    type Key = Owned<Id>;
    type Json = GameJson;

    fn key(&self) -> Owned<Id> {
        Owned { owner: self.owner, key: self.id }
    }

    fn version(&self) -> u32 {
        let has_host = self.rival.as_ref().is_some_and(|rival| rival.score == Score::Host);
        match self.guest {
            Some(_) => 3,
            None if has_host => 2,
            None => self.owner.version(),
        }
    }

    fn read(Owned { owner, key: id }: Owned<Id>, json: &Value) -> Result<Self, RecordError> {
        let fields: GameJson = deserialize(json)?;
        let setup = Setup::new(
            parse(&fields.variant, "variant")?,
            parse(&fields.difficulty, "difficulty")?,
        );
        let setup = setup.up_to(fields.max).ok_or_else(|| bad("max"))?;
        let secret = setup.bounds().check(fields.secret).map_err(|_| bad("secret"))?;
        let puzzle = Puzzle::new(setup, secret, fields.lie).ok_or_else(|| bad("lie"))?;
        if !id.matches(puzzle) {
            return Err(bad("secret"));
        }
        let began = Now { seconds: fields.began, day: parse(&fields.day, "day")? };
        let mut saved = Self::new(owner, id, parse(&fields.name, "name")?, puzzle, began);
        if let Some(name) = fields.rival {
            let name = parse(&name, "rival")?;
            let score = fields.rival_attempts.and_then(|attempts| Score::new(attempts, setup));
            let score = score.or(fields.rival_hosts.then_some(Score::Host));
            saved.rival =
                Some(Contender { name, score: score.ok_or_else(|| bad("rival_attempts"))? });
        }
        saved.guest = fields.guest.map(|id| parse(&id, "guest")).transpose()?;
        for guess in fields.guesses {
            saved.game.guess(guess).map_err(|_| bad("guesses"))?;
        }
        if fields.gave_up {
            saved.game.give_up();
        }
        Ok(saved)
    }

    fn write(&self) -> Self::Json {
        let Self { name, began, game, rival, .. } = self;
        let (puzzle, setup) = (game.puzzle(), game.setup());
        GameJson {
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
            rival_attempts: rival.as_ref().and_then(|rival| rival.score.attempts()),
            rival_hosts: rival.as_ref().is_some_and(|rival| rival.score == Score::Host),
            guest: self.guest.map(|id| id.to_string()),
        }
    }

    fn is_exported(&self) -> bool {
        self.owner != GameOwner::Guest
    }

    fn import(&self, store: &Store, import: &mut Import) {
        merge_game(store, import, self);
    }

    fn recover(mut self, lost: Self, store: &Store, now: Now) {
        // Each tab added one guess. A longer game was replaced on purpose, by an import.
        let is_as_long = lost.game.guesses().len() >= self.game.guesses().len();
        // Guests take turns under one key.
        if is_as_long && (self.owner != GameOwner::Guest || lost.name == self.name) {
            self.merge(&lost);
            put_game(store, &self, now);
        }
    }
}

//! A guessing game. Only its inputs are saved; reading it plays them again through the rules.

use super::{Fault, Fields, Outcome, Writer};
use crate::rules::Keyed;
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

    /// The player, as a friend would see them in a challenge.
    pub fn as_rival(&self) -> Rival {
        Rival { name: self.name.clone(), won_in: self.game.won_in() }
    }

    pub fn outcome(&self, ended: u32) -> Option<Outcome> {
        let outcome = Outcome { id: self.id, mode: self.mode(), ended, won_in: self.game.won_in() };
        self.game.is_over().then_some(outcome)
    }

    /// Takes in the same game as another tab or phone played it. Every hint that was seen costs
    /// its attempt, and a finished game stays finished.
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

    pub(super) fn read(fields: Fields) -> Result<Self, Fault> {
        let setup = Setup::new(fields.choice("variant")?, fields.choice("difficulty")?);
        let setup = setup.up_to(fields.small("max")?).ok_or(Fault::Field("max"))?;
        let secret = fields.within("secret", setup.bounds())?;
        let puzzle = Puzzle::new(setup, secret, fields.small("lie")?).ok_or(Fault::Field("lie"))?;
        let day = Day::parse(fields.text("day")?).ok_or(Fault::Field("day"))?;
        let began = Now { seconds: fields.number("began")?, day };
        let mut saved = Self::new(fields.id("id")?, fields.name("name")?, puzzle, began);
        if !saved.id.suits(puzzle) {
            return Err(Fault::Field("secret"));
        }
        if fields.has("rival") {
            let rival =
                Rival::new(fields.name("rival")?, fields.small("rival_attempts")?.into(), setup);
            saved.rival = Some(rival.ok_or(Fault::Field("rival_attempts"))?);
        }
        for guess in fields.smalls("guesses")? {
            saved.game.guess(guess).map_err(|_| Fault::Field("guesses"))?;
        }
        if fields.flag("gave_up")? {
            saved.game.give_up();
        }
        Ok(saved)
    }

    pub(super) fn write(&self, out: &mut Writer) {
        let (puzzle, setup) = (self.game.puzzle(), self.game.setup());
        out.text("name", self.name.as_str())
            .number("began", self.began.seconds)
            .text("day", &self.began.day.to_string())
            .text("variant", setup.variant().key())
            .text("difficulty", setup.difficulty().key())
            .number("max", setup.max())
            .number("secret", puzzle.secret())
            .number("lie", puzzle.lie())
            .smalls("guesses", self.game.guesses())
            .flag("gave_up", self.game.gave_up());
        if let Some(Rival { name, won_in }) = &self.rival {
            let attempts = u32::try_from(won_in.unwrap_or(0)).unwrap_or(0);
            out.text("rival", name.as_str()).number("rival_attempts", attempts);
        }
    }
}

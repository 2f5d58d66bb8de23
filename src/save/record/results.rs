//! Finished games, a short line each and a record per month, so that years of play stay small.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::error::bad;
use super::{GameOwner, RecordError};
use crate::rules::calendar::{Day, Month};
use crate::rules::guess::{Daily, MOST_ATTEMPTS, Mode, Tally};
use crate::save::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The game's id, which is what stops it from counting twice.
    pub id: Id,
    pub mode: Mode,
    /// When it ended, in seconds.
    pub ended: u32,
    /// The attempts that a win took. `None` is a loss.
    pub won_in: Option<usize>,
}

impl Outcome {
    fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (id, mode) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let (ended, attempts) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let won_in = (attempts > 0).then_some(attempts);
        (attempts <= MOST_ATTEMPTS && words.next().is_none()).then_some(Self {
            id,
            mode,
            ended,
            won_in,
        })
    }

    fn line(&self) -> String {
        format!("{} {} {} {}", self.id, self.mode.into_str(), self.ended, self.won_in.unwrap_or(0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub owner: GameOwner,
    /// The month in which the games began.
    pub month: Month,
    /// In the order they ended.
    pub outcomes: Vec<Outcome>,
}

impl Results {
    /// Adds the games that are missing, and says how many. An outcome that is here stands.
    pub fn merge(&mut self, others: &[Outcome]) -> usize {
        let before = self.outcomes.len();
        self.outcomes.extend(others);
        let mut seen = HashSet::new();
        self.outcomes.retain(|outcome| seen.insert(outcome.id));
        self.outcomes.sort_unstable_by_key(|outcome| (outcome.ended, outcome.id));
        self.outcomes.len().saturating_sub(before)
    }
}

/// Every finished game, once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcomes(Vec<Outcome>);

impl Outcomes {
    pub fn new<'a>(months: impl IntoIterator<Item = &'a Results>) -> Self {
        let mut months: Vec<&Results> = months.into_iter().collect();
        months.sort_unstable_by_key(|results| results.month);
        // A link can be played again in a later month, here or on another phone.
        let mut seen = HashSet::new();
        let counts = |outcome: &Outcome| seen.insert(outcome.id) || outcome.mode != Mode::Challenge;
        Self(
            months
                .into_iter()
                .flat_map(|results| &results.outcomes)
                .copied()
                .filter(counts)
                .collect(),
        )
    }

    pub fn as_slice(&self) -> &[Outcome] {
        &self.0
    }

    pub fn of_game(&self, id: Id) -> Option<Outcome> {
        self.0.iter().find(|outcome| outcome.id == id).copied()
    }

    pub fn tally(&self, mode: Mode, today: Day) -> Tally {
        let mut games: Vec<&Outcome> =
            self.0.iter().filter(|outcome| outcome.mode == mode).collect();
        // A daily puzzle's id is its number, so this puts those in date order.
        games.sort_by_key(
            |game| if mode == Mode::Daily { game.id.bits() } else { game.ended.into() },
        );
        if mode == Mode::Daily {
            let dailies = games.iter().filter_map(|game| Some((game.id.daily()?, game.won_in)));
            Tally::of_dailies(dailies, Daily::on(today))
        } else {
            Tally::of_games(games.iter().map(|game| game.won_in))
        }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct ResultsJson {
    games: Vec<String>,
}

impl ResultsJson {
    pub(super) fn check(self, owner: GameOwner, month: Month) -> Result<Results, RecordError> {
        let outcomes: Option<_> = self.games.iter().map(|line| Outcome::from_line(line)).collect();
        Ok(Results { owner, month, outcomes: outcomes.ok_or_else(|| bad("games"))? })
    }
}

impl From<&Results> for ResultsJson {
    fn from(results: &Results) -> Self {
        Self { games: results.outcomes.iter().map(Outcome::line).collect() }
    }
}

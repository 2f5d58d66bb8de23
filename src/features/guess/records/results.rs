//! Finished games, a short line each and a record per month, so that years of play stay small.

use serde_json::Value;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::merge_games::merge_results;
use super::{GameId, GameOwner, Owned};
use crate::rules::calendar::{Day, Month};
use crate::rules::guess::{Daily, MOST_ATTEMPTS, Mode, Tally};
use crate::storage::{Id, Import, Now, Record, RecordError, Store, bad, deserialize};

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
    /// `months` are in order.
    pub fn new<'a>(months: impl IntoIterator<Item = &'a Results>) -> Self {
        let mut all: Vec<Outcome> = Vec::new();
        for results in months {
            all.extend(&results.outcomes);
        }
        // A link can be played again in a later month, here or on another phone.
        let is_link = |outcome: &&Outcome| outcome.mode == Mode::Challenge;
        let mut unseen: HashSet<Id> = all.iter().filter(is_link).map(|each| each.id).collect();
        if !unseen.is_empty() {
            all.retain(|outcome| unseen.remove(&outcome.id) || outcome.mode != Mode::Challenge);
        }
        Self(all)
    }

    pub fn as_slice(&self) -> &[Outcome] {
        &self.0
    }

    pub fn of_game(&self, id: Id) -> Option<Outcome> {
        self.0.iter().find(|outcome| outcome.id == id).copied()
    }

    pub fn tally(&self, mode: Mode, today: Day) -> Tally {
        let mut games: Vec<Outcome> =
            self.0.iter().filter(|outcome| outcome.mode == mode).copied().collect();
        // A daily puzzle's id is its number, so this puts those in date order.
        games.sort_unstable_by_key(|game| {
            (if mode == Mode::Daily { 0 } else { game.ended }, game.id)
        });
        if mode == Mode::Daily {
            let dailies = games.iter().filter_map(|game| Some((game.id.daily()?, game.won_in)));
            Tally::of_dailies(dailies, Daily::on(today))
        } else {
            Tally::of_games(games.iter().map(|game| game.won_in))
        }
    }
}

#[derive(Deserialize, Serialize)]
pub struct ResultsJson {
    games: Vec<String>,
}

impl Record for Results {
    const KIND: &'static str = "results";
    type Key = Owned<Month>;
    type Json = ResultsJson;

    fn key(&self) -> Owned<Month> {
        Owned { owner: self.owner, key: self.month }
    }

    fn version(&self) -> u32 {
        self.owner.version()
    }

    fn read(Owned { owner, key: month }: Owned<Month>, json: &Value) -> Result<Self, RecordError> {
        let fields: ResultsJson = deserialize(json)?;
        let outcomes: Option<_> =
            fields.games.iter().map(|line| Outcome::from_line(line)).collect();
        Ok(Self { owner, month, outcomes: outcomes.ok_or_else(|| bad("games"))? })
    }

    fn write(&self) -> Self::Json {
        ResultsJson { games: self.outcomes.iter().map(Outcome::line).collect() }
    }

    fn import(&self, store: &Store, import: &mut Import) {
        merge_results(store, import, self);
    }

    fn recover(mut self, lost: Self, store: &Store, _: Now) {
        if self.merge(&lost.outcomes) > 0 {
            store.put(&self);
        }
    }
}

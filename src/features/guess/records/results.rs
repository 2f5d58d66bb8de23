//! The results of finished games. One short line per game, in one record per month, saves space.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::GameId;
use crate::features::people::records::Owned;
use crate::rules::calendar::{Day, Month};
use crate::rules::guess::{Daily, MOST_ATTEMPTS, Mode, Tally};
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, InvalidField, Record};

/// A game's result, stored as `<id> <mode> <ended> <attempts>`. A loss has 0 attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub struct Outcome {
    /// The game's id, which is what stops it from counting twice.
    pub id: Id,
    pub mode: Mode,
    /// When the game ended, in seconds.
    pub ended: u32,
    /// The attempts that a win took. `None` is a loss.
    pub won_in: Option<usize>,
}

impl FromStr for Outcome {
    type Err = InvalidField;

    fn from_str(text: &str) -> Result<Self, InvalidField> {
        let [id, mode, ended, attempts] = text.split(' ').collect::<Vec<_>>()[..] else {
            return Err("games");
        };
        let attempts =
            attempts.parse().ok().filter(|count| *count <= MOST_ATTEMPTS).ok_or("attempts")?;
        Ok(Self {
            id: id.parse().or(Err("id"))?,
            mode: mode.parse().or(Err("mode"))?,
            ended: ended.parse().or(Err("ended"))?,
            won_in: (attempts > 0).then_some(attempts),
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let attempts = self.won_in.unwrap_or(0);
        write!(formatter, "{} {} {} {attempts}", self.id, self.mode.into_str(), self.ended)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Results {
    /// The owner of the games, and the month that the games count for.
    #[serde(skip_serializing)]
    pub id: Owned<Month>,
    /// The results, in the order in which the games ended.
    #[serde(rename = "games")]
    pub outcomes: Vec<Outcome>,
}

impl Results {
    /// Adds the missing outcomes and returns how many. An existing outcome is never replaced.
    pub fn merge(&mut self, others: &[Outcome]) -> usize {
        let before = self.outcomes.len();
        self.outcomes.extend(others);
        let mut seen = HashSet::new();
        self.outcomes.retain(|outcome| seen.insert(outcome.id));
        sort_by_key(&mut self.outcomes, |outcome| (outcome.ended, outcome.id));
        self.outcomes.len().saturating_sub(before)
    }
}

/// The outcomes of finished games, with each game listed once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcomes(Vec<Outcome>);

impl Outcomes {
    /// `months` must be in date order.
    pub fn new<'a>(months: impl IntoIterator<Item = &'a Results>) -> Self {
        let mut all: Vec<Outcome> = Vec::new();
        for results in months {
            all.extend(&results.outcomes);
        }
        // A challenge may have been replayed in a later month. Only its first outcome counts.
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
        // Daily games are sorted by id, which is the puzzle's number and so follows the date.
        sort_by_key(&mut games, |game| (if mode == Mode::Daily { 0 } else { game.ended }, game.id));
        if mode == Mode::Daily {
            let dailies = games.iter().filter_map(|game| Some((game.id.daily()?, game.won_in)));
            Tally::of_dailies(dailies, Daily::on(today))
        } else {
            Tally::of_games(games.iter().map(|game| game.won_in))
        }
    }
}

impl Record for Results {
    const KIND: &'static str = "results";
    type Key = Owned<Month>;

    fn key(&self) -> Owned<Month> {
        self.id
    }
}

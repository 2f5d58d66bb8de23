//! Finished games, a short line each and a record per month, so that years of play stay small.

use super::{Fault, Fields, Writer};
use crate::rules::Keyed;
use crate::rules::calendar::Day;
use crate::rules::guess::{MOST_ATTEMPTS, Mode};
use crate::rules::order::sort_by;
use crate::save::Id;
use crate::save::json::Json;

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
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (id, mode) = (Id::parse(words.next()?)?, Mode::from_key(words.next()?)?);
        let (ended, attempts): (u32, u32) =
            (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let attempts =
            usize::try_from(attempts).ok().filter(|attempts| *attempts <= MOST_ATTEMPTS)?;
        let won_in = (attempts > 0).then_some(attempts);
        words.next().is_none().then_some(Self { id, mode, ended, won_in })
    }

    fn line(&self) -> String {
        format!("{} {} {} {}", self.id, self.mode.key(), self.ended, self.won_in.unwrap_or(0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    /// `2026-12`: the month in which the games began.
    pub month: String,
    /// In the order they ended.
    pub outcomes: Vec<Outcome>,
}

impl Results {
    /// Adds the games that are missing, and says how many. Of two outcomes of one game, the first
    /// stands, so every phone ends with the same list.
    pub fn merge(&mut self, others: &[Outcome]) -> usize {
        let before = self.outcomes.len();
        let rank = |outcome: &Outcome| (outcome.ended, outcome.id, outcome.won_in);
        for other in others {
            match self.outcomes.iter_mut().find(|outcome| outcome.id == other.id) {
                Some(outcome) if rank(other) < rank(outcome) => *outcome = *other,
                Some(_) => {}
                None => self.outcomes.push(*other),
            }
        }
        sort_by(&mut self.outcomes, |one, other| rank(one) < rank(other));
        self.outcomes.len() - before
    }

    pub(super) fn read(fields: Fields) -> Result<Self, Fault> {
        let month = fields.text("id")?.to_owned();
        Day::parse(&format!("{month}-01")).ok_or(Fault::Field("id"))?;
        let mut outcomes = Vec::new();
        for line in fields.list("games")? {
            outcomes.push(line.as_text().and_then(Outcome::parse).ok_or(Fault::Field("games"))?);
        }
        Ok(Self { month, outcomes })
    }

    pub(super) fn write(&self, out: &mut Writer) {
        let lines = self.outcomes.iter().map(|outcome| Json::Text(outcome.line()));
        out.json("games", Json::List(lines.collect()));
    }
}

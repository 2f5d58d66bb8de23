//! Plays the matches.
//!
//! The dice are rolled the same number of times whatever the build. So two builds with one seed
//! meet the same chances at the same minutes, and differ only by what they make of them.

use std::cmp::Ordering;

use enum_map::EnumMap;

use super::{Style, odds};
use crate::rules::dice::Dice;
use crate::rules::player::{Build, Stat, Stats};
use crate::rules::sort::sort_by_key;

pub const MATCHES: usize = 10;
const TRIES_PER_MOVE: usize = 3;
const OPPONENT_ATTACKS: usize = 4;
const TEAM_MATE_ATTACKS: usize = 3;

/// Keeps these seeds apart from the other uses of [`Dice`].
const SEED: u64 = u64::from_be_bytes(*b"play\0\0\0\0");

/// Something the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub minute: u16,
    pub stat: Stat,
    /// The move, for a goal, an assist or a save.
    pub style: Option<Style>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimulatedMatch {
    pub scored: usize,
    pub conceded: usize,
    /// In order of time.
    pub moments: Vec<Moment>,
}

impl SimulatedMatch {
    /// `Greater` is a win.
    pub fn result(&self) -> Ordering {
        self.scored.cmp(&self.conceded)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamRecord {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimulatedSeason {
    pub matches: Vec<SimulatedMatch>,
}

/// Something that may happen in a match, and its odds.
type SeasonChance = (Stat, Option<Style>, u16);

impl SimulatedSeason {
    pub fn play(build: &Build) -> Self {
        let mut chances: Vec<SeasonChance> = Vec::new();
        for style in Style::of(build.position()) {
            let chance = (style.earns(), Some(style), odds::move_comes_off(style, build));
            chances.extend([chance; TRIES_PER_MOVE]);
        }
        chances.extend([
            (Stat::Offsides, None, odds::offside(build)),
            (Stat::YellowCards, None, odds::yellow_card(build)),
            (Stat::RedCards, None, odds::red_card(build)),
        ]);
        let mut dice = Dice::new(SEED + u64::from(build.draw().seed()));
        let opponent_scores = odds::opponent_scores(build);
        Self {
            matches: (0..MATCHES)
                .map(|_| play_match(&chances, opponent_scores, &mut dice))
                .collect(),
        }
    }

    pub fn record(&self) -> TeamRecord {
        let count = |result| self.matches.iter().filter(|played| played.result() == result).count();
        TeamRecord {
            won: count(Ordering::Greater),
            drawn: count(Ordering::Equal),
            lost: count(Ordering::Less),
        }
    }

    pub fn stats(&self) -> Stats {
        let mut counts = EnumMap::default();
        for moment in self.matches.iter().flat_map(|played| &played.moments) {
            counts[moment.stat] += 1;
        }
        // Ten matches cannot exceed the bounds of a statistic.
        Stats::new(counts).unwrap_or_default()
    }
}

fn play_match(chances: &[SeasonChance], opponent_scores: u16, dice: &mut Dice) -> SimulatedMatch {
    let mut moments = Vec::new();
    for &(stat, style, odds) in chances {
        let roll = dice.roll(1000);
        let minute = 1 + dice.roll(90);
        if roll < odds {
            moments.push(Moment { minute, stat, style });
        }
    }
    sort_by_key(&mut moments, |moment| moment.minute);
    if let Some(sent_off) = moments.iter().position(|moment| moment.stat == Stat::RedCards) {
        moments.truncate(sent_off + 1);
    }
    let mut goals = |attacks, odds| (0..attacks).filter(|_| dice.roll(1000) < odds).count();
    let made =
        moments.iter().filter(|moment| matches!(moment.stat, Stat::Goals | Stat::Assists)).count();
    SimulatedMatch {
        scored: made + goals(TEAM_MATE_ATTACKS, odds::TEAM_MATE_SCORES),
        conceded: goals(OPPONENT_ATTACKS, opponent_scores),
        moments,
    }
}

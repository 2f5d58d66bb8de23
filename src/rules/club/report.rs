//! The figures of a match, counted from its log.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::{Booking, Contest, ContestOutcome, Event, Footballer, Match, Side, Zone, score};
use crate::rules::player::Stat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerLine {
    pub side: Side,
    pub player: Footballer,
    pub stats: EnumMap<Stat, u16>,
    /// The duels won in attack or in defence. Shots are not counted.
    pub duels_won: u16,
}

impl PlayerLine {
    pub(super) fn merit(&self) -> i32 {
        let worth = |(stat, count): (Stat, &u16)| {
            i32::from(*count)
                * match stat {
                    Stat::Goals => 6,
                    Stat::Assists => 4,
                    Stat::Saves => 2,
                    Stat::YellowCards => -2,
                    Stat::RedCards => -9,
                    Stat::Offsides => -1,
                }
        };
        self.stats.iter().map(worth).sum::<i32>() + i32::from(self.duels_won)
    }
}

/// How one side did on the ball, in one kind of contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duels {
    pub won: u16,
    pub tried: u16,
}

impl Duels {
    /// A foul counts as won, since the move goes on.
    pub(super) fn count(events: &[Event], side: Side, contest: Contest) -> Self {
        let mut duels = Self { won: 0, tried: 0 };
        for event in
            events.iter().filter(|event| event.side == side && event.contest.kind() == contest)
        {
            duels.tried += 1;
            duels.won +=
                u16::from(matches!(event.outcome, ContestOutcome::Won | ContestOutcome::Fouled(_)));
        }
        duels
    }

    pub fn lost(self) -> u16 {
        self.tried - self.won
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchReport {
    pub events: Vec<Event>,
    pub score: EnumMap<Side, u16>,
    pub lines: EnumMap<Side, Vec<PlayerLine>>,
}

impl MatchReport {
    pub fn of(game: &Match) -> Self {
        let events = game.events();
        let mut lines: EnumMap<Side, Vec<PlayerLine>> = EnumMap::from_fn(|side| {
            let blank = |player: &Footballer| PlayerLine {
                side,
                player: player.clone(),
                stats: EnumMap::default(),
                duels_won: 0,
            };
            game.players(side).map(blank).collect()
        });
        for event in &events {
            let Event { minute, side, contest, player, mate, opponent, outcome } = *event;
            let player = (side, player);
            let mate = (side, mate);
            let opponent = (side.other(), opponent);
            let mut credit = |(side, place), stat: Option<Stat>| {
                let line = &mut lines[side][game.index(side, place, minute)];
                *stat.map_or(&mut line.duels_won, |stat| &mut line.stats[stat]) += 1;
            };
            match (contest.zone(), outcome) {
                (Zone::Front, ContestOutcome::Won) => {
                    credit(player, Some(Stat::Goals));
                    if mate != player {
                        credit(mate, Some(Stat::Assists));
                    }
                }
                (Zone::Front, ContestOutcome::Lost) => credit(opponent, Some(Stat::Saves)),
                (_, ContestOutcome::Won) => credit(player, None),
                (_, ContestOutcome::Lost) => credit(opponent, None),
                (_, ContestOutcome::Offside) => credit(mate, Some(Stat::Offsides)),
                (_, ContestOutcome::Fouled(Some(booking))) => {
                    if booking != Booking::Red {
                        credit(opponent, Some(Stat::YellowCards));
                    }
                    if booking != Booking::Yellow {
                        credit(opponent, Some(Stat::RedCards));
                    }
                }
                (_, ContestOutcome::Wide | ContestOutcome::Fouled(None)) => {}
            }
        }
        Self { score: score(&events), events, lines }
    }

    pub fn winner(&self) -> Option<Side> {
        Side::iter().find(|side| self.score[*side] > self.score[side.other()])
    }

    /// The player with the most merit. The winners get a bonus worth one goal.
    pub fn player_of_the_match(&self) -> Option<&PlayerLine> {
        let head_start = |line: &PlayerLine| if Some(line.side) == self.winner() { 6 } else { 0 };
        self.lines.values().flatten().max_by_key(|line| line.merit() + head_start(line))
    }

    /// The contest in which the winners most outdid the losers, by winning more duels and losing
    /// fewer. After a draw, the contest with the widest gap either way.
    pub fn decider(&self) -> (Contest, EnumMap<Side, Duels>) {
        let duels = |contest| EnumMap::from_fn(|side| Duels::count(&self.events, side, contest));
        let gap = |contest: &Contest| {
            let duels = duels(*contest);
            let margin = |side: Side| {
                let ours = duels[side];
                let theirs = duels[side.other()];
                let won = i32::from(ours.won) - i32::from(theirs.won);
                let lost = i32::from(ours.lost()) - i32::from(theirs.lost());
                (won > 0, 2 * won - lost)
            };
            self.winner().map_or(margin(Side::Home).max(margin(Side::Away)), margin)
        };
        let contest = Contest::kinds().max_by_key(gap).unwrap_or(Contest::Shot);
        (contest, duels(contest))
    }
}

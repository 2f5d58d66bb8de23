//! What players earn in a league season: training points and career figures.

use super::{Division, League, Match, MatchReport, PlayerLine, Side};
use crate::rules::player::{CareerFigure, CareerFigures, Stat, TOTAL_BOUNDS};

/// The points for each player who played in a season whose aim is met.
pub const AIM_POINTS: u16 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub points: u16,
    pub figures: CareerFigures,
}

impl Earnings {
    /// The earnings of each home player, in the order of [`Match::players`].
    pub fn of_match(game: &Match) -> Vec<Self> {
        let report = MatchReport::of(game);
        let result = match report.winner() {
            Some(Side::Home) => 2,
            None => 1,
            Some(Side::Away) => 0,
        };
        let level = game.team(Side::Home).level();
        let earn = |line: &PlayerLine| {
            let feats = u16::try_from(line.merit() / 8).unwrap_or(0).min(2);
            // A newcomer would otherwise stay behind the others for good.
            let catching_up = level.saturating_sub(line.player.build.draw().total()) / 30;
            let figures = CareerFigures::from_fn(|figure| match figure {
                CareerFigure::Matches => 1,
                CareerFigure::Goals => line.stats[Stat::Goals],
                CareerFigure::Assists => line.stats[Stat::Assists],
                CareerFigure::Saves => line.stats[Stat::Saves],
                CareerFigure::Seasons | CareerFigure::Titles | CareerFigure::Awards => 0,
            });
            Self { points: 3 + result + feats + catching_up, figures }
        };
        report.lines[Side::Home].iter().map(earn).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeasonAim {
    Title,
    TopThree,
    StayUp,
    /// The aim of a weak club in the lowest division, which cannot be relegated.
    TwoWins,
}

impl SeasonAim {
    /// The season's aim, given the club's `level` at the first kick-off.
    pub fn of(league: &League, level: u16) -> Self {
        match i32::from(level) - i32::from(league.rivals_level()) {
            _ if level == TOTAL_BOUNDS.max && league.division() == Division::TOP => Self::Title,
            100.. => Self::Title,
            40.. => Self::TopThree,
            _ if league.division() == Division::LOWEST => Self::TwoWins,
            _ => Self::StayUp,
        }
    }

    /// False until the season is over.
    pub fn is_met(self, league: &League) -> bool {
        league.finish().is_some_and(|finish| match self {
            Self::Title => finish.is_title(),
            Self::TopThree => finish.rank <= 3,
            Self::StayUp => !finish.is_relegation(),
            Self::TwoWins => league.own_standing().won >= 2,
        })
    }
}

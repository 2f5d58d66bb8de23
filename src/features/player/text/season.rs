//! A simulated season in words.

use super::PlayerText;
use crate::rules::player::{Build, Rating, Stat};
use crate::rules::season::{Moment, SimulatedSeason};

impl PlayerText {
    /// A description of each moment of each match. Repeated moves cycle through their wordings.
    pub fn commentary(&self, season: &SimulatedSeason) -> Vec<Vec<&'static str>> {
        let mut told: Vec<Moment> = Vec::new();
        let mut tell = |moment: &Moment| {
            let is_alike =
                |earlier: &&Moment| (earlier.stat, earlier.style) == (moment.stat, moment.style);
            let times = told.iter().filter(is_alike).count();
            told.push(*moment);
            let wordings = match (moment.style, moment.stat) {
                (Some(style), _) => (self.moves)(style),
                (None, Stat::Offsides) => self.offside_causes,
                (None, Stat::RedCards) => self.red_card_causes,
                (None, _) => self.yellow_card_causes,
            };
            wordings[times % wordings.len()]
        };
        season.matches.iter().map(|played| played.moments.iter().map(&mut tell).collect()).collect()
    }

    /// What differs between the seasons of two builds: the rating, the results, then the figures.
    pub fn season_changes(&self, before: &Build, after: &Build) -> Vec<String> {
        let figures = |build: &Build| {
            let season = SimulatedSeason::play(build);
            let record = season.record();
            let stats = season.stats();
            let mut figures = vec![
                (self.rating, self.common.tenths(Rating::new(build, stats).overall)),
                (self.matches_won, record.won.to_string()),
                (self.matches_drawn, record.drawn.to_string()),
                (self.matches_lost, record.lost.to_string()),
            ];
            figures.extend(
                stats
                    .values()
                    .into_iter()
                    .map(|(stat, count)| ((self.stats)(stat), count.to_string())),
            );
            figures
        };
        let changed = figures(before)
            .into_iter()
            .zip(figures(after))
            .filter(|(before, after)| before != after);
        changed.map(|((label, before), (_, after))| format!("{label} {before} → {after}")).collect()
    }
}

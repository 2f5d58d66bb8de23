//! Measures the season model, prints the tables of `docs/balance.md`, and fails if a target is missed.
//!
//! `cargo run --example seasons`

use std::process::ExitCode;

use enum_map::EnumMap;
use strum::IntoEnumIterator;
use sur_cent::rules::player::{Attribute, Build, Draw, Group, Position, Rating, Stat};
use sur_cent::rules::season::{SimulatedSeason, Style};

/// Every build plays the seeds from 0 to this, so each run gives the same figures.
const SEASONS: u16 = 2000;
const TOTALS: [u16; 3] = [720, 840, 960];

type Values = EnumMap<Attribute, u16>;

struct Averages {
    rating: f64,
    stats: EnumMap<Stat, f64>,
    median_stats_score: u16,
    per_cent_at_a_cap: f64,
}

/// `None` if the values do not fit the budget.
fn measure(position: Position, total: u16, values: Values) -> Option<Averages> {
    let mut seasons = Vec::new();
    for seed in 0..SEASONS {
        let build = Build::new(position, Draw::new(total, seed.into())?, values).ok()?;
        let stats = SimulatedSeason::play(&build).stats();
        seasons.push((Rating::new(&build, stats), stats.values()));
    }
    seasons.sort_by_key(|(rating, _)| rating.stats.points);
    let mean = |of: &dyn Fn(&Rating, EnumMap<Stat, u16>) -> u16| {
        seasons.iter().map(|(rating, stats)| f64::from(of(rating, *stats))).sum::<f64>()
            / f64::from(SEASONS)
    };
    Some(Averages {
        rating: mean(&|rating, _| rating.overall.0) / 10.0,
        stats: EnumMap::from_fn(|stat| mean(&|_, stats| stats[stat])),
        median_stats_score: seasons[seasons.len() / 2].0.stats.points,
        per_cent_at_a_cap: 100.0
            * mean(&|rating, _| (rating.stats.at_cap || rating.malus.at_cap).into()),
    })
}

fn even(position: Position, total: u16) -> Option<Values> {
    Some(Build::even(position, Draw::new(total, 0)?).values())
}

/// The same values, with the highest and the lowest of each group swapped.
fn opposite(mut values: Values) -> Values {
    for group in Group::iter() {
        let mut attributes = group.attributes();
        attributes.sort_by_key(|attribute| values[*attribute]);
        values.swap(attributes[0], attributes[3]);
    }
    values
}

/// Ten points from each of the other three.
fn with_30_more(attribute: Attribute, mut values: Values) -> Values {
    for other in attribute.group().attributes() {
        values[other] -= 10;
    }
    values[attribute] += 40;
    values
}

#[derive(Default)]
struct Targets {
    missed: usize,
}

impl Targets {
    fn mark(&mut self, met: bool) -> &'static str {
        self.missed += usize::from(!met);
        if met { "" } else { " MISSED" }
    }

    fn styles(&mut self) -> Option<()> {
        println!("| style | 720 | 840 | 960 |\n|---|---|---|---|");
        for position in Position::iter() {
            let mut rows = Style::of(position).map(|style| format!("| {} |", style.into_str()));
            let mut spreads = format!("| *{}: best − worst* |", position.into_str());
            for total in TOTALS {
                let even = measure(position, total, even(position, total)?)?.rating;
                let mut best = f64::MIN;
                let mut worst = f64::MAX;
                for (style, row) in Style::of(position).into_iter().zip(&mut rows) {
                    let preset = style.preset(Draw::new(total, 0)?).values();
                    let rating = measure(position, total, preset)?.rating;
                    let over_opposite = rating - measure(position, total, opposite(preset))?.rating;
                    let mark = self.mark(over_opposite >= 8.0 && rating - even >= 2.0);
                    *row = format!(
                        "{row} {rating:.1} (+{over_opposite:.1}, +{:.1}){mark} |",
                        rating - even
                    );
                    best = best.max(rating);
                    worst = worst.min(rating);
                }
                spreads =
                    format!("{spreads} *{:.1}*{} |", best - worst, self.mark(best - worst <= 4.0));
            }
            println!("{}\n{spreads}", rows.join("\n"));
        }
        Some(())
    }

    fn attributes(&mut self) -> Option<()> {
        println!(
            "\n| attribute | position | statistic | 720 | 840 | 960 |\n|---|---|---|---|---|---|"
        );
        for attribute in Attribute::iter() {
            let (position, stat) = showcase(attribute)?;
            print!("| {} | {} | {} |", attribute.into_str(), position.into_str(), stat.into_str());
            for total in TOTALS {
                let even = even(position, total)?;
                let before = measure(position, total, even)?.stats[stat];
                let after = measure(position, total, with_30_more(attribute, even))?.stats[stat];
                let change = 100.0 * (after / before - 1.0);
                let gain = if stat == Stat::YellowCards { -change } else { change };
                print!(" {change:+.0} %{} |", self.mark(gain >= 5.0));
            }
            println!();
        }
        Some(())
    }

    fn caps(&mut self) -> Option<()> {
        println!("\n| even split | 720 | 840 | 960 |\n|---|---|---|---|");
        for position in Position::iter() {
            print!("| {} |", position.into_str());
            for total in TOTALS {
                let Averages { median_stats_score: median, per_cent_at_a_cap: capped, .. } =
                    measure(position, total, even(position, total)?)?;
                let met = total != 840 || ((40..=70).contains(&median) && capped < 15.0);
                print!(" {median} ({capped:.1} %){} |", self.mark(met));
            }
            println!();
        }
        Some(())
    }
}

/// An outfield position where the attribute counts and has room for 30 more points at any total.
fn showcase(attribute: Attribute) -> Option<(Position, Stat)> {
    if attribute == Attribute::FairPlay {
        return Some((Position::Defender, Stat::YellowCards));
    }
    let has_room =
        |style: &Style| even(style.position(), 960).is_some_and(|even| even[attribute] <= 70);
    let style =
        Style::iter().rev().filter(has_room).find(|style| style.keys().contains(&attribute))?;
    Some((style.position(), style.earns()))
}

fn main() -> ExitCode {
    let mut targets = Targets::default();
    let measured = targets.styles().and(targets.attributes()).and(targets.caps());
    if measured.is_some() && targets.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

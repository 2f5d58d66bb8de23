//! What the cases are made of: teams, many matches, and the table of their figures.

use std::ops::RangeBounds;

use enum_map::EnumMap;
use strum::IntoEnumIterator;
use sur_cent::rules::club::{Attributes, Badge, PLACES, Pyramid, Side, Simulation, Tactics, score};
use sur_cent::rules::dice::Dice;
use sur_cent::rules::player::{Build, Draw, Position};
use sur_cent::rules::season::Style;

pub const MATCHES: u32 = 10_000;

pub type Five = (Tactics, [Attributes; PLACES]);

/// How the matches of a case went for the home side.
#[derive(Default)]
pub struct Results {
    pub won: u32,
    pub lost: u32,
    pub goals: u32,
}

impl Results {
    /// `play` is given the match's seed, and dice of its own for whatever the case leaves open.
    pub fn of(play: impl Fn(u64, &mut Dice) -> EnumMap<Side, u16>) -> Self {
        let mut results = Self::default();
        for seed in (0..MATCHES).map(u64::from) {
            let [home, away] = play(seed, &mut Dice::new(seed)).into_array();
            results.won += u32::from(home > away);
            results.lost += u32::from(home < away);
            results.goals += u32::from(home + away);
        }
        results
    }

    pub fn between(sides: impl Fn(&mut Dice) -> [Five; 2]) -> Self {
        Self::of(|seed, dice| {
            let mut simulation = Simulation::new(seed, EnumMap::from_array(sides(dice)));
            simulation.play_half();
            simulation.play_half();
            score(simulation.events())
        })
    }

    pub fn wins(&self) -> f64 {
        per_cent(self.won, MATCHES)
    }

    pub fn lead(&self) -> f64 {
        self.wins() - per_cent(self.lost, MATCHES)
    }

    pub fn of_decided(&self) -> f64 {
        per_cent(self.won, self.won + self.lost)
    }
}

pub fn per_cent(count: u32, of: u32) -> f64 {
    100.0 * f64::from(count) / f64::from(of)
}

pub fn any<T: IntoEnumIterator + Default>(dice: &mut Dice) -> T {
    T::iter().nth(dice.roll(3).into()).unwrap_or_default()
}

pub fn any_tactics(dice: &mut Dice) -> Tactics {
    Tactics { formation: any(dice), plan: any(dice) }
}

pub fn badge() -> Option<Badge> {
    Some(Pyramid::first(0).fixtures(0)[0][1].rival()?.badge())
}

pub fn draw(total: u16) -> Draw {
    Draw::new(total, 0).unwrap_or(Draw::LOWEST)
}

pub fn preset(role: Position, total: u16, dice: &mut Dice) -> Build {
    Style::of(role)[usize::from(dice.roll(3))].preset(draw(total))
}

pub fn styled(tactics: Tactics, total: u16, dice: &mut Dice) -> Five {
    (tactics, tactics.formation.roles().map(|role| preset(role, total, dice).values()))
}

pub fn even(tactics: Tactics, total: u16) -> Five {
    (tactics, tactics.formation.roles().map(|role| Build::even(role, draw(total)).values()))
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<String>,
    pub misses: u32,
}

impl Table {
    pub fn row(&mut self, case: &str, figure: f64, target: &str, bounds: impl RangeBounds<f64>) {
        let is_met = bounds.contains(&figure);
        self.misses += u32::from(!is_met);
        let miss = if is_met { "" } else { ": MISSED" };
        self.rows.push(format!("| {case} | {figure:.1} | {target}{miss} |"));
    }
}

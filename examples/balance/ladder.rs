//! Shoot-outs against each keeper of the ladder, and keeping goal against each way of searching.

use strum::IntoEnumIterator;
use sur_cent::rules::dice::Dice;
use sur_cent::rules::shot::{
    GOAL_LINE, GoalHint, KeeperKind, Keeping, SearchStyle, Shootout, Shot, ShotOutcome,
};

use crate::cases::{Table, per_cent};
use crate::players::{Player, blind_spot};

const SHOOTOUTS: u32 = 2_000;
/// The matches, of two shots each, for each hiding place.
const KEEPS: u32 = 600;

/// The goals in 100 shots, over `count` shoot-outs.
fn goals(kind: KeeperKind, count: u32, next_aim: &dyn Fn(&Shootout, &Shot) -> u16) -> f64 {
    let play = |seed: u32| {
        let mut shootout = Shootout::new(seed.into(), kind, kind.usual_width())?;
        while let Some(index) = shootout.current() {
            shootout.aim(next_aim(&shootout, &shootout.shots()[index]));
        }
        u32::try_from(shootout.goals()).ok()
    };
    per_cent((0..count).filter_map(play).sum(), 5 * count)
}

pub fn keepers(table: &mut Table) {
    for kind in KeeperKind::iter() {
        let halving = goals(kind, SHOOTOUTS, &|_, shot| Player::Halving.next_aim(shot));
        let understood = goals(kind, SHOOTOUTS, &|shootout, shot| {
            // The bluffer's sign must first be learnt, from a shot that has ended.
            let is_bluff_seen = |shot: &Shot| shot.outcome().and(shot.bluffed_touch()).is_some();
            let knows = kind != KeeperKind::Bluffer || shootout.shots().iter().any(is_bluff_seen);
            if knows { Player::Careful } else { Player::Halving }.next_aim(shot)
        });
        table.row(&format!("`{kind}`, understood: goals"), understood, "55 to 80", 55.0..=80.0);
        if kind != KeeperKind::Habit {
            let case = format!("`{kind}`: goals more than halving's {halving:.1}");
            table.row(&case, understood - halving, "≥ 15", 15.0..);
        }
    }
    table.row("`reader`: the best fixed search found", best_fixed_search(), "≤ 40", ..=40.0);
}

/// A fixed search is seven aims in order, of which the hints pick three. This moves one aim at a
/// time for as long as the score rises, and plays the best search again on more shoot-outs.
fn best_fixed_search() -> f64 {
    let score = |aims: [u16; 7], count| {
        goals(KeeperKind::Reader, count, &|_, shot| {
            let mut place = 3;
            for (touch, step) in shot.touches().iter().zip([2, 1]) {
                place = if touch.hint == GoalHint::TooLow { place + step } else { place - step };
            }
            aims[place]
        })
    };
    let mut dice = Dice::new(0);
    let mut best = [6, 19, 31, 44, 57, 70, 94];
    let mut best_score = score(best, 150);
    for _ in 0..150 {
        let mut aims = best;
        aims[usize::from(dice.roll(7))] = dice.roll(GOAL_LINE.max + 1);
        aims.sort_unstable();
        let new_score = score(aims, 150);
        if new_score > best_score {
            (best, best_score) = (aims, new_score);
        }
    }
    score(best, SHOOTOUTS)
}

/// The saves in 100 shots, when the gap is hidden once in each half of a match.
fn saves(style: SearchStyle, hide: &dyn Fn(&Keeping, &mut Dice) -> u16) -> f64 {
    let mut saves = 0;
    for seed in (0..KEEPS).map(u64::from) {
        let mut dice = Dice::new(seed);
        let mut last_gap = None;
        for minute in [5, 25] {
            let keeping = Keeping::deal(seed, minute, 6, style, last_gap);
            let shot = keeping.against(hide(&keeping, &mut dice));
            saves += u32::from(shot.outcome() == Some(ShotOutcome::Saved));
            last_gap = Some(shot.gap());
        }
    }
    per_cent(saves, 2 * KEEPS)
}

pub fn shooters(table: &mut Table) {
    for style in SearchStyle::iter() {
        let at_random = saves(style, &|_, dice| dice.roll(GOAL_LINE.max + 1));
        let reading = saves(style, &|keeping, _| blind_spot(keeping));
        let case = format!("{style:?} shooter, read: saves more than {at_random:.1} at random");
        table.row(&case, reading - at_random, "≥ 15", 15.0..);
        let in_one_place = (0..=GOAL_LINE.max).step_by(5).map(|place| saves(style, &|_, _| place));
        let best = in_one_place.fold(0.0, f64::max);
        let case = format!("{style:?} shooter, the best single place: saves more than at random");
        table.row(&case, best - at_random, "≤ 0", ..=0.0);
    }
}

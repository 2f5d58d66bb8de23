//! Matches whose shots are aimed, against the same matches settled by the odds.

use std::cell::Cell;

use strum::IntoEnumIterator;
use sur_cent::rules::club::{Aiming, Change, Footballer, Match, Side, Team, reserve, score};
use sur_cent::rules::dice::Dice;
use sur_cent::rules::guess::{Hint, Run};
use sur_cent::rules::shot::{GAP_WIDTHS, Habit, Keeper, Shot};

use crate::cases::{Results, Table, any_tactics, badge, per_cent, preset};

#[derive(Clone, Copy, PartialEq)]
pub enum Shooter {
    /// Leaves every shot to the odds.
    Watching,
    /// Tries the middle, then the middle of each half, whatever the hints say.
    Blind,
    /// Halves what the hints leave open.
    Careful,
    /// As careful, but begins where the keeper's habit says.
    Scouting,
}

impl Shooter {
    fn next_aim(self, shot: &Shot) -> u16 {
        match (self, shot.keeper().habit, shot.aims()) {
            (Self::Blind, _, aims) => [50, 25, 75, 10][aims.len()],
            (Self::Scouting, Habit::Left, []) => 27,
            (Self::Scouting, Habit::Right, []) => 73,
            (Self::Scouting, Habit::Posts, []) => 20,
            (Self::Scouting, Habit::Posts, [20]) if shot.clues()[0].hint == Hint::TooLow => 84,
            _ => {
                let candidates = shot.candidates();
                let holds_the_gap = |run: &Run| run.count() >= shot.gap().width().into();
                let widest = || candidates.runs().into_iter().max_by_key(|run| run.count());
                let run = candidates.fitting().filter(holds_the_gap).or_else(widest);
                run.map_or(50, |run| u16::midpoint(run.first, run.last))
            }
        }
    }

    fn take_shots(self, game: &mut Match) {
        let open = |game: &Match| {
            game.chances().into_iter().find(|chance| chance.shot.outcome().is_none())
        };
        while let Some(mut chance) = (self != Self::Watching).then(|| open(game)).flatten() {
            while chance.shot.outcome().is_none() {
                chance.shot.aim(self.next_aim(&chance.shot));
            }
            game.set_aims(chance.event.minute, chance.shot.aims());
        }
    }

    /// The whole match. `change` is the home side's at half-time.
    pub fn play(self, mut game: Match, change: fn(&Match) -> Change) -> Option<Match> {
        self.take_shots(&mut game);
        let ours = change(&game);
        let theirs = game.usual_change(Side::Away);
        let mut game = game.with_changes(ours, theirs)?;
        self.take_shots(&mut game);
        Some(game)
    }
}

fn team(total: u16, dice: &mut Dice) -> Option<Team> {
    let tactics = any_tactics(dice);
    let players = std::array::from_fn(|place| {
        let role = tactics.formation.roles()[place];
        Footballer { build: preset(role, total, dice), ..reserve(role, place, &[]) }
    });
    Some(Team { badge: badge()?, tactics, players })
}

/// The results, and the goals in 100 of the home side's shots.
fn played(shooter: Shooter, totals: [u16; 2], bluffs: bool) -> (Results, f64) {
    let shots = Cell::new(0);
    let goals = Cell::new(0);
    let play = |seed: u64, dice: &mut Dice| {
        let home = team(totals[0], dice)?;
        let away = if totals[0] == totals[1] { home.clone() } else { team(totals[1], dice)? };
        let aiming = Aiming::against(Keeper { habit: Habit::of(!seed), bluffs });
        let game = Match::new(seed, home, away).with_aiming(aiming);
        let game = shooter.play(game, |game| game.usual_change(Side::Home))?;
        for chance in game.chances() {
            shots.set(shots.get() + 1);
            goals.set(goals.get() + u32::from(chance.event.is_goal()));
        }
        Some(score(&game.events()))
    };
    let results = Results::of(|seed, dice| play(seed, dice).unwrap_or_default());
    (results, per_cent(goals.get(), shots.get()))
}

pub fn matches(table: &mut Table) {
    let equal = |shooter, bluffs| played(shooter, [840; 2], bluffs);
    let by_odds = equal(Shooter::Watching, false).0.wins();
    let (careful, careful_goals) = equal(Shooter::Careful, false);
    table.row("careful aim: more wins", careful.wins() - by_odds, "10 to 25", 10.0..=25.0);
    let bluffed = equal(Shooter::Careful, true).0.wins();
    table.row("the same, if the keeper bluffs", bluffed - by_odds, "10 to 25", 10.0..=25.0);
    let blind = equal(Shooter::Blind, false).0.wins();
    table.row("aim that ignores the hints: more wins", blind - by_odds, "< 0", ..0.0);
    let more_goals = equal(Shooter::Scouting, false).1 - careful_goals;
    table.row("using the habit too: more goals in 100 shots", more_goals, "≥ 3", 3.0..);
    let weaker = played(Shooter::Careful, [780, 900], false).0.wins();
    table.row("a careful 780 against 900: % wins", weaker, "< 50", ..50.0);
}

pub fn gaps(table: &mut Table) {
    const GAPS: u32 = 20_000;
    let mut most = 0;
    let mut off_the_line = 0;
    for (habit, width) in Habit::iter()
        .flat_map(|habit| (GAP_WIDTHS.min..=GAP_WIDTHS.max).map(move |width| (habit, width)))
    {
        let mut held = [0; 101];
        for seed in 0..GAPS {
            let gap = Shot::deal(seed.into(), 1, width, Keeper { habit, bluffs: false }).gap();
            match held.get_mut(gap.first().into()..=gap.last().into()) {
                Some(numbers) => numbers.iter_mut().for_each(|count| *count += 1),
                None => off_the_line += 1,
            }
        }
        most = held.into_iter().fold(most, u32::max);
    }
    table.row("gaps that leave the line", off_the_line.into(), "0", ..=0.0);
    table.row("% of gaps that hold the likeliest number", per_cent(most, GAPS), "≤ 20", ..=20.0);
}

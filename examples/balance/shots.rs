//! Matches whose shots are aimed, against the same matches settled by the odds.

use std::cell::Cell;

use strum::IntoEnumIterator;
use sur_cent::rules::club::{Aiming, Footballer, Match, Side, Team, reserve, score};
use sur_cent::rules::dice::Dice;
use sur_cent::rules::shot::{Habit, Keeper, KeeperKind, SearchStyle, Shot};

use crate::cases::{Results, Table, any_tactics, badge, per_cent, preset};
use crate::players::Player;

fn team(total: u16, dice: &mut Dice) -> Option<Team> {
    let tactics = any_tactics(dice);
    let players = std::array::from_fn(|place| {
        let role = tactics.formation.roles()[place];
        Footballer { build: preset(role, total, dice), ..reserve(role, place, &[]) }
    });
    Some(Team { badge: badge()?, tactics, players })
}

/// The results, and the goals in 100 of the home side's shots.
fn played(player: Player, totals: [u16; 2], kind: KeeperKind) -> (Results, f64) {
    let shots = Cell::new(0);
    let goals = Cell::new(0);
    let play = |seed: u64, dice: &mut Dice| {
        let home = team(totals[0], dice)?;
        let away = if totals[0] == totals[1] { home.clone() } else { team(totals[1], dice)? };
        let aiming = Aiming::against(kind.keeper(!seed), SearchStyle::of(seed));
        let game = Match::new(seed, home, away).with_aiming(aiming);
        let game = player.play(game, |game| game.usual_change(Side::Home))?;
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
    let equal = |player, kind| played(player, [840; 2], kind);
    let by_odds = equal(Player::Watching, KeeperKind::Habit).0.wins();
    for kind in KeeperKind::iter() {
        let (careful, careful_goals) = equal(Player::Careful, kind);
        let case = format!("careful play against `{kind}`: more wins");
        table.row(&case, careful.wins() - by_odds, "10 to 25", 10.0..=25.0);
        if kind == KeeperKind::Habit {
            let more_goals = careful_goals - equal(Player::Halving, kind).1;
            table.row("using the habit: more goals in 100 shots", more_goals, "≥ 3", 3.0..);
        }
    }
    let blind = equal(Player::Blind, KeeperKind::Habit).0.wins();
    table.row("aim that ignores the hints: more wins", blind - by_odds, "< 0", ..0.0);
    let weaker = played(Player::Careful, [780, 900], KeeperKind::Habit).0.wins();
    table.row("a careful 780 against 900: % wins", weaker, "< 50", ..50.0);
}

pub fn gaps(table: &mut Table) {
    const GAPS: u32 = 20_000;
    let mut most = 0;
    let mut off_the_line = 0;
    for (habit, width) in Habit::iter().flat_map(|habit| (5..=11).map(move |width| (habit, width)))
    {
        let mut held = [0; 101];
        for seed in 0..GAPS {
            let gap = Shot::deal(seed.into(), 1, width, Keeper::Habit(habit), &[]).gap();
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

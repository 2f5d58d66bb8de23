//! Where each kind of keeper puts the gap, and what the shooter sees beforehand.

use super::attempt::TOUCHES;
use super::{GOAL_LINE, Gap, Keeper, Shot, Stretch};
use crate::rules::dice::Dice;

const THIRDS: [Stretch; 3] = [Stretch::new(0, 33), Stretch::new(34, 66), Stretch::new(67, 100)];
const WALL_LENGTH: u16 = 33;

/// What the scene shows of a keeper's rule, before the first touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scenery {
    Plain,
    /// The parts of the goal in which the gap is likeliest.
    Glow(Vec<Stretch>),
    Wall(Stretch),
    /// The aims that the reader expects, from left to right.
    Expected(Vec<u16>),
}

/// `earlier` are the shooter's earlier shots against this keeper, oldest first.
pub(super) fn hide_gap(
    keeper: Keeper,
    width: u16,
    earlier: &[&Shot],
    dice: &mut Dice,
) -> (Gap, Scenery) {
    match keeper {
        Keeper::Habit(habit) | Keeper::SilentBluffer(habit) => {
            (Gap::by_habit(width, habit, dice), Scenery::Glow(habit.open_half()))
        }
        Keeper::Glow => {
            let third = THIRDS[usize::from(dice.roll(3))];
            // With the gaps that fall there by chance, the glow holds three in four.
            let follows_rule = dice.roll(3) > 0;
            let is_inside = |gap: Gap| third.contains(gap.first()) && third.contains(gap.last());
            let gap = Gap::drawn(width, &|gap| !follows_rule || is_inside(gap), dice);
            (gap, Scenery::Glow(vec![third]))
        }
        Keeper::Wall => {
            let first = dice.roll(GOAL_LINE.max + 2 - WALL_LENGTH);
            let wall = Stretch::new(first, first + WALL_LENGTH - 1);
            (Gap::drawn(width, &|gap| !gap.stretch().overlaps(wall), dice), Scenery::Wall(wall))
        }
        Keeper::Reader if earlier.iter().any(|shot| !shot.aims().is_empty()) => {
            let expected = expected_aims(earlier, &[], Stretch::WHOLE_GOAL);
            let follows_rule = dice.roll(6) > 0;
            let is_unseen = |gap: Gap| expected.iter().all(|aim| !gap.contains(*aim));
            let gap = Gap::drawn(width, &|gap| !follows_rule || is_unseen(gap), dice);
            (gap, Scenery::Expected(expected))
        }
        _ => (Gap::anywhere(width, dice), Scenery::Plain),
    }
}

/// Every aim that the reader expects after the aims `so_far`, which have left `open` to search.
/// The reader expects what the shooter last did in that position, and halving in a new position.
fn expected_aims(earlier: &[&Shot], so_far: &[u16], open: Stretch) -> Vec<u16> {
    if so_far.len() == TOUCHES || open.first > open.last {
        return Vec::new();
    }
    let next_aims = earlier.iter().filter_map(|shot| shot.aims().strip_prefix(so_far)?.first());
    let aim = next_aims.copied().rfind(|aim| open.contains(*aim)).unwrap_or(open.middle());
    let so_far = [so_far, &[aim]].concat();

    let mut aims = Vec::new();
    if aim > open.first {
        aims = expected_aims(earlier, &so_far, Stretch::new(open.first, aim - 1));
    }
    aims.push(aim);
    aims.extend(expected_aims(earlier, &so_far, Stretch::new(aim + 1, open.last)));
    aims
}

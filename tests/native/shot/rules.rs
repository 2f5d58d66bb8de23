//! One shot. How often shots go in is checked by `examples/balance`.

use proptest::prelude::*;
use sur_cent::rules::guess::{Fit, Hint};
use sur_cent::rules::shot::{Habit, Keeper, Shot, ShotOutcome};

use crate::support::seeded;

fn deal(seed: u64, width: u16, bluffs: bool) -> Shot {
    Shot::deal(seed, 1, width, Keeper { habit: Habit::of(seed), bluffs })
}

/// Links replay for ever, so this may never change.
#[test]
fn the_same_thousand_shots_are_dealt_for_ever() {
    let dealt = |seed: u16| {
        let mut shot = deal(seed.into(), 5 + seed % 7, seed.is_multiple_of(2));
        for aim in [0, 100, 0] {
            shot.aim(aim);
        }
        (shot.gap().first(), shot.gap().last(), shot.bluffed_at())
    };
    let log: Vec<_> = (0..1000).map(dealt).collect();
    assert_eq!(sur_cent::storage::CRC_32.checksum(format!("{log:?}").as_bytes()), 581_637_537);
}

#[test]
fn a_keeper_leaves_their_half_open_three_times_in_four() {
    for (habit, half) in [
        (Habit::Left, [0..50, 0..0]),
        (Habit::Right, [51..101, 0..0]),
        (Habit::Centre, [27..74, 0..0]),
        (Habit::Posts, [0..27, 74..101]),
    ] {
        let gap = |seed| Shot::deal(seed, 1, 9, Keeper { habit, bluffs: false }).gap();
        let is_in_it =
            |seed: &u64| half.iter().any(|part| part.contains(&(gap(*seed).first() + 4)));
        assert!((720..780).contains(&(0..1000).filter(is_in_it).count()), "{habit:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_hints_never_rule_out_the_gap_and_at_most_one_is_false(
        seed: u64, width in 5..=11_u16, bluffs: bool, aims in prop::collection::vec(0..=100_u16, 6),
    ) {
        let mut shot = deal(seed, width, bluffs);
        let gap = shot.gap();
        let taken = aims.iter().take_while(|aim| shot.aim(**aim)).count();
        let in_the_gap = gap.first()..=gap.last();
        prop_assert_eq!(in_the_gap.len(), usize::from(width));
        let touches = if bluffs { 4 } else { 3 };
        let goal = aims[..touches].iter().position(|aim| in_the_gap.contains(aim));
        prop_assert_eq!(taken, goal.map_or(touches, |touch| touch + 1));
        prop_assert_eq!(shot.outcome(), Some(goal.map_or(ShotOutcome::Saved, |_| ShotOutcome::Goal)));
        let is_false = |guess: u16, hint| (guess < gap.first()) != (hint == Hint::TooLow);
        let false_ones: Vec<_> = shot.clues().into_iter().filter(|clue| is_false(clue.guess, clue.hint)).map(|clue| clue.guess).collect();
        prop_assert_eq!(&false_ones, &Vec::from_iter(shot.bluffed_at()));
        prop_assert!(bluffs || false_ones.is_empty());
        prop_assert!(in_the_gap.into_iter().all(|number| shot.candidates().fit(number) != Fit::RuledOut));
    }
}

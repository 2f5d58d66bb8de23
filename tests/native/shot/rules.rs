//! One shot. How often shots go in is checked by `examples/balance`.

use proptest::prelude::*;
use strum::IntoEnumIterator;
use sur_cent::rules::shot::{
    Gap, Gesture, GoalHint, Habit, Keeper, KeeperKind, Keeping, Scenery, SearchStyle, Shootout,
    Shot, ShotOutcome, Stretch,
};
use sur_cent::storage::CRC_32;

use crate::support::seeded;

/// A shot against one of the two keepers of version 3.
fn deal(seed: u64, width: u16, bluffs: bool) -> Shot {
    let keeper = if bluffs { Keeper::SilentBluffer } else { Keeper::Habit };
    Shot::deal(seed, 1, width, keeper(Habit::of(seed)), &[])
}

/// The first shot against `keeper` whose gap, 6 wide, starts at `first`.
fn with_gap_at(first: u16, keeper: Keeper) -> Shot {
    let mut shots = (0..).map(|seed| Shot::deal(seed, 1, 6, keeper, &[]));
    shots.find(|shot| shot.gap().first() == first).unwrap()
}

fn hint_for(mut shot: Shot, aim: u16) -> GoalHint {
    shot.aim(aim);
    shot.touches()[0].hint
}

/// Links replay for ever, so this may never change.
#[test]
fn the_same_thousand_shots_are_dealt_for_ever() {
    let dealt = |seed: u16| {
        let mut shot = deal(seed.into(), 5 + seed % 7, seed.is_multiple_of(2));
        for aim in [0, 100, 0] {
            shot.aim(aim);
        }
        (shot.gap().first(), shot.gap().last(), shot.bluffed_touch().map(|touch| touch.aim))
    };
    let log: Vec<_> = (0..1000).map(dealt).collect();
    assert_eq!(CRC_32.checksum(format!("{log:?}").as_bytes()), 581_637_537);
}

#[test]
fn a_keeper_leaves_their_half_open_three_times_in_four() {
    for (habit, half) in [
        (Habit::Left, [0..50, 0..0]),
        (Habit::Right, [51..101, 0..0]),
        (Habit::Centre, [27..74, 0..0]),
        (Habit::Posts, [0..27, 74..101]),
    ] {
        let gap = |seed| Shot::deal(seed, 1, 9, Keeper::Habit(habit), &[]).gap();
        let is_in_it =
            |seed: &u64| half.iter().any(|part| part.contains(&(gap(*seed).first() + 4)));
        assert!((720..780).contains(&(0..1000).filter(is_in_it).count()), "{habit:?}");
    }
}

#[test]
fn the_ladder_and_the_shooters_are_dealt_the_same_for_ever() {
    let mut log = Vec::new();
    for seed in 0..100 {
        for kind in KeeperKind::iter() {
            let mut shootout = Shootout::new(seed, kind, kind.usual_width()).unwrap();
            let mut aims = [50, 20, 80, 35].into_iter().cycle();
            while shootout.aim(aims.next().unwrap()) {}
            for shot in shootout.shots() {
                log.push(shot.gap().first());
                log.extend(shot.touches().iter().map(|touch| touch.hint as u16));
            }
        }
        let keeping = Keeping::deal(seed, 7, 6, SearchStyle::of(seed), Some(Gap::around(9, 6)));
        log.extend(keeping.against(40).aims());
    }
    assert_eq!(CRC_32.checksum(format!("{log:?}").as_bytes()), 3_913_580_364);
}

#[test]
fn the_glow_holds_about_three_gaps_in_four_and_the_wall_none() {
    let is_in_scenery = |shot: Shot| match shot.scenery() {
        Scenery::Glow(parts) => parts[0].contains(shot.gap().stretch().middle()),
        Scenery::Wall(wall) => wall.overlaps(shot.gap().stretch()),
        other => panic!("{other:?}"),
    };
    let count = |keeper| {
        (0..1000).filter(|seed| is_in_scenery(Shot::deal(*seed, 1, 6, keeper, &[]))).count()
    };
    assert!((730..820).contains(&count(Keeper::Glow)));
    assert_eq!(count(Keeper::Wall), 0);
}

#[test]
fn the_sliders_gap_moves_towards_each_miss_but_the_last_and_stops_at_a_post() {
    let mut shot = with_gap_at(20, Keeper::Slider);
    let mut firsts = Vec::new();
    // The first miss is where the gap then arrives. It is still a miss.
    for aim in [10, 0, 90] {
        assert!(shot.aim(aim));
        firsts.push(shot.gap().first());
    }
    assert_eq!((firsts, shot.outcome()), (vec![8, 0, 0], Some(ShotOutcome::Saved)));
}

#[test]
fn hot_and_cold_say_how_near_and_never_which_side() {
    let shot = with_gap_at(40, Keeper::HotAndCold);
    let hints = |aims: [u16; 5]| aims.map(|aim| hint_for(shot.clone(), aim));
    let expected = [GoalHint::Found, GoalHint::Hot, GoalHint::Warm, GoalHint::Warm, GoalHint::Cold];
    assert_eq!(hints([40, 30, 29, 15, 14]), expected);
    assert_eq!(hints([45, 55, 56, 70, 71]), expected);
}

#[test]
fn the_reader_expects_the_last_search_and_mostly_avoids_it() {
    let mut last = Shot::at(Gap::around(100, 6));
    for aim in [40, 60, 70] {
        last.aim(aim);
    }
    let next = |seed| Shot::deal(seed, 2, 6, Keeper::Reader, &[&last]);
    let expected = vec![9, 19, 29, 40, 50, 60, 70];
    assert_eq!(*next(0).scenery(), Scenery::Expected(expected.clone()));
    let is_found = |seed: &u64| expected.iter().any(|aim| next(*seed).gap().contains(*aim));
    assert!((40..110).contains(&(0..1000).filter(is_found).count()));
}

#[test]
fn a_first_hiding_place_is_as_safe_as_any_other_and_the_same_one_twice_is_found() {
    for style in SearchStyle::iter() {
        for middle in [0, 3, 25, 50, 100] {
            let is_goal = |seed: &u64, last_gap| {
                let shot = Keeping::deal(*seed, 5, 6, style, last_gap).against(middle);
                shot.outcome() == Some(ShotOutcome::Goal)
            };
            // Seven aims find a gap of 6 in 42 of the line's 101 places.
            assert!((760..900).contains(&(0..2000).filter(|seed| is_goal(seed, None)).count()));
            assert!((0..100).all(|seed| is_goal(&seed, Some(Gap::around(middle, 6)))));
        }
    }
}

fn any_keeper() -> impl Strategy<Value = Keeper> {
    let ladder = (0..7_usize, any::<u64>())
        .prop_map(|(index, seed)| KeeperKind::from_repr(index).unwrap().keeper(seed));
    prop_oneof![7 => ladder, 1 => Just(Keeper::SilentBluffer(Habit::Posts))]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_net_never_rules_out_the_gap_and_only_a_bluff_is_false(
        seed: u64, width in 3..=11_u16, keeper in any_keeper(), aims in prop::collection::vec(0..=100_u16, 4),
    ) {
        let mut shot = Shot::deal(seed, 1, width, keeper, &[]);
        let mut false_ones = Vec::new();
        for aim in aims {
            let gap = shot.gap();
            let touches_left = shot.touches_left();
            prop_assert!(gap.width() == width && gap.last() <= 100);
            let lit = if false_ones.is_empty() { shot.possible_gaps(0) } else { shot.gaps_if_bluffed() };
            prop_assert!(Stretch::covered_by(&lit).iter().any(|part| part.contains(gap.first()) && part.contains(gap.last())));

            prop_assert!(shot.aim(aim));
            let touch = shot.touches().pop().unwrap();
            prop_assert_eq!(touch.hint == GoalHint::Found, gap.contains(aim));
            if touch.hint == (if aim < gap.first() { GoalHint::TooHigh } else { GoalHint::TooLow }) {
                false_ones.push(touch);
            }
            let due = if gap.contains(aim) { Some(ShotOutcome::Goal) } else { (touches_left == 1).then_some(ShotOutcome::Saved) };
            prop_assert_eq!(shot.outcome(), due);
            if due.is_some() {
                break;
            }
        }
        prop_assert!(!shot.aim(50));
        prop_assert_eq!(&false_ones, &Vec::from_iter(shot.bluffed_touch()));
        prop_assert!(keeper.bluffs() || false_ones.is_empty());
    }

    #[test]
    fn the_bluffer_makes_the_sign_at_the_false_hint_and_at_no_other(seed: u64, sign in 0..3_usize) {
        let sign = Gesture::from_repr(sign).unwrap();
        let mut shot = Shot::deal(seed, 1, 6, Keeper::Bluffer(sign), &[]);
        let miss = if shot.gap().first() == 0 { 100 } else { 0 };
        while shot.aim(miss) {}
        let mut signed = shot.touches();
        signed.retain(|touch| touch.gesture == Some(sign));
        prop_assert_eq!(signed, [shot.bluffed_touch().unwrap()]);
    }
}

use std::collections::BTreeSet;

use proptest::prelude::*;
use strum::IntoEnumIterator;
use sur_cent::rules::player::{
    Attribute, Build, Draft, Draw, Field, Group, GroupError, GroupState, GroupValues, Position,
    Step, split, weights,
};

use crate::support::{alex_draft, alex_with, rng, seeded, type_in};

#[test]
fn every_total_from_720_to_960_can_be_drawn_and_no_other() {
    let mut rng = rng(1);
    let drawn: BTreeSet<u16> = (0..6000).map(|_| Draw::random(&mut rng).total()).collect();
    assert_eq!(drawn, (720..=960).collect());
}

#[test]
fn every_total_splits_exactly_and_starts_valid_in_every_position() {
    for total in 720..=960 {
        for position in Position::iter() {
            let budgets = split(total, position);
            assert_eq!(budgets.values().sum::<u16>(), total);
            let mut draft = Draft::new(Draw::new(total, 0).unwrap());
            draft.position = position;
            for group in Group::iter() {
                assert!(budgets[group] <= 400);
                let exact_hundredths = u32::from(total) * u32::from(weights(position)[group]);
                assert!(exact_hundredths.abs_diff(u32::from(budgets[group]) * 100) < 100);
                assert_eq!(draft.group(group).unwrap().sum(), budgets[group]);
            }
        }
    }
}

#[test]
fn a_step_cannot_be_reached_before_the_ones_before_it_are_confirmed() {
    let mut draft = Draft::new(Draw::new(900, 0).unwrap());
    assert!(draft.confirm(Step::Identity).is_err());
    type_in(&mut draft, "name=Alex age=23 number=9");
    for step in Step::iter().take(7) {
        assert_eq!((draft.furthest_step(), draft.player()), (step, None));
        draft.confirm(step).unwrap();
    }
    assert!(draft.player().is_some());
    type_in(&mut draft, "speed=101");
    assert_eq!((draft.furthest_step(), draft.player()), (Step::Physical, None));
}

#[test]
fn a_new_position_keeps_the_total_and_the_values_and_flags_the_groups_that_changed() {
    use GroupState::{Confirmed, ToRedo};
    let mut draft = alex_draft();
    draft.position = Position::Defender;
    assert_eq!(
        Group::iter().map(|group| draft.budget(group)).collect::<Vec<_>>(),
        [360, 135, 225, 180]
    );
    assert_eq!(
        Group::iter().map(|group| draft.group_state(group)).collect::<Vec<_>>(),
        [ToRedo, Confirmed, Confirmed, ToRedo]
    );
    assert_eq!(draft.text(Field::Attribute(Group::Physical.attributes()[0])), "70");
    draft.position = Position::Goalkeeper;
    assert_eq!(draft.player(), Some(alex_with("")));
}

#[test]
fn a_reopened_player_is_the_same_player() {
    assert_eq!(Draft::of(&alex_with("")).player(), Some(alex_with("")));
}

#[test]
fn a_build_that_misses_its_budget_names_the_group() {
    let build = alex_with("").build();
    let mut values = build.values();
    assert_eq!(Build::new(build.position(), build.draw(), values), Ok(build));
    values[Attribute::Shooting] += 1;
    assert_eq!(Build::new(build.position(), build.draw(), values), Err(Group::Technical));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_group_spends_its_budget_or_says_by_how_much_it_misses(
        budget in 108u16..=384,
        set in prop::array::uniform3(0u16..=100),
    ) {
        let spent: u16 = set.iter().sum();
        match GroupValues::new(budget, set) {
            Ok(group) => prop_assert!(group.sum() == budget && group.values()[3] <= 100),
            Err(GroupError::OverBudget { take_off }) => prop_assert!(take_off > 0 && spent - take_off == budget),
            Err(GroupError::FourthTooHigh { add }) => prop_assert!(add > 0 && spent + add + 100 == budget),
            Err(GroupError::OutOfBounds) => prop_assert!(false),
        }
    }

    #[test]
    fn the_marked_part_of_a_slider_is_exactly_what_is_valid(
        group in prop::sample::select(Group::iter().collect::<Vec<_>>()),
        others in prop::array::uniform2(0u16..=100),
    ) {
        let mut draft = alex_draft();
        let [first, second, third, _] = group.attributes();
        draft.set_number(Field::Attribute(second), others[0]);
        draft.set_number(Field::Attribute(third), others[1]);
        let room = draft.room(first);
        for value in 0..=100 {
            draft.set_number(Field::Attribute(first), value);
            prop_assert_eq!(draft.group(group).is_ok(), room.is_some_and(|room| room.check(value).is_ok()));
        }
    }
}

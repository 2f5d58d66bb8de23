//! The creator as the programming exercise has it.

use sur_cent::rules::language::Language;
use sur_cent::rules::number::NumberError;
use sur_cent::rules::player::{
    Attribute, Draft, Field, Group, GroupState, Player, Step, StepError, TOTAL_BOUNDS,
};
use sur_cent::rules::season::Style;

use crate::support::{alex_draft, alex_with, player_text, type_in};

const REFERENCE: &str = include_str!("../../fixtures/reference-sheet.txt");

#[test]
fn the_reference_player_gives_exactly_the_reference_sheet() {
    for player in [Player::reference().unwrap(), alex_with("")] {
        assert_eq!(player_text(Language::French).plain_sheet(&player), REFERENCE);
    }
}

#[test]
fn english_has_the_same_layout() {
    let english = player_text(Language::English).plain_sheet(&alex_with(""));
    let shape = |line: &str| {
        line.chars().filter(|c| !c.is_alphabetic() && !" -;".contains(*c)).collect::<String>()
    };
    assert_eq!(
        english.lines().map(shape).collect::<Vec<_>>(),
        REFERENCE.lines().map(shape).collect::<Vec<_>>()
    );
    assert!(english.contains("\n-- TACTICAL  : vis=60 def=55 att=60 fair=50  (avg=56.3)\n"));
}

#[test]
fn a_typed_total_is_applied_by_the_budget_step_and_changes_no_word_of_the_plain_sheet() {
    let mut draft = alex_draft();
    draft.spread(&Style::BoxCommander.preset(draft.draw));
    type_in(&mut draft, "total=961");
    let refusal = StepError::Number(Field::Total, NumberError::OutOfRange(TOTAL_BOUNDS));
    assert_eq!((draft.confirm(Step::Budget), draft.draw.total()), (Err(refusal), 900));
    type_in(&mut draft, "total=720");
    assert_eq!(draft.furthest_step(), Step::Budget);
    draft.confirm(Step::Budget).unwrap();
    assert_eq!((draft.draw.total(), draft.preset()), (720, Some(Style::BoxCommander)));
    assert_eq!(draft.group_state(Group::Physical), GroupState::ToRedo);
    let sheet = player_text(Language::French).plain_sheet(&draft.preview().unwrap());
    assert!(sheet.contains("\nBudget total tiré : 720 pts\n"));
}

#[test]
fn typing_the_total_that_was_drawn_leaves_it_drawn() {
    let mut draft = alex_draft();
    type_in(&mut draft, "total=900");
    draft.confirm(Step::Budget).unwrap();
    assert_eq!(draft, alex_draft());
}

#[test]
fn the_points_run_down_to_the_fourth_and_a_group_can_be_evened_out() {
    let mut draft: Draft = alex_draft();
    assert_eq!(Group::Physical.settable().map(|each| draft.left_after(each)), [110, 60, 30]);
    draft.even_out(Group::Physical);
    assert_eq!(draft.group(Group::Physical).unwrap().values(), [45; 4]);
    assert_eq!(draft.attribute(Attribute::Accuracy), Ok(50));
}

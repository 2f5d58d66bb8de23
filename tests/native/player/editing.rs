//! A saved player changes only when the user saves.

use proptest::prelude::*;
use strum::IntoEnumIterator;
use sur_cent::features::player::commands::{
    bring_back_points, confirm_steps, discard_draft, edit_draft, put_draft, save_draft, see_season,
    undo_edit,
};
use sur_cent::features::player::records::{CURRENT_DRAFT, PlayerQueries, SavedDraft, allowed_step};
use sur_cent::rules::language::Language;
use sur_cent::rules::player::{
    Attribute, Draft, Draw, Field, Group, GroupState, Position, Stat, Step,
};
use sur_cent::rules::season::Style;
use sur_cent::storage::Store;

use crate::support::{
    Memory, alex_draft, alex_with, at, id, player_text, save_alex, seeded, type_in,
};

const SPEED: Field = Field::Attribute(Attribute::Speed);

fn blank() -> SavedDraft {
    SavedDraft::blank(id(1), Draw::new(900, 7).unwrap())
}

fn type_at(store: &Store, seconds: u32, field: Field, text: &str) {
    edit_draft(store, &blank(), field.step(), Some(field), at(seconds), &|draft| {
        draft.set(field, text.to_owned());
    });
}

fn confirm(store: &Store, step: Step) -> bool {
    confirm_steps(store, &blank(), &[step], str::to_owned).is_ok()
}

fn open(store: &Store) -> Draft {
    store.open_draft(id(1)).unwrap().draft
}

fn phone_with_alex() -> Memory {
    let phone = Memory::default();
    save_alex(&phone.store(), 1, "", at(0));
    phone.store().set(CURRENT_DRAFT, Some(id(1)));
    phone
}

#[test]
fn undoing_one_point_leaves_the_groups_confirmed() {
    let store = Memory::default().store();
    edit_draft(&store, &blank(), Step::Identity, None, at(0), &|draft| {
        type_in(draft, "name=Al age=20 number=9");
    });
    type_at(&store, 5, SPEED, "46");
    assert!(Step::iter().take(6).all(|step| confirm(&store, step)));
    assert_eq!(undo_edit(&store, id(1)), Some(Step::Physical));
    assert_eq!(open(&store).text(SPEED), "45");
    assert!(Group::iter().all(|group| open(&store).group_state(group) == GroupState::Confirmed));
}

#[test]
fn undo_reaches_past_neither_a_save_nor_a_discard_in_any_tab() {
    let phone = phone_with_alex();
    let tab = phone.store();
    let other_tab = phone.store();
    type_at(&tab, 0, Field::Age, "30");
    discard_draft(&other_tab, id(1));
    assert_eq!(undo_edit(&tab, id(1)), None);
    type_at(&tab, 5, Field::Age, "31");
    assert!(save_draft(&other_tab, id(1), at(6)));
    assert_eq!(undo_edit(&tab, id(1)), None);
    assert_eq!(open(&tab).player(), Some(alex_with("age=31")));
}

#[test]
fn a_simulation_and_a_style_can_be_undone_after_a_reload() {
    let phone = phone_with_alex();
    let store = phone.store();
    edit_draft(&store, &blank(), Step::Season, None, at(0), &Draft::simulate);
    edit_draft(&store, &blank(), Step::Budget, None, at(0), &|draft| {
        draft.spread(&Style::BoxCommander.preset(draft.draw));
    });
    let reloaded = phone.store();
    assert_eq!(
        [(); 3].map(|()| undo_edit(&reloaded, id(1))),
        [Some(Step::Budget), Some(Step::Season), None]
    );
    assert_eq!(reloaded.draft(id(1)), None);
}

#[test]
fn keystrokes_in_one_field_are_undone_together() {
    let store = phone_with_alex().store();
    for (seconds, text) in [(0, "3"), (1, "30"), (9, "31")] {
        type_at(&store, seconds, Field::Age, text);
    }
    let ages =
        [(); 2].map(|()| undo_edit(&store, id(1)).map(|_| open(&store).text(Field::Age)).unwrap());
    assert_eq!(ages, ["30", "23"]);
}

#[test]
fn a_season_is_compared_with_the_one_seen_last() {
    let store = phone_with_alex().store();
    let try_style = |style: Style| {
        edit_draft(&store, &blank(), Step::Budget, None, at(0), &|draft| {
            draft.spread(&style.preset(draft.draw));
        });
        see_season(&store, id(1));
        see_season(&store, id(1));
        let history = store.history(id(1));
        history.seasons.before(open(&store).build())
    };
    edit_draft(&store, &blank(), Step::Season, None, at(0), &Draft::simulate);
    see_season(&store, id(1));
    let first = alex_with("").build();
    let second = Style::ShotStopper.preset(blank().draft.draw);
    assert_eq!(
        [Style::ShotStopper, Style::BoxCommander].map(try_style),
        [Some(first), Some(second)]
    );
}

#[test]
fn a_complete_draft_has_no_sheet_until_it_is_saved() {
    let store = Memory::default().store();
    put_draft(&store, &SavedDraft { draft: alex_draft(), ..blank() });
    assert_eq!(allowed_step(&store, id(1), Some(Step::Sheet)), Step::Season);
    assert!(save_draft(&store, id(1), at(0)));
    assert_eq!(allowed_step(&store, id(1), None), Step::Sheet);
}

#[test]
fn unsaved_changes_are_put_into_words() {
    let mut draft = Draft::of(&alex_with(""));
    type_in(
        &mut draft,
        "name=Al speed=71 stamina=51 strength=31 goals=4 assists=1 saves=1 offsides=1",
    );
    assert_eq!(
        player_text(Language::English).unsaved_changes(&draft, &alex_with("")).unwrap(),
        "Changes not saved yet: Name Alex → Al, Physical, Season."
    );
    let unchanged = Draft::of(&alex_with(""));
    assert_eq!(player_text(Language::English).unsaved_changes(&unchanged, &alex_with("")), None);
}

#[derive(Clone, Debug)]
enum Action {
    Type(Field, u16),
    Position(Position),
    Style(usize),
    Simulate,
    Confirm(Step),
    /// Back, Forward or a typed address.
    Arrive(Step),
    Reload,
    Undo,
    Discard,
    Save,
}

fn action() -> impl Strategy<Value = Action> {
    let step = || prop::sample::select(Step::iter().collect::<Vec<_>>());
    let field =
        prop::sample::select(vec![Field::Age, Field::Number, SPEED, Field::Stat(Stat::Goals)]);
    prop_oneof![
        4 => (field, 5u16..75).prop_map(|(field, value)| Action::Type(field, value)),
        1 => prop::sample::select(Position::iter().collect::<Vec<_>>()).prop_map(Action::Position),
        1 => (0..3usize).prop_map(Action::Style),
        1 => Just(Action::Simulate),
        2 => step().prop_map(Action::Confirm),
        2 => step().prop_map(Action::Arrive),
        1 => Just(Action::Reload),
        3 => Just(Action::Undo),
        1 => Just(Action::Discard),
        2 => Just(Action::Save),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn a_saved_player_is_always_as_last_confirmed(
        actions in prop::collection::vec((0..2usize, action()), 1..30),
    ) {
        let phone = phone_with_alex();
        let mut tabs = [phone.store(), phone.store()];
        let mut confirmed = alex_with("");
        for (seconds, (tab, action)) in (0..).zip(actions) {
            let store = &tabs[tab];
            let edit = |change: &dyn Fn(&mut Draft)| edit_draft(store, &blank(), Step::Budget, None, at(seconds), change);
            match action {
                Action::Type(field, value) => type_at(store, seconds, field, &value.to_string()),
                Action::Position(position) => edit(&|draft| draft.position = position),
                Action::Style(slot) => edit(&|draft| draft.spread(&Style::of(draft.position)[slot].preset(draft.draw))),
                Action::Simulate => edit(&Draft::simulate),
                Action::Confirm(step) => _ = confirm(store, step),
                Action::Arrive(step) => prop_assert!(allowed_step(store, id(1), Some(step)) <= step),
                Action::Reload => tabs[tab] = phone.store(),
                Action::Undo => _ = undo_edit(store, id(1)),
                Action::Discard => {
                    discard_draft(store, id(1));
                    undo_edit(store, id(1));
                    prop_assert_eq!(open(store), Draft::of(&confirmed));
                }
                Action::Save => {
                    let on_screen = open(store).player();
                    prop_assert_eq!(save_draft(store, id(1), at(seconds)), on_screen.is_some());
                    confirmed = on_screen.unwrap_or(confirmed);
                }
            }
            prop_assert_eq!(&phone.store().player(id(1)).unwrap().player, &confirmed);
        }
    }
}

#[test]
fn typed_figures_can_come_back_after_other_edits_and_a_save() {
    let store = phone_with_alex().store();
    edit_draft(&store, &blank(), Step::Season, None, at(1), &Draft::simulate);
    type_at(&store, 5, Field::Age, "24");
    assert!(save_draft(&store, id(1), at(6)));
    let history = store.history(id(1));
    assert!(history.edits.is_empty());
    assert_eq!(history.own_figures.unwrap().into_array(), ["3", "5", "18", "1", "0", "2"]);
}

#[test]
fn points_set_by_hand_can_come_back_after_an_edit_elsewhere() {
    let store = phone_with_alex().store();
    let style = Style::of(Position::Goalkeeper)[0];
    edit_draft(&store, &blank(), Step::Budget, None, at(1), &|draft| {
        draft.spread(&style.preset(draft.draw));
    });
    type_at(&store, 5, Field::Age, "24");
    let is_offered = || store.history(id(1)).has_own_points(Step::Budget, &open(&store));
    assert!(is_offered());
    bring_back_points(&store, id(1));
    assert_eq!((open(&store).player(), is_offered()), (Some(alex_with("age=24")), false));
}

#[test]
fn an_edit_lists_what_it_will_change_and_why_it_cannot_be_saved() {
    let t = player_text(Language::English);
    let alex = alex_with("");
    let mut draft = Draft::of(&alex);
    assert_eq!(t.pending_changes(&draft, &alex, true), "You are changing Alex’s card.");
    type_in(&mut draft, "age=24 speed=71 goals=4");
    assert_eq!(
        t.pending_changes(&draft, &alex, false),
        "Saving will change Alex: Age 23 → 24, Speed 70 → 71, Agility 30 → 29, Goals 3 → 4."
    );
    draft.position = Position::Forward;
    assert!(
        t.still_to_do(&draft).starts_with("Not saved yet")
            && t.still_to_do(&draft).contains("Physical")
    );
}

use sur_cent::features::guess::commands::{prune_games, put_game};
use sur_cent::features::guess::records::{GuessQueries, LIAR_TAUGHT, SavedGame};
use sur_cent::features::people::records::LAST_NAME_USED;
use sur_cent::features::player::commands::restyle;
use sur_cent::features::player::records::{PlayerQueries, SavedPlayer};
use sur_cent::storage::{
    Backend, Damage, ERASED, OpenTables, Records, record_key, record_text, unused_ids,
};

use crate::support::{Memory, alex_with, at, contents, hear, id, save_alex, saved_game};

#[test]
fn a_finished_game_counts_once_however_often_it_is_saved() {
    let store = Memory::default().store();
    put_game(&store, &saved_game(1, &[50]), at(1));
    assert_eq!(store.outcomes().as_slice(), []);
    for seconds in 2..5 {
        put_game(&store, &saved_game(1, &[50, 42]), at(seconds));
    }
    let outcomes = store.outcomes().as_slice().to_vec();
    assert_eq!((outcomes.len(), outcomes[0].won_in), (1, Some(2)));
}

#[test]
fn old_finished_games_go_but_their_results_and_unfinished_games_stay() {
    let store = Memory::default().store();
    put_game(&store, &saved_game(0, &[50]), at(0));
    for number in 1..=50 {
        put_game(&store, &saved_game(number, &[42]), at(number));
        prune_games(&store, id(number), at(number));
    }
    assert_eq!((store.games().len(), store.outcomes().as_slice().len()), (31, 50));
    assert!(store.game(id(0)).is_some());
}

#[test]
fn two_tabs_that_guess_at_the_same_instant_both_pay_and_then_fall_silent() {
    let phone = Memory::default();
    let first = phone.store();
    let second = phone.store();
    let key = "sur-cent:game:8000000001";
    let lost_write = record_text(&saved_game(1, &[50, 10]));
    put_game(&first, &saved_game(1, &[50, 10]), at(0));
    put_game(&second, &saved_game(1, &[50, 20]), at(0));
    hear(&first, key, Some(&lost_write), at(0));
    assert_eq!(second.game(id(1)).unwrap().game.guesses(), [50, 20, 10]);

    let settled = phone.snapshot();
    hear(&second, key, Some(&record_text(&saved_game(1, &[50, 20]))), at(0));
    hear(&first, key, Some(&lost_write), at(0));
    assert_eq!(phone.snapshot(), settled);
}

#[test]
fn a_write_by_another_tab_costs_one_read_however_much_is_stored() {
    let phone = Memory::default();
    let writer = phone.store();
    let reader = phone.store();
    for number in 0..50 {
        save_alex(&writer, number, "", at(0));
    }
    let mut tables = OpenTables::default();
    tables.open::<SavedPlayer>(&reader);
    save_alex(&writer, 7, "age=30", at(1));
    phone.take_reads();
    tables.read_one(&reader, &format!("player:{}", id(7)));
    let players = tables.open::<SavedPlayer>(&reader);
    assert_eq!((phone.take_reads(), record_key("other-site")), (1, None));
    assert_eq!(players, writer.players());
}

#[test]
fn a_photo_is_unused_only_if_no_record_names_it_even_a_damaged_one() {
    let phone = Memory::default();
    let store = phone.store();
    save_alex(&store, 1, "", at(0));
    restyle(&store, id(1), at(1), |look| look.photo = Some(id(7)));
    phone.texts().insert("sur-cent:player:cut".to_owned(), format!("{{\"photo\":\"{}", id(8)));
    assert_eq!(unused_ids(&store, vec![id(7), id(8), id(9)]), [id(9)]);
}

#[test]
fn full_storage_holds_changes_in_memory_until_there_is_room() {
    let phone = Memory::default();
    let store = phone.store();
    phone.set_full(true);
    save_alex(&store, 1, "", at(0));
    assert!(store.has_unsaved() && phone.snapshot().is_empty());
    assert_eq!(store.players()[0].player, alex_with(""));
    phone.set_full(false);
    store.set(LAST_NAME_USED, "Sam".to_owned());
    assert!(!store.has_unsaved());
    assert_eq!(phone.store().players()[0].player, alex_with(""));
}

#[test]
fn what_cannot_be_read_is_reported_and_never_overwritten() {
    let phone = Memory::default();
    let store = phone.store();
    save_alex(&store, 1, "", at(0));
    let unreadable = [
        ("sur-cent:setting:name", r#"{"v":1,"kind":"sett"#),
        ("sur-cent:results:2026-12", r#"{"v":5,"kind":"results"}"#),
    ];
    for (key, text) in unreadable {
        phone.set(key, text);
    }
    store.set(LAST_NAME_USED, "Sam".to_owned());
    put_game(&store, &saved_game(2, &[42]), at(0));

    let reopened = phone.store();
    assert_eq!(contents(&reopened).damage(), Damage { records: 2, newer: true });
    assert_eq!(reopened.setting(LAST_NAME_USED), "Sam");
    assert_eq!((reopened.players().len(), reopened.outcomes().as_slice().len()), (1, 1));
    for (key, text) in unreadable {
        assert_eq!(phone.get(key).as_deref(), Some(text));
    }
}

#[test]
fn erasing_leaves_other_sites_alone() {
    let phone = Memory::default();
    phone.set("other-site", "theirs");
    phone.set("sur-cent:player:damaged", "?");
    save_alex(&phone.store(), 1, "", at(0));
    phone.store().erase();
    assert_eq!(phone.keys(), ["other-site"]);
}

#[test]
fn what_another_tab_held_in_memory_does_not_come_back_after_an_erasure() {
    let phone = Memory::default();
    let eraser = phone.store();
    let other_tab = phone.store();
    phone.set_full(true);
    other_tab.set(LAST_NAME_USED, "Sam".to_owned());
    phone.set_full(false);
    eraser.erase();
    assert_eq!(record_key("sur-cent:erased"), Some(ERASED));
    other_tab.drop_unsaved();
    other_tab.set(LIAR_TAUGHT, true);
    assert_eq!(phone.keys(), ["sur-cent:setting:liar-taught"]);
}

#[test]
fn an_id_in_use_is_not_given_out_again() {
    let store = Memory::default().store();
    assert_eq!(store.free_id(id(1)), id(1));
    save_alex(&store, 1, "", at(0));
    assert_ne!(store.free_id(id(1)), id(1));
}

#[test]
fn a_kind_is_read_only_when_its_table_is_opened() {
    let phone = Memory::default();
    let store = phone.store();
    let mut tables = OpenTables::default();
    save_alex(&store, 1, "", at(0));
    put_game(&store, &saved_game(2, &[50]), at(0));
    phone.take_reads();
    tables.read_one(&store, &format!("player:{}", id(1)));
    assert_eq!((tables.open::<SavedGame>(&store).len(), phone.take_reads()), (1, 1));
    assert_eq!((tables.open::<SavedGame>(&store).len(), phone.take_reads()), (1, 0));
}

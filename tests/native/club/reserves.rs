//! Reserves are players: their name and their training go where they go.

use strum::IntoEnumIterator;
use sur_cent::features::club::commands::{
    bench_player, change_formation, pick_player, swap_places,
};
use sur_cent::features::club::records::{ClubQueries, reserve_id};
use sur_cent::features::player::commands::delete_player;
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::rules::club::Formation;
use sur_cent::storage::Store;

use super::manager::{phone, play};
use crate::support::{at, id, save_alex};

/// Each one's name and level, by place.
fn five(store: &Store) -> [(String, u16); 5] {
    let line_up = store.club().unwrap().line_up(&store.players());
    line_up.map(|each| (each.footballer.name.to_string(), each.training.level()))
}

fn sorted(store: &Store) -> [(String, u16); 5] {
    let mut five = five(store);
    five.sort();
    five
}

fn trained() -> Store {
    let store = phone(1).store();
    play(&store, 2);
    assert!(five(&store).iter().all(|(_, level)| *level > 720));
    store
}

#[test]
fn a_reserve_moves_with_their_name_and_level_and_earns_in_the_new_place() {
    let store = trained();
    let mut due = five(&store);
    for (one, other) in [(0, 4), (1, 2)] {
        swap_places(&store, one, other, at(9));
        due.swap(one, other);
        assert_eq!(five(&store), due);
    }
    play(&store, 1);
    assert!(
        five(&store).iter().zip(due).all(|(now, before)| now.0 == before.0 && now.1 > before.1)
    );
}

#[test]
fn every_formation_fields_the_same_five_whether_they_have_trained_or_not() {
    for is_trained in [false, true] {
        let store = if is_trained { trained() } else { phone(1).store() };
        save_alex(&store, 2, "name=Sam", at(5));
        let before = sorted(&store);
        for formation in Formation::iter().chain(Formation::iter()) {
            change_formation(&store, formation, at(9));
            assert_eq!(sorted(&store), before, "{formation:?}");
        }
    }
}

#[test]
fn a_reserve_sits_on_the_bench_and_comes_back_as_they_were() {
    let store = trained();
    let before = five(&store);
    bench_player(&store, 2, at(9));
    assert_eq!(five(&store)[2].1, 720);
    pick_player(&store, 2, reserve_id(id(1 << 8), 2), at(10));
    assert_eq!(five(&store), before);
}

#[test]
fn a_reserve_who_is_picked_keeps_the_place_from_every_card() {
    let store = phone(1).store();
    for number in 2..9 {
        save_alex(&store, number, "", at(5));
    }
    pick_player(&store, 3, reserve_id(id(1 << 8), 5), at(9));
    assert_eq!(five(&store)[3].0, "Kip");
}

#[test]
fn a_reserve_whose_place_a_new_card_takes_waits_on_the_bench_at_their_level() {
    let store = trained();
    let before = sorted(&store);
    save_alex(&store, 2, "name=Sam", at(5));
    assert_ne!(sorted(&store), before);
    delete_player(&store, id(2), at(9));
    assert_eq!(sorted(&store), before);
}

//! Friendlies, and the links that they travel in.

use std::collections::BTreeSet;

use sur_cent::features::club::commands::{
    begin_friendly, change_club, count_friendly, mark_sent, pick_at_half_time, watch_match,
};
use sur_cent::features::club::link::{Replay, SharedTeam};
use sur_cent::features::club::records::{ClubQueries, HalfTimePick, Rivalry, assign_rivalries};
use sur_cent::rules::club::{Change, FULL_TIME, Plan, Side};
use sur_cent::storage::{LinkError, Records};

use super::manager::{finish, phone, play, shared};
use crate::backup::release_2;
use crate::support::{at, id, name};

#[test]
fn the_newer_of_two_teams_stands_whichever_link_is_opened_last() {
    let (host, friend) = (shared(&phone(1).store()), phone(2).store());
    let links = ["Old", "New"].map(|called| {
        let game = id(called.as_bytes()[0].into());
        change_club(&friend, at(10), |club| club.badge.name = name(called));
        begin_friendly(&friend, host.clone(), game, at(10));
        Replay::read(&finish(&friend, game, Change::None).replay.code()).unwrap()
    });
    for order in [[0, 1], [1, 0]] {
        let store = phone(1).store();
        for link in order {
            count_friendly(&store, &links[link]);
        }
        let rivalry = store.rivalry(host.club, id(2 << 8)).unwrap();
        assert_eq!((rivalry.friend.team.badge.name.as_str(), rivalry.scores.len()), ("New", 2));
    }
}

#[test]
fn a_dated_link_reads_back_and_is_refused_if_cut() {
    let team = shared(&phone(1).store());
    let code = team.code();
    assert_eq!((team.dated, &code[..1]), (at(1).seconds, "3"));
    for cut in 0..code.len() {
        assert_eq!(SharedTeam::read(&code[..cut]), Err(LinkError::Damaged));
    }
}

#[test]
fn a_friendly_is_kept_until_it_is_sent() {
    let store = phone(1).store();
    for game in [70, 71] {
        begin_friendly(&store, shared(&phone(2).store()), id(game), at(0));
        finish(&store, id(game), Change::None);
    }
    mark_sent(&store, id(71));
    play(&store, 40);
    assert!(store.saved_match(id(70)).unwrap().is_unsent && store.saved_match(id(71)).is_none());
}

#[test]
fn the_half_time_pick_is_stored_until_the_second_half() {
    let phone = phone(1);
    let store = phone.store();
    begin_friendly(&store, shared(&store), id(70), at(0));
    watch_match(&store, id(70), FULL_TIME);
    for pick in [
        HalfTimePick::Plan(Plan::Counter),
        HalfTimePick::Substitute { place: 4, card: None },
        HalfTimePick::Substitute { place: 0, card: Some(id(9)) },
    ] {
        pick_at_half_time(&store, id(70), Some(pick));
        assert_eq!(phone.store().saved_match(id(70)).unwrap().pick, Some(pick));
    }
    assert_eq!(finish(&store, id(70), Change::None).pick, None);
}

#[test]
fn reserves_have_names_of_their_own_and_the_numbers_of_a_bench() {
    let store = phone(1).store();
    begin_friendly(&store, shared(&phone(2).store()), id(70), at(0));
    let game = store.saved_match(id(70)).unwrap().replay.game;
    let reserves: Vec<_> =
        [Side::Home, Side::Away].iter().flat_map(|side| game.players(*side).skip(1)).collect();
    let names: BTreeSet<_> = reserves.iter().map(|reserve| reserve.name.as_str()).collect();
    assert_eq!(names.len(), 8);
    assert!(reserves.iter().all(|reserve| (12..=17).contains(&reserve.number)));
}

#[test]
fn a_record_of_version_2_goes_whole_to_its_club() {
    let phone = release_2::phone();
    let store = phone.store();
    let mut before = store.table::<Rivalry>().to_vec();
    assign_rivalries(&store);
    let club = store.club().unwrap().id;
    for rivalry in &mut before {
        assert_eq!(rivalry.club.replace(club), None);
    }
    assert!(!before.is_empty());
    assert_eq!(store.table::<Rivalry>().to_vec(), before);
}

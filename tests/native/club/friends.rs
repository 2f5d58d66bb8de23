//! Friendlies, and the links that they travel in.

use sur_cent::features::club::commands::{
    begin_friendly, change_club, count_friendly, mark_sent, pick_at_half_time, receive_match,
    watch_match,
};
use sur_cent::features::club::link::{Replay, SharedTeam};
use sur_cent::features::club::migrate::{SharedRivalry, assign_rivalries};
use sur_cent::features::club::records::{ClubQueries, HalfTimePick, reserve_id};
use sur_cent::rules::club::{Change, FULL_TIME, Plan, Side};
use sur_cent::rules::language::Language;
use sur_cent::storage::{LinkError, Records};

use super::manager::{finish, phone, play, shared};
use crate::backup::release_2;
use crate::support::{at, club_text, id, name};

#[test]
fn the_newer_of_two_teams_stands_whichever_link_is_opened_last() {
    let host = shared(&phone(1).store());
    let friend = phone(2).store();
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
        assert_eq!((rivalry.friend.team.badge.name.as_str(), rivalry.matches.len()), ("New", 2));
    }
}

#[test]
fn a_dated_link_reads_back_and_is_refused_if_cut() {
    let team = shared(&phone(1).store());
    let code = team.code();
    assert_eq!((team.dated, &code[..1]), (at(1).seconds, "4"));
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
        HalfTimePick::Substitute { place: 4, player: reserve_id(id(1 << 8), 5) },
        HalfTimePick::Substitute { place: 0, player: id(9) },
    ] {
        pick_at_half_time(&store, id(70), Some(pick));
        assert_eq!(phone.store().saved_match(id(70)).unwrap().pick, Some(pick));
    }
    assert_eq!(finish(&store, id(70), Change::None).pick, None);
}

#[test]
fn reserves_keep_their_names_in_a_friendly_and_the_commentary_tells_them_apart() {
    let store = phone(1).store();
    begin_friendly(&store, shared(&phone(2).store()), id(70), at(0));
    let game = store.saved_match(id(70)).unwrap().replay.game;
    let reserves =
        game.players(Side::Home).skip(1).map(|each| format!("{} {}", each.name, each.number));
    assert_eq!(reserves.collect::<Vec<_>>(), ["Pim 13", "Taz 14", "Ludo 15", "Zig 16"]);
    let lines = club_text(Language::English).commentate(&game, &game.events());
    assert!(lines.iter().all(|line| line.contains("Club 1") || line.contains("Club 2")));
}

#[test]
fn a_received_match_is_listed_under_its_friend_and_only_there() {
    let [ours, friend, stranger] = [1, 2, 3].map(|number| phone(number).store());
    begin_friendly(&friend, shared(&ours), id(70), at(0));
    let link = Replay::read(&finish(&friend, id(70), Change::None).replay.code()).unwrap();
    for store in [&ours, &ours, &stranger] {
        receive_match(store, &link, at(5));
    }
    let listed = ours.friendlies_with(id(1 << 8), id(2 << 8));
    assert_eq!(listed.iter().map(|saved| &saved.replay).collect::<Vec<_>>(), [&link]);
    assert_eq!((ours.friendlies_of(id(1 << 8)), stranger.saved_match(id(70))), (vec![], None));
}

#[test]
fn a_record_of_version_2_goes_whole_to_its_club() {
    let store = release_2::phone().store();
    let shared = store.table::<SharedRivalry>();
    assert_eq!(shared.len(), 1);
    assign_rivalries(&store);
    let own = store.rivalries_of(store.club().unwrap().id);
    assert_eq!(serde_json::to_value(&own).unwrap(), serde_json::to_value(&shared[..]).unwrap());
    assert!(store.table::<SharedRivalry>().is_empty());
}

//! Two copies of a club, and a friend's club on the same phone.

use sur_cent::features::club::commands::{
    begin_friendly, begin_league_match, bench_player, change_club, pick_player, take_up_career,
};
use sur_cent::features::club::records::{CURRENT_CLUB, Career, ClubQueries, Origin};
use sur_cent::features::player::migrate::mark_twins;
use sur_cent::features::player::records::{PlayerQueries, SavedPlayer};
use sur_cent::rules::club::{Change, Finish, Formation, Plan};
use sur_cent::storage::{Id, Store};

use super::manager::{finish, phone, play, played, shared};
use crate::backup::file::send;
use crate::support::{Memory, at, id, name, save_alex};

fn copy_of(phone: &Memory) -> Memory {
    let copy = Memory::default();
    send(phone, &copy);
    copy
}

fn finishes(store: &Store) -> Vec<Finish> {
    Career::current(store, store.club().unwrap().id).unwrap().finishes()
}

fn play_with(store: &Store, plan: Plan, matches: usize) {
    change_club(store, at(1), |club| club.tactics.plan = plan);
    for _ in 0..matches {
        finish(store, begin_league_match(store, at(1)).unwrap(), Change::None);
    }
}

#[test]
fn a_title_outlives_the_backup_of_a_season_that_went_otherwise() {
    let two_seasons = |number| {
        let here = phone(number);
        let there = copy_of(&here);
        play_with(&here.store(), Plan::Press, 5);
        play_with(&there.store(), Plan::Counter, 7);
        (finishes(&here.store())[0].is_title() && !finishes(&there.store())[0].is_title())
            .then_some((here, there))
    };
    let (here, there) = (1..100).find_map(two_seasons).unwrap();
    let store = here.store();
    let ours = played(&here.store());
    let theirs = played(&there.store());

    assert_eq!(send(&there, &here).clubs.careers_kept.len(), 1);
    assert!(finishes(&store)[0].is_title() && played(&store) == ours);

    let other = store.other_careers(store.club().unwrap().id).pop().unwrap();
    take_up_career(&store, other.id);
    assert_eq!((finishes(&store), played(&store)), (finishes(&there.store()), theirs));
    assert_eq!(send(&there, &here).clubs.careers_kept.len(), 0);
    take_up_career(&store, other.id);
    assert!(finishes(&store)[0].is_title() && played(&store) == ours);
}

#[test]
fn a_career_that_is_set_aside_follows_its_own_phone_and_is_kept_once() {
    let here = phone(1);
    let there = copy_of(&here);
    play_with(&here.store(), Plan::Press, 1);
    for rounds in 1..=2 {
        play_with(&there.store(), Plan::Counter, 1);
        send(&there, &here);
        let others = here.store().other_careers(id(1 << 8));
        assert_eq!((others.len(), others[0].career.played().len()), (1, rounds));
    }
}

#[test]
fn a_formation_picked_later_undoes_no_rename() {
    let here = phone(1);
    let there = copy_of(&here);
    change_club(&here.store(), at(10), |club| club.badge.name = name("Les Lynx"));
    let other = Formation::from_repr(0).unwrap();
    change_club(&there.store(), at(20), |club| club.tactics.formation = other);
    send(&there, &here);
    send(&here, &there);
    for phone in [here, there] {
        let club = phone.store().club().unwrap();
        assert_eq!((club.badge.name.as_str(), club.tactics.formation), ("Les Lynx", other));
    }
}

#[test]
fn a_friends_backup_is_named_and_leaves_each_club_its_own_record() {
    let ours = phone(2);
    let theirs = phone(1);
    let third = shared(&phone(3).store());
    let friendly = |phone: &Memory, friend, game| {
        begin_friendly(&phone.store(), friend, id(game), at(1));
        finish(&phone.store(), id(game), Change::None);
    };
    friendly(&ours, shared(&theirs.store()), 70);
    friendly(&ours, third.clone(), 71);
    friendly(&theirs, third.clone(), 72);
    play(&theirs.store(), 1);
    // As after an import into a phone that had no club.
    ours.store().set(CURRENT_CLUB, None);

    assert_eq!(send(&theirs, &ours).clubs.added, ["Club 1"]);
    let store = ours.store();
    let matches = |club: u32, friend: Id| {
        store
            .rivalry(id(club << 8), friend)
            .unwrap()
            .matches
            .iter()
            .map(|score| score.id)
            .collect::<Vec<_>>()
    };
    assert_eq!(store.club().unwrap().id, id(2 << 8));
    assert_eq!(
        [matches(2, id(1 << 8)), matches(2, third.club), matches(1, third.club)],
        [[id(70)], [id(71)], [id(72)]]
    );
}

fn cards_playing(store: &Store) -> Vec<Id> {
    let line_up = store.club().unwrap().line_up(&store.players());
    line_up.iter().filter(|each| each.origin != Origin::Reserve).map(|each| each.id).collect()
}

#[test]
fn one_version_of_a_player_who_is_kept_twice_plays() {
    let here = phone(1);
    let there = copy_of(&here);
    let store = here.store();
    save_alex(&store, 1, "age=30", at(10));
    save_alex(&there.store(), 1, "age=31", at(11));
    send(&there, &here);
    assert_eq!(cards_playing(&store), [id(1)]);
    for saved in store.players().iter() {
        store.put(&SavedPlayer { twin_of: None, ..saved.clone() });
    }
    assert_eq!(cards_playing(&store).len(), 2, "as version 2 left them");
    mark_twins(&store);
    assert_eq!(cards_playing(&store), [id(1)]);
    let twin = store.players().iter().find(|saved| saved.id != id(1)).unwrap().id;
    pick_player(&store, 3, twin, at(12));
    assert_eq!(cards_playing(&store), [twin]);
}

#[test]
fn a_card_can_be_benched_in_a_small_squad_and_picked_again() {
    let store = phone(1).store();
    bench_player(&store, 0, at(2));
    assert_eq!(cards_playing(&store), []);
    save_alex(&store, 2, "", at(3));
    assert_eq!(cards_playing(&store), [id(2)]);
    pick_player(&store, 0, id(1), at(4));
    assert_eq!(cards_playing(&store), [id(1)]);
}

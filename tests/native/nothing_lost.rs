//! No command removes or overwrites play as a side effect.

use sur_cent::features::backup::merge::merge_outdated_changes;
use sur_cent::features::class::commands::host_game;
use sur_cent::features::club::commands::{
    add_club, begin_friendly, mark_sent, recruits_on_offer, sign_recruit,
};
use sur_cent::features::club::records::ClubQueries;
use sur_cent::features::guess::commands::{
    accept_invitation, challenge_invitation, daily_invitation, decline_game, play_move,
    prune_games, put_game,
};
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::guess::records::GuessQueries;
use sur_cent::features::people::records::{GameOwner, LAST_NAME_USED};
use sur_cent::features::player::commands::{
    delete_player, replace_from_link, restore_player, restyle, update_player,
};
use sur_cent::features::player::records::{
    DeletedPlayer, Look, Pattern, PlayerQueries, SavedPlayer,
};
use sur_cent::features::squad::commands::{changed_since_import, undo_import};
use sur_cent::rules::club::Change;
use sur_cent::rules::player::{CareerFigure, Stat};
use sur_cent::storage::{Now, Records, Store};

use crate::club::manager::{badge, finish, phone, play, played, shared};
use crate::squad::roster::import;
use crate::support::{Memory, alex_with, at, day, hear, id, name, save_alex, saved_game};

#[test]
fn undoing_an_import_bins_those_who_have_played_and_they_come_back_with_their_levels() {
    let store = Memory::default().store();
    import(&store, "Name\nAl\nBo\nCy\nDi\nEd\nFlo");
    add_club(&store, id(1 << 28), badge("Club"), at(51));
    play(&store, 2);
    let team = || store.club().unwrap().team(&store.players());
    let before = team();

    assert_eq!(changed_since_import(&store), 5);
    undo_import(&store, at(60));
    let binned = store.keys::<DeletedPlayer>();
    assert_eq!((store.players().len(), binned.len()), (0, 5));
    for id in binned {
        restore_player(&store, id);
    }
    assert_eq!(team(), before);
}

#[test]
fn undoing_an_import_bins_the_later_version_of_a_card_that_it_updated() {
    let store = Memory::default().store();
    save_alex(&store, 1, "", at(0));
    import(&store, "Name,Goals\nAlex,40");
    restyle(&store, id(1), at(60), |look| look.extras.pattern = Pattern::Hoops);
    undo_import(&store, at(70));
    assert_eq!(store.player(id(1)).unwrap().player, alex_with(""));
    let later = store.table::<DeletedPlayer>()[0].player.clone();
    assert_eq!(
        (later.player.stats().values()[Stat::Goals], later.look.extras.pattern),
        (40, Pattern::Hoops)
    );
}

#[test]
fn a_card_that_a_link_replaces_goes_to_the_bin() {
    let store = Memory::default().store();
    save_alex(&store, 1, "goals=12", at(0));
    replace_from_link(&store, id(1), alex_with("goals=3"), Look::default(), at(60));
    assert_eq!(store.player(id(1)).unwrap().player, alex_with("goals=3"));
    assert_eq!(store.table::<DeletedPlayer>()[0].player.player, alex_with("goals=12"));
}

#[test]
fn a_twin_who_is_in_the_bin_when_the_next_season_starts_keeps_the_last_one() {
    let store = Memory::default().store();
    save_alex(&store, 1, "", at(0));
    let twin = store.player(id(1)).unwrap().as_twin(id(2));
    store.remove::<SavedPlayer>(id(1));
    store.put(&twin);
    add_club(&store, id(1 << 28), badge("Club"), at(51));
    play(&store, 5);
    delete_player(&store, id(2), at(60));
    play(&store, 1);
    restore_player(&store, id(2));
    assert_eq!(store.career_of(&twin)[CareerFigure::Matches], 5);
}

#[test]
fn puzzles_that_were_only_looked_at_push_out_no_finished_game() {
    let store = Memory::default().store();
    put_game(&store, &saved_game(1, &[42]), at(1));
    let later = Now { day: day("2027-03-01"), ..at(500) };
    let mut past = day("2027-02-20");
    for _ in 0..40 {
        let invitation = daily_invitation(&store, past, later.day).unwrap();
        accept_invitation(&store, invitation, Some(name("Zoé")), later);
        past = past.previous();
    }
    put_game(&store, &saved_game(600, &[42]), at(600));
    prune_games(&store, id(600), later);
    assert_eq!((store.game(id(1)).is_some(), store.games().len()), (true, 32));
}

#[test]
fn a_game_that_was_begun_long_ago_is_kept_from_when_it_ends() {
    let store = Memory::default().store();
    for number in 1..=30 {
        put_game(&store, &saved_game(number, &[42]), at(number));
    }
    put_game(&store, &saved_game(0, &[42]), at(40));
    put_game(&store, &saved_game(50, &[42]), at(50));
    prune_games(&store, id(50), at(50));
    assert!(store.game(id(0)).is_some());
}

fn open_challenge(store: &Store, game: u32) {
    let link = Challenge::of(&saved_game(game, &[42]), Some(id(9)));
    accept_invitation(store, challenge_invitation(store, link), Some(name("Tom")), at(game));
}

#[test]
fn no_number_of_challenges_deletes_a_class() {
    let store = Memory::default().store();
    host_game(&store, id(1), name("Mme Roy"), saved_game(0, &[]).game.puzzle(), at(0));
    for game in 10..130 {
        open_challenge(&store, game);
    }
    assert!(store.ranking(id(1)).unwrap().is_hosted);
}

#[test]
fn the_flag_drops_no_game_that_another_tab_has_played_in() {
    let store = Memory::default().store();
    open_challenge(&store, 10);
    play_move(&store, GameOwner::First, id(10), at(11), |game| _ = game.guess(50));
    decline_game(&store, GameOwner::First, id(10));
    assert!(store.game(id(10)).is_some() && store.ranking(id(10)).is_some());
}

#[test]
fn one_clubs_matches_push_out_none_of_anothers() {
    let store = phone(1).store();
    begin_friendly(&store, shared(&phone(2).store()), id(70), at(0));
    finish(&store, id(70), Change::None);
    mark_sent(&store, id(70));
    add_club(&store, id(3 << 8), badge("Second"), at(1));
    play(&store, 30);
    assert!(store.saved_match(id(70)).is_some());
}

#[test]
fn a_write_that_was_held_is_merged_with_the_seasons_that_another_tab_played_since() {
    let phone = phone(1);
    let tab = phone.store();
    let other_tab = phone.store();
    play(&tab, 5);
    let recruit = recruits_on_offer(&tab, &tab.club().unwrap())[0].clone();
    phone.set_full(true);
    tab.transaction(|store| sign_recruit(store, id(1 << 8), &recruit, at(9)));
    phone.set_full(false);
    play(&other_tab, 10);

    tab.set(LAST_NAME_USED, "Sam".to_owned());
    assert!(tab.has_outdated() && tab.has_unsaved());
    assert_eq!(tab.club(), other_tab.club());
    tab.transaction(|store| merge_outdated_changes(store, at(99)));
    let club = other_tab.club().unwrap();
    assert_eq!((club.season_number(), played(&other_tab).len()), (3, 5));
    assert_eq!((club.growth.recruits, tab.has_unsaved()), (vec![recruit.player], false));
}

#[test]
fn a_card_changed_in_a_held_write_and_in_another_tab_is_kept_twice() {
    let phone = phone(1);
    let tab = phone.store();
    let other_tab = phone.store();
    let set_age = |store: &Store, age| {
        let look = store.player(id(1)).unwrap().look;
        update_player(store, id(1), alex_with(age), look, at(9));
    };
    phone.set_full(true);
    set_age(&tab, "age=30");
    phone.set_full(false);
    set_age(&other_tab, "age=40");
    tab.store_unsaved();
    tab.transaction(|store| merge_outdated_changes(store, at(99)));
    let ages: Vec<_> =
        other_tab.players().iter().map(|saved| saved.player.identity().age()).collect();
    assert_eq!(ages, [Some(40), Some(30)]);
}

#[test]
fn a_held_write_is_stored_when_it_is_tried_again_with_no_other_write() {
    let phone = Memory::default();
    let tab = phone.store();
    phone.set_full(true);
    save_alex(&tab, 1, "", at(0));
    phone.set_full(false);
    tab.store_unsaved();
    assert_eq!((phone.store().players().len(), tab.has_unsaved()), (1, false));
}

#[test]
fn another_tab_does_not_take_a_rollback_for_a_lost_write() {
    let phone = Memory::default();
    let tab = phone.store();
    let other_tab = phone.store();
    put_game(&other_tab, &saved_game(1, &[42]), at(1));
    let key = "sur-cent:results:2026-12";
    let text = || phone.snapshot()[key].clone();

    let before = text();
    let ((), receipt) =
        tab.try_transaction(|store| put_game(store, &saved_game(2, &[42]), at(2))).unwrap();
    hear(&other_tab, key, Some(&before), at(2));
    let imported = text();
    tab.undo(&receipt);
    hear(&other_tab, key, Some(&imported), at(3));
    assert_eq!(text(), before);
}

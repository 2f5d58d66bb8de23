//! Challenges, their replies, and a host's game.

use std::cmp::Ordering;

use serde_json::Value;
use sur_cent::features::class::commands::{
    deal_to_guest, host_game, join_replies, set_replies_out,
};
use sur_cent::features::guess::commands::{
    accept_invitation, challenge_invitation, daily_invitation, dismiss_guest, drop_guest,
    play_move, put_game, receive_link,
};
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::guess::records::{
    Contender, GameId, GuessQueries, SavedGame, Score, duel_results, is_someone_elses,
    ranked_places,
};
use sur_cent::features::people::commands::NameTaken;
use sur_cent::features::people::records::{GameOwner, Owned, PeopleQueries};
use sur_cent::rules::guess::{Daily, Game, Mode};
use sur_cent::storage::{Id, Store};

use crate::backup::file::export;
use crate::guess::people::{person, phone_of};
use crate::links::damaged;
use crate::support::{
    Memory, add_person, assert_opens_whole, at, id, import_records, lose_write, name, read_backup,
    rename_person, saved_game,
};

/// A link about game 1, whose secret is 42.
fn link(sender: u32, called: &str, score: Score) -> Challenge {
    let sender_id = (score != Score::Host).then(|| person(sender));
    Challenge {
        sender: Contender { name: name(called), score },
        ..Challenge::of(&saved_game(1, &[]), sender_id)
    }
}

fn open(store: &Store, link: Challenge, seconds: u32) {
    accept_invitation(store, challenge_invitation(store, link), Some(name("Zoé")), at(seconds));
}

fn ranking(store: &Store) -> Vec<String> {
    ranked_places(store, id(1))
        .iter()
        .map(|place| format!("{} {}", place.rank, place.player.name))
        .collect()
}

/// Zoé has won game 1 in two attempts.
fn zoe() -> Memory {
    let phone = phone_of(&[(1, "Zoé")]);
    put_game(&phone.store(), &saved_game(1, &[50, 42]), at(0));
    phone
}

#[test]
fn every_reply_joins_one_ranking_once() {
    let store = zoe().store();
    for _ in 0..2 {
        open(&store, link(2, "Bo", Score::Lost), 1);
        open(&store, link(3, "Al", Score::Won(1)), 2);
        open(&store, link(4, "Zoé", Score::Won(2)), 3);
    }
    assert_eq!(ranking(&store), ["1 Al", "2 Zoé", "2 Zoé", "4 Bo"]);
    assert_eq!(store.game(id(1)).unwrap().mode(), Mode::ClassicEasy);
    assert_eq!(duel_results(&store), [Ordering::Greater]);
}

#[test]
fn ones_own_link_is_no_rival_even_when_the_game_is_gone_or_the_link_is_of_version_1() {
    let store = zoe().store();
    store.remove::<SavedGame>(Owned { owner: GameOwner::First, key: id(1) });
    open(&store, Challenge { sender_id: None, ..link(1, "Zoé", Score::Won(2)) }, 1);
    rename_person(&store, person(1), name("Zozo"), at(1)).unwrap();
    open(&store, link(1, "Zoé", Score::Won(2)), 1);
    assert_eq!(ranking(&store), ["1 Zozo"]);
}

#[test]
fn a_version_1_rival_stays_when_a_second_friend_replies() {
    let store = Memory::default().store();
    let mut saved = saved_game(1, &[50, 42]);
    saved.rival = Some(link(2, "Bo", Score::Won(3)).sender);
    put_game(&store, &saved, at(0));
    assert_eq!(ranking(&store), ["1 Zoé", "2 Bo"]);
    open(&store, link(3, "Al", Score::Won(5)), 1);
    assert_eq!(ranking(&store), ["1 Zoé", "2 Bo", "3 Al"]);
}

#[test]
fn a_daily_challenge_with_no_guess_keeps_its_sender_for_hours_and_before_any_name() {
    let store = Memory::default().store();
    let daily = Daily::on(at(0).day).unwrap();
    let sent = Challenge {
        id: Id::of_daily(daily),
        puzzle: daily.puzzle(),
        ..link(2, "Bo", Score::Won(7))
    };
    accept_invitation(&store, challenge_invitation(&store, sent.clone()), None, at(0));
    for seconds in [10, 9000] {
        let invitation = daily_invitation(&store, at(0).day, at(0).day).unwrap();
        accept_invitation(&store, invitation, Some(name("Zoé")), at(seconds));
        assert_eq!(store.game(sent.id).unwrap().rival.as_ref(), Some(&sent.sender));
    }
}

#[test]
fn a_hosts_ranking_has_the_guests_and_the_replies_and_merges_through_backups() {
    let store = phone_of(&[(1, "Zoé")]).store();
    let host = link(0, "Papa", Score::Host);
    host_game(&store, id(1), name("Papa"), host.puzzle, at(0));
    assert_eq!(store.ranking(id(1)).unwrap().host(), Some(&host));
    deal_to_guest(&store, id(1), name("Sam"), None, at(1)).unwrap();
    play_move(&store, GameOwner::Guest, id(1), at(2), |game| _ = game.guess(42));
    receive_link(&store, &challenge_invitation(&store, link(3, "Al", Score::Won(4))), at(3));
    assert_eq!(ranking(&store), ["1 Sam", "2 Al"]);

    let other = Memory::default().store();
    receive_link(&other, &challenge_invitation(&other, link(4, "Bo", Score::Lost)), at(3));
    import_records(&other, &read_backup(&export(&store)).unwrap(), at(4));
    assert_eq!(ranking(&other), ["1 Sam", "2 Al", "3 Bo"]);
    assert!(other.ranking(id(1)).unwrap().is_hosted);
}

#[test]
fn a_guest_plays_once_and_leaves_only_a_line_in_the_ranking() {
    let store = phone_of(&[(1, "Zoé")]).store();
    host_game(&store, id(1), name("Papa"), saved_game(1, &[]).game.puzzle(), at(0));
    deal_to_guest(&store, id(1), name("Sam"), None, at(1)).unwrap();
    deal_to_guest(&store, id(1), name("Bo"), None, at(1)).unwrap();
    assert_eq!(store.game_of(GameOwner::Guest, id(1)).unwrap().name, name("Sam"));
    dismiss_guest(&store, id(1));
    play_move(&store, GameOwner::Guest, id(1), at(2), |game| _ = game.guess(42));
    assert!(!export(&store).contains("@guest"));

    dismiss_guest(&store, id(1));
    assert_eq!(store.game_of(GameOwner::Guest, id(1)), None);
    assert_eq!(deal_to_guest(&store, id(1), name("SAM"), None, at(3)), Err(NameTaken));
    assert_eq!(ranking(&store), ["1 Sam"]);
    assert_eq!((store.people().len(), store.games().len()), (1, 0));
    assert!(store.outcomes().as_slice().is_empty());
}

#[test]
fn a_classmates_link_does_not_take_the_hosts_place() {
    let store = Memory::default().store();
    open(&store, link(0, "Papa", Score::Host), 1);
    open(&store, link(3, "Al", Score::Won(4)), 2);
    assert_eq!(store.game(id(1)).unwrap().rival.unwrap().name, name("Papa"));
}

#[test]
fn two_children_with_one_backups_id_and_two_scores_are_both_ranked() {
    let store = zoe().store();
    open(&store, link(3, "Al", Score::Won(4)), 1);
    open(&store, link(3, "Bo", Score::Won(5)), 1);
    assert_eq!(ranking(&store), ["1 Zoé", "2 Al", "3 Bo"]);
}

#[test]
fn a_reply_to_one_child_is_no_challenge_to_another() {
    let store = zoe().store();
    assert!(!is_someone_elses(&store, id(1)));
    add_person(&store, name("Sam"), person(2), at(1)).unwrap();
    assert!(is_someone_elses(&store, id(1)));
    assert!(!is_someone_elses(&store, id(2)));
}

#[test]
fn two_tabs_that_take_a_reply_at_once_lose_neither() {
    let phone = zoe();
    let other_tab = zoe();
    open(&phone.store(), link(2, "Bo", Score::Lost), 1);
    open(&other_tab.store(), link(3, "Al", Score::Won(1)), 1);
    let key = format!("sur-cent:ranking:{}", id(1));
    lose_write(&phone, &key, &other_tab.snapshot()[&key], at(2));
    assert_eq!(ranking(&phone.store()), ["1 Al", "2 Zoé", "3 Bo"]);
}

/// The pins were computed by a separate implementation of docs/formats.md.
#[test]
fn version_2_links_and_records_open_for_ever() {
    let pins: Value = serde_json::from_str(include_str!("../../fixtures/people-v2.json")).unwrap();
    for (pin, expected) in
        [("reply", link(3, "Al", Score::Won(4))), ("host", link(0, "Papa", Score::Host))]
    {
        let code = pins[pin].as_str().unwrap();
        assert_eq!(Challenge::read(&expected.code()).unwrap(), expected);
        assert_eq!(Challenge::read(code), Ok(expected));
        assert!(damaged(code).iter().all(|form| Challenge::read(form).is_err()));
    }
    let phone = Memory::default();
    *phone.texts() = serde_json::from_value(pins["storage"].clone()).unwrap();
    let store = phone.store();
    assert_eq!(ranking(&store), ["1 Sam", "2 Al"]);
    assert_eq!(store.game(id(1)).unwrap().rival.unwrap().score, Score::Host);
    assert_opens_whole(&phone);
}

/// Zoé's phone, where Papa hosts game 1 and these links have come.
fn hosting(links: &[Challenge]) -> Memory {
    let phone = phone_of(&[(1, "Zoé")]);
    let store = phone.store();
    host_game(&store, id(1), name("Papa"), saved_game(1, &[]).game.puzzle(), at(0));
    for link in links {
        receive_link(&store, &challenge_invitation(&store, link.clone()), at(1));
    }
    phone
}

#[test]
fn a_pupil_who_resends_under_a_new_name_has_one_row() {
    let [first, second] = ["Léa", "Léa B"].map(|called| link(3, called, Score::Won(4)));
    assert_eq!(ranking(&hosting(&[first.clone(), second, first]).store()), ["1 Léa B"]);
}

#[test]
fn someone_who_plays_as_a_guest_and_by_link_has_one_row() {
    let store = hosting(&[]).store();
    deal_to_guest(&store, id(1), name("Zoé"), Some(person(1)), at(1)).unwrap();
    play_move(&store, GameOwner::Guest, id(1), at(2), |game| _ = game.guess(50));
    play_move(&store, GameOwner::Guest, id(1), at(2), Game::give_up);
    receive_link(&store, &challenge_invitation(&store, link(1, "Zozo", Score::Won(1))), at(3));
    let places = ranked_places(&store, id(1));
    assert_eq!((places.len(), places[0].player.score), (1, Score::Lost));
    assert_eq!(deal_to_guest(&store, id(1), name("zoé"), None, at(4)), Err(NameTaken));
}

#[test]
fn the_host_joins_removes_and_puts_back_rows_and_no_older_backup_undoes_it() {
    let links = [
        link(3, "Léa", Score::Won(5)),
        link(4, "Bo", Score::Won(3)),
        link(5, "Lea", Score::Won(1)),
    ];
    let store = hosting(&links).store();
    let mut backups = Vec::new();
    let mut expect = |rows: &[&str]| {
        backups.push(read_backup(&export(&store)).unwrap());
        for backup in &backups {
            import_records(&store, backup, at(9));
            assert_eq!(ranking(&store), rows);
        }
    };
    expect(&["1 Lea", "2 Bo", "3 Léa"]);
    let replies = store.ranking(id(1)).unwrap().replies(&[]);
    join_replies(&store, id(1), &[replies[2].clone(), replies[0].clone()]);
    expect(&["1 Bo", "2 Léa"]);
    set_replies_out(&store, id(1), &replies[1].places, true);
    receive_link(&store, &challenge_invitation(&store, link(4, "Bob", Score::Won(3))), at(3));
    expect(&["1 Léa"]);
    set_replies_out(&store, id(1), &replies[1].places, false);
    expect(&["1 Bob", "2 Léa"]);
}

#[test]
fn a_guest_who_has_left_is_dropped_without_a_place() {
    let store = hosting(&[]).store();
    deal_to_guest(&store, id(1), name("Sam"), None, at(1)).unwrap();
    play_move(&store, GameOwner::Guest, id(1), at(2), |game| _ = game.guess(50));
    drop_guest(&store, id(1));
    deal_to_guest(&store, id(1), name("Bo"), None, at(3)).unwrap();
    assert_eq!(store.game_of(GameOwner::Guest, id(1)).unwrap().name, name("Bo"));
    assert!(ranking(&store).is_empty());
}

#[test]
fn a_reply_opened_during_a_challenge_leaves_its_sender_the_recipient() {
    let store = Memory::default().store();
    open(&store, link(2, "Sam", Score::Won(4)), 0);
    open(&store, link(3, "Bo", Score::Won(2)), 1);
    assert_eq!(store.game(id(1)).unwrap().rival.unwrap().name, name("Sam"));
}

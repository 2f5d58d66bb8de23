//! Duels, on one phone and by link.

use sur_cent::features::shot::commands::{begin_duel, play_in_duel, receive_duel};
use sur_cent::features::shot::link::DuelLink;
use sur_cent::features::shot::records::{DuelQueries, SavedDuel, Seat};
use sur_cent::rules::shot::{Duel, DuelOrder, Duellist, Role};
use sur_cent::storage::{Id, LinkError, Record, Records, Store};

use crate::backup::file::{export, send};
use crate::support::{Memory, add_person, at, id, name, read_backup, switch_to};

/// Plays every turn that is this phone's. Gaps go round 70, and the first `goals` shots score.
pub fn play_own_turns(store: &Store, duel: Id, goals: usize) -> SavedDuel {
    let mut saved = store.duel(duel).unwrap();
    while let Some(turn) = saved.own_turn() {
        let number = if turn.role == Role::Hide || turn.index < goals { 70 } else { 0 };
        play_in_duel(store, saved.key(), saved.duel.moves().len(), number);
        saved = store.get(saved.key()).unwrap();
    }
    saved
}

pub fn link_of(saved: &SavedDuel) -> DuelLink {
    DuelLink::read(&DuelLink::of(saved, Some(name("Zoé"))).unwrap().code()).unwrap()
}

fn score(saved: &SavedDuel) -> [usize; 2] {
    [Duellist::First, Duellist::Second].map(|who| saved.duel.goals(who))
}

fn invite(store: &Store) -> DuelLink {
    link_of(&play_own_turns(store, begin_duel(store, Seat::First, id(1), at(1)), 0))
}

/// Opens a link, and plays what it asks for.
fn answer(store: &Store, link: &DuelLink, new_id: u32, goals: usize) -> SavedDuel {
    play_own_turns(store, receive_duel(store, link, id(new_id), at(2)).unwrap(), goals)
}

#[test]
fn on_one_phone_the_shooter_hides_next_and_each_takes_five_shots() {
    let mut duel = Duel::new(DuelOrder::ShotByShot);
    let mut turns = Vec::new();
    while let Some(turn) = duel.turn() {
        turns.push((turn.who, turn.role));
        assert!(!duel.play(101) && duel.play(100));
    }
    let round = [
        (Duellist::First, Role::Hide),
        (Duellist::Second, Role::Shoot),
        (Duellist::Second, Role::Hide),
        (Duellist::First, Role::Shoot),
    ];
    assert_eq!(turns, round.repeat(5));
    assert!(!duel.play(0) && duel.goals(Duellist::First) == 5);
}

#[test]
fn by_link_both_end_on_the_same_result_which_counts_once() {
    let [first, second] = [0; 2].map(|_| Memory::default().store());
    let invitation = invite(&first);
    let reply = link_of(&answer(&second, &invitation, 2, 2));
    let result = link_of(&answer(&first, &reply, 3, 4));
    for link in [&result, &invitation, &reply, &result] {
        for store in [&first, &second] {
            answer(store, link, 4, 5);
            let finished: Vec<_> =
                store.duels().iter().filter(|it| it.duel.is_over()).map(score).collect();
            assert_eq!(finished, [[4, 2]]);
        }
    }
    assert_eq!(second.duels().len(), 1);
}

#[test]
fn each_friend_who_answers_one_invitation_plays_a_duel_of_their_own() {
    let [sender, one, other, stranger] = [0; 4].map(|_| Memory::default().store());
    let invitation = invite(&sender);
    let replies =
        [link_of(&answer(&one, &invitation, 2, 1)), link_of(&answer(&other, &invitation, 3, 5))];
    assert_eq!(
        replies.each_ref().map(|reply| score(&answer(&sender, reply, 4, 3))),
        [[3, 1], [3, 5]]
    );
    for store in [&stranger, &other] {
        assert_eq!(receive_duel(store, &replies[0], id(5), at(3)), None);
    }
    assert_eq!(stranger.duels(), []);
}

#[test]
fn a_reply_goes_to_whoever_sent_the_invitation_on_a_shared_phone() {
    let [shared, friend] = [0; 2].map(|_| Memory::default().store());
    add_person(&shared, name("Sam"), id(1000), at(0)).unwrap();
    let reply = link_of(&answer(&friend, &invite(&shared), 2, 1));
    add_person(&shared, name("Lou"), id(2000), at(0)).unwrap();
    answer(&shared, &reply, 3, 2);
    assert_eq!(shared.duels(), []);
    switch_to(&shared, id(1000));
    assert_eq!(score(&shared.duel(reply.id).unwrap()), [2, 1]);
}

#[test]
fn no_stale_tab_link_or_backup_gives_a_touch_back() {
    let [phone, copy] = [0; 2].map(|_| Memory::default());
    let store = phone.store();
    let invitation = invite(&Memory::default().store());
    let duel = receive_duel(&store, &invitation, id(2), at(2)).unwrap();
    send(&phone, &copy);
    let key = store.duel(duel).unwrap().key();
    for aim in [0, 70] {
        play_in_duel(&store, key, 5, aim);
    }
    assert_eq!(receive_duel(&store, &invitation, id(3), at(3)), Some(duel));
    send(&copy, &phone);
    send(&phone, &copy);
    assert_eq!(copy.store().duel(duel).unwrap().duel.moves(), [70, 70, 70, 70, 70, 0]);
    assert_eq!(copy.snapshot(), phone.snapshot());
}

#[test]
fn a_cut_link_a_link_in_mid_turn_and_a_record_against_the_rules_are_refused() {
    let store = Memory::default().store();
    let invitation = invite(&store);
    let code = invitation.code();
    let mut half_played = DuelLink { id: id(9), ..invitation };
    half_played.duel.play(0);
    for code in (0..code.len()).map(|cut| &code[..cut]).chain([half_played.code().as_str()]) {
        assert_eq!(DuelLink::read(code), Err(LinkError::Damaged));
    }
    let text = export(&store);
    assert!(text.contains("[70,") && read_backup(&text.replace("[70,", "[101,")).is_err());
}

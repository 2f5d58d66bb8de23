//! Each recruit is a player of their own, on any phone, and none is dropped.

use sur_cent::features::backup::merge::ImportReport;
use sur_cent::features::club::commands::{
    make_recruits_card, recruits_on_offer, replaced_by, sign_recruit, take_up_career,
};
use sur_cent::features::club::migrate::separate_recruits;
use sur_cent::features::club::records::{Career, ClubQueries, SavedClub, card_of};
use sur_cent::features::player::commands::update_player;
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::rules::club::{Footballer, Side};
use sur_cent::rules::player::{CareerFigure, Identity, Player};
use sur_cent::storage::Store;

use super::manager::{phone, play};
use crate::backup::file::send;
use crate::support::{Memory, at, id, import_records, name, phone_from, read_backup};

/// Version 3's backups of two phones. One signed Diego and played a match, the other Farid and two.
const DIEGO: &str = include_str!("../../fixtures/release-3/recruit-one.json");
const FARID: &str = include_str!("../../fixtures/release-3/recruit-other.json");

fn club(store: &Store) -> SavedClub {
    store.club().unwrap()
}

fn sign(store: &Store, index: usize) -> Footballer {
    let recruit = recruits_on_offer(store, &club(store))[index].clone();
    sign_recruit(store, club(store).id, &recruit, at(9));
    recruit.player
}

/// Everyone who can play, with the matches on their card if they have one.
fn squad(store: &Store) -> Vec<String> {
    let teammates = club(store).teammates(&store.players());
    let mut lines = Vec::new();
    for teammate in &teammates {
        assert_eq!(teammates.iter().filter(|each| each.key == teammate.key).count(), 1);
        let card = store.player(teammate.id);
        let matches =
            card.map(|card| format!(" {}", store.career_of(&card)[CareerFigure::Matches]));
        lines.push(format!("{}{}", teammate.footballer.name, matches.unwrap_or_default()));
    }
    lines.sort();
    lines
}

/// Whoever stands for an id in a kept match is that id's player.
fn assert_matches_are_their_own(store: &Store) {
    let teammates = club(store).teammates(&store.players());
    for saved in Career::current(store, club(store).id).unwrap().matches {
        for player in saved.replay.game.players(Side::Home) {
            let teammate = teammates.iter().find(|each| Some(each.id) == card_of(player));
            assert!(
                teammate.is_none_or(|each| each.footballer.name == player.name),
                "{}",
                player.name
            );
        }
    }
}

fn restored(backup: &str) -> Memory {
    let phone = Memory::default();
    import_records(&phone.store(), &read_backup(backup).unwrap(), at(300));
    phone
}

#[test]
fn two_phones_that_sign_from_one_offer_keep_both_recruits_with_their_own_matches() {
    for matches in [[0, 0], [1, 0], [1, 2]] {
        let phones = [phone(1), Memory::default()];
        play(&phones[0].store(), 5);
        send(&phones[0], &phones[1]);
        for (index, phone) in phones.iter().enumerate() {
            let store = phone.store();
            let recruit = sign(&store, 2 * index);
            make_recruits_card(&store, club(&store).id, card_of(&recruit).unwrap(), at(10));
            play(&store, matches[index]);
        }
        send(&phones[0], &phones[1]);
        send(&phones[1], &phones[0]);
        for phone in &phones {
            let due = [format!("Diego {}", matches[0]), format!("Farid {}", matches[1])];
            assert_eq!(squad(&phone.store())[1..], due);
        }
    }
}

#[test]
fn two_backups_of_version_3_keep_the_two_recruits_who_shared_an_id() {
    let phones = [restored(DIEGO), restored(FARID)];
    for (phone, backup) in phones.iter().zip([FARID, DIEGO]) {
        let store = phone.store();
        import_records(&store, &read_backup(backup).unwrap(), at(400));
        assert_eq!(
            import_records(&store, &read_backup(backup).unwrap(), at(401)),
            ImportReport::default()
        );
        assert_eq!(squad(&store)[1..], ["Diego 1", "Farid 2"]);
    }
    // Each phone has now given a new id to the other's recruit.
    send(&phones[0], &phones[1]);
    send(&phones[1], &phones[0]);
    for phone in phones {
        assert_eq!(squad(&phone.store())[1..], ["Diego 1", "Farid 2"]);
        assert_matches_are_their_own(&phone.store());
    }
}

#[test]
fn two_cards_that_version_3_kept_as_one_player_open_as_two() {
    let phone = phone_from(include_str!("../../fixtures/release-3/recruits-as-twins.json"));
    let copy = Memory::default();
    send(&phone, &copy);
    separate_recruits(&phone.store());
    for store in [phone.store(), copy.store()] {
        assert_eq!(squad(&store), ["Alex 6", "Diego 1", "Farid 2"]);
        import_records(&store, &read_backup(FARID).unwrap(), at(400));
        take_up_career(&store, store.other_careers(id(1 << 8))[0].id);
        assert_eq!(squad(&store), ["Alex 7", "Diego 1", "Farid 2"]);
        assert_matches_are_their_own(&store);
    }
}

#[test]
fn a_recruit_whom_version_3_hid_behind_anothers_card_comes_back() {
    let phone = phone_from(include_str!("../../fixtures/release-3/recruit-behind-a-card.json"));
    let store = phone.store();
    assert_eq!(squad(&store), ["Alex 6", "Farid 1"]);
    separate_recruits(&store);
    assert_eq!(squad(&store), ["Alex 6", "Diego", "Farid 0"]);
    assert_matches_are_their_own(&store);
    let once = phone.snapshot();
    separate_recruits(&store);
    assert_eq!(phone.snapshot(), once);
}

#[test]
fn a_recruit_whose_card_is_renamed_stays_one_player() {
    let store = restored(DIEGO).store();
    let card = store.players().iter().find(|saved| saved.id != id(1)).unwrap().clone();
    let identity = Identity::new(name("Elsa"), Some(17), 10).unwrap();
    update_player(
        &store,
        card.id,
        Player::typed(identity, card.player.build(), card.player.stats()),
        card.look,
        at(400),
    );
    import_records(&store, &read_backup(DIEGO).unwrap(), at(401));
    assert_eq!(squad(&store), ["Alex 6", "Elsa 1"]);
}

#[test]
fn the_offer_outlasts_the_kick_off_and_still_gives_one_recruit() {
    let store = phone(1).store();
    play(&store, 5);
    let offer = recruits_on_offer(&store, &club(&store));
    play(&store, 4);
    assert_eq!(recruits_on_offer(&store, &club(&store)), offer);
    assert_eq!(sign(&store, 1), offer[1].player);
    assert_eq!(recruits_on_offer(&store, &club(&store)), []);
    play(&store, 1);
    assert_eq!(recruits_on_offer(&store, &club(&store)).len(), 3);
}

#[test]
fn no_signing_drops_a_recruit_and_whoever_leaves_the_five_is_named() {
    let store = phone(1).store();
    for season in 1..=7 {
        play(&store, 5);
        let five = || club(&store).line_up(&store.players()).map(|each| each.id);
        let recruit = recruits_on_offer(&store, &club(&store))[0].clone();
        let named = replaced_by(&club(&store), &store.players(), &recruit).map(|each| each.id);
        let before = five();
        sign(&store, 0);
        assert_eq!(named, before.into_iter().find(|id| !five().contains(id)));
        assert_eq!((named.is_some(), squad(&store).len()), (true, 1 + season));
    }
}

#[test]
fn an_outfield_recruit_plays_in_their_own_position_and_benches_no_card_while_a_reserve_plays() {
    let store = phone(1).store();
    for _ in 1..=3 {
        play(&store, 5);
        // An offer is in the order of the positions, so its last recruit is never a goalkeeper.
        let recruit = sign(&store, 2);
        let club = club(&store);
        let five = club.line_up(&store.players()).map(|each| each.id);
        let place = five.iter().position(|id| Some(*id) == card_of(&recruit)).unwrap();
        assert_eq!(club.tactics.formation.roles()[place], recruit.build.position());
        assert_eq!(five[0], store.players()[0].id);
    }
}

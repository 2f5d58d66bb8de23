//! A card's club edition, faces in links, remembered drills and the recruits' talents.

use sur_cent::features::club::commands::{
    add_club, choose_drill, delete_club_for_good, make_recruits_card, recruits_on_offer,
    replaced_by, sign_recruit,
};
use sur_cent::features::club::link::SharedTeam;
use sur_cent::features::club::migrate::migrate;
use sur_cent::features::club::records::{ClubQueries, MatchProgress, MemberKey, card_of};
use sur_cent::features::player::card::{Subject, describe};
use sur_cent::features::player::commands::restyle;
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::features::player::text::ENGLISH;
use sur_cent::rules::club::{Drill, Earnings, Side, Talent, recruits};
use sur_cent::rules::face::Face;
use sur_cent::rules::player::{Attribute, CardFrame, CareerFigure, Overall, Tenths};
use sur_cent::storage::Store;

use super::manager::{badge, phone, play, played, shared};
use crate::backup::file::send;
use crate::backup::release_3;
use crate::support::{Memory, at, id, save_alex};

fn card(store: &Store) -> Subject {
    Subject::of(&store.player(id(1)).unwrap(), store)
}

fn level(store: &Store) -> u16 {
    shared(store).team.players[0].build.draw().total()
}

#[test]
fn the_overall_runs_from_60_to_100_and_earns_a_frame_at_each_ten() {
    let overalls = [720, 725, 726, 779, 780, 840, 900, 959, 960].map(Overall::of_level);
    assert_eq!(overalls.map(|overall| overall.0), [60, 60, 61, 69, 70, 80, 90, 99, 100]);
    assert_eq!(overalls.map(|overall| overall.frame() as u8), [0, 0, 0, 0, 1, 2, 3, 3, 4]);
    assert_eq!(
        [Overall(99), Overall(100)].map(Overall::next_frame),
        [Some(CardFrame::Diamond), None]
    );
}

#[test]
fn a_card_gets_its_second_side_from_its_first_league_match_and_keeps_its_first() {
    let store = phone(1).store();
    let before = card(&store);
    assert_eq!(before.edition, None);
    play(&store, 1);
    let points = Earnings::of_match(&played(&store)[0].replay.game)[0].points;
    let after = card(&store);
    assert_eq!(after.club_side().unwrap().overall(), Overall::of_level(765 + points));
    assert_eq!(after.build(), shared(&store).team.players[0].build);
    assert_eq!(after.player.rating().overall, Tenths(679));
    let turned = Subject { is_turned: true, ..after };
    assert_eq!(describe(&turned, &ENGLISH), describe(&before, &ENGLISH));
}

#[test]
fn a_card_shows_its_best_club_even_once_that_club_is_gone() {
    let store = phone(1).store();
    play(&store, 4);
    let best = Overall::of_level(level(&store));
    add_club(&store, id(2 << 8), badge("Second"), at(3));
    play(&store, 1);
    assert!(Overall::of_level(level(&store)) < best);
    delete_club_for_good(&store, id(1 << 8));
    let edition = card(&store).edition.unwrap();
    assert_eq!((edition.overall(), edition.career[CareerFigure::Matches]), (best, 5));
}

#[test]
fn a_keepsake_shows_no_overall_and_reveals_no_frame() {
    let store = phone(1).store();
    restyle(&store, id(1), at(1), |look| look.extras.keepsake = true);
    for _ in 0..5 {
        play(&store, 1);
        let progress = MatchProgress::after(&store, played(&store).last().unwrap()).unwrap();
        assert_eq!(progress.rises[0].card_with_new_frame(&store), None);
    }
    assert!(level(&store) >= 780);
    assert_eq!(card(&store).message(&ENGLISH), "Alex · Sur Cent");
    assert!(!describe(&card(&store), &ENGLISH).contains("overall"));
}

#[test]
fn a_frame_is_new_after_exactly_one_match() {
    let store = phone(1).store();
    let mut reveals = Vec::new();
    for _ in 0..5 {
        let before = level(&store);
        play(&store, 1);
        let matches = played(&store);
        let progress = MatchProgress::after(&store, matches.last().unwrap()).unwrap();
        assert_eq!(progress.rank_before.is_some(), matches.len() > 1);
        if progress.rises[0].card_with_new_frame(&store).is_some() {
            reveals.push(before < 780 && level(&store) >= 780);
        }
    }
    assert_eq!(reveals, [true]);
    assert_eq!(MatchProgress::after(&store, &played(&store)[0]), None);
}

#[test]
fn a_face_and_a_club_edition_travel_in_links_and_backups() {
    let phone = phone(1);
    let store = phone.store();
    let face = Some(Face::of([7, 13, 7, 4, 4, 5]));
    assert_eq!(
        shared(&store).team.players.map(|each| each.face.is_some()),
        [false, true, true, true, true]
    );
    restyle(&store, id(1), at(1), |look| look.extras.face = face);
    play(&store, 2);
    assert_eq!(read_player_code(&player_code(&card(&store))), Ok(card(&store)));
    assert_eq!(SharedTeam::read(&shared(&store).code()).unwrap().team.players[0].face, face);
    let other = Memory::default();
    send(&phone, &other);
    assert_eq!(card(&other.store()), card(&store));
}

#[test]
fn the_cards_of_version_3_get_the_overall_that_they_trained_for_and_no_face() {
    let store = release_3::phone().store();
    migrate(&store);
    let mut trained = 0;
    for teammate in store.club().unwrap().teammates(&store.players()) {
        let Some(saved) = store.player(teammate.id) else { continue };
        assert_eq!(saved.look.extras.face, None);
        if teammate.training.spent() > 0 {
            assert_eq!(store.edition_of(&saved).unwrap().trained, teammate.footballer.build);
            trained += 1;
        }
    }
    assert!(trained > 0);
}

#[test]
fn a_drill_is_remembered_for_every_match_and_the_later_choice_wins_a_merge() {
    let phone = phone(1);
    let other = Memory::default();
    let store = phone.store();
    let alex = MemberKey::Player(id(1));
    choose_drill(&store, id(1 << 8), alex, Some(Drill::Finishing), at(1));
    send(&phone, &other);
    choose_drill(&other.store(), id(1 << 8), alex, Some(Drill::Passing), at(9));
    send(&other, &phone);
    play(&store, 3);
    let gains = store.club().unwrap().growth.members[&alex].training.gains();
    let drilled: u16 = Drill::Passing.attributes().iter().map(|each| gains[*each]).sum();
    assert_eq!((drilled, gains[Attribute::Shooting]), (level(&store) - 765, 0));
}

#[test]
fn each_offer_has_a_specialist_a_weaker_prospect_and_a_stronger_veteran() {
    for season in 1..7 {
        let mut offer = recruits(season as u64, season, 800, &[]);
        offer.sort_by_key(|recruit| recruit.talent as u8);
        let overalls: Vec<_> =
            offer.iter().map(|each| (each.talent, each.player.overall().0)).collect();
        assert_eq!(
            overalls,
            [(Talent::Specialist, 73), (Talent::Prospect, 69), (Talent::Veteran, 81)]
        );
    }
}

#[test]
fn a_prospect_learns_half_as_fast_again_and_a_veteran_not_at_all_even_as_a_card() {
    for (talent, halves) in [(Talent::Specialist, 2), (Talent::Prospect, 3), (Talent::Veteran, 0)] {
        let store = phone(1).store();
        // The offer is signed during the next season, so that its talents have been stored.
        play(&store, 6);
        let offer = recruits_on_offer(&store, &store.club().unwrap());
        let recruit = offer.iter().find(|recruit| recruit.talent == talent).unwrap();
        let card = card_of(&recruit.player).unwrap();
        sign_recruit(&store, id(1 << 8), recruit, at(9));
        make_recruits_card(&store, id(1 << 8), card, at(9));
        assert_eq!(store.player(card).unwrap().look.extras.face, recruit.player.face);
        play(&store, 1);
        let game = played(&store).pop().unwrap().replay.game;
        let place = game.players(Side::Home).position(|each| card_of(each) == Some(card)).unwrap();
        let training = store.club().unwrap().growth.members[&MemberKey::Player(card)].training;
        assert_eq!(training.spent(), Earnings::of_match(&game)[place].points * halves / 2);
    }
}

#[test]
fn in_a_team_of_five_cards_a_recruit_replaces_the_player_who_was_named() {
    let store = phone(1).store();
    for number in 2..6 {
        save_alex(&store, number, "", at(1));
    }
    play(&store, 5);
    let club = store.club().unwrap();
    let recruit = &recruits_on_offer(&store, &club)[0];
    let replaced = replaced_by(&club, &store.players(), recruit).unwrap().id;
    let before = club.line_up(&store.players()).map(|each| each.id);
    sign_recruit(&store, club.id, recruit, at(9));
    let after = store.club().unwrap().line_up(&store.players()).map(|each| each.id);
    let signed = card_of(&recruit.player).unwrap();
    let expected = before.map(|id| if id == replaced { signed } else { id });
    assert!(expected.iter().all(|id| after.contains(id)));
    assert_eq!(store.players().len(), 5);
}

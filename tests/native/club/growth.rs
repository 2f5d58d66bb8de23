//! Levels, training, recruits and careers. Their pace is checked by `examples/balance`.

use proptest::prelude::*;
use strum::IntoEnumIterator;
use sur_cent::features::club::commands::{
    add_club, begin_friendly, begin_league_match, choose_drill, delete_club, make_recruits_card,
    recruits_on_offer, restore_club, set_manual_training, sign_recruit, train_team,
};
use sur_cent::features::club::link::SharedTeam;
use sur_cent::features::club::migrate::migrate;
use sur_cent::features::club::records::{
    ClubQueries, MemberKey, SavedClub, SavedMatch, card_of, season_aim,
};
use sur_cent::features::player::commands::{delete_player, restore_player};
use sur_cent::features::player::records::{Look, PlayerQueries, SavedPlayer};
use sur_cent::rules::club::{
    AIM_POINTS, Change, Drill, Earnings, Entrant, Era, SeasonAim, Side, Training, starting_level,
};
use sur_cent::rules::player::{Attribute, Build, CareerFigure, Draw, Player, Position};
use sur_cent::rules::season::Style;
use sur_cent::storage::{Id, Records, Store};

use super::aiming::{aim_match, in_the_gap};
use super::manager::{badge, finish, phone, play, played, shared};
use crate::backup::file::{export, send};
use crate::backup::release_2;
use crate::support::{
    Memory, alex_with, at, id, import_records, read_backup, save_alex, seeded, tidy,
};

const DAY: u32 = 86_400;

fn club(store: &Store) -> SavedClub {
    store.club().unwrap()
}

fn levels(store: &Store) -> [u16; 5] {
    club(store).team(&store.players()).players.map(|player| player.build.draw().total())
}

fn to_spend(store: &Store) -> u16 {
    club(store).trainees(&played(store), &store.players()).iter().map(|(_, points)| points).sum()
}

/// It is the same whether the points are spent or not.
fn worth(store: &Store) -> u16 {
    levels(store).iter().sum::<u16>() + to_spend(store)
}

fn career(store: &Store, card: Id) -> [u16; 7] {
    store.career_of(&store.player(card).unwrap()).into_array()
}

fn save_typed_960(store: &Store, number: u32) {
    let build = Build::even(Position::Forward, Draw::new(960, 0).unwrap().chosen(true));
    let alex = alex_with("");
    let player = Player::typed(alex.identity().clone(), build, alex.stats());
    store.put(&SavedPlayer::new(id(number), player, Look::default(), 0));
}

#[test]
fn a_drawn_total_starts_from_720_to_780_and_a_typed_one_at_750() {
    let level = |total, is_typed| starting_level(Draw::new(total, 0).unwrap().chosen(is_typed));
    assert_eq!([720, 840, 900, 960].map(|total| level(total, false)), [720, 750, 765, 780]);
    assert_eq!([720, 960].map(|total| level(total, true)), [750, 750]);
}

#[test]
fn the_four_drills_share_out_the_sixteen_attributes() {
    let mut all: Vec<_> = Drill::iter().flat_map(Drill::attributes).collect();
    assert!(all.iter().enumerate().all(|(index, each)| each.group() as usize == index % 4));
    all.sort_by_key(|each| *each as usize);
    assert_eq!(all, Attribute::iter().collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn training_obeys_the_creator_stops_at_960_and_lowers_nothing(
        position in 0..4_usize, style in 0..3_usize, total in 720..=960_u16,
        sessions in prop::collection::vec((3..12_u16, 0..5_usize), 40),
    ) {
        let card = Style::of(Position::from_repr(position).unwrap())[style].preset(Draw::new(total, 0).unwrap());
        let mut training = Training::from_level(starting_level(card.draw()));
        for (points, drill) in sessions {
            let before = training.build(&card);
            let drill = Drill::iter().nth(drill);
            training = training.after(&card, points, drill);
            let after = training.build(&card);
            prop_assert_eq!(after.draw().total(), (before.draw().total() + points).min(960));
            prop_assert_eq!(Build::new(card.position(), after.draw(), after.values()), Ok(after));
            prop_assert!(Attribute::iter().all(|each| after.value(each) >= before.value(each)));
            for wanted in drill.into_iter().flat_map(Drill::attributes) {
                let share = after.budget(wanted.group()) - before.budget(wanted.group());
                prop_assert_eq!(after.value(wanted), (before.value(wanted) + share).min(100));
            }
        }
    }
}

#[test]
fn a_match_earns_points_once_and_never_changes_the_card() {
    let phone = phone(1);
    let other = Memory::default();
    let store = phone.store();
    let card = phone.store().player(id(1));
    set_manual_training(&store, club(&store).id, true, at(0));
    assert_eq!((levels(&store), to_spend(&store)), ([765, 720, 720, 720, 720], 0));
    begin_friendly(&store, shared(&store), id(77), at(1));
    finish(&store, id(77), Change::None);
    assert_eq!((to_spend(&store), career(&store, id(1))), (0, [0; 7]));

    play(&store, 1);
    let earned = Earnings::of_match(&played(&store)[0].replay.game);
    assert!(earned.iter().all(|each| each.points >= 3));
    assert_eq!(to_spend(&store), earned.iter().map(|each| each.points).sum::<u16>());
    let due = worth(&store);
    let unspent = export(&store);
    send(&phone, &other);
    choose_drill(&store, club(&store).id, MemberKey::Player(id(1)), Some(Drill::Defending), at(2));
    for _ in 0..2 {
        train_team(&store, club(&store).id);
        train_team(&other.store(), club(&store).id);
    }
    assert_eq!(levels(&store)[0], 765 + earned[0].points);
    send(&other, &phone);
    send(&phone, &other);
    import_records(&store, &read_backup(&unspent).unwrap(), at(5));
    assert_eq!((worth(&store), to_spend(&store), club(&store)), (due, 0, club(&other.store())));
    assert_eq!((store.player(id(1)), career(&store, id(1))[1]), (card, 1));
    assert_eq!(SharedTeam::read(&shared(&store).code()).unwrap().team.level(), due / 5);
}

#[test]
fn a_card_that_is_made_again_starts_again_and_one_that_is_edited_keeps_its_level() {
    let store = phone(1).store();
    play(&store, 2);
    let trained = levels(&store)[0];
    delete_player(&store, id(1), at(5));
    save_alex(&store, 2, "", at(6));
    assert_eq!((levels(&store)[0], to_spend(&store), career(&store, id(2))), (765, 0, [0; 7]));
    delete_player(&store, id(2), at(7));
    restore_player(&store, id(1));
    assert_eq!(levels(&store)[0], trained);
    save_typed_960(&store, 1);
    assert_eq!((levels(&store)[4], to_spend(&store)), (trained, 0));
}

#[test]
fn a_season_reaches_the_card_as_a_career_and_the_next_kick_off_adds_nothing() {
    let store = phone(1).store();
    set_manual_training(&store, club(&store).id, true, at(0));
    for _ in 0..5 {
        let begun = begin_league_match(&store, at(1)).unwrap();
        aim_match(&store, begun, in_the_gap);
    }
    let matches = played(&store);
    let league = club(&store).league(&played(&store));
    assert!(league.finish().unwrap().is_title());
    assert_eq!(season_aim(&league, &matches[0]), SeasonAim::TwoWins);
    let own = |saved: &SavedMatch| Earnings::of_match(&saved.replay.game);
    let points: u16 = matches.iter().flat_map(own).map(|each| each.points).sum();
    assert_eq!(to_spend(&store), points + 5 * AIM_POINTS);
    let count = |figure| matches.iter().map(|each| own(each)[0].figures[figure]).sum::<u16>();
    let award = u16::from(card_of(&league.best_player().unwrap().player) == Some(id(1)));
    assert_eq!(
        career(&store, id(1)),
        [1, 5, 0, count(CareerFigure::Assists), count(CareerFigure::Saves), 1, award]
    );

    let due = worth(&store);
    begin_league_match(&store, at(2));
    assert_eq!((worth(&store), club(&store).season_number()), (due, 2));
    play(&store, 1);
    assert_eq!(career(&store, id(1))[..2], [2, 6]);
    assert!(club(&store).growth.champions.is_empty());
}

#[test]
fn the_club_that_won_the_division_is_remembered() {
    let store = phone(3).store();
    play(&store, 5);
    let champions = club(&store).league(&played(&store)).table()[0].club;
    assert_ne!(champions, Entrant::OWN);
    play(&store, 1);
    assert_eq!(club(&store).growth.champions, [(champions, 1)].into());
}

#[test]
fn one_recruit_a_season_replaces_a_reserve_and_keeps_their_level_as_a_card() {
    let phone = phone(1);
    let other = Memory::default();
    let store = phone.store();
    let ours = id(1 << 8);
    play(&store, 4);
    assert_eq!(recruits_on_offer(&store, &club(&store)), []);
    play(&store, 1);
    send(&phone, &other);
    let offer = recruits_on_offer(&store, &club(&store));
    let recruit = card_of(&offer[0].player).unwrap();
    sign_recruit(&store, ours, &offer[0], at(9));
    sign_recruit(&store, ours, &offer[1], at(9));
    sign_recruit(&other.store(), ours, &offer[0], at(9));
    send(&other, &phone);
    assert_eq!(
        (offer.len(), &club(&store).growth.recruits[..]),
        (3, &[offer[0].player.clone()][..])
    );

    play(&store, 1);
    assert!(played(&store)[0].replay.game.team(Side::Home).players.contains(&offer[0].player));
    let before = levels(&store);
    make_recruits_card(&store, ours, recruit, at(9));
    assert_eq!(store.player(recruit).unwrap().player.build().without_seed(), offer[0].player.build);
    assert_eq!((levels(&store), career(&store, recruit)[1]), (before, 1));
    assert_eq!(club(&store).teammates(&store.players()).len(), 2);
    for number in 10..15 {
        save_typed_960(&store, number);
    }
    assert!(club(&store).line_up(&store.players()).iter().any(|each| each.id == recruit));
}

#[test]
fn a_club_of_version_2_keeps_its_league_and_the_strength_of_its_players() {
    let stored = release_2::phone().store();
    let imported = Memory::default().store();
    let look = |store: &Store| {
        let club = club(store);
        (club.team(&store.players()), club.league(&played(store)), club.finishes)
    };
    import_records(&imported, &read_backup(&export(&stored)).unwrap(), at(400));
    migrate(&stored);
    let before = look(&stored);
    let cards = before
        .0
        .players
        .iter()
        .filter_map(|player| Some((player, stored.player(Id::from_bits(player.card?))?)));
    assert!(cards.clone().count() > 0);
    assert!(
        cards.into_iter().all(|(player, card)| player.build == card.player.build().without_seed())
    );
    for store in [&stored, &imported] {
        assert_eq!((look(store), club(store).era()), (before.clone(), Era::Version2));
        save_typed_960(store, 999);
        let teammates = club(store).teammates(&store.players());
        assert_eq!(teammates.iter().find(|each| each.id == id(999)).unwrap().training.level(), 750);
        play(store, 6);
        assert_eq!(club(store).era(), Era::Season(club(store).season_number()));
    }
}

#[test]
fn a_second_club_has_levels_of_its_own_and_a_deleted_one_waits_thirty_days() {
    let phone = phone(1);
    let other = Memory::default();
    let store = phone.store();
    let first = id(1 << 8);
    let second = id(2 << 8);
    play(&store, 2);
    let trained = levels(&store);
    add_club(&store, second, badge("Second"), at(3));
    assert_eq!(levels(&store)[0], 765);
    play(&store, 1);
    assert_eq!(career(&store, id(1))[..2], [2, 3]);

    send(&phone, &other);
    delete_club(&store, first, at(DAY));
    send(&phone, &other);
    assert_eq!((store.clubs().len(), other.store().clubs().len()), (1, 2));
    tidy(&store, at(31 * DAY - 1));
    restore_club(&store, first);
    assert_eq!((levels(&store), played(&store).len()), (trained, 2));

    delete_club(&store, first, at(DAY));
    tidy(&store, at(31 * DAY));
    assert_eq!((store.keys::<SavedClub>(), store.table::<SavedMatch>().len()), (vec![second], 1));
    assert_eq!((club(&store).id, career(&store, id(1))[1]), (second, 3));
}

#[test]
fn a_level_against_the_rules_is_refused() {
    let store = phone(1).store();
    play(&store, 1);
    let text = export(&store);
    for (good, bad) in [
        ("\"start\":765", "\"start\":960"),
        ("\"start\":720", "\"start\":719"),
        ("\"4\":{", "\"6\":{"),
    ] {
        assert!(text.contains(good) && read_backup(&text.replacen(good, bad, 1)).is_err(), "{bad}");
    }
}

#[test]
fn a_recruit_signed_seasons_ago_on_another_phone_joins_a_club_that_has_room() {
    let phone = phone(1);
    let other = Memory::default();
    let store = phone.store();
    play(&store, 5);
    send(&phone, &other);
    let offer = recruits_on_offer(&store, &club(&store));
    sign_recruit(&other.store(), id(1 << 8), &offer[0], at(9));
    play(&store, 11);
    send(&other, &phone);
    assert_eq!(club(&store).growth.recruits, [offer[0].player.clone()]);
}

//! A club in storage, in links and in backups.
//!
//! The links' pins were computed by a separate implementation of docs/formats.md.

use serde_json::Value;
use sur_cent::features::club::commands::{
    begin_friendly, begin_league_match, change_club, count_friendly, found_club, recruits_on_offer,
    restore_figures, sign_recruit, start_second_half, swap_places, watch_match,
};
use sur_cent::features::club::link::{Replay, SharedTeam};
use sur_cent::features::club::records::{CURRENT_CLUB, ClubQueries, ReplacedFigures, SavedMatch};
use sur_cent::features::player::commands::{delete_player, put_draft, restore_player};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::rules::club::{
    Badge, Change, FULL_TIME, HALF_TIME, Plan, ROUNDS, Side, Standing, score,
};
use sur_cent::rules::colour::Colour;
use sur_cent::rules::player::Stat;
use sur_cent::storage::{Id, LinkError, Store, record_text};

use crate::backup::file::{export, half_made, send};
use crate::backup::release_2::{with_rivalry_of, without_growth};
use crate::support::{
    Memory, alex_with, at, hear, id, import_records, read_backup, report, save_alex,
};

fn pins() -> Value {
    serde_json::from_str(include_str!("../../fixtures/club-v2.json")).unwrap()
}

fn codes(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|code| code.as_str().unwrap())
}

pub fn badge(name: &str) -> Badge {
    Badge { name: name.parse().unwrap(), shirt: Colour([0; 3]), trim: Colour([9; 3]) }
}

/// A phone with the club `number`, and Alex as its one card.
pub fn phone(number: u32) -> Memory {
    let phone = Memory::default();
    found_club(&phone.store(), id(number << 8), badge(&format!("Club {number}")), at(0));
    save_alex(&phone.store(), number, "", at(number));
    phone
}

pub fn finish(store: &Store, id: Id, change: Change) -> SavedMatch {
    watch_match(store, id, FULL_TIME);
    start_second_half(store, id, change);
    watch_match(store, id, FULL_TIME);
    store.saved_match(id).unwrap()
}

pub fn play(store: &Store, matches: u32) {
    for number in 0..matches {
        assert!(
            finish(store, begin_league_match(store, at(number)).unwrap(), Change::None).is_over()
        );
    }
}

pub fn played(store: &Store) -> Vec<SavedMatch> {
    store.played(&store.club().unwrap())
}

pub fn shared(store: &Store) -> SharedTeam {
    let club = store.club().unwrap();
    SharedTeam::read(&club.shared_team(&store.players(), at(1)).code()).unwrap()
}

#[test]
fn links_keep_their_team_and_their_match_for_ever() {
    let pins = pins();
    let friend = SharedTeam::read(pins["team"].as_str().unwrap()).unwrap();
    assert_eq!(SharedTeam::read(&friend.code()).unwrap(), friend);
    assert_eq!((friend.team.badge.name.as_str(), friend.team.level()), ("Les Renards", 836));
    let replay = Replay::read(pins["match"].as_str().unwrap()).unwrap();
    assert_eq!(Replay::read(&replay.code()).unwrap(), replay);
    assert_eq!(*replay.game.team(Side::Home), friend.team);
    assert_eq!(replay.game.player(Side::Home, 4, FULL_TIME).name.as_str(), "Tom");
    assert_eq!(score(&replay.game.events()).into_array(), [7, 4]);
}

#[test]
fn a_forged_cut_or_newer_link_is_refused() {
    let pins = pins();
    for code in codes(&pins["forged_teams"]).chain(pins["match"].as_str()) {
        assert_eq!(SharedTeam::read(code), Err(LinkError::Damaged), "{code}");
    }
    let whole = pins["match"].as_str().unwrap();
    for code in codes(&pins["forged_matches"]).chain((0..whole.len()).map(|cut| &whole[..cut])) {
        assert_eq!(Replay::read(code), Err(LinkError::Damaged), "{code}");
    }
    let newer = |kind: &str| pins["next_model"][kind].as_str().unwrap().to_owned();
    assert_eq!(SharedTeam::read(&newer("team")), Err(LinkError::UnknownVersion));
    assert_eq!(Replay::read(&newer("match")), Err(LinkError::UnknownVersion));
}

#[test]
fn a_team_link_is_short_even_with_the_longest_latin_names() {
    let mut friend = shared(&phone(1).store());
    friend.team.badge.name = "Maximilienne-Éléonore du Verge".parse().unwrap();
    for player in &mut friend.team.players {
        player.name = friend.team.badge.name.clone();
    }
    assert!(friend.code().len() < 550);
}

#[test]
fn a_match_is_dealt_once_and_its_first_half_time_choice_stands() {
    let phone = phone(1);
    let tab = phone.store();
    let other_tab = phone.store();
    let id = begin_league_match(&tab, at(1)).unwrap();
    let dealt = tab.saved_match(id).unwrap();
    change_club(&other_tab, at(2), |club| club.tactics.plan = Plan::Counter);
    assert_eq!(begin_league_match(&other_tab, at(3)), Some(id));
    start_second_half(&tab, id, Change::Plan(Plan::Counter));
    assert_eq!(tab.saved_match(id), Some(dealt));

    watch_match(&tab, id, FULL_TIME);
    watch_match(&other_tab, id, 3);
    assert_eq!(tab.saved_match(id).unwrap().watched, HALF_TIME);
    start_second_half(&tab, id, Change::Plan(Plan::Press));
    let ended = finish(&other_tab, id, Change::None);
    assert_eq!(ended.replay.game.change(Side::Home), Some(&Change::Plan(Plan::Press)));
}

#[test]
fn editing_or_deleting_a_player_breaks_no_line_up_and_rewrites_no_match() {
    let store = phone(1).store();
    swap_places(&store, 0, 4, at(1));
    play(&store, 1);
    let before = played(&store);
    assert_eq!(before[0].replay.game.team(Side::Home).players[4].name.as_str(), "Alex");
    save_alex(&store, 1, "name=Alexe speed=60 stamina=60", at(9));
    assert_eq!(shared(&store).team.players[4].name.as_str(), "Alexe");
    delete_player(&store, id(1), at(10));
    assert_eq!(shared(&store).team.players[4].name.as_str(), "Bix");
    assert_eq!(played(&store), before);
    restore_player(&store, id(1));
    assert_eq!(shared(&store).team.players[4].name.as_str(), "Alexe");
}

#[test]
fn typed_statistics_weigh_on_no_match() {
    let scores = ["goals=0 saves=0", "goals=999 saves=999"].map(|figures| {
        let store = phone(1).store();
        save_alex(&store, 1, figures, at(5));
        play(&store, 5);
        played(&store).iter().map(|saved| saved.replay.game.events()).collect::<Vec<_>>()
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn figures_that_an_earlier_version_replaced_come_back_even_seasons_later() {
    let store = phone(1).store();
    let own = alex_with("");
    let season = store.club().unwrap().season;
    store.put(&ReplacedFigures { card: id(1), season, stats: own.stats(), simulated: false });
    save_alex(&store, 1, "goals=0 saves=7", at(1));
    put_draft(&store, &half_made(1, "age=30"));
    play(&store, 7);
    assert_eq!(store.player(id(1)).unwrap().player.stats().values()[Stat::Saves], 7);

    restore_figures(&store, id(1), at(11));
    assert_eq!(store.player(id(1)).unwrap().player, own);
    assert_eq!(store.draft(id(1)).unwrap().draft.player().unwrap().identity().age(), Some(30));
    assert!(store.keys::<ReplacedFigures>().is_empty());
}

#[test]
fn both_friends_count_a_match_once() {
    let sender = phone(1);
    let friend = phone(2);
    let stranger = phone(3);
    let team = shared(&sender.store());
    let begun = id(77);
    begin_friendly(&friend.store(), team.clone(), begun, at(1));
    assert_eq!(friend.store().rivalry(id(2 << 8), team.club), None);
    let replay = Replay::read(&finish(&friend.store(), begun, Change::None).replay.code()).unwrap();
    for phone in [&sender, &sender, &friend, &stranger] {
        count_friendly(&phone.store(), &replay);
    }
    let scores = |phone: &Memory, club| {
        Some(
            phone
                .store()
                .rivalry(phone.store().club()?.id, club)?
                .matches
                .iter()
                .map(|score| score.goals)
                .collect::<Vec<_>>(),
        )
    };
    let [home, away] = score(&replay.game.events()).into_array();
    assert_eq!(scores(&friend, team.club), Some(vec![[home, away]]));
    assert_eq!(scores(&sender, replay.home), Some(vec![[away, home]]));
    assert_eq!((scores(&stranger, team.club), scores(&stranger, replay.home)), (None, None));
}

#[test]
fn a_club_moves_between_phones_and_nothing_counts_twice() {
    let one = phone(1);
    let other = Memory::default();
    let friend = shared(&phone(2).store());
    let friendly = |phone: &Memory, number| {
        let store = phone.store();
        begin_friendly(&store, friend.clone(), id(number), at(1));
        finish(&store, id(number), Change::None);
    };
    play(&one.store(), 2);
    friendly(&one, 70);
    let mut expected = report(|report| {
        report.players.added = 1;
        report.settings = 1;
        report.clubs.matches = 3;
        report.clubs.rivalries = 1;
    });
    expected.clubs.added.push("Club 1".to_owned());
    assert_eq!(send(&one, &other), expected);
    assert_eq!(other.snapshot(), one.snapshot());

    play(&other.store(), 5);
    friendly(&other, 71);
    friendly(&one, 72);
    change_club(&one.store(), at(50), |club| club.tactics.plan = Plan::Press);
    send(&other, &one);
    send(&one, &other);
    assert_eq!(other.snapshot(), one.snapshot());
    let club = one.store().club().unwrap();
    assert_eq!(
        (club.season_number(), played(&one.store()).len(), club.tactics.plan),
        (2, 2, Plan::Press)
    );
    assert_eq!(one.store().rivalry(club.id, friend.club).unwrap().matches.len(), 3);
}

#[test]
fn another_club_comes_in_beside_this_phones_own() {
    let ours = phone(2);
    let theirs = phone(1);
    play(&ours.store(), 1);
    play(&theirs.store(), 3);
    send(&theirs, &ours);
    assert_eq!(played(&ours.store()).len(), 1);
    ours.store().set(CURRENT_CLUB, Some(id(1 << 8)));
    assert_eq!(played(&ours.store()).len(), 3);

    let only_founded = phone(3);
    send(&theirs, &only_founded);
    assert_eq!(played(&only_founded.store()).len(), 3);
}

#[test]
fn a_tab_that_wrote_over_a_later_minute_gives_it_back() {
    let phone = phone(1);
    let store = phone.store();
    let id = begin_league_match(&phone.store(), at(1)).unwrap();
    let early = store.saved_match(id).unwrap();
    let lost = record_text(&finish(&store, id, Change::None));
    phone.store().put(&early);
    hear(&store, &format!("sur-cent:match:{id}"), Some(&lost), at(2));
    assert!(store.saved_match(id).unwrap().is_over());
}

#[test]
fn a_hundred_seasons_stay_small() {
    let phone = phone(1);
    let store = phone.store();
    for _ in 0..100 {
        play(&store, u32::try_from(ROUNDS).unwrap());
        let club = store.club().unwrap();
        sign_recruit(&store, club.id, &recruits_on_offer(&store, &club)[0], at(9));
    }
    assert_eq!(phone.store().club().unwrap().season_number(), 100);
    // Every recruit stays, with their training and their career. All the rest is no larger than after a few seasons.
    let recruits = store.club().unwrap().growth.recruits.len();
    let bytes = export(&store).len();
    assert!(recruits == 100 && bytes < 25_000 + 330 * recruits, "{recruits}, {bytes}");
}

#[test]
fn a_backup_keeps_a_club_for_ever() {
    let text = include_str!("../../fixtures/backup-club-v2.json");
    let store = Memory::default().store();
    import_records(&store, &read_backup(text).unwrap(), at(0));
    assert_eq!(without_growth(&export(&store)), with_rivalry_of(text, "90000000a1", "8000000100"));
    let club = store.club().unwrap();
    let played = played(&store);
    assert_eq!((club.season_number(), played.len()), (2, 2));
    let points = club.league(&played).table().map(Standing::points);
    assert_eq!(points, [6, 3, 3, 3, 1, 1]);
    for (good, bad) in [
        ("\"watched\":40", "\"watched\":41"),
        ("\"finishes\":[[4,", "\"finishes\":[[5,"),
        ("\"code\":\"2", "\"code\":\"2a"),
    ] {
        assert!(text.contains(good) && read_backup(&text.replacen(good, bad, 1)).is_err(), "{bad}");
    }
}

//! Models 2 and 3: shots that are aimed or kept out, in a match, its record and its link.

use proptest::prelude::*;
use sur_cent::features::club::commands::{
    aim_shot, begin_friendly, begin_league_match, hide_gap, pass_shot, start_second_half,
    watch_match,
};
use sur_cent::features::club::link::Replay;
use sur_cent::features::club::records::{ClubQueries, SavedMatch};
use sur_cent::rules::club::{
    Aiming, Chance, Change, Contest, Division, Entrant, Event, FULL_TIME, Match, Pyramid, Side,
    reserve, score,
};
use sur_cent::rules::player::Position;
use sur_cent::rules::shot::{Keeper, KeeperKind, SearchStyle, ShotOutcome};
use sur_cent::storage::{Id, LinkError, Store, record_text};

use super::five_a_side::first_half;
use super::manager::{finish, phone, shared};
use crate::backup::file::send;
use crate::support::{Memory, at, hear, id, import_records, name, read_backup, seeded};

fn any_aiming(seed: u64) -> Aiming {
    let kind = KeeperKind::from_repr(usize::try_from(seed % 7).unwrap()).unwrap();
    Aiming::against(kind.keeper(seed), SearchStyle::of(seed))
}

fn without_minutes(events: &[Event]) -> Vec<Event> {
    events.iter().map(|event| Event { minute: 0, ..*event }).collect()
}

fn miss(chance: &Chance) -> u16 {
    if chance.shot.gap().first() == 0 { 100 } else { 0 }
}

/// Takes every shot of the half, with the aim that `aim` gives.
pub fn aim_half(store: &Store, id: Id, aim: fn(&Chance) -> u16) {
    let open = |saved: SavedMatch| {
        saved.replay.game.chances().iter().find_map(|chance| saved.open_chance(chance.event.minute))
    };
    while let Some(chance) = open(store.saved_match(id).unwrap()) {
        aim_shot(store, id, chance.event.minute, chance.shot.aims().len(), aim(&chance));
    }
    watch_match(store, id, FULL_TIME);
}

pub fn aim_match(store: &Store, id: Id, aim: fn(&Chance) -> u16) -> SavedMatch {
    aim_half(store, id, aim);
    start_second_half(store, id, Change::None);
    aim_half(store, id, aim);
    store.saved_match(id).unwrap()
}

pub fn in_the_gap(chance: &Chance) -> u16 {
    chance.shot.gap().last()
}

/// Misses every shot with all its touches and hides every gap, which makes the longest link.
fn miss_every_shot(game: &mut Match) {
    for minute in 1..=game.last_minute() {
        if game.threat(minute).is_some() {
            game.set_aims(minute, &[minute]);
        }
        while let Some(mut chance) = game.chance(minute).filter(|it| it.shot.outcome().is_none()) {
            chance.shot.aim(miss(&chance));
            game.set_aims(minute, chance.shot.aims());
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn with_no_aim_it_is_model_1_and_an_aim_changes_nothing_before_its_shot(seed: u64) {
        let plain = first_half(seed);
        let mut game = plain.clone().with_aiming(any_aiming(seed));
        let whole = game.clone().left_to_itself();
        prop_assert_eq!(without_minutes(&whole.events()), without_minutes(&plain.left_to_itself().events()));
        let shots: Vec<_> = whole.events().into_iter().filter(|event| event.contest.kind() == Contest::Shot).collect();
        prop_assert!(shots.windows(2).all(|pair| pair[0].minute < pair[1].minute));
        prop_assert!(game.events().iter().all(|event| event.minute <= 20) && whole.events().iter().all(|event| event.minute <= 40));
        let first_away_shot = |half| shots.iter().find(|shot| shot.side == Side::Away && (shot.minute - 1) / 20 == half).copied();
        let threats: Vec<_> = whole.threats().iter().map(|threat| threat.event).collect();
        prop_assert_eq!(threats, (0..2).filter_map(first_away_shot).collect::<Vec<_>>());
        prop_assert!(whole.chances().iter().all(|it| it.event.contest != Contest::FreeKick || it.shot.keeper() == Keeper::Wall));
        if let Some(chance) = game.chances().pop() {
            let before = game.events();
            let index = before.iter().position(|event| *event == chance.event).unwrap();
            game.set_aims(chance.event.minute, &[in_the_gap(&chance)]);
            prop_assert_eq!(&game.events()[..index], &before[..index]);
            prop_assert!(game.events()[index].is_goal() && game.has_sound_aims());
        }
    }

    #[test]
    fn a_link_carries_every_aim_and_stays_short_whatever_the_names(
        seed in 0..1_u64 << 39, letter in prop::sample::select(&["a", "é", "語", "🦊"]),
    ) {
        let long = name(&letter.repeat(30));
        let [home, away] = [Side::Home, Side::Away].map(|side| {
            let mut team = first_half(seed).team(side).clone();
            team.badge.name = long.clone();
            team.players.iter_mut().for_each(|player| player.name = long.clone());
            team
        });
        let mut replay = Replay::new(Id::from_bits(seed), (id(1), home), away, any_aiming(seed));
        miss_every_shot(&mut replay.game);
        let mut player = reserve(Position::Forward, 5, &[]);
        player.name = long;
        replay.game = replay.game.with_changes(Change::Substitute { place: 0, player }, Change::None).unwrap();
        miss_every_shot(&mut replay.game);
        prop_assert_eq!(score(&replay.game.events())[Side::Home], 0);
        prop_assert_eq!(&Replay::read(&replay.code()).unwrap(), &replay);
        prop_assert!(replay.link_code().len() <= 820);
        prop_assert_eq!(Replay::read(&replay.link_code()).unwrap().game.events(), replay.game.events());
    }
}

#[test]
fn a_link_with_an_aim_that_is_no_touch_is_refused() {
    let store = phone(1).store();
    let replay = aim_match(&store, begin_league_match(&store, at(1)).unwrap(), in_the_gap).replay;
    assert_eq!(replay.link_code(), replay.code());
    let chance = replay.game.chances().pop().unwrap();
    let minute = chance.event.minute;
    let aim = in_the_gap(&chance);
    for (minute, aims) in
        [(minute, &[aim, aim][..]), (minute, &[101]), (minute - 1, &[aim]), (41, &[])]
    {
        let mut forged = replay.clone();
        forged.game.set_aims(minute, aims);
        assert_eq!(Replay::read(&forged.code()), Err(LinkError::Damaged), "{minute} {aims:?}");
    }
}

#[test]
fn no_tab_backup_or_setting_gives_a_touch_back() {
    let phone = phone(1);
    let copy = Memory::default();
    let store = phone.store();
    let id = begin_league_match(&phone.store(), at(1)).unwrap();
    let chances = || store.saved_match(id).unwrap().replay.game.chances();
    let [first, second] = [0, 1].map(|index| chances()[index].clone());
    pass_shot(&store, id, first.event.minute);
    aim_shot(&store, id, first.event.minute, 0, in_the_gap(&first));
    assert_eq!(chances()[0], first);

    let minute = second.event.minute;
    aim_shot(&store, id, minute, 0, miss(&second));
    send(&phone, &copy);
    let early = store.saved_match(id).unwrap();
    aim_shot(&store, id, minute, 0, 50);
    pass_shot(&store, id, minute);
    aim_shot(&store, id, minute, 1, miss(&second));
    let lost = record_text(&store.saved_match(id).unwrap());
    phone.store().put(&early);
    hear(&store, &format!("sur-cent:match:{id}"), Some(&lost), at(2));
    send(&copy, &phone);
    assert_eq!(chances()[1].shot.aims(), [miss(&second); 2]);

    watch_match(&store, id, FULL_TIME);
    aim_shot(&store, id, minute, 2, in_the_gap(&second));
    assert_eq!((chances()[1].event, chances()[1].shot.outcome()), (second.event, None));
}

#[test]
fn a_friendly_counts_with_its_aims() {
    let store = phone(1).store();
    let friend = shared(&phone(2).store());
    begin_friendly(&store, friend.clone(), id(77), at(1));
    let game = aim_match(&store, id(77), in_the_gap).replay.game;
    assert!(game.chances().iter().all(|chance| chance.shot.outcome() == Some(ShotOutcome::Goal)));
    let goals = store.rivalry(id(1 << 8), friend.club).unwrap().matches[0].goals[0];
    assert!(goals > 0 && usize::from(goals) == game.chances().len());
}

#[test]
fn a_match_begun_in_model_1_finishes_in_it() {
    let store = Memory::default().store();
    import_records(
        &store,
        &read_backup(include_str!("../../fixtures/backup-club-v2.json")).unwrap(),
        at(0),
    );
    let begun = begin_league_match(&store, at(1)).unwrap();
    let replay = finish(&store, begun, Change::None).replay;
    assert_eq!(Replay::read(&replay.code()).unwrap().game.aiming(), None);
    let next = store.saved_match(begin_league_match(&store, at(2)).unwrap()).unwrap();
    assert!(next.replay.game.aiming().is_some());
}

#[test]
fn a_rival_plays_its_plan_two_times_in_three_() {
    let rival = Pyramid::first(0).fixtures(0)[0][1].rival().unwrap();
    let usual = rival.usual_plan();
    let count = |plan| (0..3000).filter(|seed| rival.plan_in(*seed) == plan).count();
    assert!((1900..2100).contains(&count(usual)) && (430..570).contains(&count(usual.answer())));
}

#[test]
fn the_keepers_are_subtler_in_each_higher_division() {
    let mean_rung = |division| {
        let rivals = (1..24).filter_map(|number| Entrant::new(number)?.rival());
        let kinds =
            rivals.map(|rival| rival.aiming(Division::new(division).unwrap()).keeper.kind());
        kinds.map(|kind| kind.unwrap() as usize).sum::<usize>()
    };
    assert!([4, 3, 2, 1].map(mean_rung).is_sorted_by(|lower, higher| lower < higher));
}

#[test]
fn a_gap_is_hidden_once_and_decides_the_shot_in_the_link_too() {
    let store = phone(1).store();
    let id = begin_league_match(&store, at(1)).unwrap();
    let game = || store.saved_match(id).unwrap().replay.game;
    let threat = game().threats().remove(0);
    let minute = threat.event.minute;
    // The gap goes where the result is the opposite of what the odds gave.
    let is_goal = |middle| threat.keeping.against(middle).outcome() == Some(ShotOutcome::Goal);
    let middle = (0..=100).find(|middle| is_goal(*middle) != threat.event.is_goal()).unwrap();
    for attempt in [101, middle, 100 - middle] {
        hide_gap(&store, id, minute, attempt);
    }
    pass_shot(&store, id, minute);
    let replay = Replay::read(&finish(&store, id, Change::None).replay.link_code()).unwrap();
    assert_eq!(replay.game.aiming().unwrap().aims[&minute], [middle]);
    assert_eq!(replay.game.threats()[0].event.is_goal(), !threat.event.is_goal());
}

#[test]
fn a_shot_that_was_passed_cannot_be_kept_out_afterwards() {
    let store = phone(1).store();
    let id = begin_league_match(&store, at(1)).unwrap();
    let threat = || store.saved_match(id).unwrap().replay.game.threats().remove(0);
    let before = threat();
    pass_shot(&store, id, before.event.minute);
    hide_gap(&store, id, before.event.minute, 50);
    assert_eq!(threat(), before);
}

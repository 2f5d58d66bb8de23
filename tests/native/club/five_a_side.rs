//! The match and the league. Their balance is checked by `examples/balance`.

use std::collections::HashSet;

use enum_map::EnumMap;
use proptest::prelude::*;
use strum::IntoEnumIterator;
use sur_cent::features::club::text::commentary::Incident;
use sur_cent::rules::club::{
    Change, Division, Entrant, Era, Event, FULL_TIME, HALF_TIME, League, Match, MatchReport,
    PLACES, Plan, Pyramid, ROUNDS, Side, Team, Trouble, Zone, rank, reserve, score,
};
use sur_cent::rules::language::Language;
use sur_cent::rules::name::Name;
use sur_cent::rules::player::{Build, Position, Stat};

use crate::support::{club_text, seeded};

fn rival_in(index: usize, division: usize, era: Era) -> Team {
    Entrant::new(1 + index % 23)
        .unwrap()
        .rival()
        .unwrap()
        .team(Division::new(division).unwrap(), era)
}

fn rival_team(index: usize, division: usize) -> Team {
    rival_in(index, division, Era::Version2)
}

pub fn first_half(seed: u64) -> Match {
    let index = usize::try_from(seed % 529).unwrap();
    Match::new(seed, rival_team(index, 3), rival_team(index / 23, 3))
}

/// Links replay for ever, so this may never change.
#[test]
fn the_model_plays_the_same_thousand_matches_for_ever() {
    let log: Vec<_> = (0..1000).map(|seed| first_half(seed).left_to_itself().events()).collect();
    let checksum =
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(format!("{log:?}").as_bytes());
    assert_eq!(checksum, 757_853_599);
}

#[test]
fn every_rival_obeys_the_creators_rules_in_every_division() {
    let mut names = HashSet::new();
    for (index, division) in
        (0..23).flat_map(|index| (1..=4).map(move |division| (index, division)))
    {
        let team = rival_team(index, division);
        assert_eq!(Name::read(team.badge.name.as_str()), Ok(team.badge.name.clone()));
        names.insert(team.badge.name.to_string());
        for player in &team.players {
            let build = player.build;
            assert_eq!(Name::read(player.name.as_str()).as_ref(), Ok(&player.name));
            assert_eq!(Build::new(build.position(), build.draw(), build.values()), Ok(build));
            let lowest = [936, 864, 792, 720][division - 1];
            assert!((lowest..=lowest + 24).contains(&build.draw().total()));
        }
    }
    assert_eq!(names.len(), 23);
}

#[test]
fn rivals_grow_a_little_and_change_one_player_at_most_each_season() {
    for (index, division) in
        (0..23).flat_map(|index| (1..=4).map(move |division| (index, division)))
    {
        let teams: Vec<_> =
            (1..=30).map(|season| rival_in(index, division, Era::Season(season))).collect();
        assert!((1..=24).contains(&(teams[29].level() - teams[0].level())));
        let names = |team: &Team| {
            team.players.iter().map(|player| player.name.to_string()).collect::<HashSet<_>>()
        };
        assert!(
            teams.windows(2).all(|pair| names(&pair[0]).difference(&names(&pair[1])).count() <= 1)
        );
        assert!(names(&teams[0]).is_disjoint(&names(&teams[10])));
        for team in &teams {
            assert_eq!(names(team).len(), PLACES);
            assert!(
                team.players
                    .iter()
                    .all(|player| Name::read(player.name.as_str()).as_ref() == Ok(&player.name))
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_change_at_half_time_alters_the_first_half(seed: u64, place in 0..PLACES) {
        let game = first_half(seed);
        let player = reserve(Position::Forward, 5, &[]);
        let is_allowed = game.replaceable(Side::Home).contains(&place);
        let whole = game.clone().with_changes(Change::Substitute { place, player }, Change::Plan(Plan::Press));
        prop_assert_eq!(whole.is_some(), is_allowed);
        if let Some(whole) = whole {
            prop_assert!(whole.events().starts_with(&game.events()));
            prop_assert_eq!(whole.with_changes(Change::None, Change::None), None);
        }
    }

    #[test]
    fn the_figures_add_up_and_nobody_plays_after_a_red_card(seed: u64) {
        let MatchReport { events, score, lines } = MatchReport::of(&first_half(seed).left_to_itself());
        prop_assert!(events.is_sorted_by_key(|event| event.minute));
        prop_assert!(events.iter().all(|event| (1..=FULL_TIME).contains(&event.minute)));
        for side in Side::iter() {
            let total = |stat| lines[side].iter().map(|line| line.stats[stat]).sum::<u16>();
            prop_assert_eq!(total(Stat::Goals), score[side]);
            prop_assert!(total(Stat::Assists) <= score[side]);
            prop_assert_eq!(total(Stat::Saves), lines[side][0].stats[Stat::Saves]);
        }
        for (index, event) in events.iter().enumerate() {
            let Some(off) = event.sending_off() else { continue };
            let takes_part = |later: &Event| {
                [(later.side, later.player), (later.side, later.mate), (later.side.other(), later.opponent)].contains(&off)
            };
            prop_assert!(!events[index + 1..].iter().any(takes_part));
        }
    }

    #[test]
    fn the_word_at_half_time_is_true(seed: u64) {
        let game = first_half(seed);
        let events = game.events();
        prop_assert!(events.iter().all(|event| event.minute <= HALF_TIME));
        let count = |wanted: &dyn Fn(&Event) -> bool| events.iter().filter(|event| wanted(event)).count();
        match Trouble::of(&game, Side::Home) {
            Trouble::SentOff { place } => prop_assert!(!game.replaceable(Side::Home).contains(&place)),
            Trouble::Outplanned { theirs } => {
                prop_assert_eq!(theirs, game.team(Side::Away).tactics.plan);
                prop_assert_eq!(theirs, game.team(Side::Home).tactics.plan.answer());
            }
            Trouble::Failing { contest, duels } => {
                prop_assert_eq!(count(&|event| event.side == Side::Home && event.contest.kind() == contest), usize::from(duels.tried));
                prop_assert!(duels.lost() > duels.won);
            }
            Trouble::Beaten { place, duels } => {
                let faced = count(&|event| event.side == Side::Away && event.opponent == place && event.contest.zone() != Zone::Front);
                prop_assert!(faced >= duels.tried.into() && duels.lost() > duels.won);
            }
            Trouble::Outdone { contest, duels } => {
                prop_assert_eq!(count(&|event| event.side == Side::Away && event.contest.kind() == contest), usize::from(duels.tried));
            }
            Trouble::Tiring { .. } | Trouble::Nothing => {
                prop_assert!(score(&events)[Side::Home] >= score(&events)[Side::Away]);
            }
        }
    }

    #[test]
    fn a_season_has_every_pair_once_and_moves_the_first_and_the_last(seed: u64) {
        let pyramid = Pyramid::first(seed);
        let own: Vec<_> = (0..5).map(|round| first_half(seed ^ round).left_to_itself()).collect();
        let league = League::new(pyramid, Era::Season(1), seed, &own);
        let pairs: HashSet<_> = league.results().iter().map(|([one, other], _)| format!("{:?}", (one.min(other), one.max(other)))).collect();
        prop_assert_eq!(pairs.len(), 15);
        prop_assert!(league.table().iter().all(|standing| usize::from(standing.played()) == ROUNDS));
        let finish = league.finish().unwrap();
        let next = league.next_pyramid();
        prop_assert_eq!(Pyramid::new(next.clubs()), Some(next));
        prop_assert_eq!(next.division().number(), if finish.rank == 1 { 3 } else { 4 });
    }
}

#[test]
fn a_tie_goes_to_goal_difference_then_goals_then_the_match_between_them() {
    let clubs = Pyramid::first(1).entrants();
    let order = |results: &[(usize, usize, u16, u16)]| {
        let results: Vec<([Entrant; 2], _)> = results
            .iter()
            .map(|&(one, other, ours, theirs)| ([clubs[one], clubs[other]], [ours, theirs]))
            .collect();
        rank(clubs, &results)
            .map(|standing| clubs.iter().position(|club| *club == standing.club).unwrap())
    };
    assert_eq!(order(&[(0, 4, 3, 2), (1, 5, 2, 0)])[..2], [1, 0]);
    assert_eq!(order(&[(0, 4, 1, 0), (1, 5, 3, 2)])[..2], [1, 0]);
    assert_eq!(order(&[(1, 0, 1, 0), (0, 4, 1, 0), (5, 1, 1, 0)])[..3], [5, 1, 0]);
}

#[test]
fn the_two_sides_never_wear_the_same_colours() {
    for seed in 0..529 {
        let kits = EnumMap::from_fn(|side| first_half(seed).kit(side)[0]);
        assert!(!kits[Side::Home].clashes_with(kits[Side::Away]), "{seed}");
    }
}

#[test]
fn each_common_event_has_six_wordings_that_name_a_player() {
    for (language, remark) in
        Language::iter().flat_map(|each| Incident::iter().map(move |remark| (each, remark)))
    {
        let wordings: HashSet<_> = club_text(language).wordings(remark).iter().collect();
        let is_rare = matches!(remark, Incident::Red | Incident::SecondYellow);
        assert!(wordings.len() >= if is_rare { 2 } else { 6 }, "{remark:?}");
        for wording in wordings {
            let bare = wording.replace("{a}", "").replace("{b}", "").replace("{c}", "");
            assert!(bare.len() < wording.len() && !bare.contains(['{', '}']), "{wording}");
            assert!(!wording.contains(" de {") && !wording.contains(" que {"), "{wording}");
        }
    }
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_as_it_is() {
    let mut team = rival_team(0, 4);
    for player in &mut team.players {
        player.name = "{c}".parse().unwrap();
    }
    let game = Match::new(1, team.clone(), team).left_to_itself();
    let lines = club_text(Language::English).commentate(&game, &game.events());
    assert!(lines.iter().all(|line| line.contains("{c}")));
    assert!(lines.windows(2).all(|pair| pair[0] != pair[1]));
}

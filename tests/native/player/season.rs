use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::Value;
use strum::IntoEnumIterator;
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::player::card::Subject;
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::Look;
use sur_cent::rules::language::Language;
use sur_cent::rules::player::{Build, Draft, Draw, Field, Position, Stat, Step, Tenths};
use sur_cent::rules::season::{MATCHES, SimulatedSeason, Style};
use sur_cent::storage::{seal, unseal};

use crate::links::damaged;
use crate::support::{alex_draft, alex_with, player_text, seeded, type_in};

/// The pins were computed by a separate implementation of the season model.
fn pins() -> Value {
    serde_json::from_str(include_str!("../../fixtures/players-v1.json")).unwrap()
}

#[test]
fn a_build_and_its_luck_replay_the_same_season_for_ever() {
    for pin in pins()["seasons"].as_array().unwrap() {
        let number = |key: &str| pin[key].as_u64().unwrap();
        let draw =
            Draw::new(number("total").try_into().unwrap(), number("luck").try_into().unwrap());
        let season = SimulatedSeason::play(
            &pin["style"].as_str().unwrap().parse::<Style>().unwrap().preset(draw.unwrap()),
        );
        let scores: Vec<_> = season
            .matches
            .iter()
            .map(|each| format!("{}-{}", each.scored, each.conceded))
            .collect();
        assert_eq!(pin["stats"], Value::from(season.stats().values().as_slice()), "{pin}");
        assert_eq!(pin["scores"], scores.join(" "), "{pin}");
    }
}

#[test]
fn every_preset_fits_every_budget_and_is_closest_to_its_own_style() {
    for total in 720..=960 {
        for style in Style::iter() {
            let draw = Draw::new(total, 0).unwrap();
            let preset = style.preset(draw);
            assert_ne!(preset, Build::even(style.position(), draw));
            assert_eq!(Style::closest_to(&preset), style, "at {total}");
        }
    }
}

#[test]
fn a_simulated_season_follows_the_build_until_a_figure_is_typed() {
    let mut draft = alex_draft();
    draft.simulate();
    let before = draft.stats().unwrap();
    assert_eq!(before, SimulatedSeason::play(&alex_with("").build()).stats());

    draft.spread(&Style::SweeperKeeper.preset(draft.draw));
    let after = draft.stats().unwrap();
    assert_ne!(after, before);
    draft.confirm(Step::Season).unwrap();
    let player = draft.player().unwrap();
    assert!(player.simulated() && Draft::of(&player) == Draft { is_edit: true, ..draft.clone() });

    type_in(&mut draft, "goals=1");
    assert!(!draft.player().unwrap().simulated());
    assert_eq!(draft.text(Field::Stat(Stat::Saves)), after.values()[Stat::Saves].to_string());
}

#[test]
fn no_wording_comes_twice_in_a_match_or_twice_running() {
    for (style, seed) in Style::iter().zip(0..) {
        let season = SimulatedSeason::play(&style.preset(Draw::new(960, seed).unwrap()));
        for language in Language::iter() {
            let commentary = player_text(language).commentary(&season);
            for wordings in &commentary {
                assert_eq!(wordings.iter().collect::<BTreeSet<_>>().len(), wordings.len());
            }
            assert!(commentary.concat().windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn a_player_link_keeps_its_player_for_ever() {
    let code = pins()["alex"].as_str().unwrap().to_owned();
    assert_eq!(read_player_code(&code), Ok(Subject::new(alex_with(""), Look::default())));
    assert_eq!(read_player_code(&code).unwrap().player.rating().overall, Tenths(679));
    assert!(Challenge::read(&code).is_err());
    for form in damaged(&code) {
        assert!(read_player_code(&form).is_err(), "{form}");
    }
}

#[test]
fn a_link_with_a_good_checksum_is_still_held_to_the_rules() {
    let (version, mut content) =
        unseal(4, b'p', &player_code(&Subject::new(alex_with("saves=999"), Look::default())))
            .unwrap();
    assert!(read_player_code(&seal(version, b'p', &content.0)).is_ok());
    // The lowest bit says that the season was simulated.
    content.0[0] |= 1;
    assert!(read_player_code(&seal(version, b'p', &content.0)).is_err());
    for code in pins()["forged"].as_array().unwrap() {
        assert!(read_player_code(code.as_str().unwrap()).is_err(), "{code}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_season_makes_sense(position in prop::sample::select(Position::iter().collect::<Vec<_>>()), total in 720u16..=960, luck: u32) {
        let season = SimulatedSeason::play(&Build::even(position, Draw::new(total, luck).unwrap()));
        prop_assert_eq!(season.matches.len(), MATCHES);
        for played in season.matches {
            let made = played.moments.iter().filter(|each| matches!(each.stat, Stat::Goals | Stat::Assists));
            prop_assert!(played.scored >= made.count());
            prop_assert!(played.moments.is_sorted_by_key(|moment| moment.minute));
            prop_assert!(played.moments.iter().rev().skip(1).all(|moment| moment.stat != Stat::RedCards));
        }
    }

    #[test]
    fn a_preset_never_loses_a_moment_of_its_own_move(style in prop::sample::select(Style::iter().collect::<Vec<_>>()), luck: u32) {
        let draw = Draw::new(840, luck).unwrap();
        let even = SimulatedSeason::play(&Build::even(style.position(), draw));
        let preset = SimulatedSeason::play(&style.preset(draw));
        for (before, after) in even.matches.iter().zip(&preset.matches) {
            let mut own = before.moments.iter().filter(|moment| moment.style == Some(style));
            prop_assert!(own.all(|moment| after.moments.contains(moment)));
        }
    }
}

use enum_map::EnumMap;
use serde_json::Value;
use strum::IntoEnumIterator;
use sur_cent::features::player::text::sheet::rating_working;
use sur_cent::rules::language::Language;
use sur_cent::rules::player::{
    BEST_RATING, Build, Draw, Group, Position, Rating, Stat, Stats, Tenths, Tier, Verdict,
};

use crate::support::{alex_with, player_text};

#[test]
fn the_reference_player() {
    let alex = alex_with("");
    let rating = alex.rating();
    assert_eq!(
        alex.build().values().into_array(),
        [70, 50, 30, 30, 50, 40, 35, 10, 60, 55, 60, 50, 90, 85, 95, 90]
    );
    assert_eq!(rating.means.into_array(), [450, 338, 563, 900].map(Tenths));
    assert_eq!(rating.shares.into_array(), [90, 51, 141, 360].map(Tenths));
    assert_eq!(rating.attributes, Tenths(642));
    assert_eq!((rating.stats.points, rating.malus.points), (90, 4));
    assert_eq!(rating.overall, Tenths(679));
    let verdict = Verdict::of(&alex);
    assert_eq!((verdict.tier, verdict.work_on), (Tier::Excellent, Group::Technical));
}

#[test]
fn every_case_computed_apart_from_the_app() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/rating-cases.json")).unwrap();
    assert_eq!(cases.len(), 28);
    let whole = |value: &Value| u16::try_from(value.as_u64().unwrap()).unwrap();
    let decimal = |Tenths(tenths)| Some(f64::from(tenths) / 10.0);
    for case in cases {
        let position = case["position"].as_str().unwrap().parse::<Position>().unwrap();
        let build = Build::even(position, Draw::new(whole(&case["total"]), 0).unwrap());
        let stats =
            Stats::new(EnumMap::from_fn(|stat: Stat| whole(&case["season"][stat.into_str()])))
                .unwrap();
        let rating = Rating::new(&build, stats);
        for group in Group::iter() {
            assert_eq!(build.budget(group), whole(&case["budgets"][group as usize]), "{case}");
        }
        assert_eq!(decimal(rating.attributes), case["attribute_score"].as_f64(), "{case}");
        assert_eq!(rating.stats.points, whole(&case["statistics_score"]), "{case}");
        assert_eq!(rating.malus.points, whole(&case["malus"]), "{case}");
        assert_eq!(decimal(rating.overall), case["rating"].as_f64(), "{case}");
    }
}

#[test]
fn every_position_and_tier_has_words_of_its_own() {
    for language in Language::iter() {
        let levels = Position::iter().flat_map(|position| {
            Tier::iter().map(move |tier| (player_text(language).levels)(position, tier))
        });
        assert_eq!(levels.collect::<std::collections::BTreeSet<_>>().len(), 20);
    }
}

#[test]
fn the_best_possible_rating_can_be_reached_and_not_passed() {
    let most = Stats::new(EnumMap::from_array([99, 99, 99, 0, 0, 0])).unwrap();
    let builds = (720..=960).flat_map(|total| {
        Position::iter().map(move |position| Build::even(position, Draw::new(total, 0).unwrap()))
    });
    assert_eq!(builds.map(|build| Rating::new(&build, most).overall).max(), Some(BEST_RATING));
}

#[test]
fn the_verdict_names_the_first_lowest_attribute_and_discipline_from_15() {
    assert_eq!(Verdict::of(&alex_with("speed=10 stamina=80")).work_on, Group::Physical);
    assert!(!Verdict::of(&alex_with("offsides=12")).undisciplined);
    assert!(
        player_text(Language::English).verdict_on(&alex_with("offsides=13")).contains("discipline")
    );
}

#[test]
fn the_sheet_shows_its_working_and_marks_caps() {
    let working = rating_working(&alex_with("saves=25"), player_text(Language::English));
    assert_eq!(working[1], "Technical: 135 ÷ 4 × 15% = 5.1");
    assert_eq!(working[5], "Statistics score: min(5 × 25 ; 100) = 100 (cap)");
    assert_eq!(working[7], "Rating: 0.7 × 64.2 + 0.3 × 100 − 4 = 70.9");
}

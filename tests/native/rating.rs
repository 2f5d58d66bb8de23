use enum_map::EnumMap;
use serde_json::Value;
use strum::IntoEnumIterator;
use sur_cent::rules::player::{
    Build, Draw, Group, Position, Rating, Stat, Stats, Tenths, Tier, Verdict,
};
use sur_cent::save::Language;
use sur_cent::text::Text;
use sur_cent::text::sheet::Sheet;

use crate::support::alex_with;

#[test]
fn the_reference_player() {
    let alex = alex_with("");
    let rating = alex.rating();
    assert_eq!(
        alex.build.values().into_array(),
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
        serde_json::from_str(include_str!("../fixtures/rating-cases.json")).unwrap();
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
fn every_wording_calls_the_reference_goalkeeping_excellent() {
    let english = Text::of(Language::English);
    let verdicts =
        [1, 2, 3].map(|number| english.verdict_on(&alex_with(&format!("number={number}"))));
    assert!(verdicts[0] != verdicts[1] && verdicts[1] != verdicts[2] && verdicts[0] != verdicts[2]);
    for verdict in verdicts {
        assert!(
            ["excellent", "goalkeeping", "technique"].iter().all(|word| verdict.contains(word)),
            "{verdict}"
        );
    }
}

#[test]
fn the_verdict_names_the_first_lowest_attribute_and_discipline_from_15() {
    assert_eq!(Verdict::of(&alex_with("speed=10 stamina=80")).work_on, Group::Physical);
    assert!(!Verdict::of(&alex_with("offsides=12")).undisciplined);
    assert!(
        Text::of(Language::English).verdict_on(&alex_with("offsides=13")).contains("discipline")
    );
}

#[test]
fn the_sheet_shows_its_working_and_marks_caps() {
    let sheet = Sheet::new(&alex_with("saves=25"), Text::of(Language::English));
    assert_eq!(sheet.working[1], "Technical: 135 ÷ 4 × 15% = 5.1");
    assert_eq!(sheet.working[5], "Statistics score: min(5 × 25 ; 100) = 100 (cap)");
    assert_eq!(sheet.working[7], "Rating: 0.7 × 64.2 + 0.3 × 100 − 4 = 70.9");
}

#[test]
fn the_plain_text_is_aligned_and_in_order() {
    let french = Text::of(Language::French);
    let text = Sheet::new(&alex_with(""), french).plain_text(french);
    let rows: Vec<&str> = text.lines().filter(|line| line.starts_with("  ")).collect();
    let values: Vec<String> = rows.iter().map(|row| row.chars().skip(26).collect()).collect();
    assert_eq!(
        values.join("|"),
        "Alex|9|23|Gardien|Gardien libéro|900|180|135|225|360|70|50|30|30|45,0|50|40|35|10|33,8|60|55|60|50|56,3|\
         90|85|95|90|90,0|3|5|18|1|0|2|64,2|90|4|67,9 / 100"
    );
}

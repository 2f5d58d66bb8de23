use proptest::prelude::*;
use sur_cent::features::check::text::{ENGLISH, FRENCH};
use sur_cent::features::player::text as player_text;
use sur_cent::rules::check::{Cause, Mark, MarkedSheet, Part, Untried, mark, read_sheets, untried};
use sur_cent::rules::name::Name;
use sur_cent::rules::player::Position::{Defender, Forward, Goalkeeper, Midfielder};
use sur_cent::rules::player::{Draw, Group, Identity, Player, Position, Stats};
use sur_cent::rules::season::Style;

use super::programs::{Sheet, any_sheet};
use crate::support::seeded;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/sheets/{name}.txt")).unwrap()
}

fn marked(output: &str) -> MarkedSheet {
    let mut sheets = read_sheets(output);
    assert_eq!(sheets.len(), 1, "{output}");
    mark(sheets.remove(0))
}

fn first_mistake(output: &str) -> Option<(Part, Option<Cause>)> {
    marked(output).first_mistake().map(|(part, mistake)| (part, mistake.cause))
}

fn is_right(output: &str) -> bool {
    marked(output).marks.iter().all(|(_, mark)| mark.is_right())
}

fn parts_marked(output: &str, is_wanted: fn(&Mark) -> bool) -> Vec<Part> {
    marked(output).marks.iter().filter(|(_, mark)| is_wanted(mark)).map(|(part, _)| *part).collect()
}

#[test]
fn right_programs_are_right_and_their_rounding_is_explained() {
    for name in ["right-with-doubles", "right-other-weights", "right-windows-console"] {
        assert!(is_right(&sample(name)), "{name}");
    }
    let marks = marked(&sample("right-with-doubles")).marks;
    let notes: Vec<_> = marks.iter().filter_map(|(part, mark)| ENGLISH.note(*part, mark)).collect();
    assert!(
        notes.len() == 2 && notes[0].contains("56.3") && notes[1].contains("64.2"),
        "{notes:?}"
    );
    let weights = marked(&sample("right-other-weights")).weights.unwrap();
    assert!(ENGLISH.weights_read(weights).ends_with("30, 35, 20 and 15 %."));
}

#[test]
fn the_first_mistake_of_each_sample_is_named_with_its_working_and_the_rest_follows() {
    for (name, part, cause, expected, working, following) in [
        (
            "integer-mean",
            Part::Mean(Group::Technical),
            Cause::WholeDivision,
            "Ton programme affiche 33,0 au lieu de 33,8.",
            "(50 + 40 + 35 + 10) ÷ 4 = 33,75",
            &[Part::AttributeScore, Part::Rating][..],
        ),
        (
            "lost-points",
            Part::Budgets,
            Cause::LostPoints,
            "Les quatre budgets font 785 au lieu de 787.",
            "157 + 118 + 196 + 314 = 785",
            &[],
        ),
        (
            "no-cap-on-statistics",
            Part::StatsScore,
            Cause::NoCap,
            "Ton programme affiche 152 au lieu de 100.",
            "10 × 14 + 4 × 3 = 152",
            &[Part::Rating],
        ),
    ] {
        let sheet = marked(&sample(name));
        let (found, mistake) = sheet.first_mistake().unwrap();
        assert_eq!((found, mistake.cause), (part, Some(cause)));
        assert_eq!(FRENCH.expected(&mistake.working), expected);
        assert_eq!(FRENCH.working(&mistake.working).unwrap(), working);
        assert_eq!(parts_marked(&sample(name), |mark| *mark == Mark::Follows), following);
    }
}

#[test]
fn each_usual_mistake_has_its_cause_and_an_unusual_one_has_none() {
    type Fault = fn(&mut Sheet);
    let season = [3, 5, 12, 3, 1, 2];
    let cases: [(Position, Fault, Part, Option<Cause>); 17] = [
        (Forward, |sheet| sheet.age = 9.0, Part::Identity, Some(Cause::OutOfRange)),
        (Forward, |sheet| sheet.total = 961.0, Part::Total, Some(Cause::OutOfRange)),
        (
            Forward,
            |sheet| sheet.values[1][3] = 101.0,
            Part::Attributes(Group::Technical),
            Some(Cause::OutOfRange),
        ),
        (
            Forward,
            |sheet| sheet.values[2][3] = -4.0,
            Part::Attributes(Group::Mental),
            Some(Cause::OutOfRange),
        ),
        (
            Forward,
            |sheet| sheet.values[0][3] += 9.0,
            Part::Attributes(Group::Physical),
            Some(Cause::FourthIsNotTheRest),
        ),
        (Forward, |sheet| sheet.stats[0] = 1000.0, Part::Stats, Some(Cause::OutOfRange)),
        (
            Forward,
            |sheet| sheet.attribute_score = sheet.total / 16.0,
            Part::AttributeScore,
            Some(Cause::Unweighted),
        ),
        (
            Forward,
            |sheet| sheet.attribute_score = f64::NAN,
            Part::AttributeScore,
            Some(Cause::NotANumber),
        ),
        (
            Forward,
            |sheet| sheet.means[0] = sheet.values[0][..3].iter().sum::<f64>() / 4.0,
            Part::Mean(Group::Physical),
            Some(Cause::MissingTerm),
        ),
        (Forward, |sheet| sheet.stats_score = 30.0, Part::StatsScore, Some(Cause::MissingTerm)),
        (Forward, |sheet| sheet.malus -= sheet.stats[5], Part::Malus, Some(Cause::MissingTerm)),
        (
            Forward,
            |sheet| sheet.stats_score = 60.0,
            Part::StatsScore,
            Some(Cause::OtherPosition(Goalkeeper)),
        ),
        (
            Forward,
            |sheet| sheet.stats_score = 62.0,
            Part::StatsScore,
            Some(Cause::SwappedCoefficients),
        ),
        (
            Defender,
            |sheet| sheet.stats_score = 55.0,
            Part::StatsScore,
            Some(Cause::OtherPosition(Midfielder)),
        ),
        (Forward, |sheet| sheet.malus = 28.0, Part::Malus, Some(Cause::SwappedCoefficients)),
        (Forward, |sheet| sheet.rating += 16.0, Part::Rating, Some(Cause::MalusNotSubtracted)),
        (Forward, |sheet| sheet.rating += 7.3, Part::Rating, None),
    ];
    for (position, fault, part, cause) in cases {
        let mut sheet = Sheet::usual(position, 843, season);
        fault(&mut sheet);
        assert_eq!(first_mistake(&sheet.print()), Some((part, cause)), "{}", sheet.print());
    }

    let keeper = Sheet::new(Goalkeeper, [25.0, 40.0, 20.0, 15.0], 843, 0, season);
    assert_eq!(
        first_mistake(&keeper.print()),
        Some((Part::Budgets, Some(Cause::OtherPosition(Forward))))
    );
    let mut rough = Sheet::usual(Forward, 720, [0, 0, 0, 0, 9, 0]);
    rough.malus = 72.0;
    rough.rating = 0.7 * rough.attribute_score - 72.0;
    assert_eq!(first_mistake(&rough.print()), Some((Part::Malus, Some(Cause::NoCap))));
    let (_, Mark::Wrong(rating)) = marked(&rough.print()).marks.pop().unwrap() else { panic!() };
    assert_eq!(rating.cause, Some(Cause::NoFloor));
}

#[test]
fn output_is_read_however_it_arrives() {
    let clean = sample("right-with-doubles");
    let prompts = "Nom du joueur : Zed\nAge (10..45) : 99\nBudget total : 5\nPhysiques : 1 2 3 4\n";
    let untitled = clean.split_once('\n').unwrap().1;
    for output in [
        clean.replace('.', ","),
        clean.replace('\n', "\r\n\r\n").replace('=', " = ").replace(' ', "\t"),
        clean.replace(' ', "\u{a0}").to_uppercase(),
        clean.replace(['é', 'ê'], "e").replace('Â', "A"),
        clean.replace(['é', 'ê', 'Â'], "?"),
        clean.replace(['é', 'ê', 'Â'], "\u{fffd}"),
        clean.replace('é', "Ã©").replace('ê', "Ãª").replace('Â', "Ã‚"),
        clean.replace('é', "e\u{301}"),
        clean.replace("\nNOTE", "\n\u{1b}[1;32mNOTE").replace("GLOBALE  ", "générale (sur 100)"),
        clean
            .replace("Gardien", "1")
            .replace(": 4\n", ": -4\n")
            .replace("Phys=180", "Phys=180 (20%)"),
        clean
            .replace(", passes", "\npasses")
            .replace(", arr", "\narr")
            .replace(", ", "\n")
            .replace("Stats: ", ""),
        clean.replace("NOTE GLOBALE", "Score total"),
        clean.replace("NOTE GLOBALE", "Final score"),
        clean.replace("\nMalus", "\nTotal cartons : 1\nMalus"),
        clean.replace("(moy=45.0", "(somme=180, moy=45.0"),
        clean.replace("=70 end=50 for=30 agi=30", "=70/100 end=50/100 for=30/100 agi=30/100"),
        clean.replace("(moy=45.0)", "").replace("PHYSIQUES", "PHYSIQUES (moy=45.0)"),
        clean.replace("vit=70 end=50 for=30 agi=30", "\nvit=70\nend=50\nfor=30\nagi=30\n"),
        clean.replace(", CJ", "\nDiscipline: CJ"),
        clean.replace(": 4\n", ": 2 + 0 + 2 = 4\n"),
        clean.replace(": 90\n", ": ←[1;32m90←[0m\n"),
        clean.replace("Alex", "Age 3 #0 Poste 9 fiche"),
        format!("{prompts}{clean}Une autre fiche ? (o/n) o\n{prompts}"),
        format!("{prompts}{untitled}"),
    ] {
        assert!(is_right(&output), "{output}\n{:?}", marked(&output));
    }
    let three = [clean.as_str(), &sample("lost-points"), &sample("right-windows-console")].concat();
    let verdicts: Vec<_> = read_sheets(&three)
        .into_iter()
        .map(|sheet| mark(sheet).first_mistake().is_none())
        .collect();
    assert_eq!(verdicts, [true, false, true]);
    assert_eq!(read_sheets("Segmentation fault\nNote : 12\nfiche"), []);
}

#[test]
fn a_missing_line_is_named_and_the_rest_is_still_checked() {
    let without = |name: &str, start: &str| {
        sample(name).lines().filter(|line| !line.starts_with(start)).collect::<Vec<_>>().join("\n")
    };
    for (start, part) in [
        ("Nom", Part::Identity),
        ("Budget total", Part::Total),
        ("Budgets", Part::Budgets),
        ("-- TACT", Part::Attributes(Group::Mental)),
        ("Stats", Part::Stats),
        ("Attributs", Part::AttributeScore),
        ("Malus", Part::Malus),
        ("NOTE", Part::Rating),
    ] {
        let output = without("right-other-weights", start);
        assert_eq!(parts_marked(&output, |mark| *mark == Mark::Missing)[0], part);
        assert!(first_mistake(&output).is_none() && !marked(&output).is_complete(), "{start}");
        assert_eq!(
            first_mistake(&without("no-cap-on-statistics", start)).unwrap().0,
            Part::StatsScore
        );
    }
}

#[test]
fn the_suggested_values_try_the_rules_that_were_left() {
    let mut sheets = vec![marked(&sample("right-with-doubles"))];
    let positions = [Defender, Midfielder, Forward];
    let left = [Untried::StatsCap, Untried::WholeMalus, Untried::MalusCap, Untried::SparePoints];
    assert_eq!(untried(&sheets), [&left[..], &positions.map(Untried::Position)].concat());
    assert_eq!(
        ENGLISH.suggestion(Untried::Position(Forward)),
        "Forward: with 2 goals, 3 assists, 7 saves, the statistics score should be 32."
    );
    for (position, stats) in
        positions.into_iter().zip([[30, 0, 30, 0, 0, 0], [2, 3, 7, 2, 1, 3], [2, 3, 7, 0, 4, 0]])
    {
        sheets.push(marked(&Sheet::usual(position, 787, stats).print()));
    }
    assert_eq!(untried(&sheets), []);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_sheet_that_the_app_prints_is_right(
        name in "[^\\p{C}\\s]\\PC{0,20}", age in prop::option::of(10..=45_u16), number in 1..=99_u16,
        position in 0..4_usize, style in 0..3_usize, total in 720..=960_u16, stats in prop::array::uniform6(prop_oneof![0..12_u16, 0..1000_u16]),
    ) {
        let Ok(name) = Name::read(&name) else { return Ok(()) };
        let build = Style::of(Position::from_repr(position).unwrap())[style].preset(Draw::new(total, 0).unwrap());
        let stats = Stats::new(enum_map::EnumMap::from_array(stats)).unwrap();
        let player = Player::typed(Identity::new(name, age, number).unwrap(), build, stats);
        for text in [&player_text::FRENCH, &player_text::ENGLISH] {
            let sheet = marked(&text.plain_sheet(&player));
            prop_assert!(sheet.marks.iter().all(|(_, mark)| *mark == Mark::Right), "{sheet:?}");
        }
    }

    #[test]
    fn a_player_computed_in_doubles_is_right_from_exact_or_rounded_means(mut sheet in any_sheet()) {
        prop_assert!(is_right(&sheet.print()), "{}", sheet.print());
        prop_assert_eq!(marked(&sheet.print()).weights.unwrap().into_array().to_vec(), sheet.weights.to_vec());
        sheet.means = sheet.means.map(|mean| (mean * 10.0).round() / 10.0);
        prop_assert!(is_right(&sheet.weighed().print()));
    }

    #[test]
    fn weights_taken_from_the_budgets_are_right(mut sheet in any_sheet()) {
        sheet.weights = sheet.budgets.map(|budget| 100.0 * budget / sheet.total);
        prop_assert!(is_right(&sheet.weighed().print()));
    }

    #[test]
    fn a_forgotten_malus_is_named_whatever_the_rounding(mut sheet in any_sheet()) {
        prop_assume!(sheet.malus > 0.0 && sheet.stats_score < 100.0);
        sheet.rating = 0.7 * sheet.attribute_score + 0.3 * sheet.stats_score;
        prop_assert_eq!(first_mistake(&sheet.print()), Some((Part::Rating, Some(Cause::MalusNotSubtracted))), "{}", sheet.print());
    }

    #[test]
    fn a_figure_changed_by_more_than_rounding_is_the_one_named(
        mut sheet in any_sheet(), figure in 0..7, index in 0..4_usize, sign in prop::sample::select(vec![-1.0, 1.0]), size in 1..9,
    ) {
        let group = [Group::Physical, Group::Technical, Group::Mental, Group::General][index];
        let whole = sign * f64::from(size);
        let (changed, by, part) = match figure {
            0 => (&mut sheet.budgets[index], whole, Part::Budgets),
            1 => (&mut sheet.values[index][3], whole, Part::Attributes(group)),
            2 => (&mut sheet.means[index], 0.2 * whole, Part::Mean(group)),
            3 => (&mut sheet.attribute_score, 0.4 * whole, Part::AttributeScore),
            4 => (&mut sheet.stats_score, whole, Part::StatsScore),
            5 => (&mut sheet.malus, whole.abs(), Part::Malus),
            _ => (&mut sheet.rating, 0.3 * whole, Part::Rating),
        };
        *changed += by;
        prop_assert_eq!(parts_marked(&sheet.print(), |mark| matches!(mark, Mark::Wrong(_))), [part], "{}", sheet.print());
    }

    #[test]
    fn no_output_panics(sheet in any_sheet(), cut in 0..600_usize, noise in "(?s)[-0-9.,%#=:é\n a-z]{0,12}|.{0,6}") {
        let mut output: Vec<char> = sheet.print().chars().collect();
        let at = cut.min(output.len());
        output.splice(at..at, noise.chars());
        for sheet in read_sheets(&output.into_iter().collect::<String>()) {
            prop_assert_eq!(mark(sheet).marks.len(), 16);
        }
    }
}

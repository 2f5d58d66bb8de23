//! Lists as clubs, federations and schools hand them out.

use proptest::prelude::*;
use sur_cent::features::squad::roster::{
    Choices, Column, DateOrder, Fate, Omission, OrderSign, RosterError, Row, Spreadsheet, guarded,
};
use sur_cent::rules::player::Stat;

use super::roster::{all_entries, choices};
use crate::support::{Memory, seeded};

/// A line for each row: a player's name, age, number and position, or why there is none.
fn rows_with(text: &str, choices: &Choices) -> Vec<String> {
    let line = |fate| match fate {
        Fate::New { player, .. } => {
            let identity = &player.identity();
            let position = player.build().position();
            let age = identity.age().map_or("-".to_owned(), |age| age.to_string());
            format!("{} {age} #{} {position:?}", identity.name(), identity.number())
        }
        Fate::NotAPlayer(omission) => format!("{omission:?}"),
        Fate::Faulty(faults) => format!("{:?}", faults[0].cause),
        other => panic!("{other:?}"),
    };
    all_entries(&Memory::default().store(), text, choices)
        .into_iter()
        .map(|entry| line(entry.fate))
        .collect()
}

pub fn rows(text: &str) -> Vec<String> {
    rows_with(text, &choices())
}

pub fn names(text: &str) -> Vec<String> {
    let entries = all_entries(&Memory::default().store(), text, &choices()).into_iter();
    entries.filter(|entry| matches!(entry.fate, Fate::New { .. })).map(|entry| entry.name).collect()
}

#[test]
fn a_federations_list_and_a_schools_give_children_with_their_ages() {
    // Its bytes are Windows-1252, which has these letters where Unicode has them.
    let federation: String =
        include_bytes!("../../fixtures/rosters/birth-dates.csv").map(char::from).iter().collect();
    assert_eq!(
        rows(&federation),
        [
            "Headings",
            "Zoé VARIN 7 #1 Goalkeeper",
            "Sami BENALI 8 #9 Forward",
            "Tiago MOREL 8 #4 Defender"
        ]
    );
    assert_eq!(
        rows(include_str!("../../fixtures/rosters/class-list.csv")),
        [
            "Headings",
            "VARIN Zoé 11 #1 Midfielder",
            "BENALI Sami 11 #2 Midfielder",
            "MOREL Tiago 11 #3 Midfielder"
        ]
    );
}

#[test]
fn a_section_or_a_repeated_row_is_listed_and_can_be_put_back() {
    let sections = include_str!("../../fixtures/rosters/sections.csv");
    assert_eq!(names(sections), ["Zoé Varin", "Sami Benali", "Tiago Morel"]);
    assert_eq!([&rows(sections)[1], &rows(sections)[4]], ["Section"; 2]);
    let twice = include_str!("../../fixtures/rosters/row-twice.csv");
    let mut choices = choices();
    assert_eq!(rows(twice)[3], format!("{:?}", Omission::Repeat { of_row: 2 }));
    choices.row_mut(4).is_put_back = true;
    assert_eq!(rows_with(twice, &choices)[3], "Zoe Varin 11 #1 Midfielder");
}

#[test]
fn stray_quotes_are_named_and_never_glue_rows() {
    for text in [
        include_str!("../../fixtures/rosters/stray-quotes.csv"),
        "Name,Age\n\"Al,9\nBo\",8\nCy,7",
        "Name,Note\nAl,\"fast\nBo,slow\"\nCy,new",
        "Nom;Club;Âge\nZoé;\";11\nLéo;\";12",
        "Name\n\"Al\nBo\nCy\"\nDi",
    ] {
        assert_eq!(Spreadsheet::read(text), Err(RosterError::OpenQuote { row: 2 }), "{text}");
    }
    assert_eq!(names("Name,Age\nSami \"Rocket\" Ben,9\n\"Léa\nRoux\",8").len(), 2);
}

#[test]
fn a_heading_with_two_meanings_is_a_question() {
    let text = include_str!("../../fixtures/rosters/games-or-goals.csv");
    let stats =
        |choices: &Choices| match &all_entries(&Memory::default().store(), text, choices)[1].fate {
            Fate::New { player, .. } => player.stats().values().into_array(),
            other => panic!("{other:?}"),
        };
    let table = Spreadsheet::read(text).unwrap();
    let mut choices = choices();
    assert_eq!(table.questions.iter().map(|question| question.at).collect::<Vec<_>>(), [3]);
    assert_eq!(rows(text)[1..], ["Zoe Varin 11 #9 Forward", "Sami Benali 12 #4 Defender"]);
    assert_eq!(stats(&choices), [0, 2, 0, 1, 0, 0]);
    choices.set_column(3, Some(Column::Stat(Stat::Goals)));
    assert_eq!((stats(&choices)[0], choices.corrected(table).questions.len()), (14, 0));
    assert_eq!(Spreadsheet::read("Name,G,Goals\nAl,14,2").unwrap().questions, []);
}

#[test]
fn a_list_without_headings_keeps_every_child_and_every_part_of_a_name() {
    for text in [
        include_str!("../../fixtures/rosters/one-column.txt"),
        "Nom\nVarin, Zoé\nBenali, Sami\nMorel, Tiago",
        "Zoé\tVarin\tF\nSami\tBenali\tM\nTiago\tMorel\tM",
        "1) Zoé Varin\n2) Sami Benali\n3) Tiago Morel",
        "Équipe U11 :\n- Zoé Varin\n- Sami Benali\nRemplaçants\n- Tiago Morel",
        "Zoé Varin;G;A\nSami Benali;Goal;Attaque\nTiago Morel;D;B",
        "Qui;Combien\nZoé Varin;3\nSami Benali;0\nTiago Morel;1",
        "sep=|\nZoé Varin|9 ans\nSami Benali|9 ans\nTiago Morel|8 ans",
    ] {
        assert_eq!(names(text), ["Zoé Varin", "Sami Benali", "Tiago Morel"], "{text}");
    }
    assert_eq!(rows("Zoé Varin\t14/03/2019\tGardienne"), ["Zoé Varin 7 #1 Goalkeeper"]);
}

#[test]
fn other_columns_and_other_lines_are_not_taken_for_a_name_an_age_or_a_position() {
    for text in [
        "Nom élève;Nom d'usage élève;Prénom élève\nV;Varin;Zoé\nRoy;;Léo",
        "First name,Last name,Member\nZoé,Varin,Yes\nLéo,Roy,No",
        "Nom de famille;Nom d'usage;Prénom\nVarin;;Zoé\nRoy;;Léo",
        "Nom;Prénom;Classe;Rôle\nVarin;Zoé;6A;Joueur\nRoy;Léo;6A;Joueur",
        "Zoé Varin\tJoueur\nLéo Roy\tJoueur",
        "Zoé Varin\tzv@example.org\nLéo Roy\tlr@example.org",
        "Zoé Varin\tLyon\nLéo Roy\tNantes",
        "Milieux de terrain\nZoé Varin\nLes remplaçants\nLéo Roy\n2 élèves",
        "Convocation :\n1 - Zoé Varin\n#2 Léo Roy",
    ] {
        let mut players = rows(text);
        players.retain(|row| row.contains('#'));
        assert_eq!(players, ["Zoé Varin - #1 Midfielder", "Léo Roy - #2 Midfielder"], "{text}");
    }
    assert_eq!(names("Sexe;Né(e) le;Qui\nFéminin;2015;Zoé\nMasculin;2015;Léo"), ["Zoé", "Léo"]);
    assert_eq!(names("Léo, Zoé, Tom, Inès"), ["Léo", "Zoé", "Tom", "Inès"]);
}

#[test]
fn codes_that_agree_are_one_position() {
    for written in ["CB/LB", "DC, DG", "Left Wing-Back", "D (RLC)", "Centre-Back"] {
        assert_eq!(rows(&format!("Nom;Poste\nAl;{written}"))[1], "Al - #1 Defender", "{written}");
    }
}

#[test]
fn a_date_of_birth_is_read_in_any_spelling() {
    let age =
        |date: &str| rows(&format!("Name;DOB\nAl;{date}")).remove(1).replace(" #1 Midfielder", "");
    for date in [
        "14/03/2015",
        "3/14/2015",
        "14.3.15",
        "14-03-2015",
        "2015-03-14",
        "2015/3/14",
        "20150314",
        "42077",
        "2015-03-14 00:00:00",
        "2015-03-14T00:00:00Z",
        "3/14/15 12:00 AM",
        "14 mars 2015",
        "14-Mar-15",
        "sam. 14 mars 2015",
        "mar. 1er déc. 2015",
        "March 14th, 2015",
        "Mar 14, 2015 (11)",
        "2015",
        "25/12/2015",
    ] {
        assert_eq!(age(date), "Al 11", "{date}");
    }
    for (date, read) in [
        ("26/12/2015", "Al 10"),
        ("14/03/58", "Al 68"),
        ("", "Al -"),
        ("30/02/2015", "Date"),
        ("bientôt", "Date"),
        ("1.10E+01", "Date"),
        ("14/03/2027", "Date"),
        ("14/03/2024", "Age(2)"),
    ] {
        assert_eq!(age(date), read, "{date}");
    }
}

#[test]
fn the_whole_column_decides_the_order_of_day_and_month() {
    // Born on 12 January or on 1 December, Al is 11. Bo's birthday, 26 December, is still to come.
    for (dates, sign) in [
        (["12/01/2015", "26/12/2015"], OrderSign::Known(DateOrder::DayFirst)),
        (["12/01/2015", "12/26/2015"], OrderSign::Known(DateOrder::MonthFirst)),
        (["05/05/2015", "2015-12-26"], OrderSign::NotNeeded),
        (["12/01/2015", "2015-12-26"], OrderSign::Unclear),
    ] {
        let text = format!("Name;DOB\nAl;{}\nBo;{}", dates[0], dates[1]);
        assert_eq!(Spreadsheet::read(&text).unwrap().date_order(), sign);
        assert_eq!(rows(&text)[1..], ["Al 11 #1 Midfielder", "Bo 10 #2 Midfielder"]);
    }
}

#[test]
fn only_what_a_spreadsheet_would_run_gets_an_apostrophe() {
    assert_eq!(
        ["1860 Munich", "–Lou", "=1+1", "-2", "@Zoé"].map(guarded),
        ["1860 Munich", "–Lou", "'=1+1", "'-2", "'@Zoé"]
    );
    assert_eq!(names("Name,Budget\n'1860,840"), ["1860"], "as version 2 exported it");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 256, ..seeded() })]

    #[test]
    fn every_line_is_a_player_or_is_listed_as_left_out(
        lines in prop::collection::vec("(Nom|Buts|Total|Remplaçants|Zoé|Al Bo|G|sep=|[0-9]{1,2}|14/03/2015|\"|[;,\t]){0,6}", 1..10),
    ) {
        let text = lines.join("\n");
        let Ok(table) = Spreadsheet::read(&text) else { return Ok(()) };
        let entries = all_entries(&Memory::default().store(), &text, &choices());
        prop_assert!(entries.iter().map(|entry| entry.row).eq(table.rows.iter().map(|row| row.number)));
        // No letter or figure is lost on the way, nor is a line hidden in another row unless quotes say so.
        let letters = |text: &str| text.matches(char::is_alphanumeric).collect::<String>();
        prop_assert_eq!(letters(&table.rows.iter().map(Row::text).collect::<String>()), letters(&text));
        for (number, line) in (1..).zip(&lines).filter(|_| !text.contains('"')) {
            prop_assert!(letters(line).is_empty() || entries.iter().any(|entry| entry.row == number), "{line}");
        }
    }
}

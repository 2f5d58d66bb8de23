//! A refusal names its cause. The browser tests check that one of each kind reaches the screen.

use sur_cent::features::backup::text::ENGLISH as BACKUP_TEXT;
use sur_cent::features::squad::roster::Spreadsheet;
use sur_cent::rules::language::Language::English;
use sur_cent::rules::number::Bounds;

use crate::support::{common_text, read_backup, squad_text};

const BACKUP: &str = include_str!("../fixtures/backup-v1.json");

#[track_caller]
fn assert_says(message: &str, words: &[&str]) {
    assert!(words.iter().all(|word| message.contains(word)), "{message} lacks one of {words:?}");
}

#[test]
fn a_refused_number_names_its_cause() {
    for (typed, cause) in [
        ("", "empty"),
        ("abc", "not a number"),
        ("4 5", "not a number"),
        ("4,5", "whole"),
        ("4.5", "whole"),
        ("101", "0 to 100"),
        ("-1", "0 to 100"),
        ("99999999999999999999", "0 to 100"),
    ] {
        let error = Bounds { min: 0, max: 100 }.read(typed).unwrap_err();
        assert_says(&common_text(English).number_error(error), &[cause]);
    }
}

#[test]
fn a_refused_backup_names_the_player_and_the_field() {
    for (right, wrong, cause) in [
        ("\"version\":1", "\"version\":99", &["newer version"][..]),
        ("\"age\":23", "\"age\":99", &["Noé", "“age”"]),
    ] {
        let error = read_backup(&BACKUP.replace(right, wrong)).err().unwrap();
        assert_says(&BACKUP_TEXT.import_error(&error), cause);
    }
}

#[test]
fn a_refused_roster_says_what_to_do_with_it() {
    for (text, advice) in [
        (
            "PK\u{3}\u{4}\u{14}\0[Content_Types].xml".to_owned(),
            "copy its cells and paste them here",
        ),
        (BACKUP.to_owned(), "go to Settings"),
        (format!("Name\n{}", "Ada\n".repeat(2001)), "over 2000 rows"),
        (format!("Name\n{}", "A".repeat(2_100_000)), "over 2 MB"),
    ] {
        let error = Spreadsheet::read(&text).unwrap_err();
        assert_says(&squad_text(English).roster_error(error), &[advice]);
    }
}

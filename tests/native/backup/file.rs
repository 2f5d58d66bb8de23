use proptest::prelude::*;
use sur_cent::features::backup::format;
use sur_cent::features::backup::format::BackupError;
use sur_cent::features::backup::merge::ImportReport;
use sur_cent::features::guess::commands::put_game;
use sur_cent::features::guess::records::{GuessQueries, SavedGame};
use sur_cent::features::people::records::{GameOwner, LAST_NAME_USED, Owned};
use sur_cent::features::player::commands::{put_draft, save_draft};
use sur_cent::features::player::records::{Look, PlayerQueries, SavedDraft};
use sur_cent::storage::{RecordError, Store, encoding};

use crate::support::{
    Memory, alex_draft, at, contents, id, import_records, read_backup, report, save_alex,
    saved_game, seeded, type_in,
};

pub fn export(store: &Store) -> String {
    [&format::opening(&contents(store)), "{}", format::CLOSING].concat()
}

/// Imports one phone's backup into another, and checks that a second time changes nothing.
pub fn send(from: &Memory, to: &Memory) -> ImportReport {
    let records = read_backup(&export(&from.store())).unwrap();
    let report = import_records(&to.store(), &records, at(999));
    let after_once = to.snapshot();
    assert_eq!(import_records(&to.store(), &records, at(9999)), ImportReport::default());
    assert_eq!(to.snapshot(), after_once);
    report
}

fn ages(phone: &Memory) -> Vec<u16> {
    let mut ages: Vec<_> =
        phone.store().players().iter().filter_map(|saved| saved.player.identity().age()).collect();
    ages.sort_unstable();
    ages
}

pub fn half_made(number: u32, pairs: &str) -> SavedDraft {
    let mut draft = alex_draft();
    type_in(&mut draft, pairs);
    SavedDraft { id: id(number), draft, look: Look::default() }
}

#[test]
fn a_new_phone_gets_everything() {
    let old = Memory::default();
    let new = Memory::default();
    let store = old.store();
    store.set(LAST_NAME_USED, "Zoé".to_owned());
    put_game(&store, &saved_game(1, &[42]), at(1));
    put_game(&store, &saved_game(2, &[50]), at(2));
    save_alex(&store, 3, "", at(3));
    put_draft(&store, &half_made(4, "speed=7x"));
    let expected = report(|report| {
        report.players.added = 1;
        report.players.drafts = 1;
        report.guess.games = 1;
        report.guess.results = 1;
        report.settings = 1;
    });
    assert_eq!(send(&old, &new), expected);
    assert_eq!(new.snapshot(), old.snapshot());
}

#[test]
fn a_player_edited_on_one_phone_is_updated_and_on_both_is_kept_twice() {
    let one = Memory::default();
    let other = Memory::default();
    save_alex(&one.store(), 1, "age=20", at(0));
    send(&one, &other);
    save_alex(&other.store(), 1, "age=21", at(1));
    assert_eq!(send(&one, &other), ImportReport::default());
    assert_eq!((send(&other, &one).players.updated, ages(&one)), (1, vec![21]));

    save_alex(&one.store(), 1, "age=30", at(2));
    save_alex(&other.store(), 1, "age=40", at(3));
    assert_eq!(send(&other, &one).players.kept_twice, 1);
    send(&one, &other);
    send(&other, &one);
    assert_eq!([ages(&one), ages(&other)], [[30, 40]; 2]);
}

#[test]
fn an_old_backup_gives_back_no_attempt_and_no_finished_game() {
    let old = Memory::default();
    let phone = Memory::default();
    for number in [1, 2] {
        put_game(&old.store(), &saved_game(number, &[50]), at(0));
    }
    put_game(&phone.store(), &saved_game(1, &[50, 25]), at(1));
    put_game(&phone.store(), &saved_game(2, &[50, 42]), at(1));
    phone.store().remove::<SavedGame>(Owned { owner: GameOwner::First, key: id(2) });
    assert_eq!(send(&old, &phone), ImportReport::default());
    assert_eq!(phone.store().games(), [saved_game(1, &[50, 25])]);
}

#[test]
fn a_draft_cannot_replace_the_player_it_became_on_another_phone() {
    let one = Memory::default();
    let other = Memory::default();
    put_draft(&one.store(), &half_made(1, "age=20"));
    send(&one, &other);
    save_alex(&one.store(), 1, "age=30", at(0));
    send(&one, &other);
    save_draft(&other.store(), other.store().drafts()[0].id, at(1));
    assert_eq!(ages(&other), [20, 30]);
}

#[test]
fn a_refusal_names_the_record_and_the_cause() {
    let store = Memory::default().store();
    save_alex(&store, 1, "", at(0));
    let file = export(&store);
    let fault = |source| BackupError::Record { place: 1, name: "Alex".to_owned(), source };
    let field = |name: &str| fault(RecordError::Field(name.to_owned()));
    let cases = [
        ("[70,50,", "[71,50,", field("physical")),
        ("\"age\":23", "\"age\":200", field("age")),
        ("\"age\":23", "\"age\":23.5", field("age")),
        ("\"total\":900", "\"total\":1200", field("total")),
        ("[3,5,18,", "[3,5,1000,", field("saves")),
        ("\"age\":23,", "", field("age")),
        ("\"age\":23", "\"age\":\"23\"", field("age")),
        ("\"number\":9", "\"number\":-9", field("number")),
        ("[3,5,18,", "[3,5,", field("stats")),
        ("goalkeeper", "coach", field("position")),
        (",\"ancestors\":[]", "", field("ancestors")),
        ("\"v\":4", "\"v\":5", fault(RecordError::Newer)),
        ("\"version\":4", "\"version\":5", BackupError::Newer),
        ("sur-cent-backup", "other-app", BackupError::NotABackup),
    ];
    for (right, wrong, error) in cases {
        assert_eq!(read_backup(&file.replace(right, wrong)), Err(error));
    }
    // Version 1 had only the exercise's ages.
    let young = file.replace("\"age\":23", "\"age\":9");
    assert!(read_backup(&young).is_ok());
    assert_eq!(read_backup(&young.replace("\"v\":4", "\"v\":1")), Err(field("age")));
}

#[test]
fn utf16_is_recognised_with_or_without_a_mark() {
    let starts: [&[u8]; 6] = [b"\xff\xfe", b"{\0", b"\xfe\xff", b"\0{", b"\xef\xbb", b""];
    assert_eq!(
        starts.map(encoding::label),
        [
            Some("utf-16le"),
            Some("utf-16le"),
            Some("utf-16be"),
            Some("utf-16be"),
            Some("utf-8"),
            None
        ]
    );
}

#[test]
fn a_large_file_is_too_large_only_if_it_is_a_backup() {
    let start = r#"{"format":"sur-cent-backup""#;
    assert_eq!(format::check_start(start, 400e6), Ok(()));
    assert_eq!(format::check_start(start, 400e6 + 1.0), Err(BackupError::FileTooLarge));
    assert_eq!(format::check_start("{}", 401e6), Err(BackupError::LargerThanAnyBackup));
    assert_eq!(format::check_outline(None, 17_000_000), Err(BackupError::NotABackup));
    assert_eq!(
        format::check_outline(Some("sur-cent-backup"), 17_000_000),
        Err(BackupError::RecordsTooLarge)
    );
}

#[test]
fn an_export_is_split_into_files_that_can_each_be_imported() {
    let opening = "x".repeat(5_000_000);
    let files = |photos| format::split(&opening, vec![70_000; photos], |length| *length);
    assert_eq!([0, 5000, 12_000].map(|photos| files(photos).len()), [1, 1, 3]);
    assert_eq!(files(12_000).concat().len(), 12_000);
    for photos in files(12_000) {
        let entries: usize = photos.iter().map(|length| length + 16).sum();
        assert!(opening.len() + entries + 4 <= 400_000_000);
    }
}

#[test]
fn a_photo_is_a_small_jpeg_in_a_data_url() {
    let jpeg = |data: &str| format!("data:image/jpeg;base64,/9j/{data}");
    assert_eq!(format::check_photo(&jpeg("4AAQ+/9A==")), Ok(()));
    let wrong = [
        jpeg(""),
        jpeg("AA=A"),
        jpeg("AA\"><script>"),
        jpeg(&"A".repeat(200_000)),
        "data:image/svg+xml;base64,/9j/AAAA".to_owned(),
        "https://example.invalid/a.jpg".to_owned(),
    ];
    for url in wrong {
        assert_eq!(format::check_photo(&url), Err(BackupError::Photo));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn phones_that_swap_backups_lose_nothing_and_count_nothing_twice(
        actions in prop::collection::vec((0..2usize, 0..4u8, 0..3u32, 10..14u16), 0..14),
    ) {
        let phones = [Memory::default(), Memory::default()];
        let mut finished = std::collections::BTreeSet::new();
        for (seconds, (phone, action, number, age)) in (0..).zip(actions) {
            let store = phones[phone].store();
            match action {
                0 => save_alex(&store, number << 8, &format!("age={age}"), at(seconds)),
                1 => put_draft(&store, &half_made(number << 8, &format!("age={age}x"))),
                2 => {
                    put_game(&store, &saved_game(number + 9, &[age, 42]), at(seconds));
                    finished.insert(number);
                }
                _ => _ = send(&phones[phone], &phones[1 - phone]),
            }
        }
        let results = phones.each_ref().map(|phone| phone.store().outcomes());
        let drafts = phones.each_ref().map(|phone| phone.store().drafts().to_vec());
        send(&phones[0], &phones[1]);
        send(&phones[1], &phones[0]);
        for ((phone, own_results), own_drafts) in phones.iter().zip(results).zip(&drafts) {
            let store = phone.store();
            let outcomes = store.outcomes();
            let here = store.drafts();
            prop_assert_eq!(outcomes.as_slice().len(), finished.len());
            prop_assert!(own_results.as_slice().iter().all(|own| outcomes.as_slice().contains(own)));
            let is_here = |draft: &SavedDraft| here.iter().any(|each| each.draft == draft.draft);
            prop_assert!(own_drafts.iter().all(is_here));
            // The other phone's draft stays out only if the player it led to is here.
            prop_assert!(drafts.iter().flatten().all(|draft| is_here(draft) || store.player(draft.id).is_some()));
        }
    }
}

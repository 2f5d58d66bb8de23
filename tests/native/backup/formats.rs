//! The decoders read back what was written, refuse the rest by its cause, and still read every
//! released version.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};
use strum::IntoEnumIterator;
use sur_cent::features::backup::format::BackupError;
use sur_cent::features::guess::commands::put_game;
use sur_cent::features::guess::records::{GuessQueries, Results, SavedGame};
use sur_cent::features::people::records::{GameOwner, LAST_NAME_USED};
use sur_cent::features::player::card::Subject;
use sur_cent::features::player::commands::{restore_player, undo_edit};
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::{
    Extras, Look, Pattern, PlayerQueries, SavedDraft, SavedPlayer,
};
use sur_cent::rules::face::Face;
use sur_cent::rules::guess::{Difficulty, Mode, Puzzle, Setup, Variant};
use sur_cent::rules::name::{Motto, Name};
use sur_cent::rules::player::{Draft, Draw, Field, Position, Step, Tenths};
use sur_cent::storage::{
    Damage, Id, Record, RecordError, Records, Snapshot, json_of, read_record, record_text,
};

use crate::support::{
    Memory, assert_opens_whole, at, contents, read_any, read_backup, rng, seeded, written_again,
};

const BACKUP_V1: &str = include_str!("../../fixtures/backup-v1.json");
const STORAGE_V1: &str = include_str!("../../fixtures/storage-v1.json");

#[test]
fn version_1_storage_and_backups_open_whole() {
    let phone = Memory::default();
    *phone.texts() = serde_json::from_str::<BTreeMap<_, _>>(STORAGE_V1).unwrap();
    let store = phone.store();
    assert_eq!(contents(&store).damage(), Damage::default());
    assert_eq!(contents(&store).exported.0.len(), phone.snapshot().len());
    let texts =
        |records: Snapshot| records.0.values().map(|text| written_again(text)).collect::<Vec<_>>();
    assert_eq!(texts(read_backup(BACKUP_V1).unwrap()), texts(contents(&store).exported));

    assert_eq!(store.setting(LAST_NAME_USED), "Zoé");
    assert_eq!(store.current_game().unwrap().game.guesses(), [50, 25]);
    let alex = store
        .players()
        .iter()
        .find(|&saved| saved.player.identity().name() == "Alex")
        .cloned()
        .unwrap();
    assert_eq!(alex.player.rating().overall, Tenths(679));
    let noe = store.players().iter().find(|&saved| saved.player.simulated()).cloned().unwrap();
    assert!(
        noe.look.photo.is_some()
            && noe.look.shirt.to_string() == "#2255dd"
            && noe.ancestors.len() == 2
    );
    assert_eq!(store.games().iter().filter(|saved| saved.rival.is_some()).count(), 1);
    assert_eq!(store.outcomes().tally(Mode::Daily, at(0).day).streak, 1);
    assert_eq!(store.drafts()[0].draft.text(Field::Age), "1x");
    assert_eq!(store.outcomes().as_slice().last().unwrap().won_in, Some(2));
}

#[test]
fn version_2_storage_opens_whole_and_is_written_as_it_was_read() {
    let phone = Memory::default();
    *phone.texts() = serde_json::from_str(include_str!("../../fixtures/storage-v2.json")).unwrap();
    let store = phone.store();
    assert_opens_whole(&phone);

    let alex = "bfd4920dcd".parse().unwrap();
    let noe = "bd563a274d".parse().unwrap();
    assert_eq!(store.previous_photo(alex), "bd563a274e".parse().ok());
    assert_eq!(undo_edit(&store, alex), Some(Step::Identity));
    assert_eq!(store.draft(alex), None);
    restore_player(&store, noe);
    assert_eq!(store.player(noe).unwrap().player.identity().name(), "Noé");
}

fn fixture_records() -> Vec<Value> {
    serde_json::from_str::<Value>(BACKUP_V1).unwrap()["records"].as_array().unwrap().clone()
}

fn reads_back<R: Record>(record: R) -> Result<(), TestCaseError> {
    let text = record_text(&record);
    prop_assert!(text.is_ascii());
    prop_assert_eq!(read_record(json_of(&text)), Ok(record));
    Ok(())
}

#[test]
fn deep_nesting_is_refused_and_does_not_overflow_the_stack() {
    assert_eq!(read_backup(&"[".repeat(1_000_000)), Err(BackupError::NotABackup));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_field_that_is_missing_or_of_another_type_is_named(
        mut record in prop::sample::select(fixture_records()),
        field: prop::sample::Index,
        wrong in prop::sample::select(vec![json!({}), json!(-1), json!(0.5), json!([{}])]),
    ) {
        let fields = record.as_object_mut().unwrap();
        let name = fields.keys().nth(field.index(fields.len())).unwrap().clone();
        let named = Err(RecordError::Field(name.clone()));
        let is_optional = ["photo", "rival"].contains(&name.as_str())
            || (fields["kind"] == "draft" && Field::all().any(|field| field.save_name() == name));

        fields.insert(name.clone(), wrong);
        prop_assert_eq!(&read_any(&record), &named);
        record.as_object_mut().unwrap().remove(&name);
        if is_optional {
            prop_assert!(read_any(&record).is_ok());
        } else {
            prop_assert_eq!(read_any(&record), named);
        }
    }

    #[test]
    fn arbitrary_bytes_are_no_backup(bytes: Vec<u8>, tokens in r#"([\[\]{}:,"]|\\u|d83d|\\|é|1|null){0,24}"#) {
        prop_assert_eq!(read_backup(&String::from_utf8_lossy(&bytes)), Err(BackupError::NotABackup));
        prop_assert_eq!(read_backup(&tokens), Err(BackupError::NotABackup));
    }

    #[test]
    fn a_changed_digit_is_refused_in_its_record_or_read_as_it_stands(
        record: prop::sample::Index,
        place: prop::sample::Index,
        digit in "[1-9]",
    ) {
        let mut records = fixture_records();
        let index = record.index(records.len());
        let mut text = records[index].to_string();
        let digits: Vec<usize> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = *place.get(&digits);
        text.replace_range(at..=at, &digit);
        records[index] = serde_json::from_str(&text).unwrap();

        let file = json!({ "format": "sur-cent-backup", "version": 1, "records": records });
        match read_backup(&file.to_string()) {
            Ok(read) => {
                let key = read_any(&records[index]).unwrap().key;
                let mut written = json_of(&written_again(&read.0[&key]));
                // A record is written in the newest version.
                written["v"] = records[index]["v"].clone();
                prop_assert_eq!(&written, &records[index]);
            }
            Err(BackupError::Record { place, .. }) => prop_assert_eq!(place, index + 1),
            Err(other) => prop_assert!(false, "{other}"),
        }
    }

    #[test]
    fn any_game_reads_back(
        seed: u64,
        variant in prop::sample::select(Variant::iter().collect::<Vec<_>>()),
        name in "\\p{L}\\PC{0,29}",
        guesses in prop::collection::vec(0u16..=100, 0..13),
        gives_up: bool,
    ) {
        let mut rng = rng(seed);
        let puzzle = Puzzle::draw(Setup::new(variant, Difficulty::Easy), &mut rng);
        let mut saved = SavedGame::new(GameOwner::First, Id::random(&mut rng, at(0)), Name::read(&name).unwrap(), puzzle, at(0));
        for guess in guesses {
            _ = saved.game.guess(guess);
        }
        if gives_up {
            saved.game.give_up();
        }
        let store = Memory::default().store();
        put_game(&store, &saved.clone(), at(1));
        prop_assert_eq!(store.game(saved.id), Some(saved));
        store.games().into_iter().try_for_each(reads_back)?;
        store.table::<Results>().iter().cloned().try_for_each(reads_back)?;
    }

    #[test]
    fn any_draft_or_player_reads_back(
        seed: u64,
        position in prop::sample::select(Position::iter().collect::<Vec<_>>()),
        pattern in prop::sample::select(Pattern::iter().collect::<Vec<_>>()),
        (club, motto) in ("\\PC{0,30}", "\\PC{0,40}"),
        typing in prop::collection::vec((prop::sample::select(Field::all().collect::<Vec<_>>()), "[0-9]{2}|8[0-9]{2}|(?s).{0,4}"), 0..3),
    ) {
        let mut rng = rng(seed);
        let id = Id::random(&mut rng, at(0));
        let club = Name::read_optional(&club).unwrap();
        let motto = Motto::read_optional(&motto).unwrap();
        let face = (seed % 7 < 4).then(|| Face::drawn(seed, None));
        let extras = Extras { pattern, club, motto, keepsake: seed % 5 == 0, face };
        let look = Look { photo: (seed % 2 == 0).then(|| id.derived(1)), extras, ..Look::default() };
        let mut draft = Draft::new(Draw::random(&mut rng));
        draft.position = position;
        crate::support::type_in(&mut draft, "name=李 age=10 number=99");
        for (field, typed) in typing {
            draft.set(field, typed);
        }
        if seed % 3 == 0 {
            draft.simulate();
        }
        for step in Step::iter() {
            _ = draft.confirm(step);
        }
        if let Some(player) = draft.player() {
            let in_a_link = read_player_code(&player_code(&Subject::new(player.clone(), look.clone())));
            prop_assert_eq!(in_a_link, Ok(Subject::new(player.clone(), Look { photo: None, ..look.clone() })));
            reads_back(SavedPlayer::new(id, player, look.clone(), 7))?;
        }
        reads_back(SavedDraft { id, draft, look })?;
    }
}

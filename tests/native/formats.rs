//! The decoders never panic, read back what was written, and still read every released version.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::Value;
use sur_cent::rules::guess::{Difficulty, Mode, Puzzle, Setup, Variant};
use sur_cent::rules::name::Name;
use sur_cent::rules::player::{Draft, Draw, Field, Position, Step, Tenths};
use sur_cent::save::json::Json;
use sur_cent::save::{
    Damage, Id, Look, Record, SavedDraft, SavedGame, SavedPlayer, Setting, backup, link, statistics,
};

use crate::support::{Memory, at, rng, seeded};

const BACKUP_V1: &str = include_str!("../fixtures/backup-v1.json");
const STORAGE_V1: &str = include_str!("../fixtures/storage-v1.json");

#[test]
fn version_1_storage_and_backups_open_whole() {
    let phone = Memory::default();
    *phone.texts() = serde_json::from_str::<BTreeMap<_, _>>(STORAGE_V1).unwrap();
    let store = phone.store();
    assert_eq!(store.damage(), Damage::default());
    assert_eq!(store.records().len(), phone.snapshot().len());
    assert_eq!(backup::read(BACKUP_V1), Ok(store.records()));

    assert_eq!(store.setting(Setting::Name).as_deref(), Some("Zoé"));
    assert_eq!(store.current_game().unwrap().game.guesses(), [50, 25]);
    let alex =
        store.players().into_iter().find(|saved| saved.player.identity.name() == "Alex").unwrap();
    assert_eq!(alex.player.rating().overall, Tenths(679));
    let noe = store.players().into_iter().find(|saved| saved.player.simulated).unwrap();
    assert!(
        noe.look.photo.is_some()
            && noe.look.shirt.to_string() == "#2255dd"
            && noe.ancestors.len() == 2
    );
    assert_eq!(store.games().iter().filter(|saved| saved.rival.is_some()).count(), 1);
    assert_eq!(statistics::tally(&store.outcomes(), Mode::Daily, at(0).day).streak, 1);
    assert_eq!(store.drafts()[0].draft.text(Field::Age), "1x");
    assert_eq!(store.outcomes().last().unwrap().won_in, Some(2));
}

fn json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<u32>().prop_map(Value::from),
        "(?s).{0,8}".prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map("(?s).{0,4}", inner, 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn reads_back(record: Record) -> Result<(), TestCaseError> {
    let text = record.write().to_string();
    prop_assert!(text.is_ascii());
    prop_assert_eq!(Record::read(&Json::parse(&text).unwrap()), Ok(record));
    Ok(())
}

#[test]
fn deep_nesting_is_refused_and_does_not_overflow_the_stack() {
    assert_eq!(Json::parse(&"[".repeat(1_000_000)), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn json_agrees_with_serde_json(value in json()) {
        for text in [value.to_string(), serde_json::to_string_pretty(&value).unwrap()] {
            let ours = Json::parse(&text).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Value>(&ours.to_string()).unwrap(), &value);
            prop_assert_eq!(Json::parse(&ours.to_string()), Some(ours));
        }
    }

    #[test]
    fn arbitrary_bytes_are_no_backup(bytes: Vec<u8>, tokens in r#"([\[\]{}:,"]|\\u|d83d|\\|é|1|null){0,24}"#) {
        prop_assert!(backup::read(&String::from_utf8_lossy(&bytes)).is_err());
        prop_assert!(backup::read(&tokens).is_err());
    }

    #[test]
    fn a_backup_with_bytes_changed_is_refused_or_reads_back(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![b'0'..=b'9', any::<u8>()]), 1..3),
    ) {
        let mut bytes = BACKUP_V1.as_bytes().to_vec();
        let records_end = BACKUP_V1.find("\"photos\"").unwrap();
        for (place, byte) in changes {
            bytes[place.index(records_end)] = byte;
        }
        if let Ok(records) = backup::read(&String::from_utf8_lossy(&bytes)) {
            Memory::default().store().import(&records, at(0));
            records.into_iter().try_for_each(reads_back)?;
        }
    }

    #[test]
    fn any_game_reads_back(
        seed: u64,
        variant in prop::sample::select(&Variant::ALL[..]),
        name in "\\p{L}\\PC{0,29}",
        guesses in prop::collection::vec(0u16..=100, 0..13),
        gives_up: bool,
    ) {
        let mut rng = rng(seed);
        let puzzle = Puzzle::draw(Setup::new(variant, Difficulty::Easy), &mut rng);
        let mut saved = SavedGame::new(Id::random(&mut rng, at(0)), Name::read(&name).unwrap(), puzzle, at(0));
        for guess in guesses {
            _ = saved.game.guess(guess);
        }
        if gives_up {
            saved.game.give_up();
        }
        let store = Memory::default().store();
        store.put_game(&saved, at(1));
        prop_assert_eq!(store.game(saved.id), Some(saved));
        store.records().into_iter().try_for_each(reads_back)?;
    }

    #[test]
    fn any_draft_or_player_reads_back(
        seed: u64,
        position in prop::sample::select(&Position::ALL[..]),
        typing in prop::collection::vec((prop::sample::select(Field::all()), "[0-9]{2}|(?s).{0,4}"), 0..3),
    ) {
        let mut rng = rng(seed);
        let id = Id::random(&mut rng, at(0));
        let look = Look { photo: (seed % 2 == 0).then(|| id.derived(1)), ..Look::default() };
        let mut draft = Draft::new(Draw::random(&mut rng));
        draft.position = position;
        crate::support::type_in(&mut draft, "name=李 age=10 number=99");
        for (field, typed) in typing {
            draft.set(field, typed);
        }
if seed % 3 == 0 {
draft.simulate();
}
        for step in Step::ALL {
            _ = draft.confirm(step);
        }
        if let Some(player) = draft.player() {
let in_a_link = link::player::read(&link::player::code(&player, look));
prop_assert_eq!(in_a_link, Ok((player.clone(), Look::default())));
            reads_back(Record::Player(SavedPlayer::new(id, player, look, 7)))?;
        }
        reads_back(Record::Draft(SavedDraft { id, draft, look }))?;
    }
}

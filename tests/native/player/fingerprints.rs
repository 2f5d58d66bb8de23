//! A player's version and an imported draft's id are checksums of JSON text. That makes its field
//! order and its escapes released format: if they moved, an import would double edited players.
//!
//! The pins were computed by a separate implementation of docs/formats.md.

use serde_json::Value;
use sur_cent::features::player::commands::put_draft;
use sur_cent::features::player::records::{Look, PlayerQueries, SavedDraft};
use sur_cent::storage::{Id, Snapshot};

use crate::support::{Memory, alex_draft, as_released, at, id, import_records, read_backup};

fn pins(kind: &str) -> Vec<(Value, Snapshot)> {
    let pins: Value =
        serde_json::from_str(include_str!("../../fixtures/fingerprints-v1.json")).unwrap();
    let with_record = |pin: &Value| {
        let text = pin["text"].as_str().unwrap();
        let file = format!(r#"{{"format":"sur-cent-backup","version":1,"records":[{text}]}}"#);
        (pin.clone(), read_backup(&file).unwrap())
    };
    pins[kind].as_array().unwrap().iter().map(with_record).collect()
}

#[test]
fn a_record_is_written_as_it_always_was() {
    for (pin, record) in pins("players").into_iter().chain(pins("drafts")) {
        let phone = Memory::default();
        import_records(&phone.store(), &record, at(0));
        let written: String = phone.snapshot().into_values().collect();
        assert_eq!(as_released(&written), as_released(pin["text"].as_str().unwrap()));
    }
}

#[test]
fn a_player_keeps_its_version() {
    for (pin, record) in pins("players") {
        let saved = record.open().players()[0].clone();
        assert_eq!(saved.fingerprint(), pin["version"], "{pin}");
    }
}

#[test]
fn a_draft_that_clashes_is_imported_under_the_same_id() {
    for (pin, record) in pins("drafts") {
        let store = Memory::default().store();
        put_draft(&store, &SavedDraft { id: id(1), draft: alex_draft(), look: Look::default() });
        import_records(&store, &record, at(0));
        let imported_as = pin["imported_as"].as_str().unwrap().parse::<Id>().unwrap();
        assert!(store.draft(imported_as).is_some(), "{pin}");
    }
}

//! A player's version and an imported draft's id are checksums of JSON text. That makes its field
//! order and its escapes released format: if they moved, an import would double edited players.
//!
//! The pins were computed by a separate implementation of docs/formats.md.

use serde_json::Value;
use sur_cent::features::player::commands::put_draft;
use sur_cent::features::player::records::{Look, PlayerQueries, SavedDraft, SavedPlayer};
use sur_cent::storage::{AnyRecord, Id};

use crate::support::{Memory, alex_draft, at, id, import_records, read_backup};

fn pins(kind: &str) -> Vec<(Value, AnyRecord)> {
    let pins: Value =
        serde_json::from_str(include_str!("../../fixtures/fingerprints-v1.json")).unwrap();
    let with_record = |pin: &Value| {
        let text = pin["text"].as_str().unwrap();
        let file = format!(r#"{{"format":"sur-cent-backup","version":1,"records":[{text}]}}"#);
        (pin.clone(), read_backup(&file).unwrap().remove(0))
    };
    pins[kind].as_array().unwrap().iter().map(with_record).collect()
}

#[test]
fn a_record_is_written_as_it_always_was() {
    for (pin, record) in pins("players").into_iter().chain(pins("drafts")) {
        let phone = Memory::default();
        import_records(&phone.store(), &[record], at(0));
        assert_eq!(phone.snapshot().into_values().collect::<Value>()[0], pin["text"]);
    }
}

#[test]
fn a_player_keeps_its_version() {
    for (pin, record) in pins("players") {
        let saved: &SavedPlayer = record.downcast().unwrap();
        assert_eq!(saved.fingerprint(), pin["version"], "{pin}");
    }
}

#[test]
fn a_draft_that_clashes_is_imported_under_the_same_id() {
    for (pin, record) in pins("drafts") {
        let store = Memory::default().store();
        put_draft(&store, &SavedDraft { id: id(1), draft: alex_draft(), look: Look::default() });
        import_records(&store, &[record], at(0));
        let imported_as = pin["imported_as"].as_str().unwrap().parse::<Id>().unwrap();
        assert!(store.draft(imported_as).is_some(), "{pin}");
    }
}

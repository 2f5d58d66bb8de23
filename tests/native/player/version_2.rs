//! What version 2 adds to players, and how it lives beside version 1.
//!
//! The pins were computed by a separate implementation of docs/formats.md.

use serde_json::Value;
use sur_cent::features::player::card::Subject;
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::{Extras, Pattern, PlayerQueries, SavedPlayer};

use crate::links::damaged;
use crate::support::{
    Memory, alex_with, at, contents, id, import_records, read_backup, save_alex, tidy,
};

fn pins() -> Value {
    serde_json::from_str(include_str!("../../fixtures/players-v2.json")).unwrap()
}

fn alex() -> SavedPlayer {
    let store = Memory::default().store();
    import_records(
        &store,
        &read_backup(include_str!("../../fixtures/backup-v2.json")).unwrap(),
        at(0),
    );
    assert_eq!(contents(&store).exported.0.len(), 5);
    store.player(id(1)).unwrap()
}

#[test]
fn a_backup_and_a_link_keep_the_card_and_the_chosen_total_for_ever() {
    let code = pins()["alex"].as_str().unwrap().to_owned();
    let alex = alex();
    let club = "Étoile du Canal".parse().ok();
    let motto = "Jamais sans mes gants 🧤".parse().ok();
    assert_eq!(
        alex.look.extras,
        Extras { face: None, pattern: Pattern::Sash, club, motto, keepsake: true }
    );
    assert!(alex.player.build().draw().is_chosen());
    assert_eq!(alex.fingerprint(), pins()["version"]);
    let shared = Subject::new(alex.player, alex.look);
    assert_eq!(read_player_code(&player_code(&shared)), read_player_code(&code));
    assert_eq!(read_player_code(&code), Ok(shared));
}

#[test]
fn a_damaged_or_forged_link_is_refused() {
    let forged = pins()["forged"].as_array().unwrap().clone();
    let forged = forged.iter().map(|code| code.as_str().unwrap().to_owned());
    for code in damaged(pins()["alex"].as_str().unwrap()).into_iter().chain(forged) {
        assert!(read_player_code(&code).is_err(), "{code}");
    }
}

#[test]
fn what_an_older_app_wrote_beside_a_newer_record_is_merged_in() {
    let phone = Memory::default();
    let older_app = Memory::default();
    let store = phone.store();
    store.put(&alex());
    save_alex(&older_app.store(), 1, "age=30", at(0));
    let (key, text) = older_app.snapshot().pop_first().unwrap();
    phone.texts().insert(format!("{key}+"), text);

    tidy(&store, at(0));
    assert_eq!(store.player(id(1)), Some(alex()));
    assert!(store.players().iter().any(|saved| saved.player == alex_with("age=30")));
    assert_eq!(phone.snapshot().len(), 2);
}

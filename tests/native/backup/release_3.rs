//! What version 3 writes: its kinds of record, its backup, and its links.

use std::collections::{BTreeMap, BTreeSet};

use enum_map::EnumMap;
use serde_json::{Value, json};
use sur_cent::features::club::link::{Replay, SharedTeam};
use sur_cent::features::club::records::ClubQueries;
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::features::shot::link::ShootoutLink;
use sur_cent::rules::club::score;
use sur_cent::storage::{Damage, Store};

use super::file::export;
use crate::support::{Memory, at, contents, id, import_records, read_backup};

const BACKUP: &str = include_str!("../../fixtures/release-3/backup.json");

fn phone() -> Memory {
    let phone = Memory::default();
    *phone.texts() =
        serde_json::from_str(include_str!("../../fixtures/release-3/storage.json")).unwrap();
    phone
}

fn pins() -> Value {
    serde_json::from_str(include_str!("../../fixtures/release-3/links.json")).unwrap()
}

/// What is worked out from the records, and so would move if a rule did.
fn standing(store: &Store) -> Value {
    let club = store.club().unwrap();
    let (played, squad) = (store.played(&club), store.players());
    json!({
        "points": club.league(&played).table().map(|row| [row.points(), row.scored]),
        "attributes": club.team(&squad, &[]).attributes().map(EnumMap::into_array),
        "to_spend": club.trainees(&played, &squad).iter().map(|(_, points)| *points).collect::<Vec<_>>(),
        "career": store.career_of(&store.player(id(1)).unwrap()).into_array(),
    })
}

#[test]
fn every_new_kind_of_record_opens_and_is_written_as_it_was_read() {
    let phone = phone();
    let contents = contents(&phone.store());
    assert_eq!(contents.damage(), Damage::default());
    let written =
        contents.records.iter().map(|each| (format!("sur-cent:{}", each.key()), each.text()));
    assert_eq!(written.collect::<BTreeMap<_, _>>(), phone.snapshot());
    let newest = contents.records.iter().filter(|each| each.version() == 3);
    let kinds: BTreeSet<_> =
        newest.map(|each| each.key().split(':').next().unwrap().to_owned()).collect();
    let due = "card-careers career club match person player ranking replaced-figures rivalry setting shootout";
    assert_eq!(Vec::from_iter(kinds).join(" "), due);
    assert_eq!(standing(&phone.store()), pins()["standing"]);
}

#[test]
fn the_backup_is_what_that_phone_exports_and_fills_a_new_one() {
    assert_eq!(export(&phone().store()), BACKUP);
    let new = Memory::default().store();
    import_records(&new, &read_backup(BACKUP).unwrap(), at(400));
    assert_eq!(standing(&new), pins()["standing"]);
    assert_eq!(read_backup(&export(&new)).unwrap().len(), read_backup(BACKUP).unwrap().len());
}

#[test]
fn every_kind_of_link_opens_and_is_written_as_it_was_read() {
    let pins = pins();
    let code = |kind: &str| pins[kind].as_str().unwrap();
    let reply = Challenge::read(code("reply")).unwrap();
    assert_eq!((&reply.guesses[..], &*reply.code()), (&[50, 24, 42][..], code("reply")));
    let shootout = ShootoutLink::read(code("shootout")).unwrap();
    assert_eq!((shootout.goals, &*shootout.code()), (3, code("shootout")));
    let (player, look) = read_player_code(code("player")).unwrap();
    assert_eq!((player.identity.age(), &*player_code(&player, &look)), (Some(7), code("player")));
    assert_eq!(SharedTeam::read(code("team")).unwrap().code(), code("team"));
    let watched = Replay::read(code("match")).unwrap();
    let goals = score(&watched.game.events()).into_array();
    assert_eq!((&json!(goals), &*watched.link_code()), (&pins["score"], code("match")));
}

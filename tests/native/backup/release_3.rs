//! What the release of version 3 wrote: its kinds of record, its backup, and its links.

use std::collections::BTreeSet;

use enum_map::EnumMap;
use serde_json::{Value, json};
use sur_cent::features::club::link::{Replay, SharedTeam};
use sur_cent::features::club::records::{ClubQueries, HalfTimePick, MemberKey};
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::features::shot::link::ShootoutLink;
use sur_cent::rules::club::score;
use sur_cent::rules::player::Position;
use sur_cent::storage::{Store, json_of};

use super::file::export;
use crate::support::{
    Memory, as_released, assert_opens_whole, at, id, import_records, phone_from, read_backup,
};

const BACKUP: &str = include_str!("../../fixtures/release-3/backup.json");
const RARE_RECORDS: &str = include_str!("../../fixtures/release-3/rare-records.json");

pub fn phone() -> Memory {
    phone_from(include_str!("../../fixtures/release-3/storage.json"))
}

fn pins() -> Value {
    serde_json::from_str(include_str!("../../fixtures/release-3/links.json")).unwrap()
}

/// What is worked out from the records, and so would move if a rule did.
fn standing(store: &Store) -> Value {
    let club = store.club().unwrap();
    let played = store.played(&club);
    let squad = store.players();
    // Version 3 did not list the reserves who are on the bench.
    let line_up = club.line_up(&squad);
    let mut trainees = club.trainees(&played, &squad);
    trainees.retain(|(each, _)| {
        matches!(each.key, MemberKey::Player(_)) || line_up.iter().any(|on| on.key == each.key)
    });
    json!({
        "points": club.league(&played).table().map(|row| [row.points(), row.scored]),
        "attributes": club.team(&squad).attributes().map(EnumMap::into_array),
        "to_spend": trainees.iter().map(|(_, points)| *points).collect::<Vec<_>>(),
        "career": store.career_of(&store.player(id(1)).unwrap()).into_array(),
    })
}

#[test]
fn every_kind_of_record_opens_and_is_written_as_it_was_read() {
    let phones = [phone(), phone_from(RARE_RECORDS)];
    phones.iter().for_each(assert_opens_whole);
    let texts = phones.iter().flat_map(|phone| phone.snapshot().into_values());
    let newest = texts.map(|text| json_of(&text)).filter(|record| record["v"] == 3);
    let kinds: BTreeSet<_> =
        newest.map(|record| record["kind"].as_str().unwrap().to_owned()).collect();
    let due = "card-careers career club deleted game last-import match person player previous-photo \
               ranking replaced-figures rivalry setting shootout undo";
    assert_eq!(Vec::from_iter(kinds).join(" "), due);
    assert_eq!(standing(&phone().store()), pins()["standing"]);
}

#[test]
fn the_reserve_who_was_picked_at_half_time_still_is() {
    let store = phone_from(RARE_RECORDS).store();
    let club = store.club().unwrap();
    let pick = store.saved_match(club.match_ids().next().unwrap()).unwrap().pick;
    let kip = club.reserves(Position::Forward, &[]).pop().unwrap();
    assert_eq!(kip.footballer.name.as_str(), "Kip");
    assert_eq!(pick, Some(HalfTimePick::Substitute { place: 4, player: kip.id }));
}

#[test]
fn the_backup_is_what_that_phone_exports_and_fills_a_new_one() {
    assert_eq!(as_released(&export(&phone().store())), as_released(BACKUP));
    let new = Memory::default().store();
    import_records(&new, &read_backup(BACKUP).unwrap(), at(400));
    assert_eq!(standing(&new), pins()["standing"]);
    assert_eq!(read_backup(&export(&new)).unwrap().0.len(), read_backup(BACKUP).unwrap().0.len());
}

#[test]
fn every_kind_of_link_opens_and_loses_nothing_when_written_again() {
    let pins = pins();
    let code = |kind: &str| pins[kind].as_str().unwrap();
    let reply = Challenge::read(code("reply")).unwrap();
    assert_eq!(reply.guesses, [50, 24, 42]);
    assert_eq!(Challenge::read(&reply.code()), Ok(reply));
    let shootout = ShootoutLink::read(code("shootout")).unwrap();
    assert_eq!((shootout.goals, ShootoutLink::read(&shootout.code())), (3, Ok(shootout)));
    let shared = read_player_code(code("player")).unwrap();
    assert_eq!(shared.player.identity().age(), Some(7));
    assert_eq!(read_player_code(&player_code(&shared)), Ok(shared));
    let team = SharedTeam::read(code("team")).unwrap();
    assert_eq!(SharedTeam::read(&team.code()), Ok(team));
    let watched = Replay::read(code("match")).unwrap();
    assert_eq!(watched.game.aiming().unwrap().aims[&13], [50, 25]);
    let goals = score(&watched.game.events()).into_array();
    assert_eq!(json!(goals), pins["score"]);
    assert_eq!(Replay::read(&watched.link_code()), Ok(watched));
}

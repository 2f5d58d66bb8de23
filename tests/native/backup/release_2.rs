//! What the release of version 2 wrote: every kind of record, its backup, and every kind of link.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sur_cent::features::club::link::{Replay, SharedTeam};
use sur_cent::features::guess::link::Challenge;
use sur_cent::features::guess::records::Score;
use sur_cent::features::player::link::{player_code, read_player_code};
use sur_cent::features::player::records::PlayerQueries;
use sur_cent::rules::club::score;

use crate::backup::file::export;
use crate::support::{
    Memory, as_released, assert_opens_whole, at, id, import_records, phone_from, read_backup,
};

const BACKUP: &str = include_str!("../../fixtures/release-2/backup.json");

pub fn phone() -> Memory {
    phone_from(include_str!("../../fixtures/release-2/storage.json"))
}

fn links() -> Value {
    serde_json::from_str(include_str!("../../fixtures/release-2/links.json")).unwrap()
}

/// A backup of version 2, once its record against `friend` has been given to its `club`.
pub fn with_rivalry_of(backup: &str, friend: &str, club: &str) -> String {
    let shared = format!(r#""kind":"rivalry","id":"{friend}""#);
    let own = format!(r#""kind":"rivalry","id":"{friend}@{club}""#);
    as_released(&backup.replace(&shared, &own))
}

/// A backup without what the migration of its clubs added: their growth, and the cards' careers.
pub fn without_growth(backup: &str) -> String {
    let as_in_version_2 = |line: &str| match line.split_once(r#","growth":"#) {
        Some((club, rest)) => format!("{club}}}{}", rest.rsplit('}').next().unwrap()),
        None => line.to_owned(),
    };
    let kept =
        backup.split_inclusive('\n').filter(|line| !line.contains(r#""kind":"card-careers""#));
    as_released(&kept.map(as_in_version_2).collect::<String>())
}

/// A backup's records, which come before its photos.
fn records_of(file: &str) -> &str {
    file.split_once("\"photos\"").unwrap().0
}

#[test]
fn every_kind_of_record_opens_and_is_written_as_it_was_read() {
    let phone = phone();
    assert_opens_whole(&phone);

    let keys: Vec<_> = phone.snapshot().into_keys().collect();
    let kinds: BTreeSet<_> = keys.iter().map(|key| key.split(':').nth(1)).collect();
    let settings = keys.iter().filter(|key| key.contains("setting:"));
    assert_eq!((kinds.len(), settings.count()), (14, 16));
}

#[test]
fn the_backup_is_what_that_phone_exports_and_fills_a_new_one() {
    assert_eq!(as_released(records_of(&export(&phone().store()))), as_released(records_of(BACKUP)));
    let new = Memory::default().store();
    import_records(&new, &read_backup(BACKUP).unwrap(), at(400));
    // Whose turn it is does not travel, so the first person's name is the one on show.
    assert_eq!(
        records_of(&without_growth(&export(&new))),
        records_of(&with_rivalry_of(BACKUP, "8000006000", "8000005000"))
            .replace(r#""value":"Sam""#, r#""value":"Zo\u00e9""#)
    );
}

#[test]
fn every_kind_of_link_opens_and_loses_nothing_when_written_again() {
    let links = links();
    let senders = [
        ("challenge", "Zoé", Score::Won(2)),
        ("reply", "Noé", Score::Won(4)),
        ("host", "Mme Roy", Score::Host),
    ];
    for (kind, sender, score) in senders {
        let link = Challenge::read(links[kind].as_str().unwrap()).unwrap();
        assert_eq!((link.sender.name.as_str(), link.sender.score), (sender, score));
        assert_eq!(link.puzzle.secret(), 42);
        assert_eq!(Challenge::read(&link.code()), Ok(link));
    }
    let shared = read_player_code(links["player"].as_str().unwrap()).unwrap();
    assert_eq!(shared.player, phone().store().player(id(0x10)).unwrap().player);
    assert_eq!(read_player_code(&player_code(&shared)), Ok(shared));
    let team = SharedTeam::read(links["team"].as_str().unwrap()).unwrap();
    assert_eq!(team.team.badge.name.as_str(), "Les Lynx");
    assert_eq!(SharedTeam::read(&team.code()), Ok(team));
}

#[test]
fn a_model_1_match_keeps_its_score_and_its_scorers() {
    let pinned = &links()["match"];
    let replay = Replay::read(pinned["code"].as_str().unwrap()).unwrap();
    let game = &replay.game;
    let events = replay.game.events();
    let scorers = events.iter().filter(|event| event.is_goal()).map(|goal| {
        let name = &game.player(goal.side, goal.player, goal.minute).name;
        format!("{} {:?} {name}", goal.minute, goal.side)
    });
    let score = score(&events).into_array();
    let scorers = scorers.collect::<Vec<_>>();
    assert_eq!((&json!(score), &json!(scorers)), (&pinned["score"], &pinned["scorers"]));
    assert_eq!(Replay::read(&replay.code()), Ok(replay));
}

//! Migrates the clubs, matches and rivalries that earlier versions stored.
//!
//! The `upgrade_` functions run whenever an old record is read. Migrations that need several
//! records are in [`migrate`], which runs once when the feature's code has loaded.

mod recruits;

pub use self::recruits::{match_recruits, separate_recruits};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::commands::{add_to_rivalry, write_card_careers};
use super::link::{Replay, SharedTeam};
use super::records::{
    ClubQueries, FriendlyScore, Growth, Member, MemberKey, Rivalry, SavedClub, reserve_id,
};
use crate::features::player::migrate::mark_twins;
use crate::features::player::records::{CardCareers, PlayerQueries};
use crate::rules::club::PLACES;
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Record, RecordError, Records, Store, json, json_of};

pub fn migrate(store: &Store) {
    give_cards_their_levels(store);
    assign_rivalries(store);
    mark_twins(store);
    separate_recruits(store);
    put_training_on_cards(store);
}

/// Before version 4, the record of a club's cards did not hold their training.
pub fn put_training_on_cards(store: &Store) {
    for careers in store.table::<CardCareers>().iter().filter(|each| each.training.is_empty()) {
        write_card_careers(store, careers.club);
    }
}

/// A club of version 2 has no growth. Its rivals begin to grow after the season under way.
pub fn upgrade_club(json: &mut Value, _version: u64) -> Result<(), RecordError> {
    if json["growth"].is_null() {
        let next_season = json["finishes"].as_array().map_or(0, Vec::len) + 2;
        json["growth"] = json_of(&json::to_string(&Growth::since(next_season)));
    }
    Ok(())
}

/// Gives the reserves their ids. Before version 4 a reserve was known only by their place.
pub fn upgrade_match(json: &mut Value, _version: u64) -> Result<(), RecordError> {
    let code = json["code"].as_str().unwrap_or_default();
    let club = Replay::read_begun(code).map_err(|_| RecordError::field("code"))?.home;
    for (place, card) in json["cards"].as_array_mut().into_iter().flatten().enumerate() {
        if card.is_null() {
            *card = reserve_id(club, place).to_string().into();
        }
    }
    // An old pick with only a place meant that the bench's single reserve came on.
    if let Some(place) = json["pick"].as_str().and_then(|pick| pick.parse::<usize>().ok()) {
        json["pick"] = format!("{place} {}", reserve_id(club, PLACES)).into();
    }
    Ok(())
}

/// Version 2 played each card at its total. Existing cards keep that total as their level.
pub fn give_cards_their_levels(store: &Store) {
    let clubs = store.table::<SavedClub>();
    for old in
        clubs.iter().filter(|club| store.stored_json::<SavedClub>(&club.id)["growth"].is_null())
    {
        let mut club = old.clone();
        let mut squad = store.players().to_vec();
        // Of two versions of a player, the version that plays is sorted last and sets the level.
        sort_by_key(&mut squad, |saved| {
            (club.picks.contains(&Some(saved.id)), saved.twin_of.is_none())
        });
        for saved in squad {
            let member = Member::at_level(saved.player.build().draw().total());
            club.growth.members.insert(MemberKey::Player(saved.original()), member);
        }
        store.rewrite(&club);
        write_card_careers(store, club.id);
    }
}

/// A rivalry of version 2, which all the clubs of a phone shared.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SharedRivalry {
    team: SharedTeam,
    matches: Vec<FriendlyScore>,
}

impl Record for SharedRivalry {
    const KIND: &'static str = "rivalry";
    type Key = Id;

    fn key(&self) -> Id {
        self.team.club
    }
}

/// Gives each match of a shared rivalry to the club that played it. A match whose record is no
/// longer stored goes to the current club.
pub fn assign_rivalries(store: &Store) {
    for shared in store.table::<SharedRivalry>().iter() {
        let is_ours = |club: &Id| *club != shared.team.club;
        let shown = store.club().map(|club| club.id);
        let Some(likeliest) = shown.into_iter().chain(store.keys::<SavedClub>()).find(is_ours)
        else {
            continue;
        };
        store.remove::<SharedRivalry>(shared.key());
        for score in &shared.matches {
            let played_by = store.saved_match(score.id).map(|saved| saved.replay.home);
            let club = played_by.filter(is_ours).unwrap_or(likeliest);
            add_to_rivalry(store, &Rivalry::new(club, shared.team.clone(), vec![*score]));
        }
    }
}

/// Migrates the in-memory copy of a backup. Shared matches that this phone has already assigned to
/// a club are removed from the copy, so that they stay with that club.
pub fn migrate_backup(store: &Store, backup: &Store) {
    for mut shared in backup.table::<SharedRivalry>().to_vec() {
        for ours in
            store.table::<Rivalry>().iter().filter(|ours| ours.id.friend == shared.team.club)
        {
            shared.matches.retain(|score| ours.matches.iter().all(|known| known.id != score.id));
        }
        backup.put(&shared);
    }
    give_cards_their_levels(backup);
    assign_rivalries(backup);
    // A rivalry that no club of the backup can take is left for this phone's clubs.
    for shared in backup.table::<SharedRivalry>().iter() {
        if !shared.matches.is_empty() && !store.has::<SharedRivalry>(shared.key()) {
            store.put(shared);
        }
    }
}

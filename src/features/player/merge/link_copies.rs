//! Matches cards that were copied by link. A link carries no id, so a copy has a different id from
//! its original. The two still share the seed that the player was drawn with.

use std::collections::{HashMap, HashSet};

use crate::features::player::commands::replace_player;
use crate::features::player::records::{Look, PlayerQueries, SavedPlayer};
use crate::storage::{Id, NewIds, Store};

/// Maps the ids of a backup's players to the ids of their copies here. Each pair gets a common
/// history, so the merge sees two versions of one player. `updated` counts the cards changed.
pub fn match_link_copies(store: &Store, backup: &Store, updated: &mut usize) -> NewIds {
    let their_players = backup.players();
    let their_ids: HashSet<Id> = their_players.iter().map(SavedPlayer::original).collect();
    if their_ids.is_empty() {
        return NewIds::new();
    }
    let squad = store.players();
    let mut by_version = HashMap::new();
    let mut by_seed_and_name = HashMap::new();
    for ours in squad.iter().filter(|ours| ours.twin_of.is_none() && !their_ids.contains(&ours.id))
    {
        by_version.extend(versions(ours).map(|version| (version, ours)));
        by_seed_and_name.insert(seed_and_name(ours), ours);
    }

    let mut new_ids = NewIds::new();
    let mut matched = HashSet::new();
    for theirs in their_players.iter() {
        if theirs.twin_of.is_some() || squad.find(theirs.id).is_some() {
            continue;
        }
        let relative = versions(theirs).find_map(|version| by_version.get(&version));
        let Some(&ours) = relative.or_else(|| by_seed_and_name.get(&seed_and_name(theirs))) else {
            continue;
        };
        if !matched.contains(&ours.id) && (relative.is_some() || join(store, ours, theirs, updated))
        {
            matched.insert(ours.id);
            new_ids.insert(theirs.id, ours.id);
        }
    }
    new_ids
}

fn versions(saved: &SavedPlayer) -> impl Iterator<Item = u32> {
    saved.ancestors.iter().copied().chain([saved.fingerprint()])
}

fn seed_and_name(saved: &SavedPlayer) -> (u32, &str) {
    (saved.player.build().draw().seed(), saved.player.identity().name())
}

/// Makes one card an ancestor of the other. Returns false if both have changes of their own.
fn join(store: &Store, ours: &SavedPlayer, theirs: &SavedPlayer, updated: &mut usize) -> bool {
    if adds_nothing(ours, theirs) {
        let mut later = SavedPlayer { id: ours.id, ..theirs.clone() };
        later.ancestors.extend(versions(ours));
        replace_player(store, &later);
        let has_changed = ours.player != theirs.player || ours.look != theirs.look;
        *updated += usize::from(has_changed);
        true
    } else if adds_nothing(theirs, ours) {
        let mut later = ours.clone();
        later.ancestors.extend(versions(theirs));
        store.put(&later);
        true
    } else {
        false
    }
}

/// Whether `copy` is `other` less its photo, or is unedited while `other` has a later edit.
fn adds_nothing(copy: &SavedPlayer, other: &SavedPlayer) -> bool {
    let photo = copy.look.photo.or(other.look.photo);
    let is_same = copy.player == other.player && Look { photo, ..copy.look.clone() } == other.look;
    let is_overtaken =
        copy.ancestors.is_empty() && !other.ancestors.is_empty() && other.saved > copy.saved;
    is_same || is_overtaken
}

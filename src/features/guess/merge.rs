//! Merges games from a backup or from another tab into this phone's records.

use std::collections::HashSet;

use super::commands::{follow_person, put_game, results_counting};
use super::records::{GuessQueries, Outcomes, Ranking, Results, SavedGame};
use crate::features::people::merge::{Evidence, Owners, PeopleReport, merge_people};
use crate::features::people::records::{GameOwner, PeopleQueries};
use crate::storage::{Conflict, Id, LostWrite, Now, Record, Records, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GuessReport {
    /// How many unfinished games were added or updated.
    pub games: usize,
    pub results: usize,
    /// How many rankings were added or changed.
    pub rankings: usize,
}

/// Matches the backup's people with this phone's, with their games as evidence.
pub fn merge_players(
    store: &Store,
    backup: &Store,
    may_match_names: bool,
    now: Now,
) -> (PeopleReport, Owners) {
    let evidence = Evidence {
        may_match_names,
        we_have_played: store.keys::<SavedGame>().iter().any(|key| key.owner == GameOwner::First)
            || store.keys::<Results>().iter().any(|key| key.owner == GameOwner::First),
        they_have_played: backup.has_any(&[SavedGame::KIND, Results::KIND]),
        share_a_game: &|here, there| {
            share_a_game(&store.outcomes_of(here), &backup.outcomes_of(there))
        },
    };
    merge_people(store, backup, &evidence, now, follow_person)
}

/// Whether both sides have the same free-play result. Other puzzles are shared, so prove nothing.
fn share_a_game(ours: &Outcomes, theirs: &Outcomes) -> bool {
    let mut free_play = theirs.as_slice().iter().filter(|outcome| outcome.mode.is_free_play());
    free_play.any(|outcome| ours.of_game(outcome.id) == Some(*outcome))
}

pub fn merge_backup(store: &Store, backup: &Store, owners: &Owners, now: Now) -> GuessReport {
    let mut report = GuessReport::default();
    let mut counted = HashSet::new();
    for results in store.table::<Results>().iter() {
        counted.extend(results.outcomes.iter().map(|outcome| (results.id.owner, outcome.id)));
    }
    let mut games = backup.table::<SavedGame>().to_vec();
    for saved in &mut games {
        saved.owner = owners.here(saved.owner, store);
    }
    let their_games = games.iter().map(|saved| (saved.owner, saved.id)).collect();

    for theirs in backup.table::<Results>().iter() {
        let owner = owners.here(theirs.id.owner, store);
        report.results += merge_results(store, owner, theirs, &counted, &their_games);
    }
    for theirs in games {
        if !counted.contains(&(theirs.owner, theirs.id)) {
            merge_game(store, theirs, now, &mut report);
        }
    }
    for theirs in backup.rankings().iter() {
        let stored = store.ranking(theirs.id);
        let mut merged = stored.clone().unwrap_or_else(|| theirs.clone());
        merged.merge(theirs);
        if stored.as_ref() != Some(&merged) {
            store.put(&merged);
            report.rankings += 1;
        }
    }
    report
}

/// A set of games, each identified by its owner on this phone and its id.
type GameSet = HashSet<(GameOwner, Id)>;

/// Adds a month of the backup's results, and returns how many were new. A result is skipped if it
/// is already `counted`, or if its game is under way here and is missing from the backup.
fn merge_results(
    store: &Store,
    owner: GameOwner,
    theirs: &Results,
    counted: &GameSet,
    their_games: &GameSet,
) -> usize {
    let mut new = Vec::new();
    for outcome in theirs.outcomes.iter().filter(|outcome| !counted.contains(&(owner, outcome.id)))
    {
        if !their_games.contains(&(owner, outcome.id))
            && let Some(ours) = store.game_of(owner, outcome.id)
        {
            if ours.is_under_way() {
                continue;
            }
            // The local game has no guess. It is removed so that it cannot be played a second time.
            store.remove::<SavedGame>(ours.key());
        }
        new.push(*outcome);
    }
    let mut results = store.results(owner, theirs.id.key);
    let added = results.merge(&new);
    if added > 0 {
        store.put(&results);
    }
    added
}

/// Merges one game. A game that is finished here is kept. Otherwise the more advanced copy wins.
fn merge_game(store: &Store, mut theirs: SavedGame, now: Now, report: &mut GuessReport) {
    // The backup may have been made before the person was renamed.
    if let Some(person) = store.people().iter().find(|person| person.owner() == theirs.owner)
        && person.was_called(&theirs.name)
    {
        theirs.name = person.name.clone();
    }
    let progress = |saved: &SavedGame| (saved.game.is_over(), saved.game.guesses().len());
    if let Some(ours) = store.game_of(theirs.owner, theirs.id)
        && (ours.game.is_over()
            || ours.game.puzzle() != theirs.game.puzzle()
            || progress(&ours) >= progress(&theirs))
    {
        return;
    }
    if let Some(results) = results_counting(store, &theirs, now) {
        store.put(&results);
        report.results += 1;
    }
    store.put(&theirs);
    report.games += usize::from(!theirs.game.is_over());
}

/// Merges back a write that another tab overwrote at the same instant.
pub fn recover(store: &Store, write: &LostWrite, now: Now) {
    if let Some(Conflict { mut stored, lost }) = write.conflict::<SavedGame>(store) {
        // Racing tabs each add one guess. A shorter lost game was replaced on purpose by an import.
        let is_as_long = lost.game.guesses().len() >= stored.game.guesses().len();
        // All guests of a game share one key, so their names must be compared.
        let is_same_player = stored.owner != GameOwner::Guest || lost.name == stored.name;
        if is_as_long && is_same_player {
            stored.merge(&lost);
            put_game(store, &stored, now);
        }
    } else if let Some(Conflict { mut stored, lost }) = write.conflict::<Results>(store) {
        if stored.merge(&lost.outcomes) > 0 {
            store.put(&stored);
        }
    } else if let Some(Conflict { mut stored, lost }) = write.conflict::<Ranking>(store) {
        stored.merge(&lost);
        store.put(&stored);
    }
}

//! How an import merges games and results, person by person.

use std::collections::HashSet;

use super::merge_people::{Owners, merge_people};
use super::{GameOwner, GuessQueries, Outcome, Person, Results, SavedGame};
use crate::features::guess::commands::results_counting;
use crate::storage::{Counter, Id, Import, Record, Records, Store};

pub const GAMES_ADDED: Counter = Counter(SavedGame::KIND);
pub const RESULTS_ADDED: Counter = Counter(Results::KIND);

/// A game is known by its owner here, and its id.
#[derive(Default)]
struct GameNotes {
    owners: Owners,
    their_games: HashSet<(GameOwner, Id)>,
    /// The games that had a result here before the import.
    counted: HashSet<(GameOwner, Id)>,
}

pub(super) fn prepare_games(store: &Store, import: &mut Import) {
    let mut notes = GameNotes { owners: merge_people(store, import), ..GameNotes::default() };
    for results in store.table::<Results>().iter() {
        notes.counted.extend(results.outcomes.iter().map(|each| (results.owner, each.id)));
    }
    for saved in import.theirs::<SavedGame>() {
        notes.their_games.insert((notes.owners.here(saved.owner, store), saved.id));
    }
    import.keep_notes(notes);
}

/// Who a file's owner is on this phone. `None` for someone who was removed from the file's.
pub fn owner_here(store: &Store, import: &Import, theirs: GameOwner) -> Option<GameOwner> {
    let mut people = import.theirs::<Person>().peekable();
    let is_known = people.peek().is_none() || people.any(|person| person.owner() == theirs);
    is_known.then(|| import.notes::<GameNotes>().owners.here(theirs, store))
}

/// A result on this phone stands. So does a game under way here, if all that the file has of it
/// is a result.
pub(super) fn merge_results(store: &Store, import: &mut Import, theirs: &Results) {
    let notes = import.notes::<GameNotes>();
    let owner = notes.owners.here(theirs.owner, store);
    let only_here =
        |id| store.game_of(owner, id).filter(|_| !notes.their_games.contains(&(owner, id)));
    let is_new = |outcome: &&Outcome| {
        !notes.counted.contains(&(owner, outcome.id))
            && !only_here(outcome.id).is_some_and(|ours| ours.is_under_way())
    };
    let new: Vec<Outcome> = theirs.outcomes.iter().filter(is_new).copied().collect();
    let mut results = store.results(owner, theirs.month);
    let added = results.merge(&new);
    if added > 0 {
        store.put(&results);
    }
    // A puzzle that was only looked at here must not be dealt now that it has a result.
    for looked_at in new.iter().filter_map(|outcome| only_here(outcome.id)) {
        store.remove::<SavedGame>(looked_at.key());
    }
    import.report.add(RESULTS_ADDED, added);
}

/// Of two unfinished games, the one further on stands.
pub(super) fn merge_game(store: &Store, import: &mut Import, theirs: &SavedGame) {
    let notes = import.notes::<GameNotes>();
    let mut theirs = SavedGame { owner: notes.owners.here(theirs.owner, store), ..theirs.clone() };
    // The file may be from before a change of name.
    if let Some(person) = store.people().iter().find(|person| person.owner() == theirs.owner)
        && person.was_called(&theirs.name)
    {
        theirs.name = person.name.clone();
    }
    let progress = |saved: &SavedGame| (saved.game.is_over(), saved.game.guesses().len());
    let ours_stands = |ours: SavedGame| {
        ours.game.is_over()
            || ours.game.puzzle() != theirs.game.puzzle()
            || progress(&ours) >= progress(&theirs)
    };
    if notes.counted.contains(&(theirs.owner, theirs.id))
        || store.game_of(theirs.owner, theirs.id).is_some_and(ours_stands)
    {
        return;
    }
    if let Some(results) = results_counting(store, &theirs, import.now) {
        store.put(&results);
        import.report.add(RESULTS_ADDED, 1);
    }
    store.put(&theirs);
    import.report.add(GAMES_ADDED, usize::from(!theirs.game.is_over()));
}

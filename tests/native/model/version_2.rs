//! Ways in which version 2 went wrong, to show that the model notices them.

use sur_cent::features::club::records::{ClubQueries, SavedClub, SavedMatch};
use sur_cent::features::guess::records::{GuessQueries, Person};
use sur_cent::rules::name::Name;
use sur_cent::storage::{AnyRecord, Records, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// On a phone with one person, a typed name became theirs.
    TypedNameRenames,
    /// Of two copies of a club's season, the one further on replaced the other.
    FurtherSeasonStands,
    /// The copy of a club that was changed last gave all of its decisions.
    LaterClubStands,
    /// Each write of a command stood or failed by itself.
    WritesOneByOne,
}

/// False if the phone is not one person's.
pub fn type_over(store: &Store, name: Name) -> bool {
    let [alone] = &store.people()[..] else { return false };
    store.put(&Person { name, ..alone.clone() });
    true
}

/// Does first what version 2 did, which leaves today's import nothing to save.
pub fn merge_clubs(store: &Store, file: &[AnyRecord], fault: Option<Fault>) {
    for theirs in file.iter().filter_map(AnyRecord::downcast::<SavedClub>) {
        let Some(ours) = store.get::<SavedClub>(theirs.id) else { continue };
        if fault == Some(Fault::LaterClubStands) && theirs.last_decided() > ours.last_decided() {
            store.put(&theirs.with_seasons_of(&ours));
        }
        if fault == Some(Fault::FurtherSeasonStands) && theirs.finishes.len() > ours.finishes.len()
        {
            let mut merged = ours.with_seasons_of(theirs);
            merged.finishes[..ours.finishes.len()].copy_from_slice(&ours.finishes);
            store.put(&merged);
            let matches = file.iter().filter_map(AnyRecord::downcast::<SavedMatch>);
            for game in matches.filter(|game| game.replay.home == ours.id) {
                if store.saved_match(game.id()).is_none_or(|ours| game.is_ahead_of(&ours)) {
                    store.put(game);
                }
            }
        }
    }
}

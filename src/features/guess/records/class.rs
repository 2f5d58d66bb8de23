//! A host's ranking, in which skill breaks ties.

use std::cmp::Reverse;

use super::{GuessQueries, Place, SavedGame, ranked_places};
use crate::features::guess::link::Challenge;
use crate::rules::guess::Assessment;
use crate::storage::{Id, Records};

/// Each place with its skill. A reply from version 2 has none, and comes after those that tie with it.
pub fn class_places(records: &impl Records, id: Id) -> Vec<(Place, Option<usize>)> {
    let with_skill = |place: Place| {
        let skill = place.game.as_ref().map(|game| Assessment::of(game).skill);
        (place, skill)
    };
    let mut places: Vec<_> = ranked_places(records, id).into_iter().map(with_skill).collect();
    let merit = |(place, skill): &(Place, Option<usize>)| (place.player.score, Reverse(*skill));
    places.sort_by_key(merit);
    let merits: Vec<_> = places.iter().map(merit).collect();
    for row in &mut places {
        row.0.rank = 1 + merits.partition_point(|other| *other < merit(row));
    }
    places
}

/// The link to share once a game is over. A pupil who came by a classmate's reply answers the same host.
pub fn reply_to(records: &impl Records, saved: &SavedGame, sender: Option<Id>) -> Challenge {
    let link = Challenge::of(saved, sender);
    let came_by = records
        .ranking(saved.id)
        .and_then(|ranking| ranking.link_from(saved.rival.as_ref()?).cloned());
    if came_by.is_some_and(|link| !link.guesses.is_empty()) {
        link.for_a_host(&saved.game)
    } else {
        link
    }
}

//! A host's ranking, in which skill breaks ties.

use std::cmp::Reverse;

use super::{Place, ranked_places};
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

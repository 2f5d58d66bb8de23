//! A host's ranking, in which skill breaks ties.

use std::cmp::Reverse;

use crate::features::guess::records::{Place, ranked_places};
use crate::rules::guess::Assessment;
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records, Setting};

/// Whether a host's ranking is shown without names.
pub const HIDE_NAMES: Setting<bool> = Setting::new("hide-names");

/// Ranks the replies, with their skill. A version 2 link has no skill, so it loses any tie.
pub fn class_places(records: &impl Records, id: Id) -> Vec<(Place, Option<usize>)> {
    let with_skill = |place: Place| {
        let skill = place.game.as_ref().map(|game| Assessment::of(game).skill);
        (place, skill)
    };
    let mut places: Vec<_> = ranked_places(records, id).into_iter().map(with_skill).collect();
    let merit = |(place, skill): &(Place, Option<usize>)| (place.result(), Reverse(*skill));
    sort_by_key(&mut places, merit);
    let merits: Vec<_> = places.iter().map(merit).collect();
    for row in &mut places {
        row.0.rank = 1 + merits.partition_point(|other| *other < merit(row));
    }
    places
}

//! A host's ranking, in which skill breaks ties.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::features::guess::records::{Place, pupil_number, ranked_places};
use crate::rules::guess::Assessment;
use crate::rules::name::Name;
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

/// The names that more than one pupil has.
#[derive(PartialEq)]
pub struct Namesakes(HashMap<String, usize>);

impl Namesakes {
    pub fn among<'a>(names: impl IntoIterator<Item = &'a Name>) -> Self {
        let mut counts = HashMap::new();
        for name in names {
            *counts.entry(name.as_str().to_lowercase()).or_default() += 1;
        }
        Self(counts)
    }

    /// The pupil's number, if another pupil has their name.
    pub fn number_of(&self, name: &Name, sender: Option<Id>) -> Option<u64> {
        let is_shared = self.0.get(&name.as_str().to_lowercase()).is_some_and(|count| *count > 1);
        sender.filter(|_| is_shared).map(pupil_number)
    }
}

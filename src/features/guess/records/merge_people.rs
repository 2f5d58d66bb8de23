//! Who a backup's people are on this phone.

use super::{GameOwner, GuessQueries, Outcome, Person, Results, SavedGame, TYPED_NAME};
use crate::features::guess::commands::switch_to;
use crate::rules::name::Name;
use crate::storage::{CRC_32, Counter, Id, Import, Record, Records, StorageFull, Store};

pub const PEOPLE_ADDED: Counter = Counter(Person::KIND);

/// For each owner in the file, their owner here.
#[derive(Default)]
pub(super) struct Owners(Vec<(GameOwner, GameOwner)>);

impl Owners {
    /// Games whose person the file does not name go to whoever is playing.
    pub(super) fn here(&self, theirs: GameOwner, store: &Store) -> GameOwner {
        let known = self.0.iter().find(|(there, _)| *there == theirs);
        known.map_or_else(|| store.owner(), |(_, here)| *here)
    }
}

/// Matches the file's people with this phone's, and adds the others.
pub(super) fn merge_people(store: &Store, import: &mut Import) -> Result<Owners, StorageFull> {
    let mut theirs: Vec<Person> = import.theirs().cloned().collect();
    let mut ours = store.people().to_vec();
    let has_version_1_side = theirs.is_empty() || ours.is_empty();
    let has_played = store.keys::<SavedGame>().iter().any(|key| key.owner == GameOwner::First)
        || store.keys::<Results>().iter().any(|key| key.owner == GameOwner::First);
    if theirs.is_empty() && ours.len() > 1 {
        let typed = TYPED_NAME.value(import.their_setting(TYPED_NAME).cloned());
        theirs.extend(Name::read(&typed).map(|name| unrecorded(name, 0)));
    } else if ours.is_empty() && has_played && !theirs.is_empty() {
        let name = Name::read(&store.setting(TYPED_NAME));
        ours.extend(name.map(|name| unrecorded(name, import.now.seconds)));
    }
    theirs.sort_by_key(|person| !person.is_first);

    let mut matches = vec![None; theirs.len()];
    let has_id = |here: &Person, there: &Person| {
        here.answers_to(there.id) || there.aliases.iter().any(|id| here.answers_to(*id))
    };
    let has_name = |here: &Person, there: &Person| here.is_called(&there.name);
    let has_result = |here: &Person, there: &Person| {
        let played = store.outcomes_of(here.owner());
        let is_shared = |outcome: &Outcome| played.of_game(outcome.id) == Some(*outcome);
        // Two people can end the same link or daily puzzle alike, but not a game of their own.
        let mut own = their_outcomes(import, there.owner()).filter(|each| each.mode.is_free_play());
        // Siblings who swapped backups in version 1 share results, so ids count for more.
        has_version_1_side && own.any(is_shared)
    };
    // The surest sign is tried for everyone before the next.
    for is_same in [&has_id as &dyn Fn(&Person, &Person) -> bool, &has_result, &has_name] {
        for (index, there) in theirs.iter().enumerate() {
            if matches[index].is_none() {
                let is_free = |at: &usize| !matches.contains(&Some(*at));
                matches[index] =
                    (0..ours.len()).filter(is_free).find(|at| is_same(&ours[*at], there));
            }
        }
    }

    let (mut owners, known) = (Owners::default(), ours.len());
    for (there, place) in theirs.iter().zip(matches) {
        let place = place.unwrap_or_else(|| {
            ours.push(Person { is_first: ours.is_empty(), ..there.clone() });
            ours.len() - 1
        });
        ours[place].merge(there);
        owners.0.push((there.owner(), ours[place].owner()));
    }
    number_namesakes(store, &mut ours);
    for (place, person) in ours.iter().enumerate() {
        if store.person(person.id).as_ref() != Some(person) {
            store.try_put(person)?;
            import.report.add(PEOPLE_ADDED, usize::from(place >= known && ours.len() > 1));
        }
    }
    if let Some(current) = ours.iter().find(|each| ours.len() > 1 && each.owner() == store.owner())
    {
        switch_to(store, current.id);
    }
    Ok(owners)
}

/// Someone who comes with a name that is taken here becomes "Alex 2".
fn number_namesakes(store: &Store, people: &mut [Person]) {
    for place in 0..people.len() {
        let Person { id, name, .. } = people[place].clone();
        let is_free = |name: &Name| !people.iter().any(|it| it.id != id && it.is_called(name));
        if !is_free(&name) && store.person(id).is_none_or(|stored| stored.name != name) {
            let stem: String = name.as_str().chars().take(Name::MAX_LENGTH - 4).collect();
            let mut numbered = (2..1000).filter_map(|n| Name::read(&format!("{stem} {n}")).ok());
            people[place].name = numbered.find(is_free).unwrap_or(name);
        }
    }
}

fn their_outcomes<'a>(import: &Import<'a>, owner: GameOwner) -> impl Iterator<Item = &'a Outcome> {
    let months = import.theirs::<Results>();
    months.filter(move |results| results.owner == owner).flat_map(|results| &results.outcomes)
}

/// The one person of a version 1 phone or file, who has only a typed name. A file's gets the same
/// id at each import.
fn unrecorded(name: Name, salt: u32) -> Person {
    let id = Id::from_bits(salt.into()).derived(CRC_32.checksum(name.as_str().as_bytes()));
    Person { id, is_first: true, name, named: 0, aliases: Vec::new() }
}

//! Who a backup's people are on this phone.

use super::{GameOwner, GuessQueries, LAST_NAME_USED, Person, Results, SavedGame};
use crate::features::guess::commands::{put_person, switch_to};
use crate::rules::name::Name;
use crate::storage::{CRC_32, Counter, Id, Import, Record, Store};

pub const PEOPLE_ADDED: Counter = Counter(Person::KIND);
/// This phone's people who were given a file's games though no id or result says that they are theirs.
pub const PEOPLE_GUESSED: Counter = Counter("guessed person");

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

/// Whether someone here and someone in the file look like one person.
type Sign<'a> = dyn Fn(&Person, &Person) -> bool + 'a;

/// Matches the file's people with this phone's, and adds the others.
pub(super) fn merge_people(store: &Store, import: &mut Import) -> Owners {
    let mut theirs: Vec<Person> = import.theirs().cloned().collect();
    let mut ours = store.people().to_vec();
    let has_version_1_side = theirs.is_empty() || ours.is_empty();
    let has_played = store.keys::<SavedGame>().iter().any(|key| key.owner == GameOwner::First)
        || store.keys::<Results>().iter().any(|key| key.owner == GameOwner::First);
    let has_games = import.theirs::<SavedGame>().next().is_some()
        || import.theirs::<Results>().next().is_some();
    if theirs.is_empty() && (ours.len() > 1 || !import.may_guess) {
        theirs.extend(their_lone_name(import).map(|name| unrecorded(name, 0)));
    }
    if ours.is_empty() && has_played && !theirs.is_empty() {
        ours.extend(store.known_name().map(|name| unrecorded(name, import.now.seconds)));
    }
    // A version 1 file names nobody, and goes to someone who plays alone.
    if let (true, Some(here), Some(there)) =
        (theirs.is_empty() && has_games, store.owner_name(), their_lone_name(import))
        && !here.is_like(&there)
        && !shares_a_game(store, store.owner(), import, GameOwner::First)
    {
        import.report.add_name(PEOPLE_GUESSED, here.to_string());
    }
    theirs.sort_by_key(|person| !person.is_first);

    let mut matches = vec![None; theirs.len()];
    let has_id = |here: &Person, there: &Person| {
        here.answers_to(there.id) || there.aliases.iter().any(|id| here.answers_to(*id))
    };
    // Siblings who swapped backups in version 1 share results, so ids count for more.
    let has_result = |here: &Person, there: &Person| {
        has_version_1_side && shares_a_game(store, here.owner(), import, there.owner())
    };
    let has_name = |here: &Person, there: &Person| import.may_guess && here.is_called(&there.name);
    let shared_a_name = |here: &Person, there: &Person| {
        let mut names = there.former.iter().chain([&there.name]);
        import.may_guess && names.any(|name| here.is_called(name) || here.was_called(name))
    };
    // The surest sign is tried for everyone before the next.
    let signs: [(&Sign, bool); 4] =
        [(&has_id, false), (&has_result, false), (&has_name, true), (&shared_a_name, true)];
    let mut guessed = Vec::new();
    for (is_same, is_a_guess) in signs {
        for (index, there) in theirs.iter().enumerate() {
            if matches[index].is_none() {
                let is_free = |at: &usize| !matches.contains(&Some(*at));
                matches[index] =
                    (0..ours.len()).filter(is_free).find(|at| is_same(&ours[*at], there));
                guessed.extend(matches[index].filter(|_| is_a_guess));
            }
        }
    }
    for place in guessed {
        import.report.add_name(PEOPLE_GUESSED, ours[place].name.to_string());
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
            put_person(store, person);
            import.report.add(PEOPLE_ADDED, usize::from(place >= known && ours.len() > 1));
        }
    }
    if let Some(current) = ours.iter().find(|each| ours.len() > 1 && each.owner() == store.owner())
    {
        switch_to(store, current.id);
    }
    owners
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

/// Two people can end the same link or daily puzzle alike, but not a game of their own.
fn shares_a_game(store: &Store, here: GameOwner, import: &Import, there: GameOwner) -> bool {
    let played = store.outcomes_of(here);
    let months = import.theirs::<Results>().filter(|results| results.owner == there);
    months
        .flat_map(|results| &results.outcomes)
        .any(|outcome| outcome.mode.is_free_play() && played.of_game(outcome.id) == Some(*outcome))
}

/// The name of a version 1 file's one player.
fn their_lone_name(import: &Import) -> Option<Name> {
    let last_game = import.theirs::<SavedGame>().max_by_key(|saved| saved.began.seconds);
    let last_used = LAST_NAME_USED.value(import.their_setting(LAST_NAME_USED).cloned());
    Name::read(&last_used).ok().or_else(|| Some(last_game?.name.clone()))
}

/// The one person of a version 1 phone or file, who has only a typed name. A file's gets the same
/// id at each import.
fn unrecorded(name: Name, salt: u32) -> Person {
    let id = Id::from_bits(salt.into()).derived(CRC_32.checksum(name.as_str().as_bytes()));
    Person::new(id, name, true, 0)
}

//! Matches a backup's people with this phone's people, and adds the people who are new.

use super::commands::{OnChange, put_person, switch_to};
use super::migrate::person_named;
use super::records::{GameOwner, LAST_NAME_USED, PeopleQueries, Person};
use crate::rules::name::Name;
use crate::rules::sort::sort_by_key;
use crate::storage::{Now, Records, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PeopleReport {
    pub added: usize,
    /// The names of the people who were matched by name alone, with no id or result as proof.
    pub guessed: Vec<String>,
}

/// Maps each owner in the backup to the matching owner on this phone.
#[derive(Default)]
pub struct Owners(Vec<(GameOwner, GameOwner)>);

impl Owners {
    /// Returns the local owner for a backup's owner. An unknown owner maps to the current person.
    pub fn here(&self, theirs: GameOwner, store: &Store) -> GameOwner {
        if let Some((_, here)) = self.0.iter().find(|(there, _)| *there == theirs) {
            return *here;
        }
        // A record that came without its person may still hold the id of someone on this phone.
        if let GameOwner::Other(id) = theirs
            && let Some(person) = store.people().iter().find(|person| person.answers_to(id))
        {
            return person.owner();
        }
        store.owner()
    }
}

/// The evidence for matching people, besides their person records.
pub struct Evidence<'a> {
    /// Whether two people may be matched by their name alone.
    pub may_match_names: bool,
    /// Whether this phone's first person has any game.
    pub we_have_played: bool,
    pub they_have_played: bool,
    /// Whether an owner here and an owner in the backup have finished the very same game.
    pub share_a_game: &'a dyn Fn(GameOwner, GameOwner) -> bool,
}

pub fn merge_people(
    store: &Store,
    backup: &Store,
    evidence: &Evidence,
    now: Now,
    on_change: OnChange,
) -> (PeopleReport, Owners) {
    let mut report = PeopleReport::default();
    let mut theirs = backup.people().to_vec();
    let mut ours = store.people().to_vec();
    let one_side_has_no_ids = theirs.is_empty() || ours.is_empty();
    let their_name =
        Name::read(&backup.setting(LAST_NAME_USED)).ok().or_else(|| backup.owner_name());

    if theirs.is_empty() && (ours.len() > 1 || !evidence.may_match_names) {
        theirs.extend(their_name.clone().map(|name| person_named(name, 0)));
    }
    if ours.is_empty() && evidence.we_have_played && !theirs.is_empty() {
        ours.extend(store.known_name().map(|name| person_named(name, now.seconds)));
    }
    // A backup without a person record goes to the lone player. Different names make that a guess.
    if theirs.is_empty()
        && evidence.they_have_played
        && let Some(here) = store.owner_name()
        && their_name.is_some_and(|there| !here.is_like(&there))
        && !(evidence.share_a_game)(store.owner(), GameOwner::First)
    {
        report.guessed.push(here.to_string());
    }

    sort_by_key(&mut theirs, |person| !person.is_first);
    let matches = match_people(&ours, &theirs, evidence, one_side_has_no_ids, &mut report);
    let known = ours.len();
    let mut owners = Owners::default();
    for (there, index) in theirs.iter().zip(matches) {
        let index = index.unwrap_or_else(|| {
            ours.push(Person { is_first: ours.is_empty(), ..there.clone() });
            ours.len() - 1
        });
        ours[index].merge(there);
        owners.0.push((there.owner(), ours[index].owner()));
    }
    number_namesakes(store, &mut ours);
    for person in &ours {
        put_person(store, person, on_change);
    }
    if ours.len() > 1 {
        report.added = ours.len() - known;
        if let Some(current) = store.person_playing() {
            switch_to(store, current.id, on_change);
        }
    }
    (report, owners)
}

/// A test of whether a person on this phone and a person in the backup are the same.
type IsSame<'a> = dyn Fn(&Person, &Person) -> bool + 'a;

/// Returns, for each person in `theirs`, the index of the matching person in `ours`.
fn match_people(
    ours: &[Person],
    theirs: &[Person],
    evidence: &Evidence,
    one_side_has_no_ids: bool,
    report: &mut PeopleReport,
) -> Vec<Option<usize>> {
    let by_id = |here: &Person, there: &Person| {
        here.answers_to(there.id) || there.aliases.iter().any(|id| here.answers_to(*id))
    };
    // Results are compared only if one side has no ids: siblings may have swapped backups.
    let by_result = |here: &Person, there: &Person| {
        one_side_has_no_ids && (evidence.share_a_game)(here.owner(), there.owner())
    };
    let by_name = |here: &Person, there: &Person| here.is_called(&there.name);
    let by_former_name = |here: &Person, there: &Person| {
        let mut names = there.former.iter().chain([&there.name]);
        names.any(|name| here.is_called(name) || here.was_called(name))
    };

    let mut matches = vec![None; theirs.len()];
    // Tries one test on every unmatched person and returns the names matched. Surer tests go first.
    let mut match_all = |is_same: &IsSame| {
        let mut found = Vec::new();
        for (index, there) in theirs.iter().enumerate() {
            if matches[index].is_none() {
                let mut free = (0..ours.len()).filter(|here| !matches.contains(&Some(*here)));
                matches[index] = free.find(|here| is_same(&ours[*here], there));
                found.extend(matches[index].map(|here| ours[here].name.to_string()));
            }
        }
        found
    };
    match_all(&by_id);
    match_all(&by_result);
    if evidence.may_match_names {
        report.guessed.extend(match_all(&by_name));
        report.guessed.extend(match_all(&by_former_name));
    }
    matches
}

/// Adds a number to an imported name that is already taken: "Alex" becomes "Alex 2".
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

//! Everyone's results on one puzzle: the people of this phone, and the senders of links.

use std::cmp::Ordering;

use super::{Contender, GuessQueries, SavedGame, Score};
use crate::features::guess::link::Challenge;
use crate::features::people::records::{GameOwner, PeopleQueries, Person};
use crate::rules::guess::Game;
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The rank, from 1. Equal results share a rank.
    pub rank: usize,
    pub player: Contender,
    /// The player's owner key on this phone. `None` for the sender of a link.
    pub owner: Option<GameOwner>,
    /// The player's game, which is known only in a class ranking.
    pub game: Option<Game>,
    /// The id in the player's link, if they sent one that has an id.
    pub sender_id: Option<Id>,
}

/// The three digits that tell two pupils of one name apart. A pupil sees theirs under their code.
pub fn pupil_number(sender: Id) -> u64 {
    100 + sender.bits() % 900
}

impl Place {
    /// Returns the sort key, best first. Giving up ranks below losing with every attempt used.
    pub fn result(&self) -> (Score, bool) {
        (self.player.score, self.game.as_ref().is_some_and(Game::gave_up))
    }
}

/// The result of a person on this phone.
struct OwnResult {
    owner: GameOwner,
    /// `None` if the phone has no person record, as in version 1.
    person: Option<Person>,
    player: Contender,
}

impl OwnResult {
    /// Whether this person sent `link`. The score must match too, since a backup can give two
    /// phones the same id. A version 1 link has no id, so its name is compared instead.
    fn sent(&self, link: &Challenge) -> bool {
        let is_sender = match link.sender_id {
            Some(id) => self.person.as_ref().is_some_and(|person| person.answers_to(id)),
            None => self.player.name == link.sender.name,
        };
        is_sender && self.player.score == link.sender.score
    }
}

/// Whether someone else on this phone finished the puzzle, and the current person never began it.
pub fn is_someone_elses(records: &impl Records, id: Id) -> bool {
    let results = own_results(records, id);
    let owner = records.owner();
    let is_new = records.game(id).is_none() && results.iter().all(|own| own.owner != owner);
    is_new && !results.is_empty()
}

/// Whether someone on this phone sent the link.
pub fn is_own_link(records: &impl Records, link: &Challenge, id: Id) -> bool {
    own_results(records, id).iter().any(|own| own.sent(link))
}

fn own_results(records: &impl Records, id: Id) -> Vec<OwnResult> {
    let result = |person: Option<Person>| {
        let owner = person.as_ref().map_or(GameOwner::First, Person::owner);
        let (played_as, won_in) = match records.game_of(owner, id) {
            Some(saved) => (Some(saved.name), saved.game.is_over().then(|| saved.game.won_in())?),
            None => (None, records.outcomes_of(owner).of_game(id)?.won_in),
        };
        let name = played_as.or_else(|| Some(person.as_ref()?.name.clone()));
        let name = name.or_else(|| records.known_name())?;
        Some(OwnResult { owner, person, player: Contender { name, score: won_in.into() } })
    };
    match records.people().to_vec() {
        nobody if nobody.is_empty() => result(None).into_iter().collect(),
        people => people.into_iter().map(Some).filter_map(result).collect(),
    }
}

/// Returns everyone's place on a puzzle, best first.
pub fn ranked_places(records: &impl Records, id: Id) -> Vec<Place> {
    let ranking = records.ranking(id);
    let saved = records.game(id);
    let links = ranking.map(|ranking| {
        let replies = ranking.replies(&records.people()).into_iter();
        replies.filter(|reply| !reply.is_out).map(|reply| reply.link).collect::<Vec<_>>()
    });
    let links = links.unwrap_or_else(|| saved.iter().filter_map(Challenge::received).collect());
    if links.is_empty() && !records.is_shared() {
        return Vec::new();
    }
    let own = own_results(records, id);
    // Our guesses break ties only in a class. In a duel the friend's guesses are unknown.
    let is_a_class = links.iter().any(|link| !link.guesses.is_empty());
    // `receive_link` has already dropped this phone's own version 1 links, which have no id.
    let is_rival = |link: &Challenge| {
        link.sender.score != Score::Host
            && (link.sender_id.is_none() || !own.iter().any(|own| own.sent(link)))
    };
    let unranked = |player, owner, game| Place { rank: 0, player, owner, game, sender_id: None };
    let rivals = links.into_iter().filter(is_rival).map(|link| Place {
        sender_id: link.sender_id,
        ..unranked(link.sender.clone(), None, link.game())
    });
    let ours = own.iter().map(|own| {
        let game = records.game_of(own.owner, id).map(|saved| saved.game);
        unranked(own.player.clone(), Some(own.owner), if is_a_class { game } else { None })
    });
    let mut places: Vec<_> = ours.chain(rivals).collect();
    sort_by_key(&mut places, Place::result);
    for index in 0..places.len() {
        let is_a_tie = index > 0 && places[index - 1].result() == places[index].result();
        places[index].rank = if is_a_tie { places[index - 1].rank } else { index + 1 };
    }
    places
}

/// Compares the player's rank with the best opponent's, in each stored game that came from a link
/// or got a reply. `Ordering::Less` is a win.
pub fn duel_results(records: &impl Records) -> Vec<Ordering> {
    let duel = |saved: SavedGame| {
        let places = ranked_places(records, saved.id);
        let is_own = |place: &&Place| place.owner == Some(saved.owner);
        let own = places.iter().find(is_own)?;
        let best = places.iter().find(|it| !is_own(it))?;
        Some(own.rank.cmp(&best.rank))
    };
    let is_shared =
        |saved: &SavedGame| saved.rival.is_some() || records.ranking(saved.id).is_some();
    records.games().into_iter().filter(is_shared).filter_map(duel).collect()
}

/// Builds the link for a finished game. A game begun from a class reply also answers the host.
pub fn reply_to(records: &impl Records, saved: &SavedGame, sender: Option<&Person>) -> Challenge {
    let renamed = sender.filter(|person| !person.former.is_empty());
    let named = renamed.map_or(0, |person| person.named);
    let link = Challenge { named, ..Challenge::of(saved, sender.map(|person| person.id)) };
    let came_by = records
        .ranking(saved.id)
        .and_then(|ranking| ranking.link_from(saved.rival.as_ref()?).cloned());
    if came_by.is_some_and(|link| !link.guesses.is_empty()) {
        link.for_a_host(&saved.game)
    } else {
        link
    }
}

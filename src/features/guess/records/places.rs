//! Everyone's results on one puzzle: the people of this phone, and the senders of links.

use std::cmp::Ordering;

use super::{Contender, GameOwner, GuessQueries, Person, SavedGame, Score};
use crate::features::guess::link::Challenge;
use crate::rules::guess::Game;
use crate::storage::{Id, Records};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1. Equal scores share it.
    pub rank: usize,
    pub player: Contender,
    /// `None` for the sender of a link.
    pub owner: Option<GameOwner>,
    /// Only a reply to a host carries it.
    pub game: Option<Game>,
}

/// How someone on this phone did.
struct OwnResult {
    owner: GameOwner,
    /// A phone that has played only in version 1 has none.
    person: Option<Person>,
    player: Contender,
}

impl OwnResult {
    /// The score must agree too, since a backup can give two phones one id. A link of version 1
    /// has only a name to go by.
    fn sent(&self, link: &Challenge) -> bool {
        let is_sender = match link.sender_id {
            Some(id) => self.person.as_ref().is_some_and(|person| person.answers_to(id)),
            None => self.player.name == link.sender.name,
        };
        is_sender && self.player.score == link.sender.score
    }
}

/// Whether the puzzle is one that only other people of this phone have played.
pub fn is_someone_elses(records: &impl Records, id: Id) -> bool {
    let (results, owner) = (own_results(records, id), records.owner());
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

/// The best first.
pub fn ranked_places(records: &impl Records, id: Id) -> Vec<Place> {
    let (ranking, saved) = (records.ranking(id), records.game(id));
    let links = ranking.map(|ranking| {
        let replies = ranking.replies(&records.people()).into_iter();
        replies.filter(|reply| !reply.is_out).map(|reply| reply.link).collect::<Vec<_>>()
    });
    let links = links.unwrap_or_else(|| saved.iter().filter_map(Challenge::received).collect());
    if links.is_empty() && !records.is_shared() {
        return Vec::new();
    }
    let own = own_results(records, id);
    // `receive` has already dropped this phone's own links of version 1, which have no id.
    let is_rival = |link: &Challenge| {
        link.sender.score != Score::Host
            && (link.sender_id.is_none() || !own.iter().any(|own| own.sent(link)))
    };
    let unranked = |player, owner, game| Place { rank: 0, player, owner, game };
    let rivals = links
        .into_iter()
        .filter(is_rival)
        .map(|link| unranked(link.sender.clone(), None, link.game()));
    let players: Vec<_> = own
        .iter()
        .map(|own| unranked(own.player.clone(), Some(own.owner), None))
        .chain(rivals)
        .collect();
    let place = |each: &Place| Place {
        rank: 1 + players.iter().filter(|other| other.player.score < each.player.score).count(),
        ..each.clone()
    };
    let places: Vec<_> = players.iter().map(place).collect();
    let ranked = |rank| places.iter().filter(move |place| place.rank == rank);
    (1..=places.len()).flat_map(ranked).cloned().collect()
}

/// For each kept game that came by link or had a reply, the player's rank against the best of
/// the others. Less is a win.
pub fn duel_results(records: &impl Records) -> Vec<Ordering> {
    let duel = |saved: SavedGame| {
        let places = ranked_places(records, saved.id);
        let is_own = |place: &&Place| place.owner == Some(saved.owner);
        let (own, best) = (places.iter().find(is_own)?, places.iter().find(|it| !is_own(it))?);
        Some(own.rank.cmp(&best.rank))
    };
    let is_shared =
        |saved: &SavedGame| saved.rival.is_some() || records.ranking(saved.id).is_some();
    records.games().into_iter().filter(is_shared).filter_map(duel).collect()
}

//! Everyone's results on one puzzle: the people of this phone, and the senders of links.

use std::cmp::Ordering;

use super::{NameTaken, Store};
use crate::rules::guess::Puzzle;
use crate::rules::name::Name;
use crate::save::link::Challenge;
use crate::save::{
    CRC_32, Contender, GameOwner, Id, Key, Kind, Now, Person, Ranking, Record, SavedGame, Score,
};

/// Beyond these, the ranking that has been quiet for longest goes.
const RANKINGS_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1. Equal scores share it.
    pub rank: usize,
    pub player: Contender,
    /// `None` for the sender of a link.
    pub owner: Option<GameOwner>,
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

/// One name plays once, since whoever has played knows the secret.
fn guest_id(game: Id, name: &Name) -> Id {
    game.derived(CRC_32.checksum(name.as_str().to_lowercase().as_bytes()))
}

impl Store {
    pub fn ranking(&self, id: Id) -> Option<Ranking> {
        self.get(Key::Ranking(id)).and_then(Record::try_as_ranking)
    }

    pub fn rankings(&self) -> Vec<Ranking> {
        self.all(Kind::Ranking).filter_map(Record::try_as_ranking).collect()
    }

    /// Starts a game for a group. The host does not play it.
    pub fn host(&self, id: Id, name: Name, puzzle: Puzzle, now: Now) {
        let sender = Contender { name, score: Score::Host };
        let mut ranking = Ranking { is_hosted: true, ..Ranking::new(id, puzzle) };
        ranking.add(&Challenge { id, puzzle, sender, sender_id: None }, now.seconds);
        self.put_ranking(ranking);
    }

    /// Deals a host's puzzle to a guest, unless another is still playing it.
    pub fn pass_to(&self, id: Id, name: Name, now: Now) -> Result<(), NameTaken> {
        let Some(ranking) = self.ranking(id) else { return Ok(()) };
        if ranking.links.iter().any(|link| link.sender_id == Some(guest_id(id, &name))) {
            return Err(NameTaken);
        }
        if self.game_of(GameOwner::Guest, id).is_none() {
            let rival = ranking.host().map(|link| link.sender.clone());
            let game = SavedGame::new(GameOwner::Guest, id, name, ranking.puzzle, now);
            self.put_game(SavedGame { rival, ..game }, now);
        }
        Ok(())
    }

    /// Takes a guest's finished game away, since its screen shows the secret.
    pub fn dismiss_guest(&self, id: Id) {
        if self.game_of(GameOwner::Guest, id).is_some_and(|saved| saved.game.is_over()) {
            self.remove(Key::Game(GameOwner::Guest, id));
        }
    }

    pub(super) fn rank_guest(&self, saved: &SavedGame, now: Now) {
        if let Some(mut ranking) = self.ranking(saved.id).filter(|_| saved.game.is_over()) {
            ranking.add(&Challenge::of(saved, Some(guest_id(saved.id, &saved.name))), now.seconds);
            self.put_ranking(ranking);
        }
    }

    pub(super) fn put_ranking(&self, ranking: Ranking) {
        let id = ranking.id;
        self.put(Record::Ranking(ranking));
        if self.keys().filter(|key| key.kind() == Kind::Ranking).count() > RANKINGS_KEPT {
            let is_idle = |old: &Ranking| {
                old.id != id && self.game(old.id).is_none_or(|saved| saved.game.is_over())
            };
            let oldest = self.rankings().into_iter().filter(is_idle).min_by_key(|old| old.updated);
            oldest.map(|old| self.remove(Key::Ranking(old.id)));
        }
    }

    /// Whether the puzzle is one that only other people of this phone have played.
    pub fn is_someone_elses(&self, id: Id) -> bool {
        let (results, owner) = (self.own_results(id), self.owner());
        let is_new = self.game(id).is_none() && results.iter().all(|own| own.owner != owner);
        is_new && !results.is_empty()
    }

    /// Whether someone on this phone sent the link.
    pub(super) fn is_own_link(&self, link: &Challenge, id: Id) -> bool {
        self.own_results(id).iter().any(|own| own.sent(link))
    }

    fn own_results(&self, id: Id) -> Vec<OwnResult> {
        let result = |person: Option<Person>| {
            let owner = person.as_ref().map_or(GameOwner::First, Person::owner);
            let (played_as, won_in) = match self.game_of(owner, id) {
                Some(saved) => {
                    (Some(saved.name), saved.game.is_over().then(|| saved.game.won_in())?)
                }
                None => (None, self.outcomes_of(owner).of_game(id)?.won_in),
            };
            let name = played_as.or_else(|| Some(person.as_ref()?.name.clone()));
            let name = name.or_else(|| Name::read(&self.settings().name).ok())?;
            Some(OwnResult { owner, person, player: Contender { name, score: won_in.into() } })
        };
        match self.people() {
            nobody if nobody.is_empty() => result(None).into_iter().collect(),
            people => people.into_iter().map(Some).filter_map(result).collect(),
        }
    }

    /// The best first.
    pub fn places(&self, id: Id) -> Vec<Place> {
        let (ranking, saved) = (self.ranking(id), self.game(id));
        let links = ranking.map(|ranking| ranking.links);
        let links = links.unwrap_or_else(|| saved.iter().filter_map(Challenge::received).collect());
        if links.is_empty() && self.people().len() < 2 {
            return Vec::new();
        }
        let own = self.own_results(id);
        // `receive` has already dropped this phone's own links of version 1, which have no id.
        let is_rival = |link: &Challenge| {
            link.sender.score != Score::Host
                && (link.sender_id.is_none() || !own.iter().any(|own| own.sent(link)))
        };
        let rivals = links.into_iter().filter(is_rival).map(|link| (link.sender, None));
        let players: Vec<_> =
            own.iter().map(|own| (own.player.clone(), Some(own.owner))).chain(rivals).collect();
        let place = |(player, owner): &(Contender, Option<GameOwner>)| Place {
            rank: 1 + players.iter().filter(|(other, _)| other.score < player.score).count(),
            player: player.clone(),
            owner: *owner,
        };
        let mut places: Vec<_> = players.iter().map(place).collect();
        places.sort_by_key(|place| place.rank);
        places
    }

    /// For each kept game that came by link or had a reply, the player's rank against the best of
    /// the others. Less is a win.
    pub fn duels(&self) -> Vec<Ordering> {
        let duel = |saved: SavedGame| {
            let places = self.places(saved.id);
            let is_own = |place: &&Place| place.owner == Some(saved.owner);
            let (own, best) = (places.iter().find(is_own)?, places.iter().find(|it| !is_own(it))?);
            Some(own.rank.cmp(&best.rank))
        };
        let is_shared =
            |saved: &SavedGame| saved.rival.is_some() || self.ranking(saved.id).is_some();
        self.games().into_iter().filter(is_shared).filter_map(duel).collect()
    }
}

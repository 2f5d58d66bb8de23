//! Games whose puzzle comes from an address: a date or a challenge link. Neither ever replaces
//! another game.

use super::put_game;
use super::rankings::put_ranking;
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{
    Contender, GameId, GameOwner, GuessQueries, Owned, Ranking, SavedGame, Score, is_own_link,
};
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Puzzle};
use crate::rules::name::Name;
use crate::storage::{Id, Now, Store};

/// How long a puzzle that was opened before midnight keeps its place after it.
const GRACE_SECONDS: u32 = 3600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The id that the game has on this phone.
    pub id: Id,
    pub puzzle: Puzzle,
    pub link: Option<Challenge>,
}

impl SavedGame {
    /// Opened a moment ago, or played in. A game that was only looked at has not begun.
    pub fn has_begun(&self, now: Now) -> bool {
        !self.game.guesses().is_empty() || self.is_fresh(now)
    }

    fn is_fresh(&self, now: Now) -> bool {
        now.seconds.abs_diff(self.began.seconds) < GRACE_SECONDS
    }
}

/// `None` if the day has no puzzle yet. A game begun before the clock went back stays open.
pub fn daily_invitation(store: &Store, day: Day, today: Day) -> Option<Invitation> {
    let daily = Daily::on(day)?;
    let (id, puzzle) = (Id::of_daily(daily), daily.puzzle());
    // A friend's link may have come before any name was known.
    let link = store.ranking(id).filter(|_| store.game(id).is_none());
    let link = link.and_then(|mut ranking| ranking.links.pop());
    (day <= today || store.game(id).is_some()).then_some(Invitation { id, puzzle, link })
}

/// A challenge keeps its own id, unless another puzzle has it here.
pub fn challenge_invitation(store: &Store, link: Challenge) -> Invitation {
    let (mut id, puzzle) = (link.id, link.puzzle);
    let puzzle_of = |id| {
        let played = store.game(id).map(|saved| saved.game.puzzle());
        played.or_else(|| Some(store.ranking(id)?.puzzle))
    };
    while puzzle_of(id).is_some_and(|other| other != puzzle) {
        id = id.derived(0);
    }
    Invitation { id, puzzle, link: Some(link) }
}

/// Adds a friend's link to its ranking.
pub fn receive_link(store: &Store, invitation: &Invitation, now: Now) {
    let Invitation { id, puzzle, link: Some(link) } = invitation.clone() else { return };
    if link.sender_id.is_none() && is_own_link(store, &link, id) {
        return;
    }
    let mut ranking = store.ranking(id).unwrap_or_else(|| {
        let links = store.game(id).iter().filter_map(Challenge::received).collect();
        Ranking { links, ..Ranking::new(id, puzzle) }
    });
    ranking.receive(&link, now.seconds);
    put_ranking(store, &ranking);
}

/// Resumes the game or, given a name, starts it. A counted game is not dealt again.
pub fn accept_invitation(store: &Store, invitation: Invitation, name: Option<Name>, now: Now) {
    receive_link(store, &invitation, now);
    let Invitation { id, puzzle, link } = invitation;
    let mut saved = match (store.game(id), name) {
        (Some(stored), _) if stored.has_begun(now) => stored,
        (Some(stored), name) => {
            SavedGame { name: name.unwrap_or(stored.name), began: now, ..stored }
        }
        (None, Some(name)) if store.outcomes().of_game(id).is_none() => {
            SavedGame::new(store.owner(), id, name, puzzle, now)
        }
        (None, _) => return,
    };
    // The reply goes to the first challenger, or to the host. Any other link is only a result.
    let is_host = |rival: &Contender| rival.score == Score::Host;
    if let Some(link) = link.filter(|_| !saved.game.is_over())
        && saved.rival.as_ref().is_none_or(|rival| is_host(&link.sender) && !is_host(rival))
    {
        saved.rival = Some(link.sender);
    }
    put_game(store, &saved, now);
}

/// Puts away a game that has no guess, and the link that led to it if nobody has played that.
pub fn decline_game(store: &Store, owner: GameOwner, id: Id) {
    store.remove::<SavedGame>(Owned { owner, key: id });
    let is_played = store.keys::<SavedGame>().iter().any(|game| game.key == id);
    if !is_played && store.ranking(id).is_some_and(|ranking| !ranking.is_hosted) {
        store.remove::<Ranking>(id);
    }
}

/// The day that `#/daily` opens: today, unless a reload just after midnight would interrupt
/// yesterday's game.
pub fn current_daily(store: &Store, now: Now) -> Day {
    let yesterday = now.day.previous();
    let is_interrupted = store.daily_game(now.day).is_none()
        && store.daily_game(yesterday).is_some_and(|saved| {
            saved.is_under_way() && saved.began.day < now.day && saved.is_fresh(now)
        });
    if is_interrupted { yesterday } else { now.day }
}

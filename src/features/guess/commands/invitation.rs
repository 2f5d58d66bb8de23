//! Commands for games whose puzzle comes from an address: a date or a challenge link. Opening such
//! an address never replaces another game.

use super::put_game;
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{
    Contender, GameId, GuessQueries, Outcomes, Ranking, Results, SavedGame, Score, is_own_link,
};
use crate::features::people::records::{GameOwner, Owned, PeopleQueries};
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Puzzle};
use crate::rules::name::Name;
use crate::storage::{Id, Now, Records, Store};

/// How long a newly opened game counts as begun, so that midnight does not interrupt it.
const GRACE_SECONDS: u32 = 3600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The id that the game has on this phone.
    pub id: Id,
    pub puzzle: Puzzle,
    pub link: Option<Challenge>,
}

impl SavedGame {
    /// Whether the game has a guess or was opened less than [`GRACE_SECONDS`] ago.
    pub fn has_begun(&self, now: Now) -> bool {
        !self.game.guesses().is_empty() || self.is_fresh(now)
    }

    fn is_fresh(&self, now: Now) -> bool {
        now.seconds.abs_diff(self.began.seconds) < GRACE_SECONDS
    }
}

/// Returns `None` for a day without a puzzle, or for a future day whose game was never opened.
pub fn daily_invitation(store: &Store, day: Day, today: Day) -> Option<Invitation> {
    let daily = Daily::on(day)?;
    let id = Id::of_daily(daily);
    let puzzle = daily.puzzle();
    // A friend's link may have been opened before any name was known, and so before any game.
    let has_game = store.game(id).is_some();
    let link =
        if has_game { None } else { store.ranking(id).and_then(|mut ranking| ranking.links.pop()) };
    (day <= today || has_game).then_some(Invitation { id, puzzle, link })
}

/// The game takes the link's id, or a derived id if another puzzle on this phone already has it.
pub fn challenge_invitation(store: &Store, link: Challenge) -> Invitation {
    let mut id = link.id;
    let puzzle = link.puzzle;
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
    store.put(&ranking);
}

/// Resumes the game, or starts it if a name is given. A game with a result is never started again.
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
    // The rival, who gets the reply, is the host or else the first challenger.
    let is_host = |rival: &Contender| rival.score == Score::Host;
    if !saved.game.is_over()
        && let Some(link) = link
        && saved.rival.as_ref().is_none_or(|rival| is_host(&link.sender) && !is_host(rival))
    {
        saved.rival = Some(link.sender);
    }
    put_game(store, &saved, now);
}

/// Deletes a game without a guess, and its challenge's ranking if nobody here has played it.
pub fn decline_game(store: &Store, owner: GameOwner, id: Id) {
    // Another tab may have made a guess since the give-up button was tapped.
    let unplayed = store.game_of(owner, id).filter(|saved| saved.game.guesses().is_empty());
    let Some(saved) = unplayed else { return };
    store.remove::<SavedGame>(Owned { owner, key: id });
    let has_a_game = store.keys::<SavedGame>().iter().any(|game| game.key == id);
    let has_a_result = Outcomes::new(store.table::<Results>().iter()).of_game(id).is_some();
    let is_only_its = store.ranking(id).is_some_and(|ranking| !ranking.is_hosted);
    if saved.rival.is_some() && is_only_its && !has_a_game && !has_a_result {
        store.remove::<Ranking>(id);
    }
}

/// Returns the day that `#/daily` opens. That day is today, unless a reload just after midnight
/// would interrupt yesterday's game.
pub fn current_daily(store: &Store, now: Now) -> Day {
    let yesterday = now.day.previous();
    let is_interrupted = store.daily_game(now.day).is_none()
        && store.daily_game(yesterday).is_some_and(|saved| {
            saved.is_under_way() && saved.began.day < now.day && saved.is_fresh(now)
        });
    if is_interrupted { yesterday } else { now.day }
}

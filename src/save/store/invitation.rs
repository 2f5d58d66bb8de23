//! Games whose puzzle comes from an address: a date or a challenge link. Neither ever replaces
//! another game.

use super::Store;
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Puzzle};
use crate::rules::name::Name;
use crate::save::link::Challenge;
use crate::save::{GameOwner, Id, Key, Now, Ranking, SavedGame, Score};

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

impl Store {
    /// `None` if the day has no puzzle yet. A game begun before the clock went back stays open.
    pub fn daily_invitation(&self, day: Day, today: Day) -> Option<Invitation> {
        let daily = Daily::on(day)?;
        let (id, puzzle) = (Id::of_daily(daily), daily.puzzle());
        // A friend's link may have come before any name was known.
        let link = self.ranking(id).filter(|_| self.game(id).is_none());
        let link = link.and_then(|mut ranking| ranking.links.pop());
        (day <= today || self.game(id).is_some()).then_some(Invitation { id, puzzle, link })
    }

    /// A challenge keeps its own id, unless another puzzle has it here.
    pub fn invitation(&self, link: Challenge) -> Invitation {
        let (mut id, puzzle) = (link.id, link.puzzle);
        let puzzle_of = |id| {
            let played = self.game(id).map(|saved| saved.game.puzzle());
            played.or_else(|| Some(self.ranking(id)?.puzzle))
        };
        while puzzle_of(id).is_some_and(|other| other != puzzle) {
            id = id.derived(0);
        }
        Invitation { id, puzzle, link: Some(link) }
    }

    /// Adds a friend's link to its ranking.
    pub fn receive(&self, invitation: &Invitation, now: Now) {
        let Invitation { id, puzzle, link: Some(link) } = invitation.clone() else { return };
        if link.sender_id.is_none() && self.is_own_link(&link, id) {
            return;
        }
        let mut ranking = self.ranking(id).unwrap_or_else(|| {
            let links = self.game(id).iter().filter_map(Challenge::received).collect();
            Ranking { links, ..Ranking::new(id, puzzle) }
        });
        ranking.add(&link, now.seconds);
        self.put_ranking(ranking);
    }

    /// Resumes the game or, given a name, starts it. A counted game is not dealt again.
    pub fn accept(&self, invitation: Invitation, name: Option<Name>, now: Now) {
        self.receive(&invitation, now);
        let Invitation { id, puzzle, link } = invitation;
        let mut saved = match (self.game(id), name) {
            (Some(stored), _) if stored.has_begun(now) => stored,
            (Some(stored), name) => {
                SavedGame { name: name.unwrap_or(stored.name), began: now, ..stored }
            }
            (None, Some(name)) if self.outcomes().of_game(id).is_none() => {
                SavedGame::new(self.owner(), id, name, puzzle, now)
            }
            (None, _) => return,
        };
        // A link that comes after the game, or after its host's, is a result and not a challenge.
        let has_host = saved.rival.as_ref().is_some_and(|rival| rival.score == Score::Host);
        if let Some(link) = link.filter(|_| !saved.game.is_over() && !has_host) {
            saved.rival = Some(link.sender);
        }
        self.put_game(saved, now);
    }

    /// Puts away a game that has no guess, and the link that led to it if nobody has played that.
    pub fn decline(&self, owner: GameOwner, id: Id) {
        self.remove(Key::Game(owner, id));
        let is_played = self.keys().any(|key| matches!(key, Key::Game(_, game) if game == id));
        if !is_played && self.ranking(id).is_some_and(|ranking| !ranking.is_hosted) {
            self.remove(Key::Ranking(id));
        }
    }

    /// The game of a date's puzzle, if it has been opened.
    pub fn daily_game(&self, day: Day) -> Option<SavedGame> {
        self.game(Id::of_daily(Daily::on(day)?))
    }

    /// The day that `#/daily` opens: today, unless a reload just after midnight would interrupt
    /// yesterday's game.
    pub fn current_daily(&self, now: Now) -> Day {
        let yesterday = now.day.previous();
        let is_interrupted = self.daily_game(now.day).is_none()
            && self.daily_game(yesterday).is_some_and(|saved| {
                saved.is_under_way() && saved.began.day < now.day && saved.is_fresh(now)
            });
        if is_interrupted { yesterday } else { now.day }
    }
}

//! Looking up games and results.

use std::rc::Rc;

use super::{CURRENT_GAME, GameId, Outcomes, Ranking, Results, SavedGame};
use crate::features::people::records::{GameOwner, Owned, PeopleQueries};
use crate::rules::calendar::{Day, Month};
use crate::rules::guess::Daily;
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records, Table};

/// Queries on games and results. They are about the current person, unless an owner is given.
pub trait GuessQueries: PeopleQueries {
    fn game(&self, id: Id) -> Option<SavedGame> {
        self.game_of(self.owner(), id)
    }

    fn game_of(&self, owner: GameOwner, id: Id) -> Option<SavedGame> {
        self.get(Owned { owner, key: id })
    }

    /// The game at `#/guess`.
    fn current_game(&self) -> Option<SavedGame> {
        self.game(self.setting(CURRENT_GAME)?)
    }

    /// The game of a date's puzzle, if it has been opened.
    fn daily_game(&self, day: Day) -> Option<SavedGame> {
        self.game(Id::of_daily(Daily::on(day)?))
    }

    /// The current person's games, newest first.
    fn games(&self) -> Vec<SavedGame> {
        self.games_of(self.owner())
    }

    fn games_of(&self, owner: GameOwner) -> Vec<SavedGame> {
        newest_first(&self.table(), owner)
    }

    fn results(&self, owner: GameOwner, month: Month) -> Results {
        let stored = self.get(Owned { owner, key: month });
        stored.unwrap_or(Results { id: Owned { owner, key: month }, outcomes: Vec::new() })
    }

    fn outcomes(&self) -> Outcomes {
        self.outcomes_of(self.owner())
    }

    fn outcomes_of(&self, owner: GameOwner) -> Outcomes {
        Outcomes::new(self.table::<Results>().iter().filter(|results| results.id.owner == owner))
    }

    fn ranking(&self, id: Id) -> Option<Ranking> {
        self.get(id)
    }

    fn rankings(&self) -> Rc<Table<Ranking>> {
        self.table()
    }
}

impl<T: Records> GuessQueries for T {}

fn newest_first(games: &Table<SavedGame>, owner: GameOwner) -> Vec<SavedGame> {
    let mut games: Vec<_> = games.iter().filter(|saved| saved.owner == owner).cloned().collect();
    sort_by_key(&mut games, |saved| (std::cmp::Reverse(saved.began.seconds), saved.id));
    games
}

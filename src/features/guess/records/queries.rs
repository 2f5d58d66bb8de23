//! Looking up people, games and results.

use std::rc::Rc;

use super::{
    CURRENT_GAME, GameId, GameOwner, LAST_NAME_USED, Outcomes, Owned, Person, Ranking, Results,
    SavedGame, TURN,
};
use crate::rules::calendar::{Day, Month};
use crate::rules::guess::Daily;
use crate::rules::name::Name;
use crate::storage::{Id, Records, Table};

pub trait GuessQueries: Records {
    /// Whose turn it is. The games and outcomes below are theirs, unless an owner is given.
    fn owner(&self) -> GameOwner {
        self.setting(TURN)
    }

    fn people(&self) -> Rc<Table<Person>> {
        self.table()
    }

    fn person(&self, id: Id) -> Option<Person> {
        self.get(id)
    }

    fn person_playing(&self) -> Option<Person> {
        let owner = self.owner();
        self.people().iter().find(|person| person.owner() == owner).cloned()
    }

    /// The name that this owner's games go under. Someone with no record yet has only a game to go by.
    fn owner_name(&self) -> Option<Name> {
        let last_played_as = || Some(self.games().into_iter().next()?.name);
        self.person_playing().map(|person| person.name).or_else(last_played_as)
    }

    /// As [`GuessQueries::owner_name`], or else a name that has played nothing yet.
    fn known_name(&self) -> Option<Name> {
        self.owner_name().or_else(|| Name::read(&self.setting(LAST_NAME_USED)).ok())
    }

    /// Whether that person was removed.
    fn has_left(&self, owner: GameOwner) -> bool {
        let people = self.people();
        !people.is_empty() && people.iter().all(|person| person.owner() != owner)
    }

    /// Several people play on this phone.
    fn is_shared(&self) -> bool {
        self.people().len() > 1
    }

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

    /// Newest first.
    fn games(&self) -> Vec<SavedGame> {
        self.games_of(self.owner())
    }

    fn games_of(&self, owner: GameOwner) -> Vec<SavedGame> {
        newest_first(&self.table(), owner)
    }

    fn results(&self, owner: GameOwner, month: Month) -> Results {
        let stored = self.get(Owned { owner, key: month });
        stored.unwrap_or(Results { owner, month, outcomes: Vec::new() })
    }

    fn outcomes(&self) -> Outcomes {
        self.outcomes_of(self.owner())
    }

    fn outcomes_of(&self, owner: GameOwner) -> Outcomes {
        Outcomes::new(self.table::<Results>().iter().filter(|results| results.owner == owner))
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
    games.sort_unstable_by_key(|saved| (std::cmp::Reverse(saved.began.seconds), saved.id));
    games
}

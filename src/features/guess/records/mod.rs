//! What the guessing game stores, and how two copies merge.

mod class;
mod game;
mod game_id;
mod merge_games;
mod merge_people;
mod owner;
mod person;
mod places;
mod queries;
mod ranking;
mod replies;
mod results;
mod settings;

pub use self::class::{class_places, reply_to};
pub use self::game::{Contender, GameJson, SavedGame, Score};
pub use self::game_id::GameId;
pub use self::merge_games::{GAMES_ADDED, RESULTS_ADDED, owner_here};
pub use self::merge_people::{PEOPLE_ADDED, PEOPLE_GUESSED};
pub use self::owner::{GameOwner, Owned};
pub use self::person::{Person, PersonJson};
pub use self::places::{Place, duel_results, is_own_link, is_someone_elses, ranked_places};
pub use self::queries::GuessQueries;
pub use self::ranking::{RANKINGS_MERGED, Ranking, RankingJson};
pub use self::replies::Reply;
pub use self::results::{Outcome, Outcomes, Results, ResultsJson};
pub use self::settings::{
    CURRENT_GAME, DIFFICULTY, HIDE_NAMES, LAST_NAME_USED, LIAR_TAUGHT, TURN, TYPED_GUESS,
    TYPED_MAX, TypedGuess, VARIANT,
};

//! What the guessing game stores, and how two copies merge.

mod game;
mod game_id;
mod inbox;
mod places;
mod queries;
mod ranking;
mod replies;
mod results;
mod settings;

pub use self::game::{Contender, SavedGame, Score};
pub use self::game_id::GameId;
pub use self::inbox::{Inbox, Received};
pub use self::places::{
    Place, duel_results, is_own_link, is_someone_elses, pupil_number, ranked_places, reply_to,
};
pub use self::queries::GuessQueries;
pub use self::ranking::Ranking;
pub use self::replies::Reply;
pub use self::results::{Outcome, Outcomes, Results};
pub use self::settings::{
    CURRENT_GAME, DIFFICULTY, LIAR_TAUGHT, TYPED_GUESS, TYPED_MAX, TypedGuess, VARIANT,
};

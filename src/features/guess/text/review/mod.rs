//! The texts about finished games. They are separate so that a first game need not download them.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::ReviewText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;
use crate::features::guess::records::{GameId, SavedGame};
use crate::rules::guess::{Assessment, LEVELS, Story};
use crate::widgets::text::APP_NAME;

pub fn use_text() -> &'static ReviewText {
    in_language(&FRENCH, &ENGLISH)
}

const BARS: [char; LEVELS] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

impl ReviewText {
    /// Builds the text to share: a bar for each guess, as tall as what was still unknown.
    pub fn summary(&self, saved: &SavedGame, assessment: &Assessment) -> String {
        let game = &saved.game;
        let setup = game.setup();
        let title = match saved.id.daily() {
            Some(_) => self.game.game_title(saved),
            None => format!("{} 0–{}", (self.game.variant_titles)(setup.variant()), setup.max()),
        };
        let story = Story::of(game);
        let bars: String = story.levels.iter().map(|level| BARS[*level]).collect();
        let ending = match game.won_in() {
            Some(_) => "🎯",
            None if game.gave_up() => "🏳️",
            None => "❌",
        };
        let count = |attempts: Option<usize>| {
            attempts.map_or_else(|| "X".to_owned(), |count| count.to_string())
        };
        let own = format!("{} {}/{}", self.in_a_summary, count(game.won_in()), setup.attempts());
        let mut coach = format!("{} {}", self.game.the_coach, count(story.par));
        if story.is_par_a_bound {
            coach = format!("{coach} {}", self.at_most);
        }
        let skill = format!("{} {}/100", self.skill, assessment.skill);
        format!("{APP_NAME} · {title}\n{bars} {ending}\n{own} · {coach} · {skill}")
    }
}

//! The texts about finished games. They are separate so that a first game need not download them.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::ReviewText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;
use crate::features::guess::records::{GameId, SavedGame};
use crate::rules::guess::{Assessment, Hint, Judgement, Remark};
use crate::widgets::text::APP_NAME;

pub fn use_text() -> &'static ReviewText {
    in_language(&FRENCH, &ENGLISH)
}

/// Below this score, a guess that kept the sure win gets a yellow square instead of a green square.
const WEAK_GUESS: usize = 50;

impl ReviewText {
    /// Builds the text to share, with one square for the coach's judgement of each guess. Arrows
    /// would reveal the secret to anyone who assumes a binary search.
    pub fn summary(&self, saved: &SavedGame, assessment: &Assessment) -> String {
        let setup = saved.game.setup();
        let title = match saved.id.daily() {
            Some(_) => self.game.game_title(saved),
            None => format!("{} 0–{}", (self.game.variant_titles)(setup.variant()), setup.max()),
        };
        let score =
            saved.game.won_in().map_or_else(|| "X".to_owned(), |attempts| attempts.to_string());
        let Assessment { skill, luck, guesses, .. } = assessment;
        let skill = format!("{} {skill}/100 · {}", self.skill, (self.luck_in_brief)(*luck));
        let squares = guesses.iter().map(|(remark, score)| square(remark, *score));
        let squares: String = squares.chain(saved.game.gave_up().then_some("🏳️")).collect();
        format!("{APP_NAME} · {title}\n{skill}\n{squares} {score}/{}", setup.attempts())
    }
}

fn square(remark: &Remark, score: usize) -> &'static str {
    match (remark.hint, remark.judgement) {
        (Hint::Found, _) => "🎯",
        (_, Judgement::Kept) if score < WEAK_GUESS => "🟨",
        (_, Judgement::Kept) => "🟩",
        (_, Judgement::Lucky) => "🍀",
        (_, Judgement::ThrownAway) => "🟥",
        (_, Judgement::NoneToKeep) => "⬜",
    }
}

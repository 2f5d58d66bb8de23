//! A finished game in words, for the screen and for sharing.

use super::GuessText;
use crate::features::guess::records::{GameId, SavedGame};
use crate::rules::guess::{Assessment, Hint, Judgement, Remark, Setup};
use crate::widgets::text::APP_NAME;

/// Under this score, a guess that kept the sure win still gets no green square.
const WEAK_GUESS: usize = 50;

impl GuessText {
    pub fn game_title(&self, saved: &SavedGame) -> String {
        match (saved.id.daily(), &saved.rival) {
            (Some(daily), _) => (self.daily_number)(daily.number()),
            (None, Some(_)) => self.challenge.to_owned(),
            (None, None) => (self.variant_titles)(saved.game.setup().variant()).to_owned(),
        }
    }

    pub fn result(&self, won_in: Option<usize>) -> String {
        won_in.map_or_else(|| self.no_win.to_owned(), |attempts| (self.attempts)(attempts))
    }

    pub fn rules_of(&self, setup: Setup) -> String {
        let rules = (self.puzzle_rules)(setup.max(), setup.attempts());
        format!("{rules} {}", (self.variant_pitches)(setup.variant()))
    }

    /// The squares are the coach's judgements. Arrows would give the secret away to anyone who
    /// halves.
    pub fn summary(&self, saved: &SavedGame, assessment: &Assessment) -> String {
        let setup = saved.game.setup();
        let title = match saved.id.daily() {
            Some(_) => self.game_title(saved),
            None => format!("{} 0–{}", (self.variant_titles)(setup.variant()), setup.max()),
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

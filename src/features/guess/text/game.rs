//! A game in words: its title, its rules and its result.

use super::GuessText;
use crate::features::guess::records::{GameId, SavedGame};
use crate::rules::guess::Setup;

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
}

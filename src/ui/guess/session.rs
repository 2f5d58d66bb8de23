//! The screens' handle on one saved game.

use crate::browser::{clock, events};
use crate::rules::guess::Game;
use crate::save::{SavedGame, Setting};
use crate::ui::prelude::*;
use crate::ui::widgets::Typed;

#[derive(Clone, Copy)]
pub struct Session {
    pub app: App,
    pub saved: Memo<SavedGame>,
}

impl Session {
    /// `fresh` stands for the game until it is in the store.
    pub fn open(app: App, fresh: SavedGame) -> Self {
        Self {
            app,
            saved: memo(move || app.store().game(fresh.id).unwrap_or_else(|| fresh.clone())),
        }
    }

    /// Applies a move to the game as it is stored now, since another tab may have played.
    pub fn play(self, action: &dyn Fn(&mut Game)) {
        let store = self.app.save();
        // A dialog can outlast its game, if another tab moves on.
        let Some(shown) = self.saved.try_get_untracked() else { return };
        let mut saved = store.game(shown.id).unwrap_or(shown);
        action(&mut saved.game);
        store.put_game(&saved, clock::now());
        if saved.game.is_over() {
            let (app, id) = (self.app, saved.id);
            events::after_paint(move || app.save().prune_games(id, clock::now()));
        }
    }

    /// The guess being typed, saved behind its game's id.
    pub fn typed_guess(self) -> Typed {
        let id = self.saved.read_untracked().id;
        Typed::new(
            move || {
                let saved = self.app.store().setting(Setting::Guess).unwrap_or_default();
                saved.strip_prefix(&id.to_string()).unwrap_or("").to_owned()
            },
            move |typed| self.app.save().set_setting(Setting::Guess, &format!("{id}{typed}")),
        )
    }
}

//! The lesson that explains the liar variant with one example.

use leptos::prelude::*;

use super::line::StillLine;
use crate::context::Saves;
use crate::features::guess::records::LIAR_TAUGHT;
use crate::features::guess::text::use_text;
use crate::features::people::records::GameOwner;
use crate::rules::guess::{Candidates, Clue, Difficulty, Game, Hint, Setup, Variant};
use crate::storage::Records;
use crate::widgets::{Glyph, IconButton};

/// Whether the lesson is shown. The lesson opens by itself once for each person and each guest.
#[derive(Clone, Copy)]
pub struct Teaching {
    is_on: RwSignal<bool>,
    saves: Saves,
    is_guest: bool,
}

impl Teaching {
    pub fn new(saves: Saves, owner: GameOwner, game: &Game) -> Self {
        let is_guest = owner == GameOwner::Guest;
        let is_taught =
            if is_guest { game.has_met_the_liar() } else { untrack(|| saves.setting(LIAR_TAUGHT)) };
        let is_on = RwSignal::new(game.setup().variant() == Variant::Liar && !is_taught);
        Self { is_on, saves, is_guest }
    }

    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn begin(self) {
        self.is_on.set(true);
    }

    pub fn end(self) {
        if self.is_on() {
            self.is_on.set(false);
            if !self.is_guest {
                self.saves.set(LIAR_TAUGHT, true);
            }
        }
    }
}

#[component]
pub fn Lesson(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let t = use_text();
    let clues =
        vec![Clue { guess: 60, hint: Hint::TooHigh }, Clue { guess: 30, hint: Hint::TooHigh }];
    let example = Candidates::new(Setup::new(Variant::Liar, Difficulty::Easy), clues);
    view! {
        <aside class="lesson panel" aria-label=t.how_it_works>
            <p>
                <IconButton label=t.common.close glyph=Glyph::CLOSE on:click=move |_| on_close.run(()) />
                <b>{t.find_the_secret}</b> " " {t.lesson}
            </p>
            <StillLine candidates=example />
        </aside>
    }
}

//! The liar, taught by one example.

use leptos::prelude::*;

use super::line::StillLine;
use crate::rules::guess::{Candidates, Clue, Difficulty, Hint, Setup, Variant};
use crate::ui::state::use_text;
use crate::ui::widgets::{Glyph, IconButton};

#[component]
pub fn Lesson(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let t = use_text();
    let clues =
        vec![Clue { guess: 60, hint: Hint::TooHigh }, Clue { guess: 30, hint: Hint::TooHigh }];
    let example = Candidates::new(Setup::new(Variant::Liar, Difficulty::Easy), clues);
    view! {
        <aside class="lesson panel" aria-label=t.how_it_works>
            <p>
                <IconButton label=t.close glyph=Glyph::CLOSE on:click=move |_| on_close.run(()) />
                <b>{t.example}</b> " " {t.lesson}
            </p>
            <StillLine candidates=example />
        </aside>
    }
}

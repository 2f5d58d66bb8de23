//! Cards laid out for paper, nine to a page: in a PDF, or for the browser to print.

use leptos::prelude::*;

use super::chooser::{Chooser, Selection};
use super::pictures::{picture_of, use_pictures};
use super::save_pdf::SavePdf;
use crate::browser::locale;
use crate::context::use_saves;
use crate::features::player::card;
use crate::features::player::card::Picture;
use crate::features::player::records::SavedPlayer;
use crate::features::squad::pdf::{CARDS_A_PAGE, Paper};
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::widgets::{Button, Choice, Feedback, Glyph, Message, Screen};

/// In millimetres, around three columns of 63 and three rows of 88 that start at (5, 5).
const CUT_MARKS: &str = "M5 0v4M68 0v4M131 0v4M194 0v4M5 270v4M68 270v4M131 270v4M194 270v4\
                         M0 5h4M0 93h4M0 181h4M0 269h4M195 5h4M195 93h4M195 181h4M195 269h4";

#[component]
pub fn Print() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let selection = Selection::new();
    let words = t.roster;
    let chosen = selection.chosen;
    let (pictures, has_failed) = use_pictures(chosen);
    let has_letter_paper = locale::is_spoken_as(t.common.language, &["en-US", "en-CA", "fr-CA"]);
    let format = RwSignal::new(if has_letter_paper { Paper::Letter } else { Paper::A4 });
    // The cards that are drawn, those of them that lack their photo, and all that are chosen.
    let progress = Memo::new(move |_| {
        let chosen = chosen.read();
        let pictures = pictures.read();
        let drawn: Vec<_> =
            chosen.iter().filter_map(|record| picture_of(&pictures, record)).collect();
        (drawn.len(), drawn.iter().filter(|picture| picture.lacks_photo).count(), chosen.len())
    });
    let is_ready =
        Memo::new(move |_| matches!(progress.get(), (drawn, _, all) if drawn == all && all > 0));
    let message = Signal::derive(move || {
        Some(match progress.get() {
            _ if has_failed.get() == Some(true) => {
                Message::Error(t.player.pixels_scrambled.to_owned())
            }
            (_, _, 0) => Message::Status(words.choose_someone.to_owned()),
            (drawn, _, all) if drawn < all => Message::Status(words.drawing.to_owned()),
            (_, 0, all) => Message::Status((words.ready)(all, all.div_ceil(CARDS_A_PAGE))),
            (_, lacking, _) => Message::Error((words.photos_missing)(lacking)),
        })
    });
    let image = move |(place, record): (usize, &SavedPlayer)| {
        let id = record.id;
        let alt = card::describe(&card::Subject::of(record, &saves), t.player);
        let record = record.clone();
        let is_drawn = Memo::new(move |_| picture_of(&pictures.read(), &record).is_some());
        let address = move |of: fn(&Picture) -> String| {
            let address = || Some(of(&pictures.read_untracked().get(&id)?.1));
            is_drawn.get().then(address).flatten()
        };
        let [row, column] = [place / 3, place % 3].map(|line| (2 + line).to_string());
        view! {
            <img
                alt=alt
                src=move || address(|picture| picture.url.clone())
                style:--thumbnail=move || address(|picture| format!("url({})", picture.thumbnail_url))
                hidden=move || !is_drawn.get()
                style:--row=row
                style:--column=column
            />
        }
    };
    let paper = move |cards: &[SavedPlayer]| {
        view! {
            <div class="paper">
                <svg viewBox="0 0 199 274" aria-hidden="true">
                    <path d=CUT_MARKS />
                </svg>
                {cards.iter().enumerate().map(image).collect_view()}
            </div>
        }
    };
    view! {
        <Screen title=words.print_title back=Route::Squad class="wide printing">
            <Chooser selection />
            <Choice
                name="paper_size"
                legend=words.paper
                label=Paper::name
                value=move || format.get()
                on_change=move |paper| format.set(paper)
            />
            <p class="muted">{words.print_advice}</p>
            <p class="on-paper" hidden=move || is_ready.get()>
                {words.not_drawn_yet}
            </p>
            <div class="papers" data-ready=move || is_ready.get()>
                {move || chosen.get().chunks(CARDS_A_PAGE).map(paper).collect_view()}
            </div>
            <div class="actions">
                <Feedback message />
                <progress
                    aria-label=words.drawing
                    hidden=move || progress.get().0 == progress.get().2
                    max=move || progress.get().2.to_string()
                    value=move || progress.get().0.to_string()
                ></progress>
                <SavePdf chosen pictures has_failed paper=format>
                    <Button
                        label=t.player.print
                        glyph=Glyph::PRINT
                        attr:disabled=move || !is_ready.get()
                        on:click=|_| _ = window().print()
                    />
                </SavePdf>
            </div>
        </Screen>
    }
}

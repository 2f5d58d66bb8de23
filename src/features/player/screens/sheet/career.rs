//! What a card has done for its clubs, once it has played.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::player::records::PlayerQueries;
use crate::features::player::text::sheet_screen::use_text;
use crate::rules::player::{CareerFigure, CareerFigures};
use crate::storage::Id;
use crate::widgets::Figure;

#[component]
pub fn CareerPanel(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let figure = move |(figure, count): (CareerFigure, u16)| {
        view! { <Figure value=count.to_string() caption=(t.player.career_units)(figure, count.into()) /> }
    };
    let panel = move |career: CareerFigures| {
        let figures = career.into_iter().filter(|(_, count)| *count > 0).map(figure);
        view! {
            <section class="panel stack career">
                <h2>{t.player.career}</h2>
                <div class="figures">{figures.collect_view()}</div>
            </section>
        }
    };
    let career = move || saves.player(id).map(|saved| saves.career_of(&saved));
    move || career().filter(|career| career[CareerFigure::Matches] > 0).map(panel)
}

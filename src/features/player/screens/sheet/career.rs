//! What a card has become in its clubs: its overall, its next frame and its career.

use leptos::prelude::*;

use crate::features::player::text::sheet_screen::use_text;
use crate::rules::player::{CareerFigure, ClubEdition};
use crate::widgets::Figure;

#[component]
pub fn CareerPanel(edition: ClubEdition, is_keepsake: bool) -> impl IntoView {
    let t = use_text();
    let figure = move |(figure, count): (CareerFigure, u16)| {
        view! { <Figure value=count.to_string() caption=(t.player.career_units)(figure, count.into()) /> }
    };
    let figures = edition.career.into_iter().filter(|(_, count)| *count > 0).map(figure);
    let overall = edition.overall();
    let next = overall.next_frame();
    let goal = next.map(|frame| (t.next_frame)((t.player.frames)(frame), frame.earned_at()));
    let per_cent =
        if next.is_some() { 10 * (overall.0 - overall.frame().earned_at().0) } else { 100 };
    let gauge = view! {
        <div class="gauge" style:--value=per_cent.to_string()>
            <p>{t.overall} " " <b data-testid="overall">{overall.to_string()}</b></p>
            <small>{goal}</small>
        </div>
    };
    view! {
        <section class="panel verdict career">
            {(!is_keepsake).then_some(gauge)}
            <div class="figures">{figures.collect_view()}</div>
        </section>
    }
}

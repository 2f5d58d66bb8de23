//! Shows a closed game's secret, and compares the class's guesses with perfect play.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::class::text::use_class_text;
use crate::features::guess::records::{Place, Score, ranked_places};
use crate::features::guess::text::use_text;
use crate::rules::guess::{Coach, Puzzle, SearchStep, search_steps};
use crate::storage::Id;
use crate::widgets::Keyed;

#[component]
pub fn ClassSearch(id: Id, puzzle: Puzzle) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let words = use_class_text();
    let along =
        move |number: u16| (1000 * u32::from(number) / u32::from(puzzle.setup().max())).to_string();
    let left =
        move |count: usize| if count == 0 { words.found.to_owned() } else { count.to_string() };
    let row = move |(attempt, step): (usize, SearchStep)| {
        let dot = |guess: &u16| view! { <i style:--at=along(*guess)></i> };
        let mark = |guess| view! { <b style:--at=along(guess)></b> };
        let lowest = step.guesses.iter().min();
        let highest = step.guesses.iter().max();
        let spread = lowest.zip(highest).map(|(lowest, highest)| (t.common.run)(*lowest, *highest));
        let coach =
            step.coach_guess.map(|guess| (t.common.labelled)(t.the_coach, &guess.to_string()));
        let label = spread.into_iter().chain(coach).collect::<Vec<_>>().join(". ");
        view! {
            <tr>
                <th scope="row">{attempt}</th>
                <td>
                    <p role="img" aria-label=label style:--secret=along(puzzle.secret())>
                        {step.guesses.iter().map(dot).collect_view()} {step.coach_guess.map(mark)}
                    </p>
                </td>
                <td>{left(step.left)}</td>
                <td>{left(step.coach_left)}</td>
            </tr>
        }
    };
    let report = move |places: Vec<Place>| {
        let found = places.iter().filter(|place| place.player.score != Score::Lost).count();
        let par = Coach::new().par(puzzle).map(|par| (words.coach_found)(&(t.attempts)(par)));
        let summary = format!(
            "{} {}",
            (words.how_many_found)(found, places.len()),
            par.unwrap_or_else(|| words.coach_lost.to_owned())
        );
        let games: Vec<_> = places.into_iter().filter_map(|place| place.game).collect();
        let table = (!games.is_empty()).then(|| {
            view! {
                <table>
                    <caption>{words.search_key}</caption>
                    <thead>
                        <tr>
                            <th scope="col" rowspan="2">{words.attempt}</th>
                            <th scope="col" rowspan="2">{(t.common.run)(0, puzzle.setup().max())}</th>
                            <th scope="col" colspan="2">{words.numbers_left}</th>
                        </tr>
                        <tr>
                            <th scope="col">{words.the_class}</th>
                            <th scope="col">{t.the_coach}</th>
                        </tr>
                    </thead>
                    <tbody>{(1..).zip(search_steps(puzzle, &games)).map(row).collect_view()}</tbody>
                </table>
            }
        });
        view! { <p class="centred">{summary}</p> {table} }
    };
    view! {
        <section class="panel stack class-search">
            <h2 class="centred">
                {t.secret_was} " " <b class="numeral" data-testid="secret">{puzzle.secret()}</b>
            </h2>
            <Keyed value=move || ranked_places(&saves, id) children=report />
        </section>
    }
}

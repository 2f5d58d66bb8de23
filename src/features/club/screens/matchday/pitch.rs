//! The pitch from above. Each beat sets the shirts' positions, and CSS animates the moves.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::beats::{Beat, Highlight};
use crate::features::club::screens::crest::Jersey;
use crate::features::club::text::use_text;
use crate::rules::club::{Booking, Match, PLACES, Side};
use crate::widgets::Keyed;

#[component]
pub fn Pitch(game: StoredValue<Match>, beat: Memo<Beat>, own: Option<Side>) -> impl IntoView {
    let t = use_text();
    let scene = Memo::new(move |_| beat.read().scene.clone());
    let minute = Memo::new(move |_| beat.read().minute);
    let runner = move |(side, place): (Side, usize)| {
        let player =
            Memo::new(move |_| game.read_value().player(side, place, minute.get()).clone());
        let spot = Memo::new(move |_| scene.read().players[side][place]);
        view! {
            <div
                class="runner"
                hidden=move || spot.get().is_none()
                data-leads=move || scene.read().lead == Some((side, place))
                style:--along=move || spot.get().map_or(50, |spot| spot.along).to_string()
                style:--across=move || spot.get().map_or(0, |spot| spot.across).to_string()
            >
                <Jersey
                    colours=game.read_value().kit(side)
                    number=Signal::derive(move || player.read().number)
                />
                <bdi prop:textContent=move || player.read().name.short()></bdi>
            </div>
        }
    };
    let everyone = Side::iter().flat_map(|side| (0..PLACES).map(move |place| (side, place)));
    let flourish =
        move |moment| match moment {
            Highlight::Play => None,
            Highlight::Goal(side) => {
                let is_cheered = own != Some(side.other());
                let [shirt, trim] = game.read_value().kit(side).map(|colour| colour.to_string());
                Some(view! {
                <p class="goal" data-cheered=is_cheered style:--shirt=shirt style:--trim=trim>
                    <b>{t.goal}</b>
                </p>
            }.into_any())
            }
            Highlight::Card(booking) => Some(
                view! { <i class="booking" data-red=booking != Booking::Yellow></i> }.into_any(),
            ),
        };
    view! {
        <div class="stadium" aria-hidden="true">
            <div>
                <div class="turf pitch">
                    <i class="box"></i>
                    <i class="box"></i>
                    {everyone.map(runner).collect_view()}
                    <i
                        class="ball"
                        style:--along=move || scene.read().ball.along.to_string()
                        style:--across=move || scene.read().ball.across.to_string()
                    ></i>
                    <Keyed value=move || beat.read().moment children=flourish />
                </div>
            </div>
        </div>
    }
}

//! The titles that a club has won.

use leptos::prelude::*;

use crate::features::club::text::use_text;
use crate::features::player::face::{Drawing, WHITE, svg_paths};
use crate::rules::club::{Division, Finish};
use crate::rules::colour::Colour;
use crate::widgets::Fold;

/// A shelf names at most this many seasons, latest first.
const SEASONS_NAMED: usize = 6;

/// The trophy cabinet, with a shelf for each division. `finishes` starts at the first season.
#[component]
pub fn Trophies(finishes: Vec<Finish>) -> impl IntoView {
    let t = use_text();
    let shelf = |number| {
        let division = Division::new(number)?;
        let is_won = |finish: &Finish| finish.is_title() && finish.division == division;
        let seasons: Vec<usize> = (1..)
            .zip(&finishes)
            .filter(|(_, finish)| is_won(finish))
            .map(|(season, _)| season)
            .collect();
        let cup = |season: &usize| {
            view! {
                <span>
                    <Trophy division />
                    <small>{(t.season)(*season)}</small>
                </span>
            }
        };
        (!seasons.is_empty()).then(|| {
            view! {
                <li>
                    <b>
                        {format!("{} · {}", (t.division)(number), (t.titles)(seasons.len()))}
                    </b>
                    {seasons.iter().rev().take(SEASONS_NAMED).map(cup).collect_view()}
                </li>
            }
        })
    };
    let shelves: Vec<_> =
        (Division::TOP.number()..=Division::LOWEST.number()).filter_map(shelf).collect();
    view! {
        <Fold title=t.trophies>
            {shelves.is_empty().then(|| view! { <p class="muted">{t.no_trophy}</p> })}
            <ul class="cabinet">{shelves}</ul>
        </Fold>
    }
}

#[component]
pub fn Trophy(division: Division) -> impl IntoView {
    view! {
        <svg class="drawing trophy" viewBox="0 0 100 100" aria-hidden="true">
            {svg_paths(trophy(division))}
        </svg>
    }
}

/// From the lowest division up: a wooden shield, a bronze goblet, a silver cup and a golden cup.
fn trophy(division: Division) -> Drawing {
    let [wood, bronze, silver, gold, ribbon] =
        [0x8a_54_2b, 0xd9_8c_4a, 0xcf_d9_e3, 0xff_c9_2e, 0xe5_30_48].map(Colour::hex);
    let mut drawing = Drawing::default();
    match division.number() {
        4 => {
            drawing.solid(
                "M50 14Q64 24 80 22V54C80 76 64 88 50 95 36 88 20 76 20 54V22Q36 24 50 14Z",
                wood,
            );
            drawing.patch("M50 16Q64 26 78.5 24V54C78.5 75 63 86 50 93Z", wood.shaded());
            drawing.solid("M50 34a18 18 0 1 0 .1 0Z", bronze);
            drawing.patch("M50 41l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1Z", WHITE);
        }
        3 => {
            drawing.solid("M45 60H55V76L64 83H36L45 76Z", bronze.shaded());
            drawing.solid("M29 26H71C71 52 62 64 50 64S29 52 29 26Z", bronze);
            drawing.patch("M60 28H69.5C69 50 62 61 52 62.5Q60 50 60 28Z", bronze.shaded());
            drawing.line("M37 33q0 12 4 19", WHITE, 3);
            drawing.solid("M32 83H68V95H32Z", wood);
        }
        2 => {
            drawing.limb("M28 24C8 20 12 48 34 50M72 24C92 20 88 48 66 50", silver.shaded(), 4);
            drawing.solid("M45 60H55V74L66 81H34L45 74Z", silver.shaded());
            drawing.solid("M26 15H74C74 48 64 63 50 63S26 48 26 15Z", silver);
            drawing.patch("M62 17H72.5C72 46 63 60 52 61.5Q62 46 62 17Z", silver.shaded());
            drawing.line("M34 23q0 16 5 25", WHITE, 3);
            drawing.solid("M28 81H72V95H28Z", wood);
        }
        _ => {
            drawing.solid("M13 44L5 82l9-5 6 7 1-38ZM87 44l8 38-9-5-6 7-1-38Z", ribbon);
            drawing.limb("M28 30C2 14 6 52 36 56M72 30C98 14 94 52 64 56", gold.shaded(), 4);
            drawing.solid("M45 64H55V76L66 83H34L45 76Z", gold.shaded());
            drawing.solid("M25 27H75C75 54 64 68 50 68S25 54 25 27Z", gold);
            drawing.patch("M63 29H73.5C73 52 63 65 52 66.5Q63 52 63 29Z", gold.shaded());
            drawing.solid("M31 27L27 9l14 9 9-15 9 15 14-9-4 18Z", gold);
            drawing.patch("M49 35l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1Z", WHITE);
            drawing.solid("M25 83H75V96H25Z", wood.shaded());
            drawing.line("M40 89.5h20", gold, 4);
        }
    }
    drawing
}

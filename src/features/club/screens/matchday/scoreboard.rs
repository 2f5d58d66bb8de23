//! The two clubs, and the score between them.

use enum_map::EnumMap;
use leptos::prelude::*;

use crate::features::club::screens::crest::Crest;
use crate::rules::club::{Badge, Match, Side};

pub fn score_text(score: EnumMap<Side, u16>) -> String {
    format!("{}–{}", score[Side::Home], score[Side::Away])
}

/// The two clubs, with `children` between them: the score, and the minute during play.
#[component]
pub fn Scoreboard(game: StoredValue<Match>, children: Children) -> impl IntoView {
    let club = |side| {
        let badge: Badge = game.read_value().team(side).badge.clone();
        view! {
            <p>
                <Crest badge=badge.clone() />
                <bdi>{badge.name.to_string()}</bdi>
            </p>
        }
    };
    view! {
        <div class="versus-board">
            {club(Side::Home)} <div>{children()}</div> {club(Side::Away)}
        </div>
    }
}

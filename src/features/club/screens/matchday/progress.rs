//! What a league match has changed: each player's overall, and the club's place in the table.

use std::cmp::Ordering;

use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

use crate::context::{use_router, use_saves};
use crate::features::club::records::{MatchProgress, Rise};
use crate::features::club::screens::mini_card::{MiniCard, shown_overall};
use crate::features::club::screens::new_frames::NewFrames;
use crate::features::club::text::use_text;
use crate::rules::club::Badge;

/// A new frame waits this long, so that the score is seen first.
const REVEAL_DELAY_MS: f64 = 1400.0;
/// The note that the history entry gets once the new frames have been revealed.
const REVEALED: &str = "revealed";

#[component]
pub fn Progress(progress: MatchProgress, badge: Badge) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let MatchProgress { rises, rank_before, rank, has_points_left } = progress;

    let new_frames: Vec<_> =
        rises.iter().filter_map(|rise| rise.card_with_new_frame(&saves)).collect();
    let cards = RwSignal::new(Vec::new());
    if !new_frames.is_empty() && router.note() != REVEALED {
        let reveal = move |()| {
            if cards.try_set(new_frames.clone()).is_none() {
                router.set_note(REVEALED.to_owned());
            }
        };
        (use_timeout_fn(reveal, REVEAL_DELAY_MS).start)(());
    }

    let card = |Rise { player, before }| {
        let gain =
            shown_overall(saves, &player).map_or(0, |after| after.0.saturating_sub(before.0));
        let mark = (gain > 0).then(|| view! { " " <i class="gain">{format!("+{gain}")}</i> });
        view! { <li><MiniCard player badge=badge.clone()>{mark}</MiniCard></li> }
    };
    let direction = rank_before.map(|before| before.cmp(&rank));
    let arrow = match direction {
        Some(Ordering::Greater) => "▲",
        Some(Ordering::Less) => "▼",
        _ => "",
    };
    view! {
        <ul class="rises" aria-label=t.training>{rises.into_iter().map(card).collect_view()}</ul>
        {has_points_left.then(|| view! { <small class="centred">{t.points_waiting}</small> })}
        <p class="panel table-move">
            <i aria-hidden="true" data-down=direction == Some(Ordering::Less)>{arrow}</i>
            {(t.table_move)(direction, &(t.rank)(rank))}
        </p>
        <NewFrames cards />
    }
}

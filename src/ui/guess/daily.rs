//! The daily puzzle.

use leptos::prelude::*;

use super::invitation::InvitationScreen;
use crate::rules::calendar::Day;
use crate::save::Invitation;
use crate::ui::state::{use_clock, use_saves, use_text};
use crate::ui::widgets::DeadEnd;

/// Without a day, today's puzzle.
#[component]
pub fn DailyPuzzle(day: Option<Day>) -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let today = untrack(|| clock.today());
    match untrack(|| Invitation::to_daily(day.unwrap_or(today), today, |id| saves.game(id))) {
        Some(invitation) => {
            view! { <InvitationScreen title=t.daily_title invitation /> }.into_any()
        }
        None => view! { <DeadEnd title=t.daily_title reason=t.no_such_puzzle /> }.into_any(),
    }
}

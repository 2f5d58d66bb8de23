//! The choice of a plan. Each plan is drawn as arrows on a pitch, attacking to the right.

use leptos::prelude::*;

use crate::features::club::text::use_text;
use crate::rules::club::Plan;
use crate::widgets::Choice;
use crate::widgets::text::Words;

/// The SVG paths of the players, and of their runs or passes.
fn diagram(plan: Plan) -> [&'static str; 2] {
    match plan {
        Plan::Press => [
            "M44 9h.1M38 22h.1M44 35h.1",
            "M50 10l17 5m-4-5 4 5-6 2M44 22h19m-4-4 4 4-4 4M50 34l17-5m-6-2 6 2-4 5",
        ],
        Plan::KeepBall => [
            "M24 22h.1M52 8h.1M52 36h.1",
            "M29 19l17-8m-6-1 6 1-3 5M52 14v16m-4-4 4 4 4-4M46 33l-17-8m3 5-3-5 6-1",
        ],
        Plan::Counter => ["M12 10h.1M9 22h.1M14 34h.1", "M20 33Q46 36 71 17m-7 0h7l-2 7"],
    }
}

#[component]
pub fn PlanChoice(
    value: Signal<Plan>,
    on_change: Callback<Plan>,
    /// The words under each plan.
    caption: fn(Plan) -> Words,
) -> impl IntoView {
    let t = use_text();
    let detail = move |plan| {
        let [players, moves] = diagram(plan);
        view! {
            <svg class="drawing diagram" viewBox="0 0 80 44" aria-hidden="true">
                <path class="chalk" d="M40 0v44M0 12h8v20H0M80 12h-8v20h8" />
                <path class="players" d=players />
                <path class="moves" d=moves />
            </svg>
            <small>{caption(plan)}</small>
        }
        .into_any()
    };
    view! {
        <Choice
            name="plan"
            legend=t.plan
            label=t.plans
            detail=Callback::new(detail)
            value=move || value.get()
            on_change=move |plan| on_change.run(plan)
        />
    }
}

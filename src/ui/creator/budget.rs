//! Step 2: the identity read back, the total drawn, and its split.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::editor::Editor;
use super::step::StepScreen;
use super::styles::Presets;
use crate::rules::player::{Group, GroupState, Step, TOTAL_BOUNDS, weights};
use crate::ui::state::use_text;
use crate::ui::widgets::Submit;

#[component]
pub fn BudgetStep(editor: Editor) -> impl IntoView {
    let t = use_text();
    let draft = editor.draft.get_untracked();
    let total = draft.draw.total();
    let who = draft.identity().ok().map(|identity| {
        let (age, position) = ((t.years)(identity.age()), (t.positions)(draft.position));
        view! {
            <p class="who">
                <bdi>{identity.name().to_owned()}</bdi>
                <span>{format!("{} {} · {age} · {position}", t.number, identity.number())}</span>
            </p>
        }
    });
    let share = |group: Group| {
        let (weight, points) = (weights(draft.position)[group], draft.budget(group));
        let flag = if draft.group_state(group) == GroupState::ToRedo { t.to_redo } else { "" };
        view! {
            <li style:--value=(points / 4).to_string()>
                <span>{(t.groups)(group)} " " <em class="flag">{flag}</em></span>
                <small>{(t.percent)(weight.into())}</small>
                <b>{points.to_string()}</b>
            </li>
        }
    };
    let shares = Group::iter().map(share).collect_view();
    let terms: Vec<String> = Group::iter().map(|group| draft.budget(group).to_string()).collect();
    view! {
        <StepScreen editor step=Step::Budget>
            <div class="draw">
                {who}
                <p class="numeral" data-testid="budget-total">{total.to_string()}</p>
                <p>{(t.budget_drawn)(TOTAL_BOUNDS.min, TOTAL_BOUNDS.max)}</p>
            </div>
            <div>
                <ul class="shares">{shares}</ul>
                <p class="sum">{format!("{} = {total}", terms.join(" + "))}</p>
            </div>
            <Presets editor step=Step::Budget />
            <Submit label=t.spend_points />
        </StepScreen>
    }
}

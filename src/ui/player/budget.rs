//! Step 2: the identity read back, the total drawn, and its split.

use super::editor::Editor;
use super::step::StepScreen;
use super::styles::Presets;
use crate::rules::player::{Group, GroupState, Step, TOTAL_BOUNDS, weights};
use crate::ui::prelude::*;
use crate::ui::widgets::Submit;

#[component]
pub fn BudgetStep(editor: Editor) -> View {
    let t = editor.app.text();
    let draft = editor.draft();
    let total = draft.draw.total();
    let who = draft.identity().ok().map(|identity| {
        let (number, age) = (identity.number(), t.fill(t.years, &[&identity.age()]));
        view! {
            <p class="who">
                <bdi>{identity.name().to_owned()}</bdi>
                <span>
                    {format!("{} {number} · {age} · {}", t.number, t.positions[draft.position])}
                </span>
            </p>
        }
    });
    let share = |group: Group| {
        let (weight, points) = (weights(draft.position)[group], draft.budget(group));
        let to_redo = draft.group_state(group) == GroupState::ToRedo;
        view! {
            <li style:--value=points / 4>
                <span>
                    {t.groups[group]} " " <em class="flag">{if to_redo { t.to_redo } else { "" }}</em>
                </span>
                <small>{t.fill(t.percent, &[&weight])}</small>
                <b>{points}</b>
            </li>
        }
    };
    let shares = View::from_iter(Group::ALL.map(share));
    let sum = Group::ALL.map(|group| draft.budget(group).to_string()).join(" + ");
    view! {
        <StepScreen editor step=Step::Budget title=t.budget>
            <div class="draw">
                {who}
                <p class="numeral" data-testid="budget-total">{total}</p>
                <p>{t.fill(t.budget_drawn, &[&TOTAL_BOUNDS.min, &TOTAL_BOUNDS.max])}</p>
            </div>
            <div>
                <ul class="shares">{shares}</ul>
                <p class="sum">{format!("{sum} = {total}")}</p>
            </div>
            <Presets editor />
            <Submit label=t.spend_points />
        </StepScreen>
    }
}

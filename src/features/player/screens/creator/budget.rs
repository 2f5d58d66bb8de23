//! Step 2: a summary of the identity, the total, its split by group, and a choice of style.

use std::mem::take;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::editor::Editor;
use super::step::StepScreen;
use super::styles::StyleCards;
use crate::browser::page;
use crate::features::player::text::use_text;
use crate::rules::player::{Draft, Field, Group, GroupState, Step, TOTAL_BOUNDS, weights};
use crate::widgets::{Alert, Button, Keyed, TextField};

#[component]
pub fn BudgetStep(editor: Editor) -> impl IntoView {
    let t = use_text();
    let draft = editor.draft.get_untracked();
    let who = draft.identity().ok().map(|identity| {
        let age = identity.age().map(|age| format!("{} · ", (t.years)(age))).unwrap_or_default();
        let position = (t.positions)(draft.position);
        view! {
            <p class="who">
                <bdi>{identity.name().to_owned()}</bdi>
                <span>{format!("{} {} · {age}{position}", t.number, identity.number())}</span>
            </p>
        }
    });
    // The total counts up only the first time that it is shown.
    let is_surprise = StoredValue::new(draft.reached == Step::Budget);
    // A typed total shows its split before it is applied.
    let to_be = move || {
        let mut draft = editor.draft.get();
        draft.apply_total();
        draft
    };
    let shown = move || {
        let draft = to_be();
        (
            draft.draw,
            draft.position,
            Group::iter().map(|group| draft.group_state(group)).collect::<Vec<_>>(),
        )
    };
    let has_a_style = Memo::new(move |_| editor.draft.read().preset().is_some());
    let next_label = move || if has_a_style.get() { t.fine_tune } else { t.spend_points };
    view! {
        <StepScreen editor step=Step::Budget>
            <div class="draw">
                {who}
                <Keyed value=shown let:_shown>
                    <Total draft=to_be() counts_up=take(&mut *is_surprise.write_value()) />
                </Keyed>
            </div>
            <StyleCards editor />
            <ChooseTotal editor />
            <div class="actions">
                <Alert />
                <div class="row">
                    <button
                        type="submit"
                        class="button"
                        class:primary=move || !has_a_style.get()
                        prop:textContent=next_label
                    ></button>
                    <Show when=move || has_a_style.get()>
                        <Button
                            label=t.to_the_season
                            class="button primary"
                            on:click=move |_| editor.form.report(editor.skip_to_season())
                        />
                    </Show>
                </div>
            </div>
        </StepScreen>
    }
}

/// The total, where it fell between its bounds, and each group's share of it.
#[component]
fn Total(draft: Draft, counts_up: bool) -> impl IntoView {
    let t = use_text();
    let total = draft.draw.total();
    let min = TOTAL_BOUNDS.min;
    let max = TOTAL_BOUNDS.max;
    let caption = if draft.draw.is_chosen() { t.budget_chosen } else { t.budget_drawn };
    let share = |group: Group| {
        let weight = weights(draft.position)[group];
        let points = draft.budget(group);
        let flag = if draft.group_state(group) == GroupState::ToRedo { t.to_redo } else { "" };
        view! {
            <li style:--value=(points / 4).to_string()>
                <span>{(t.groups)(group)} " " <em class="flag">{flag}</em></span>
                <small>{(t.common.percent)(weight.into())}</small>
                <b>{points.to_string()}</b>
            </li>
        }
    };
    let terms: Vec<String> = Group::iter().map(|group| draft.budget(group).to_string()).collect();
    view! {
        <div
            class="total"
            data-counts-up=counts_up
            style:--total=total.to_string()
            style:--value=((total - min) * 100 / (max - min)).to_string()
        >
            <p class="numeral" data-testid="budget-total">{total.to_string()}</p>
            <div class="fall" aria-hidden="true">
                <span>{min.to_string()}</span> <i></i> <span>{max.to_string()}</span>
            </div>
            <p>{caption(min, max)}</p>
            <ul class="shares">{Group::iter().map(share).collect_view()}</ul>
            <small class="sum">{format!("{} = {total}", terms.join(" + "))}</small>
        </div>
    }
}

#[component]
fn ChooseTotal(editor: Editor) -> impl IntoView {
    let t = use_text();
    let is_asked = RwSignal::new(false);
    let value = editor.text(Field::Total);
    let on_input = editor.setter(Field::Total);
    let ask = move |_| {
        is_asked.set(true);
        request_animation_frame(|| _ = page::focus("[name=total]"));
    };
    view! {
        <Show
            when=move || is_asked.get() || editor.draft.read().typed(Field::Total).is_some()
            fallback=move || view! {
                <Button
                    label=t.choose_total
                    class="button quiet"
                    attr:data-testid="choose-total"
                    on:click=ask
                />
            }
        >
            <TextField
                name="total"
                label=t.total_chosen
                value
                on_input
                note=(t.common.run)(TOTAL_BOUNDS.min, TOTAL_BOUNDS.max)
            />
        </Show>
    }
}

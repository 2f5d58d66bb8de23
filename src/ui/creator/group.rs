//! Step 3, four times: spend one group's budget.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::attribute::AttributeControl;
use super::editor::Editor;
use super::step::StepScreen;
use super::styles::Presets;
use crate::route::Route;
use crate::rules::player::{Group, GroupState, Step, StepError};
use crate::ui::state::use_text;
use crate::ui::widgets::card::{Card, Subject};
use crate::ui::widgets::{Glyph, Icon, Keyed, Submit};

#[component]
pub fn GroupStep(editor: Editor, group: Group) -> impl IntoView {
    let t = use_text();
    let draft = editor.draft;
    let budget = move || draft.read().budget(group).to_string();
    let mistyped = Memo::new(move |_| draft.read().mistyped(group));
    let points_left = Memo::new(move |_| match mistyped.get() {
        Some(_) => "?".to_owned(),
        None => draft.read().points_left(group).to_string(),
    });
    let advice = Memo::new(move |_| {
        let draft = draft.read();
        match (mistyped.get(), draft.group(group)) {
            (Some((attribute, error)), _) => {
                (t.labelled)((t.attributes)(attribute), &t.step_error(error, &draft))
            }
            (None, Err(error @ StepError::Group(..))) => t.step_error(error, &draft),
            _ => String::new(),
        }
    });
    let subject = Signal::derive(move || {
        Some(Subject { player: draft.read().preview()?, look: editor.look.get() })
    });
    let control = move |attribute| view! { <AttributeControl editor attribute /> };
    view! {
        <StepScreen editor step=Step::of(group)>
            <GroupTabs editor current=group />
            <div class="group-summary">
                <p class="group-budget">
                    <b data-testid="group-budget" prop:textContent=budget></b>
                    " " {t.points_to_spend} " " <small>{t.why_spread}</small>
                </p>
                <Card subject />
            </div>
            <div class="controls">{group.settable().into_iter().map(control).collect_view()}</div>
            <Presets editor step=Step::of(group) />
            <Submit label=t.confirm_group>
                <p class="advice" aria-live="polite" prop:textContent=move || advice.get()></p>
                <p class="derived" aria-live="polite" aria-atomic="true">
                    <span>{(t.attributes)(group.derived())} " " <small>{t.gets_the_rest}</small></span>
                    <b data-testid="derived" prop:textContent=move || points_left.get()></b>
                </p>
            </Submit>
        </StepScreen>
    }
}

/// The four groups and the state of each. One that cannot be opened yet is not a link.
#[component]
fn GroupTabs(editor: Editor, current: Group) -> impl IntoView {
    let t = use_text();
    let link = move |group: Group, (state, is_reachable): (GroupState, bool)| {
        let (class, glyph, words) = match state {
            GroupState::Open => ("open", None, ""),
            GroupState::Confirmed => ("confirmed", Some(Glyph::CHECK), t.confirmed),
            GroupState::ToRedo => ("to-redo", Some(Glyph::WARNING), t.to_redo),
        };
        view! {
            <a
                class=class
                href=is_reachable.then(|| Route::Player(Some(Step::of(group))).href())
                aria-current=if group == current { "step" } else { "false" }
            >
                {(t.groups_short)(group)}
                {glyph.map(|glyph| view! { <Icon glyph /> })}
                <span class="visually-hidden">{format!(" {} {words}", (t.groups)(group))}</span>
            </a>
        }
    };
    let tab = move |group: Group| {
        let state = move || {
            let draft = editor.draft.read();
            (draft.group_state(group), Step::of(group) <= draft.furthest_step())
        };
        view! { <Keyed value=state let:state>{link(group, state)}</Keyed> }
    };
    view! { <nav class="tabs">{Group::iter().map(tab).collect_view()}</nav> }
}

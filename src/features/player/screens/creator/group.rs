//! Step 3, four times: spend one group's budget.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::attribute::{AttributeControl, PointsLeft};
use super::editor::Editor;
use super::step::StepScreen;
use super::way_back::BringBackPoints;
use crate::features::player::card::{Card, Subject};
use crate::features::player::text::use_text;
use crate::route::Route;
use crate::rules::player::{Group, GroupState, Step, StepError};
use crate::rules::season::Style;
use crate::widgets::{Button, Glyph, Icon, Submit};

#[component]
pub fn GroupStep(editor: Editor, group: Group) -> impl IntoView {
    let t = use_text();
    let draft = editor.draft;
    let advice = Memo::new(move |_| {
        let draft = draft.read();
        match (draft.mistyped(group), draft.group(group)) {
            (Some((attribute, error)), _) => {
                (t.common.labelled)((t.attributes)(attribute), &t.step_error(error, &draft))
            }
            (None, Err(error @ StepError::Group(..))) => t.step_error(error, &draft),
            _ => String::new(),
        }
    });
    let subject = Signal::derive(move || {
        let subject = Subject::new(draft.read().preview()?, editor.look.get());
        Some(Subject { featured: Some(group), ..subject })
    });
    let style = Memo::new(move |_| Style::closest_to(&draft.read().build()));
    let preview = move || (t.common.labelled)(t.style, (t.styles)(style.get()));
    // Someone who came to fine-tune need not walk through the other groups.
    let can_skip = untrack(|| {
        let draft = draft.read();
        let is_ready = draft.preset().is_some() || draft.furthest_step() >= Step::Season;
        is_ready && group != Group::General && !editor.is_an_edit()
    });
    let control = move |attribute| view! { <AttributeControl editor attribute /> };
    view! {
        <StepScreen editor step=Step::of(group)>
            <GroupTabs editor current=Step::of(group) />
            <div class="group-summary">
                <div>
                    <PointsLeft editor group />
                    <p class="preview" prop:textContent=preview></p>
                </div>
                <Card subject />
            </div>
            <div class="controls">
                {group.settable().into_iter().map(control).collect_view()}
            </div>
            <div class="row minor">
                <Button
                    label=t.even_out
                    on:click=move |_| editor.edit(|draft| draft.even_out(group))
                />
                <BringBackPoints editor step=Step::of(group) />
                {can_skip.then(|| view! {
                    <Button
                        label=t.to_the_season
                        on:click=move |_| editor.form.report(editor.skip_to_season())
                    />
                })}
            </div>
            <Submit label=t.confirm_group>
                <p class="advice" aria-live="polite" prop:textContent=move || advice.get()></p>
            </Submit>
        </StepScreen>
    }
}

/// A tab for each group, with its state. A group that cannot be opened yet is not a link.
#[component]
pub fn GroupTabs(editor: Editor, current: Step) -> impl IntoView {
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
                aria-current=if Step::of(group) == current { "step" } else { "false" }
            >
                {(t.groups_short)(group)}
                {glyph.map(|glyph| view! { <Icon glyph /> })}
                <span class="visually-hidden" prop:textContent=format!(" {} {words}", (t.groups)(group))></span>
            </a>
        }
    };
    let tab = move |group: Group| {
        let state = Memo::new(move |_| {
            let draft = editor.draft.read();
            (draft.group_state(group), Step::of(group) <= draft.furthest_step())
        });
        move || link(group, state.get())
    };
    view! { <nav class="tabs">{Group::iter().map(tab).collect_view()}</nav> }
}

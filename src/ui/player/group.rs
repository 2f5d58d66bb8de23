//! Step 3, four times: spend one group's budget.

use super::attribute::AttributeControl;
use super::editor::Editor;
use super::step::StepScreen;
use super::styles::Presets;
use crate::route::Route;
use crate::rules::player::{Group, GroupState, Problem, Step};
use crate::ui::card::{Card, PREVIEW_SCALE};
use crate::ui::prelude::*;
use crate::ui::widgets::{Glyph, Icon, Submit};

#[component]
pub fn GroupStep(editor: Editor, group: Group) -> View {
    let t = editor.app.text();
    let [settable @ .., derived] = group.attributes();
    let controls = settable.map(|attribute| view! { <AttributeControl editor attribute /> });
    let preview =
        Card::new(t, PREVIEW_SCALE, move || Some((editor.draft().preview()?, editor.look())));
    let budget = move || editor.draft().budget(group);
    let points_left = move || editor.draft().points_left(group);
    let advice = move || match editor.draft().group(group) {
        Err(problem @ Problem::Group(..)) => t.problem(problem),
        _ => String::new(),
    };
    view! {
        <StepScreen editor step=Step::of(group) title=t.groups[group]>
            <GroupTabs editor current=group />
            <div class="bench">
                <p class="purse">
                    <b data-testid="group-budget">{budget}</b> " " {t.points_to_spend} " "
                    <small>{t.why_spread}</small>
                </p>
                {preview}
            </div>
            <div class="controls">{View::from_iter(controls)}</div>
            <Presets editor />
            <Submit label=t.confirm_group>
                <p class="advice" aria-live="polite">{advice}</p>
                <p class="derived" aria-live="polite" aria-atomic="true">
                    <span>{t.attributes[derived]} " " <small>{t.gets_the_rest}</small></span>
                    <b data-testid="derived">{points_left}</b>
                </p>
            </Submit>
        </StepScreen>
    }
}

/// The four groups and how each stands. One that cannot be opened yet is not a link.
#[component]
fn GroupTabs(editor: Editor, current: Group) -> View {
    let t = editor.app.text();
    let tab = move |group: Group| {
        let standing = move || {
            let draft = editor.draft();
            (draft.group_state(group), Step::of(group) <= draft.furthest_step())
        };
        let link = move || {
            let (state, reachable) = standing();
            let (class, glyph, words) = match state {
                GroupState::Open => ("open", None, ""),
                GroupState::Confirmed => ("confirmed", Some(Glyph::CHECK), t.confirmed),
                GroupState::ToRedo => ("to-redo", Some(Glyph::WARNING), t.to_redo),
            };
            view! {
                <a
                    class=class
                    href=reachable.then(|| Route::Player(Some(Step::of(group))).href())
                    aria-current=if group == current { "step" } else { "false" }
                >
                    {t.groups_short[group]}
                    {glyph.map(|glyph| view! { <Icon glyph /> })}
                    <span class="spoken">{format!(" {} {words}", t.groups[group])}</span>
                </a>
            }
        };
        keyed(move || format!("{} {}", standing().0 as u8, standing().1), link)
    };
    view! { <nav class="tabs">{View::from_iter(Group::ALL.map(tab))}</nav> }
}

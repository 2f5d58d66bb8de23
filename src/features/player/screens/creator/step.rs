//! The frame shared by the creator's steps: a title, the progress, undo, and the form.

use leptos::prelude::*;
use strum::EnumCount;

use super::editor::Editor;
use crate::context::{use_dialog, use_saves};
use crate::features::player::navigation::use_workshop;
use crate::features::player::records::PlayerQueries;
use crate::features::player::text::use_text;
use crate::route::Route;
use crate::rules::player::Step;
use crate::widgets::{Button, Form, Glyph, IconButton, Screen};

#[component]
pub fn StepScreen(editor: Editor, step: Step, children: Children) -> impl IntoView {
    let t = use_text();
    let back = untrack(|| back_from(editor, step));
    let tools = move || view! { <UndoButton editor /> <DiscardButton editor /> };
    // A valid edit of a saved player can be saved at once, without visiting the later steps.
    let is_complete =
        untrack(|| editor.is_an_edit() && editor.draft.read().furthest_step() == Step::Sheet);
    let shortcut = (is_complete && step != Step::Season).then(|| {
        let save = move |_| editor.form.report(editor.save(step));
        view! { <Button label=t.save_changes glyph=Glyph::CHECK on:click=save /> }
    });
    let submit =
        move || if step == Step::Season { editor.save(step) } else { editor.confirm(step) };
    view! {
        <Screen title=t.step_title(step) back tools class="creator long-form">
            <div
                class="progress"
                role="img"
                aria-label=(t.step_of)(step.number(), Step::COUNT)
                style:--value=(step.number() * 100 / Step::COUNT).to_string()
            ></div>
            {(step != Step::Season).then(|| view! { <PendingChanges editor /> })}
            {shortcut}
            <Form state=editor.form on_submit=submit>
                {children()}
            </Form>
        </Screen>
    }
}

/// Names the saved player being edited and lists the changes. Shown beside each save button.
#[component]
pub fn PendingChanges(editor: Editor) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let changes = move || {
        let card = saves.player(editor.id)?;
        Some(t.pending_changes(&editor.draft.read(), &card.player, !card.look.extras.keepsake))
    };
    move || changes().map(|text| view! { <p class="pending-changes" prop:textContent=text></p> })
}

/// Where the back arrow leads: the previous step, or out of the creator where an edit began.
fn back_from(editor: Editor, step: Step) -> Route {
    let origin = use_workshop().edit_origin(editor.id).filter(|origin| origin.step == step);
    match (origin.map(|origin| origin.from), step.previous()) {
        (Some(Route::Squad), _) => Route::Squad,
        (Some(_), _) => Route::Sheet(editor.id),
        (None, Some(previous)) => Route::Player(Some(previous)),
        (None, None) if editor.is_an_edit() => Route::Squad,
        (None, None) => Route::Home,
    }
}

#[component]
fn UndoButton(editor: Editor) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let can_undo = move || !saves.history(editor.id).edits.is_empty();
    view! {
        <IconButton
            label=t.undo
            glyph=Glyph::UNDO
            attr:disabled=move || !can_undo()
            on:click=move |_| editor.undo()
        />
    }
}

/// Drops the draft, after asking if there is any work in it.
#[component]
fn DiscardButton(editor: Editor) -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let (label, question) = if untrack(|| editor.is_an_edit()) {
        (t.discard_changes, t.discard_changes_question)
    } else {
        (t.start_over, t.start_over_question)
    };
    let discard = move |_| match saves.draft(editor.id) {
        Some(_) => dialog.confirm(question, label, move || editor.discard()),
        None => editor.discard(),
    };
    view! { <IconButton label glyph=Glyph::CLOSE on:click=discard /> }
}

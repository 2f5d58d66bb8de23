//! The buttons that open the creator from a sheet or from the squad.

use leptos::prelude::*;

use super::commands::discard_draft;
use super::navigation::use_workshop;
use super::records::PlayerQueries;
use super::text::use_text;
use crate::context::{Answer, Question, use_dialog, use_saves};
use crate::rules::player::Step;
use crate::storage::Id;
use crate::widgets::{Button, Glyph, IconButton};

#[component]
pub fn NewPlayerButton(#[prop(default = "button primary")] class: &'static str) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_text();
    let start = move |_| workshop.open(None, Some(Step::Identity));
    view! {
        <Button
            label=t.new_player
            class
            attr:data-testid="new-player"
            on:click=start
        />
    }
}

/// Opens a saved player at `step`. Any other draft stays available on the home screen.
#[component]
pub fn EditButton(
    id: Id,
    step: Step,
    #[prop(into)] subject: String,
    /// Without a label, the button shows a pencil icon.
    #[prop(optional)]
    label: Option<&'static str>,
) -> impl IntoView {
    let saves = use_saves();
    let workshop = use_workshop();
    let dialog = use_dialog();
    let t = use_text();
    let open = move || workshop.open(Some(id), Some(step));
    let discard_and_open = move || {
        saves.change(|store| discard_draft(store, id));
        open();
    };
    // Ask first: changes left on another step would be saved unseen with the new changes.
    let left_elsewhere = move || {
        let draft = saves.draft(id)?.draft;
        let player = saves.player(id)?.player;
        let is_elsewhere = draft.steps_changed_from(&player).iter().any(|changed| *changed != step);
        if is_elsewhere { t.unsaved_changes(&draft, &player) } else { None }
    };
    let edit = move |_| match left_elsewhere() {
        Some(text) => dialog.ask(Question {
            text,
            yes: Answer::new(t.discard_changes, discard_and_open),
            is_dangerous: true,
            alternative: Some(Answer::new(t.keep_changes, open)),
        }),
        None => open(),
    };
    let name = (t.common.labelled)(t.edit, &subject);
    match label {
        Some(label) => view! { <Button label attr:aria-label=name on:click=edit /> }.into_any(),
        None => view! { <IconButton label=name glyph=Glyph::EDIT on:click=edit /> }.into_any(),
    }
}

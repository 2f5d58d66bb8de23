//! The ways into the creator, from a sheet or from the squad.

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
    let (workshop, t) = (use_workshop(), use_text());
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

/// Opens a saved player at `step`. Any other draft waits on the home screen.
#[component]
pub fn EditButton(
    id: Id,
    step: Step,
    #[prop(into)] subject: String,
    /// Without one, the button is a pencil.
    #[prop(optional)]
    label: Option<&'static str>,
) -> impl IntoView {
    let (saves, workshop, dialog, t) = (use_saves(), use_workshop(), use_dialog(), use_text());
    let open = move || workshop.open(Some(id), Some(step));
    let discard_and_open = move || {
        saves.change(|store| discard_draft(store, id));
        open();
    };
    // Changes left on another step would be saved along with the new ones, unseen.
    let edit = move |_| match (saves.draft(id), saves.player(id)) {
        (Some(left), Some(record))
            if left
                .draft
                .steps_changed_from(&record.player)
                .iter()
                .any(|changed| *changed != step) =>
        {
            dialog.ask(Question {
                text: t.unsaved_changes(&left.draft, &record.player),
                yes: Answer::new(t.discard_changes, discard_and_open),
                is_dangerous: true,
                alternative: Some(Answer::new(t.keep_changes, open)),
            });
        }
        _ => open(),
    };
    let name = (t.common.labelled)(t.edit, &subject);
    match label {
        Some(label) => view! { <Button label attr:aria-label=name on:click=edit /> }.into_any(),
        None => view! { <IconButton label=name glyph=Glyph::EDIT on:click=edit /> }.into_any(),
    }
}

//! The creator's undo. It lasts for the visit.

use super::editor::Editor;
use crate::browser::clock;
use crate::route::Route;
use crate::rules::player::{Draft, Field};
use crate::save::Id;
use crate::ui::prelude::*;
use crate::ui::widgets::{Glyph, Icon};

const EDITS_KEPT: usize = 100;

/// Keystrokes or slider moves on one field, this close together, are undone as one.
const SAME_EDIT_SECONDS: u32 = 1;

/// A draft as it was before an edit, and where the edit was made.
pub struct Edit {
    id: Id,
    before: Draft,
    route: Route,
    field: Option<Field>,
    seconds: u32,
}

impl Editor {
    /// A change by the player, to one `field` or to more.
    pub fn edit(self, field: Option<Field>, change: &dyn Fn(&mut Draft)) {
        let (id, before, seconds) = (self.id(), self.draft(), clock::now().seconds);
        self.change(&mut |draft| change(draft));
        if self.draft() == before {
            return;
        }
        let mut edits = self.app.edits.write();
        edits.retain(|edit| edit.id == id);
        match edits.last_mut() {
            Some(last)
                if field.is_some()
                    && last.field == field
                    && seconds.abs_diff(last.seconds) <= SAME_EDIT_SECONDS =>
            {
                last.seconds = seconds;
            }
            _ => edits.push(Edit { id, before, route: self.app.route(), field, seconds }),
        }
        if edits.len() > EDITS_KEPT {
            edits.remove(0);
        }
    }

    /// Goes back to the step of the edit, so that the player sees what changed.
    fn undo(self) {
        let Some(Edit { before, route, .. }) = self.app.edits.write().pop() else { return };
        self.change(&mut |draft| draft.clone_from(&before));
        self.app.go(route);
    }
}

#[component]
pub fn UndoButton(editor: Editor) -> View {
    let nothing_to_undo =
        move || editor.app.edits.read().last().is_none_or(|edit| edit.id != editor.id());
    view! {
        <button
            type="button"
            class="icon-only"
            disabled=nothing_to_undo
            on:click=move |_| editor.undo()
        >
            <Icon glyph=Glyph::UNDO />
            <span>{editor.app.text().undo}</span>
        </button>
    }
}

//! Something that was begun and left, for home to list.

use leptos::prelude::*;

use super::{Button, Glyph, Link};
use crate::route::Route;
use crate::storage::Id;

pub struct Reminder {
    pub label: String,
    pub glyph: Glyph,
    /// When it began, in seconds. The newest is listed first.
    pub since: u32,
    pub id: Id,
    pub way_back: Resume,
}

pub enum Resume {
    Address(Route),
    /// For something that has no address of its own. It is given the reminder's id.
    Command(fn(Id)),
}

#[component]
pub fn ReminderButton(reminder: Reminder) -> impl IntoView {
    let Reminder { label, glyph, id, way_back, .. } = reminder;
    match way_back {
        Resume::Address(to) => view! { <Link to label glyph /> }.into_any(),
        Resume::Command(resume) => {
            view! { <Button label glyph on:click=move |_| resume(id) /> }.into_any()
        }
    }
}

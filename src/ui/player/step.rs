//! What every step of the creator has: a title, the progress, and a form that confirms it.

use super::editor::Editor;
use super::undo::UndoButton;
use crate::route::Route;
use crate::rules::Keyed;
use crate::rules::player::Step;
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Form, Glyph, IconButton, Screen};

#[component]
pub fn StepScreen(editor: Editor, step: Step, title: &'static str, children: View) -> View {
    let t = editor.app.text();
    let back = step.previous().map_or(Route::Home, |step| Route::Player(Some(step)));
    let is_an_edit = editor.is_an_edit();
    let abandon = if is_an_edit { t.discard_changes } else { t.start_over };
    let tools = view! {
        <UndoButton editor />
        <IconButton label=abandon glyph=Glyph::CLOSE on_press=move || editor.abandon() />
    };
    let done = step.index() + 1;
    // A change to one figure of a saved player should not cost a walk through every later step.
    let is_complete = is_an_edit && editor.draft().furthest_step() == Step::Sheet;
    let shortcut = (is_complete && step != Step::Season).then(|| {
        let save = move || editor.app.answer(editor.confirm(step, Step::Sheet));
        view! { <Button label=t.save_changes glyph=Glyph::CHECK on_press=save /> }
    });
    view! {
        <Screen title back tools class="creator long-form">
            <div
                class="progress"
                role="img"
                aria-label=t.fill(t.step_of, &[&done, &Step::COUNT])
                style:--value=done * 100 / Step::COUNT
            />
            {shortcut}
            <Form on_submit=Callback::new(move |()| editor.confirm(step, step.next()))>{children}</Form>
        </Screen>
    }
}

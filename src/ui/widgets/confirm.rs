//! Asks before something that cannot be undone.

use std::sync::Arc;

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::Button;
use crate::browser::{events, page};
use crate::ui::app::AppState;
use crate::ui::prelude::*;

#[derive(Clone)]
pub struct Question {
    text: &'static str,
    yes: &'static str,
    on_yes: Arc<dyn Fn() + Send + Sync>,
}

impl AppState {
    /// Runs `on_yes` if the player presses the button labelled `yes`.
    pub fn ask(
        &self,
        text: &'static str,
        yes: &'static str,
        on_yes: impl Fn() + Send + Sync + 'static,
    ) {
        self.question.set(Some(Question { text, yes, on_yes: Arc::new(on_yes) }));
    }
}

fn dialog() -> Option<HtmlDialogElement> {
    page::find("dialog").map(JsCast::unchecked_into)
}

/// A native modal dialog: it traps the focus, closes on Escape and gives the focus back.
#[component]
pub fn ConfirmDialog() -> View {
    let app = use_app();
    let cancel = app.text().cancel;
    let close = || _ = dialog().map(|dialog| dialog.close());
    let current = move || {
        let Some(Question { text, yes, on_yes }) = app.question.get() else { return View::empty() };
        events::after_render(|| _ = dialog().map(|dialog| dialog.show_modal()));
        let agree = move || {
            close();
            app.question.set(None);
            on_yes();
        };
        view! {
            <dialog aria-labelledby="question" on:close=move |_| app.question.set(None)>
                <p id="question">{text}</p>
                <div class="row">
                    <Button label=cancel on_press=close />
                    <Button label=yes on_press=agree class="button danger" />
                </div>
            </dialog>
        }
    };
    current.into_view()
}

//! The question that the confirmation dialog shows.

use std::sync::Arc;

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Dialog(RwSignal<Option<Question>>);

/// Besides its answers, a question can always be cancelled.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub text: String,
    pub yes: Answer,
    /// Whether `yes` loses or replaces something.
    pub is_dangerous: bool,
    pub alternative: Option<Answer>,
}

/// The action is a plain closure, since a `Callback` would be disposed with the screen that asked.
#[derive(Clone)]
pub struct Answer {
    pub label: String,
    pub action: Arc<dyn Fn() + Send + Sync>,
}

impl Answer {
    pub fn new(label: impl Into<String>, action: impl Fn() + Send + Sync + 'static) -> Self {
        Self { label: label.into(), action: Arc::new(action) }
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.action, &other.action)
    }
}

pub fn use_dialog() -> Dialog {
    expect_context()
}

impl Dialog {
    pub(super) fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn ask(self, question: Question) {
        self.0.set(Some(question));
    }

    /// Runs `on_yes` if the player presses the button labelled `yes`.
    pub fn confirm(self, text: &str, yes: &'static str, on_yes: impl Fn() + Send + Sync + 'static) {
        self.ask(Question {
            text: text.to_owned(),
            yes: Answer::new(yes, on_yes),
            is_dangerous: true,
            alternative: None,
        });
    }

    /// Asks a question with two harmless answers. `yes` is the likelier answer.
    pub fn choose(self, text: String, yes: Answer, alternative: Answer) {
        self.ask(Question { text, yes, is_dangerous: false, alternative: Some(alternative) });
    }

    pub fn question(self) -> Option<Question> {
        self.0.get()
    }

    pub fn dismiss(self) {
        if self.0.read_untracked().is_some() {
            self.0.set(None);
        }
    }
}

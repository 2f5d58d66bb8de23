//! How a background job went.

use crate::ui::prelude::*;

/// Good news is a status, and bad news an alert.
#[derive(Clone, Copy)]
pub struct Feedback {
    news: RwSignal<String>,
    is_bad: RwSignal<bool>,
}

impl Feedback {
    pub fn new() -> Self {
        Self { news: RwSignal::new(String::new()), is_bad: RwSignal::new(false) }
    }

    /// Does nothing once the screen is gone, so a job may outlast it.
    pub fn give(self, news: Result<String, String>) {
        self.is_bad.try_set(news.is_err());
        self.news.try_set(news.unwrap_or_else(|bad| bad));
    }
}

impl IntoView for Feedback {
    fn into_view(self) -> View {
        let Self { news, is_bad } = self;
        view! {
            <p class="handed-over" role="status">{move || if is_bad.get() { String::new() } else { news.get() }}</p>
            {move || is_bad.get().then(|| view! { <p class="alert" role="alert">{news.get()}</p> })}
        }
    }
}

//! A field in which to paste a link. On iOS, links open in Safari and not in the installed app.

use leptos::prelude::*;

use super::text::use_text;
use crate::context::use_router;
use crate::route::Route;
use crate::widgets::{Form, InputMode, Refusal, TextField};

#[component]
pub fn PasteLink() -> impl IntoView {
    let router = use_router();
    let t = use_text();
    let pasted = RwSignal::new(String::new());
    let open = move || {
        let refusal = Refusal { field: Some("link"), message: t.not_a_link.to_owned() };
        Route::find_in(&pasted.get()).map(|route| router.go(route)).ok_or(refusal)
    };
    let on_input = Callback::new(move |text| pasted.set(text));
    view! {
        <Form on_submit=open class="one-line paste">
            <TextField name="link" label=t.paste_link value=pasted on_input mode=InputMode::Url />
            <button type="submit" class="button">{t.open}</button>
        </Form>
    }
}

//! A field for a link. On iOS, links open in Safari and not in the installed app.

use crate::route::Route;
use crate::ui::prelude::*;
use crate::ui::widgets::{Form, Refusal, TextField, Typed};

#[component]
pub fn PasteLink() -> View {
    let app = use_app();
    let t = app.text();
    let pasted = RwSignal::new(String::new());
    let open = Callback::new(move |()| {
        let refusal = Refusal { field: "link", message: t.not_a_link.to_owned() };
        Route::find_in(&pasted.get()).map(|route| app.go(route)).ok_or(refusal)
    });
    let typed = Typed::new(move || pasted.get(), move |text| pasted.set(text));
    view! {
        <Form on_submit=open class="paste">
            <TextField name="link" label=t.paste_link typed mode="url" />
            <button type="submit" class="button">{t.open}</button>
        </Form>
    }
}

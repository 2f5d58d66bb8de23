//! A one-line form for a person's name.

use leptos::prelude::*;

use crate::browser::locale;
use crate::features::people::commands::NameTaken;
use crate::features::people::text::{PeopleText, use_text};
use crate::rules::name::Name;
use crate::widgets::{Form, InputMode, Refusal, TextField};

pub fn read_name(field: &'static str, typed: &str, t: &PeopleText) -> Result<Name, Refusal> {
    Name::read(&locale::normalize_name(typed))
        .map_err(|error| Refusal { field: Some(field), message: t.common.name_error(error) })
}

#[component]
pub fn NameForm(
    field: &'static str,
    label: &'static str,
    submit: &'static str,
    #[prop(optional)] initial: String,
    on_name: Callback<Name, Result<(), NameTaken>>,
) -> impl IntoView {
    let t = use_text();
    let typed = RwSignal::new(initial);
    let on_submit = move || {
        let taken = |_| Refusal { field: Some(field), message: t.name_taken.to_owned() };
        on_name.run(read_name(field, &typed.get(), t)?).map_err(taken)?;
        typed.try_set(String::new());
        Ok(())
    };
    let on_input = Callback::new(move |text| typed.set(text));
    view! {
        <Form on_submit class="one-line">
            <TextField name=field label value=typed on_input mode=InputMode::Text />
            <button type="submit" class="button">{submit}</button>
        </Form>
    }
}

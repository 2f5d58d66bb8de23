//! A drop-down list whose options are identified by index.

use leptos::prelude::*;

#[component]
pub fn Select(
    #[prop(into)] name: String,
    #[prop(into)] label: String,
    options: Vec<String>,
    #[prop(into)] selected: Signal<usize>,
    on_change: Callback<usize>,
) -> impl IntoView {
    let option = move |(index, label): (usize, String)| {
        view! {
            <option
                value=index.to_string()
                prop:selected=move || selected.get() == index
                prop:textContent=label
            ></option>
        }
    };
    let change = move |event| on_change.run(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <div class="field">
            <label for=name.clone()>{label}</label>
            <select id=name.clone() name=name on:change=change>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
}

//! A group of radio buttons drawn as tiles, one for each variant of an enum.

use leptos::prelude::*;
use strum::IntoEnumIterator;

#[component]
pub fn Choice<T>(
    name: &'static str,
    legend: &'static str,
    label: fn(T) -> &'static str,
    value: impl Fn() -> T + Copy + Send + Sync + 'static,
    on_change: impl Fn(T) + Copy + Send + Sync + 'static,
    /// Extra content shown under each label.
    #[prop(optional)]
    detail: Option<Callback<T, AnyView>>,
) -> impl IntoView
where
    T: IntoEnumIterator + Into<&'static str> + Copy + PartialEq + Send + Sync + 'static,
{
    let tile = |option: T| {
        let is_checked = Memo::new(move |_| value() == option);
        let detail = detail.map(|detail| detail.run(option));
        view! {
            <Tile
                name
                value=option.into()
                label=label(option)
                is_checked
                on_pick=move || on_change(option)
                detail
            />
        }
    };
    view! {
        <fieldset class=format!("choice {name}")>
            <legend>{legend}</legend>
            <div>{T::iter().map(tile).collect_view()}</div>
        </fieldset>
    }
}

#[component]
fn Tile(
    name: &'static str,
    value: &'static str,
    label: &'static str,
    is_checked: Memo<bool>,
    #[prop(into)] on_pick: Callback<()>,
    detail: Option<AnyView>,
) -> impl IntoView {
    view! {
        <label class="tile">
            <input
                type="radio"
                name=name
                value=value
                prop:checked=move || is_checked.get()
                on:change=move |_| on_pick.run(())
            />
            <b>{label}</b>
            {detail}
        </label>
    }
}

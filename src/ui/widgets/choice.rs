//! A group of radio buttons drawn as tiles.

use super::Typed;
use crate::ui::prelude::*;

/// An enum's keys, and the one that is chosen. The enum's type stops here, so that [`Choice`] is
/// compiled once.
#[derive(Clone, Copy)]
pub struct Selection {
    keys: &'static [&'static str],
    chosen: Typed,
}

impl Selection {
    pub fn of_keys(keys: &'static [&'static str], chosen: Typed) -> Self {
        Self { keys, chosen }
    }
}

#[component]
pub fn Choice(
    name: &'static str,
    legend: &'static str,
    labels: &'static [&'static str],
    selection: Selection,
    /// More to say under each label.
    #[prop(optional)]
    details: Vec<View>,
) -> View {
    let Selection { keys, chosen } = selection;
    let mut details = details.into_iter();
    let tile = |(&key, &label): (&&'static str, &&'static str)| {
        view! {
            <label class="tile">
                <input
                    type="radio"
                    name=name
                    value=key
                    prop:checked=move || chosen.get() == key
                    on:change=move |_| chosen.set(key)
                />
                <b>{label}</b>
                {details.next()}
            </label>
        }
    };
    view! {
        <fieldset class=["choice ", name].concat()>
            <legend>{legend}</legend>
            <div>{keys.iter().zip(labels).map(tile).collect::<View>()}</div>
        </fieldset>
    }
}

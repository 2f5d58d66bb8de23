//! A group of radio buttons drawn as tiles.

use crate::rules::Keyed;
use crate::ui::prelude::*;

/// Which value of an enum is chosen. The enum's type is erased here, so [`Choice`] is compiled once.
#[derive(Clone, Copy)]
pub struct Selection {
    keys: &'static [&'static str],
    chosen: Signal<usize>,
    choose: Callback<usize>,
}

impl Selection {
    pub fn new<K: Keyed>(
        chosen: impl Fn() -> K + Send + Sync + 'static,
        choose: impl Fn(K) + Send + Sync + 'static,
    ) -> Self {
        Self {
            keys: K::KEYS,
            chosen: Signal::derive(move || chosen().index()),
            choose: Callback::new(move |index: usize| choose(K::VALUES[index])),
        }
    }
}

#[component]
pub fn Choice(
    name: &'static str,
    legend: &'static str,
    labels: &'static [&'static str],
    selection: Selection,
    /// More to say under each label, by index.
    #[prop(optional)]
    details: Option<Callback<usize, View>>,
) -> View {
    let tile = |(index, (key, label)): (usize, (&&'static str, &&'static str))| {
        view! {
            <label class="tile">
                <input
                    type="radio"
                    name=name
                    value=*key
                    prop:checked=move || selection.chosen.get() == index
                    on:change=move |_| selection.choose.run(index)
                />
                <b>{*label}</b>
                {details.map(|details| details.run(index))}
            </label>
        }
    };
    let tiles: View = selection.keys.iter().zip(labels).enumerate().map(tile).collect();
    view! {
        <fieldset class=format!("choice {name}")>
            <legend>{legend}</legend>
            <div>{tiles}</div>
        </fieldset>
    }
}

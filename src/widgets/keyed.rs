//! A view that is built from scratch for each value.

use leptos::prelude::*;

/// Builds its children anew whenever `value` changes, and for no other signal.
///
/// Leptos patches a view of the same type in place. This is for when the focus, the animations and
/// the children's own state must start again, or when a component's `on:` handler captures the
/// value: a patched component keeps its first handler.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let latest = ArcStoredValue::new(None);
    let shown = latest.clone();
    let has_changed = move || {
        let value = value();
        let before = latest.write_value().replace(value);
        before != *latest.read_value()
    };
    let children = move || shown.get_value().map(|value| children(value).into_any());
    rebuild_on_change(Box::new(has_changed), children.into())
}

/// Kept apart from the generic `Keyed`, so that this code is compiled only once.
fn rebuild_on_change(
    has_changed: Box<dyn Fn() -> bool + Send + Sync>,
    children: ViewFn,
) -> AnyView {
    let count = StoredValue::new(0_u32);
    let shown = StoredValue::new(None::<Owner>);
    let builds = Memo::new(move |_| {
        if has_changed() {
            *count.write_value() += 1;
            // Nested effects outlive their view by a few ticks. An effect with a pending update
            // would read disposed signals, and panic.
            if let Some(leaving) = shown.write_value().take() {
                leaving.pause();
            }
        }
        count.get_value()
    });
    let current = move || {
        builds.get();
        let children = children.clone();
        // Returning a closure makes Leptos build the view again, under a new owner.
        move || {
            shown.set_value(Owner::current());
            untrack(|| children.run())
        }
    };
    current.into_any()
}

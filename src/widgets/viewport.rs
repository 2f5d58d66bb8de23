//! Whether an element is about to be seen.

use leptos::html::ElementType;
use leptos::prelude::*;
use leptos_use_intersection_observer::{
    UseIntersectionObserverOptions, use_intersection_observer_with_options,
};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// True while the element is within 300 px of the viewport.
pub fn use_near_viewport<E>(node_ref: NodeRef<E>) -> Signal<bool>
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    observe(Signal::derive_local(move || node_ref.get().map(JsCast::unchecked_into)))
}

fn observe(element: Signal<Option<Element>, LocalStorage>) -> Signal<bool> {
    let is_near = RwSignal::new(false);
    use_intersection_observer_with_options(
        element,
        move |entries, _| {
            if let Some(latest) = entries.last() {
                is_near.try_set(latest.is_intersecting());
            }
        },
        UseIntersectionObserverOptions::default().root_margin("300px"),
    );
    is_near.into()
}

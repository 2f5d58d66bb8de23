//! Anything that can be an attribute, a property or a style.

use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::HtmlElement;

use super::watch;

pub(super) enum Kind {
    Attribute,
    Property,
    Style,
}

/// Where a value goes.
pub struct Slot {
    pub(super) element: HtmlElement,
    pub(super) kind: Kind,
    pub(super) name: &'static str,
}

impl Slot {
    /// `None` removes an attribute or a style, and makes a property `false`.
    fn set(&self, text: Option<&str>) {
        let Self { element, name, .. } = self;
        match (&self.kind, text) {
            // Setting the same value again would still make the browser work out its styles.
            (Kind::Attribute, _) if element.get_attribute(name).as_deref() == text => Ok(()),
            (Kind::Attribute, Some(text)) => element.set_attribute(name, text),
            (Kind::Attribute, None) => element.remove_attribute(name),
            // Through the CSSOM: the Content-Security-Policy forbids `style` attributes.
            (Kind::Style, _) => element.style().set_property(name, text.unwrap_or("")),
            (Kind::Property, _) => {
                let (key, value) =
                    (JsValue::from(*name), text.map_or(JsValue::FALSE, JsValue::from));
                // Setting a field to the text that it has would disturb the caret or an IME.
                if js_sys::Reflect::get(element, &key).is_ok_and(|current| current == value) {
                    return;
                }
                js_sys::Reflect::set(element, &key, &value).map(drop)
            }
        }
        .unwrap_throw();
    }
}

/// A value that does not change.
pub trait Fixed {
    fn write(self, slot: &Slot);
}

impl Fixed for &str {
    fn write(self, slot: &Slot) {
        slot.set(Some(self));
    }
}

impl Fixed for String {
    fn write(self, slot: &Slot) {
        slot.set(Some(&self));
    }
}

impl Fixed for u16 {
    fn write(self, slot: &Slot) {
        self.to_string().write(slot);
    }
}

impl Fixed for usize {
    fn write(self, slot: &Slot) {
        self.to_string().write(slot);
    }
}

/// `true` is written out, which suits both boolean attributes and ARIA states.
impl Fixed for bool {
    fn write(self, slot: &Slot) {
        slot.set(self.then_some("true"));
    }
}

impl<T: Fixed> Fixed for Option<T> {
    fn write(self, slot: &Slot) {
        match self {
            Some(value) => value.write(slot),
            None => slot.set(None),
        }
    }
}

/// A fixed value, or a closure that reads signals. `Marker` only keeps the two impls apart.
pub trait Value<Marker> {
    fn bind(self, slot: Slot);
}

impl<T: Fixed> Value<()> for T {
    fn bind(self, slot: Slot) {
        self.write(&slot);
    }
}

impl<T: Fixed, F: Fn() -> T + 'static> Value<fn()> for F {
    fn bind(self, slot: Slot) {
        watch(move || self().write(&slot));
    }
}

//! Anything that can be an attribute, a property or a style.

use js_sys::Reflect;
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
    element: HtmlElement,
    kind: Kind,
    name: &'static str,
    written: Option<String>,
}

impl Slot {
    pub(super) fn new(element: HtmlElement, kind: Kind, name: &'static str) -> Self {
        Self { element, kind, name, written: None }
    }

    /// `None` removes an attribute or a style, and makes a property `false`.
    fn set(&mut self, text: Option<&str>) {
        let Self { element, kind, name, written } = self;
        match (kind, text) {
            // The player changes properties too, so only the element knows what it holds.
            (Kind::Property, _) => set_property(element, name, text),
            // Setting the same value again would still make the browser work out its styles.
            _ if written.as_deref() == text => return,
            (Kind::Attribute, Some(text)) => element.set_attribute(name, text),
            (Kind::Attribute, None) => element.remove_attribute(name),
            // Through the CSSOM: the Content-Security-Policy forbids `style` attributes.
            (Kind::Style, _) => element.style().set_property(name, text.unwrap_or("")),
        }
        .unwrap_throw();
        *written = text.map(str::to_owned);
    }
}

fn set_property(element: &HtmlElement, name: &str, text: Option<&str>) -> Result<(), JsValue> {
    let (key, value) = (JsValue::from(name), text.map_or(JsValue::FALSE, JsValue::from));
    // Setting a field to the text that it has would disturb the caret or an IME.
    if Reflect::get(element, &key)? != value {
        Reflect::set(element, &key, &value)?;
    }
    Ok(())
}

/// A value that does not change.
pub trait Fixed {
    fn write(self, slot: &mut Slot);
}

impl Fixed for &str {
    fn write(self, slot: &mut Slot) {
        slot.set(Some(self));
    }
}

impl Fixed for String {
    fn write(self, slot: &mut Slot) {
        slot.set(Some(&self));
    }
}

impl Fixed for u16 {
    fn write(self, slot: &mut Slot) {
        self.to_string().write(slot);
    }
}

impl Fixed for usize {
    fn write(self, slot: &mut Slot) {
        self.to_string().write(slot);
    }
}

/// `true` is written out, which suits both boolean attributes and ARIA states.
impl Fixed for bool {
    fn write(self, slot: &mut Slot) {
        slot.set(self.then_some("true"));
    }
}

impl<T: Fixed> Fixed for Option<T> {
    fn write(self, slot: &mut Slot) {
        match self {
            Some(value) => value.write(slot),
            None => slot.set(None),
        }
    }
}

/// A fixed value, or a closure that reads signals. `Marker` only keeps the impls apart.
pub trait Value<Marker> {
    fn bind(self, slot: Slot);
}

impl<T: Fixed> Value<()> for T {
    fn bind(self, mut slot: Slot) {
        self.write(&mut slot);
    }
}

impl<T: Fixed, F: Fn() -> T + 'static> Value<fn()> for F {
    fn bind(self, mut slot: Slot) {
        watch(move || self().write(&mut slot));
    }
}

/// Without a closure there is nothing to watch.
impl<T: Fixed, F: Fn() -> T + 'static> Value<Option<fn()>> for Option<F> {
    fn bind(self, slot: Slot) {
        if let Some(value) = self {
            value.bind(slot);
        }
    }
}

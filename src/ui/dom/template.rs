//! The fixed markup of one `view!`, and the calls that fill it in.

use std::cell::RefCell;
use std::ptr;

use leptos::ev::EventDescriptor;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DocumentFragment, HtmlElement, HtmlTemplateElement, NodeList};

use super::value::{Kind, Slot, Value};
use super::{IntoView, View};
use crate::browser::events;

thread_local! {
    /// Copying nodes is quicker than parsing them, so each `view!` is parsed once.
    static PARSED: RefCell<Vec<(&'static str, DocumentFragment)>> = const { RefCell::new(Vec::new()) };
}

pub struct Template {
    content: DocumentFragment,
    /// In document order, which is how the macro counts them.
    elements: NodeList,
}

impl Template {
    pub fn new(html: &'static str) -> Self {
        let content: DocumentFragment = PARSED.with_borrow_mut(|parsed| {
            let place = parsed.iter().position(|(known, _)| ptr::eq(*known, html));
            let place = place.unwrap_or_else(|| {
                parsed.push((html, parse(html)));
                parsed.len() - 1
            });
            parsed[place].1.clone_node_with_deep(true).unwrap_throw().unchecked_into()
        });
        Self { elements: content.query_selector_all("*").unwrap_throw(), content }
    }

    fn element(&self, place: u32) -> HtmlElement {
        self.elements.item(place).unwrap_throw().unchecked_into()
    }

    fn slot(&self, place: u32, kind: Kind, name: &'static str) -> Slot {
        Slot::new(self.element(place), kind, name)
    }

    pub fn attr<M>(&self, place: u32, name: &'static str, value: impl Value<M>) {
        value.bind(self.slot(place, Kind::Attribute, name));
    }

    pub fn prop<M>(&self, place: u32, name: &'static str, value: impl Value<M>) {
        value.bind(self.slot(place, Kind::Property, name));
    }

    pub fn style<M>(&self, place: u32, name: &'static str, value: impl Value<M>) {
        value.bind(self.slot(place, Kind::Style, name));
    }

    pub fn on<E>(&self, place: u32, event: E, handler: impl Fn(E::EventType) + 'static)
    where
        E: EventDescriptor<EventType: JsCast>,
    {
        events::on(&self.element(place), &event.name(), handler);
    }

    /// Puts `child` where its stand-in is.
    pub fn replace(&self, place: u32, child: impl IntoView) {
        self.replace_view(place, child.into_view());
    }

    /// Adds `child` at the end of an element.
    pub fn append(&self, place: u32, child: impl IntoView) {
        self.append_view(place, child.into_view());
    }

    /// Adds `child` after all the rest.
    pub fn push(&self, child: impl IntoView) {
        child.into_view().append_to(&self.content);
    }

    fn replace_view(&self, place: u32, child: View) {
        self.element(place).replace_with_with_node_1(&child.0).unwrap_throw();
    }

    fn append_view(&self, place: u32, child: View) {
        child.append_to(&self.element(place));
    }

    pub fn into_view(self) -> View {
        View(self.content.into())
    }
}

fn parse(html: &str) -> DocumentFragment {
    let template: HtmlTemplateElement =
        document().create_element("template").unwrap_throw().unchecked_into();
    template.set_inner_html(html);
    // A template's own document is inert: a canvas there has no fonts.
    document().adopt_node(&template.content()).unwrap_throw().unchecked_into()
}

//! The fixed markup of one `view!`, and the calls that fill it in.

use leptos::ev::EventDescriptor;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DocumentFragment, HtmlElement, HtmlTemplateElement, NodeList};

use super::value::{Kind, Slot, Value};
use super::{IntoView, View};
use crate::browser::events;

pub struct Template {
    content: DocumentFragment,
    /// In document order, which is how the macro counts them.
    elements: NodeList,
}

impl Template {
    pub fn parse(html: &'static str) -> Self {
        let template: HtmlTemplateElement =
            document().create_element("template").unwrap_throw().unchecked_into();
        template.set_inner_html(html);
        let content = template.content();
        // A template's own document is inert: a canvas there has no fonts.
        document().adopt_node(&content).unwrap_throw();
        Self { elements: content.query_selector_all("*").unwrap_throw(), content }
    }

    fn element(&self, place: u32) -> HtmlElement {
        self.elements.item(place).unwrap_throw().unchecked_into()
    }

    fn slot(&self, place: u32, kind: Kind, name: &'static str) -> Slot {
        Slot { element: self.element(place), kind, name }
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

    pub fn child(&self, place: u32, child: impl IntoView) {
        self.fill(place, child.into_view());
    }

    fn fill(&self, place: u32, child: View) {
        self.element(place).replace_with_with_node_1(&child.0).unwrap_throw();
    }

    pub fn into_view(self) -> View {
        View(self.content.into())
    }
}

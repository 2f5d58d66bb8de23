//! Anything that can stand between two tags.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Node;

use super::watch;

/// An element, a text or a fragment. Every view has this one type, so branches need no wrapping.
pub struct View(pub(super) Node);

impl View {
    pub fn empty() -> Self {
        Self(document().create_document_fragment().into())
    }

    pub fn of(node: Node) -> Self {
        Self(node)
    }

    /// Adds `child` at the end.
    pub fn push(&self, child: View) {
        child.append_to(&self.0);
    }

    /// The first element of a view that is not in the page yet, for code that must hold it.
    pub fn first_element<T: JsCast>(&self) -> T {
        self.0.first_child().unwrap_throw().unchecked_into()
    }

    pub fn append_to(self, parent: &Node) {
        parent.append_child(&self.0).unwrap_throw();
    }

    /// A view that is built anew whenever a signal that `build` reads changes. Its nodes lie
    /// between two empty texts.
    fn reactive(build: Box<dyn Fn() -> View>) -> Self {
        let (region, start, end) = (Self::empty(), "".into_view().0, "".into_view().0);
        region.push(Self(start.clone()));
        region.push(Self(end.clone()));
        watch(move || {
            let Self(new) = build();
            let Some(parent) = end.parent_node() else { return };
            while let Some(old) = start.next_sibling().filter(|old| *old != end) {
                parent.remove_child(&old).unwrap_throw();
            }
            parent.insert_before(&new, Some(&end)).unwrap_throw();
        });
        region
    }

    /// One text node, which follows the signals that `words` reads.
    fn reactive_text(words: Box<dyn Fn() -> String>) -> Self {
        let Self(node) = "".into_view();
        let (text, mut shown) = (node.clone(), String::new());
        watch(move || {
            let words = words();
            // A live region would read out an unchanged text again.
            if words != shown {
                text.set_node_value(Some(&words));
                shown = words;
            }
        });
        Self(node)
    }
}

impl FromIterator<View> for View {
    fn from_iter<I: IntoIterator<Item = View>>(children: I) -> Self {
        let fragment = Self::empty();
        children.into_iter().for_each(|child| fragment.push(child));
        fragment
    }
}

pub trait IntoView: Sized {
    fn into_view(self) -> View;

    /// The view of a closure that gives such values.
    fn following(source: impl Fn() -> Self + 'static) -> View {
        View::reactive(Box::new(move || source().into_view()))
    }
}

impl IntoView for View {
    fn into_view(self) -> View {
        self
    }
}

impl IntoView for &str {
    fn into_view(self) -> View {
        View(document().create_text_node(self).unchecked_into())
    }
}

impl IntoView for String {
    fn into_view(self) -> View {
        self.as_str().into_view()
    }

    fn following(source: impl Fn() -> Self + 'static) -> View {
        View::reactive_text(Box::new(source))
    }
}

macro_rules! shown_as_text {
    ($($kind:ty),+) => {$(
        impl IntoView for $kind {
            fn into_view(self) -> View {
                self.to_string().into_view()
            }

            fn following(source: impl Fn() -> Self + 'static) -> View {
                String::following(move || source().to_string())
            }
        }
    )+};
}

shown_as_text!(u16, i32, usize);

impl<V: IntoView> IntoView for Option<V> {
    fn into_view(self) -> View {
        self.map_or_else(View::empty, V::into_view)
    }
}

impl<V: IntoView, F: Fn() -> V + 'static> IntoView for F {
    fn into_view(self) -> View {
        V::following(self)
    }
}

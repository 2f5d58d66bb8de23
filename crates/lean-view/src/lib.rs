//! Leptos's `view!` syntax, for an app that counts its kilobytes.
//!
//! Leptos gives each view a type of its own, and the compiler then writes the code to build,
//! rebuild and drop each one. This macro turns the same markup into one HTML string, and a call for
//! each part that is not a literal. The calls are in the app's `ui::dom`. `docs/architecture.md`
//! lists what differs from Leptos's macro, and `docs/performance.md` what it saves.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use rstml::node::{KeyedAttribute, Node, NodeAttribute, NodeElement};
use syn::{Error, Expr, ExprLit, Lit, Result};

type Element = NodeElement<rstml::Infallible>;

#[proc_macro]
pub fn view(markup: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let nodes = rstml::parse2(TokenStream::from(markup));
    nodes.and_then(|nodes| expand(&nodes)).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(nodes: &[Node]) -> Result<TokenStream> {
    if let [Node::Element(element)] = nodes
        && is_component(element)
    {
        return component(element);
    }
    let mut template = Template::default();
    nodes.iter().try_for_each(|node| template.node(node))?;
    let Template { html, calls, .. } = template;
    Ok(quote! {{
        let __template = crate::ui::dom::Template::parse(#html);
        #(__template.#calls;)*
        __template.into_view()
    }})
}

/// Only literals reach `html`, so nothing that a user typed is ever parsed as markup.
#[derive(Default)]
struct Template {
    html: String,
    /// How many elements `html` has. A call names its element by its place in document order.
    elements: u32,
    calls: Vec<TokenStream>,
}

impl Template {
    fn node(&mut self, node: &Node) -> Result<()> {
        match node {
            Node::Text(text) => self.html += &escape(&text.value_string()),
            Node::Block(block) => self.hole(&quote!(#[allow(unused_braces)] #block)),
            Node::Element(element) if is_component(element) => self.hole(&component(element)?),
            Node::Element(element) => self.element(element)?,
            other => {
                return Err(Error::new_spanned(other, "expected a tag, a \"text\" or a {block}"));
            }
        }
        Ok(())
    }

    /// `<template>` stands in for a child, because HTML allows it inside any other element.
    fn hole(&mut self, child: &TokenStream) {
        let place = self.elements;
        self.elements += 1;
        self.html += "<template></template>";
        self.calls.push(quote!(child(#place, #child)));
    }

    fn element(&mut self, element: &Element) -> Result<()> {
        let (tag, place) = (element.name().to_string(), self.elements);
        self.elements += 1;
        self.html.extend(["<", &tag]);
        for attribute in attributes(element)? {
            self.attribute(place, attribute);
        }
        self.html += ">";
        element.children.iter().try_for_each(|child| self.node(child))?;
        if !["br", "hr", "img", "input"].contains(&tag.as_str()) {
            self.html.extend(["</", &tag, ">"]);
        }
        Ok(())
    }

    fn attribute(&mut self, place: u32, attribute: &KeyedAttribute) {
        let key = attribute.key.to_string();
        let call = match (key.split_once(':'), attribute.value()) {
            (_, None) => return self.html.extend([" ", &key]),
            (None, Some(Expr::Lit(ExprLit { lit: Lit::Str(text), .. }))) => {
                return self.html.extend([" ", &key, "=\"", &escape(&text.value()), "\""]);
            }
            (Some(("on", event)), Some(handler)) => {
                let event = format_ident!("{event}");
                quote!(on(#place, ::leptos::ev::#event, #handler))
            }
            (Some(("prop", name)), Some(value)) => quote!(prop(#place, #name, #value)),
            (Some(("style", name)), Some(value)) => quote!(style(#place, #name, #value)),
            (_, Some(value)) => quote!(attr(#place, #key, #value)),
        };
        self.calls.push(call);
    }
}

fn is_component(element: &Element) -> bool {
    let name = element.name().to_string();
    name.rsplit(':').next().is_some_and(|last| last.starts_with(char::is_uppercase))
}

/// Calls a `#[component]` through its props builder, as Leptos does.
fn component(element: &Element) -> Result<TokenStream> {
    let mut props = Vec::new();
    for attribute in attributes(element)? {
        let key = &attribute.key;
        let value = attribute.value().map_or(quote!(#key), |value| quote!(#value));
        props.push(quote!(#key(#value)));
    }
    if !element.children.is_empty() {
        let children = expand(&element.children)?;
        props.push(quote!(children(#children)));
    }
    let name = element.name();
    Ok(quote! {
        ::leptos::component::component_view(
            &#name,
            ::leptos::component::component_props_builder(&#name) #(.#props)* .build(),
        )
    })
}

fn attributes(element: &Element) -> Result<Vec<&KeyedAttribute>> {
    let keyed = element.attributes().iter().map(|attribute| match attribute {
        NodeAttribute::Attribute(attribute) => Ok(attribute),
        NodeAttribute::Block(block) => {
            Err(Error::new_spanned(block, "attributes cannot be spread"))
        }
    });
    keyed.collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn template(markup: TokenStream) -> Result<Template> {
        let mut template = Template::default();
        rstml::parse2(markup)?.iter().try_for_each(|node| template.node(node))?;
        Ok(template)
    }

    #[test]
    fn literals_are_escaped_into_the_html() {
        let template = template(quote!(<p title="\"a\"" hidden>"1 < 2 & 3"<input /></p>)).unwrap();
        assert_eq!(template.html, r#"<p title="&quot;a&quot;" hidden>1 &lt; 2 &amp; 3<input></p>"#);
        assert!(template.calls.is_empty());
    }

    #[test]
    fn expressions_stay_out_of_the_html_and_know_their_element() {
        let template = template(quote!(<p>{name}<b title=name style:--at=at /></p>)).unwrap();
        assert_eq!(template.html, "<p><template></template><b></b></p>");
        let calls: Vec<_> =
            template.calls.iter().map(|call| call.to_string().replace(' ', "")).collect();
        assert!(calls[0].starts_with("child(1u32,"));
        assert_eq!(calls[1..], [r#"attr(2u32,"title",name)"#, r#"style(2u32,"--at",at)"#]);
    }

    #[test]
    fn unquoted_text_is_refused() {
        assert!(template(quote!(<p>hello</p>)).is_err());
    }
}

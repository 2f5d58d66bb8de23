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
    template.children(None, nodes)?;
    let Template { html, calls, .. } = template;
    Ok(quote! {{
        let __template = crate::ui::dom::Template::new(#html);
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
    /// Expressions at the end are appended to `parent`. Others need a stand-in to mark their place.
    fn children(&mut self, parent: Option<u32>, nodes: &[Node]) -> Result<()> {
        for (index, node) in nodes.iter().enumerate() {
            let child = match node {
                Node::Block(block) => quote!(#[allow(unused_braces)] #block),
                Node::Element(element) if is_component(element) => component(element)?,
                _ => {
                    self.literal(node)?;
                    continue;
                }
            };
            match (parent, nodes[index..].iter().all(is_expression)) {
                (Some(parent), true) => self.calls.push(quote!(append(#parent, #child))),
                (None, true) => self.calls.push(quote!(push(#child))),
                (_, false) => self.stand_in(&child),
            }
        }
        Ok(())
    }

    fn literal(&mut self, node: &Node) -> Result<()> {
        match node {
            Node::Text(text) => self.html += &escape(&text.value_string()),
            Node::Element(element) => self.element(element)?,
            other => {
                return Err(Error::new_spanned(other, "expected a tag, a \"text\" or a {block}"));
            }
        }
        Ok(())
    }

    /// A `<template>`, because HTML allows one inside any other element.
    fn stand_in(&mut self, child: &TokenStream) {
        let place = self.elements;
        self.elements += 1;
        self.html += "<template></template>";
        self.calls.push(quote!(replace(#place, #child)));
    }

    fn element(&mut self, element: &Element) -> Result<()> {
        let (tag, place) = (element.name().to_string(), self.elements);
        self.elements += 1;
        self.html.extend(["<", &tag]);
        for attribute in attributes(element)? {
            self.attribute(place, attribute);
        }
        self.html += ">";
        self.children(Some(place), &element.children)?;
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

fn is_expression(node: &Node) -> bool {
    matches!(node, Node::Block(_))
        || matches!(node, Node::Element(element) if is_component(element))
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
        template.children(None, &rstml::parse2(markup)?)?;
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
        let template =
            template(quote!(<p>{name}<b title=name style:--at=at />{age}</p>{note})).unwrap();
        assert_eq!(template.html, "<p><template></template><b></b></p>");
        let calls: Vec<_> =
            template.calls.iter().map(|call| call.to_string().replace(' ', "")).collect();
        assert!(calls[0].starts_with("replace(1u32,"));
        assert_eq!(calls[1..3], [r#"attr(2u32,"title",name)"#, r#"style(2u32,"--at",at)"#]);
        assert!(calls[3].starts_with("append(0u32,") && calls[4].starts_with("push("));
    }

    #[test]
    fn unquoted_text_is_refused() {
        assert!(template(quote!(<p>hello</p>)).is_err());
    }
}

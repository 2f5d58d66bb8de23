//! The release page: marked as one, quick to start its downloads, and allowed to load only its own
//! files.

use crate::{hash, without_comments};

pub fn finish(html: &str) -> Result<String, &'static str> {
    let mut html = html.replace("</style><style>", "");
    for script in inline(&html.clone(), "script") {
        html = html.replace(script, &without_comments(script));
    }
    // Trunk puts them after the inline styles, a round trip too late.
    let mut preloads = String::new();
    for link in tags(&html.clone(), "<link").filter(|link| link.contains("preload")) {
        html = html.replace(link, "");
        preloads += link;
    }
    // A policy covers only what follows it.
    let charset = tags(&html, "<meta charset").next().ok_or("the page has no <meta charset>")?;
    let opening = format!(
        "{charset}<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">{preloads}",
        policy(&html)
    );
    Ok(html.replacen(charset, &opening, 1).replacen("<html", "<html data-release", 1))
}

fn policy(html: &str) -> String {
    let hashes = |tag| -> Vec<String> {
        inline(html, tag).map(|content| format!("'{}'", hash(content.as_bytes()))).collect()
    };
    // Photos are data URLs, and blobs while they are being framed.
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {}; style-src {}; \
         img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes("script").join(" "),
        hashes("style").join(" "),
    )
}

/// Each whole tag that begins with `start`.
fn tags<'a>(html: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    html.match_indices(start).filter_map(|(at, _)| html[at..].split_inclusive('>').next())
}

/// The content of each `<tag>` element.
fn inline<'a>(html: &'a str, tag: &str) -> impl Iterator<Item = &'a str> {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let mut rest = html;
    std::iter::from_fn(move || {
        let (content, after) = rest.split_once(&open)?.1.split_once('>')?.1.split_once(&close)?;
        rest = after;
        Some(content)
    })
}

#[test]
fn the_policy_comes_first_then_the_preloads_and_it_names_each_inline_script() {
    let page = finish("<html><meta charset=utf-8><script>// why\n  abc</script><link rel=preload>")
        .unwrap();
    assert!(page.starts_with("<html data-release><meta charset=utf-8><meta http-equiv"));
    assert!(page.ends_with("\"><link rel=preload><script>abc</script>"));
    assert!(
        page.contains("'wasm-unsafe-eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';")
    );
}

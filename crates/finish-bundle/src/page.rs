//! The release page: marked as one, quick to start its downloads, and allowed to load only its own
//! files.

use crate::{hash, without_comments};

const LOADER_IMPORT: &str = "import init, * as bindings from ";
const GLUE_EXPORT: &str = "export { initSync, __wbg_init as default };";

/// Puts the glue and Trunk's loader in one script, at the end of the page. The line is idle there,
/// while the wasm's request makes its round trip. `None` if either is not what it is today.
pub fn with_glue(html: &str, glue: &str) -> Option<String> {
    let loader = inline(html, "script").find(|script| script.contains(LOADER_IMPORT))?;
    let start = loader.split_once(LOADER_IMPORT)?.1.split_once(';')?.1;
    let glue = glue.strip_suffix(GLUE_EXPORT).filter(|glue| !glue.contains("</script"))?;
    let preload = tags(html, "<link").find(|link| link.contains("modulepreload"))?;
    let element = format!("<script type=module>{loader}</script>");
    let html = html.contains(&element).then(|| html.replace(&element, "").replace(preload, ""))?;
    let names = "const init = __wbg_init, bindings = { initSync, default: init };";
    Some(format!("{html}<script type=module>{glue}{{{names}{start}}}</script>"))
}

pub fn finish(html: &str) -> Result<String, &'static str> {
    // Each element would need a hash in the policy.
    let mut html = html.replace("</style><style>", "").replace("}</script><script>{", "}{");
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
fn the_glue_replaces_its_import_and_its_preload_or_nothing_changes() {
    let page = "<link rel=modulepreload><script type=module>\
                import init, * as bindings from './a.js';await init();</script><p>";
    let page_with = |glue: &str| with_glue(page, glue);
    let whole = page_with(&format!("let glue;{GLUE_EXPORT}")).unwrap();
    assert!(whole.starts_with("<p><script type=module>let glue;{const init"));
    assert!(whole.ends_with("await init();}</script>"));
    assert_eq!(page_with("let glue; export default other;"), None);
    assert_eq!(page_with(&format!("'</script>';{GLUE_EXPORT}")), None);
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

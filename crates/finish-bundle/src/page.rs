//! The release page: marked as one, and allowed to load only its own files.

use crate::hash;

pub fn finish(html: &str) -> Result<String, &'static str> {
    let hashes = |tag| -> Vec<String> {
        inline(html, tag).map(|content| format!("'{}'", hash(content.as_bytes()))).collect()
    };
    // Photos are data URLs, and blobs while they are being framed.
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {}; style-src {}; \
         img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes("script").join(" "),
        hashes("style").join(" "),
    );
    // A policy covers only what follows it.
    let charset = html.find("<meta charset").ok_or("the page has no <meta charset>")?;
    let (before, after) = html.split_at(charset + html[charset..].find('>').ok_or("open tag")? + 1);
    let before = before.replacen("<html", "<html data-release", 1);
    Ok(format!("{before}<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">{after}"))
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
fn the_policy_comes_first_and_names_each_inline_script() {
    let page = finish("<html><meta charset=utf-8><script type=module>abc</script>").unwrap();
    assert!(page.starts_with("<html data-release><meta charset=utf-8><meta http-equiv"));
    assert!(
        page.contains("'wasm-unsafe-eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';")
    );
}

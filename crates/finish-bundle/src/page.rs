//! What the page must be told about the finished bundle.

use crate::hash;

/// Only messengers fetch it, so it is not kept for offline play.
pub const LINK_PREVIEW: &str = "link-preview.jpg";

/// Messengers want a whole address for the preview. An empty `site` leaves it relative.
pub fn with_site_address(html: &str, site: &str) -> String {
    let slash = if site.is_empty() || site.ends_with('/') { "" } else { "/" };
    html.replacen(LINK_PREVIEW, &format!("{site}{slash}{LINK_PREVIEW}"), 1)
}

/// For the loading bar: a response's own length is that of its compressed form.
pub fn with_wasm_size(html: &str, bytes: u64) -> String {
    html.replacen("<html", &format!("<html data-wasm-bytes={bytes}"), 1)
}

/// Marks the page as a release, and allows it to load only its own files.
pub fn with_policy(html: &str) -> Result<String, &'static str> {
    // Each element needs a hash in the policy, so neighbours are joined.
    let html = html.replace("</style><style>", "");
    // A policy covers only what follows it.
    let start = html.find("<meta charset").ok_or("the page has no <meta charset>")?;
    let charset = html[start..].split_inclusive('>').next().unwrap_or_default();
    let policy = policy(&html);
    let opening =
        format!("{charset}<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">");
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

/// The content of each `<tag>` element.
fn inline<'a>(html: &'a str, tag: &str) -> impl Iterator<Item = &'a str> {
    let open = format!("<{tag}");
    let close = format!("</{tag}>");
    let mut rest = html;
    std::iter::from_fn(move || {
        let (content, after) = rest.split_once(&open)?.1.split_once('>')?.1.split_once(&close)?;
        rest = after;
        Some(content)
    })
}

#[test]
fn the_preview_gets_the_sites_address_if_there_is_one() {
    let address = |site| with_site_address(LINK_PREVIEW, site);
    assert_eq!(address("https://example.org/games"), "https://example.org/games/link-preview.jpg");
    assert_eq!(address(""), "link-preview.jpg");
}

#[test]
fn the_policy_comes_first_and_names_each_inline_script() {
    let page = with_policy("<html><meta charset=utf-8><script>abc</script>").unwrap();
    assert!(page.starts_with("<html data-release><meta charset=utf-8><meta http-equiv"));
    assert!(page.ends_with("\"><script>abc</script>"));
    assert!(
        page.contains("'wasm-unsafe-eval' 'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=';")
    );
}

//! The page of the split bundle, made from `index.html`.

/// The line that asks Trunk to build the app in one file.
fn rust_link(html: &str) -> Result<&str, &'static str> {
    html.lines().find(|line| line.contains(r#"rel="rust""#)).ok_or("the page has no Rust link")
}

/// Those that Trunk would use, but one: a chunk may not assume that memory is still zero.
pub fn wasm_opt_flags(html: &str) -> Result<Vec<&str>, &'static str> {
    let after =
        rust_link(html)?.split_once("data-wasm-opt-params=\"").ok_or("no wasm-opt flags")?.1;
    let flags = after.split('"').next().unwrap_or_default().split_whitespace();
    Ok(["-Oz"].into_iter().chain(flags.filter(|flag| *flag != "--zero-filled-memory")).collect())
}

/// A page for `target/split`, which starts the app from `folder` as Trunk.toml's scripts would.
pub fn with_chunks(html: &str, folder: &str, chunks: &str) -> Result<String, &'static str> {
    let from_root = |line: &str| {
        let is_trunks = line.contains("<link data-trunk");
        if is_trunks { line.replace("href=\"", "href=\"../../") } else { line.to_owned() }
    };
    let html = html.lines().map(from_root).collect::<Vec<_>>().join("\n");
    let start = format!(
        r#"<link data-trunk rel="copy-dir" href="{folder}">
<link rel="modulepreload" href="./{folder}/sur-cent.js">
<link rel="modulepreload" href="./{folder}/chunks.js">
<script>downloadWasm("./{folder}/sur-cent_bg.wasm", {chunks});</script>
<script type="module">import init from "./{folder}/sur-cent.js"; startApp(init);</script>"#
    );
    Ok(html.replacen(rust_link(&html)?, &start, 1))
}

#[cfg(test)]
const PAGE: &str = include_str!("../../../index.html");

#[test]
fn the_chunks_get_trunks_flags_without_zero_filled_memory() {
    let flags = wasm_opt_flags(PAGE).unwrap();
    assert_eq!(flags[..2], ["-Oz", "--enable-bulk-memory"]);
    assert!(PAGE.contains("--zero-filled-memory") && !flags.contains(&"--zero-filled-memory"));
}

#[test]
fn the_page_starts_from_the_folder_and_finds_its_sources_at_the_root() {
    let page = with_chunks(PAGE, "app-1", "{}").unwrap();
    assert_eq!(rust_link(&page), Err("the page has no Rust link"));
    assert!(page.contains(r#"downloadWasm("./app-1/sur-cent_bg.wasm", {});"#));
    assert!(page.contains(r#"href="../../style/base.css""#));
    assert!(page.contains(r#"<link rel="manifest" href="manifest.webmanifest">"#));
}

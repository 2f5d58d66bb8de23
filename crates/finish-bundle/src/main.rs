//! Trunk's post-build hook. It does what needs the bundle's final bytes, in Rust so that building
//! the app takes nothing but Rust and Trunk.

mod likeness;
mod page;
mod wasm;

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const RELEASE_WORKER: &str = include_str!("../../../page/worker/release.js");
const RETIRING_WORKER: &str = include_str!("../../../page/worker/retire.js");

fn main() -> Result<(), Box<dyn Error>> {
    let bundle = env::var_os("TRUNK_STAGING_DIR").ok_or("this is a hook: run `trunk build`")?;
    let bundle = Path::new(&bundle);
    let html = fs::read_to_string(bundle.join("index.html"))?;
    // `trunk serve --release` is development too: its page has Trunk's reloading script.
    if env::var("TRUNK_PROFILE")? != "release" || html.contains(".well-known/trunk") {
        return Ok(fs::write(bundle.join("sw.js"), RETIRING_WORKER)?);
    }
    let html = match find(bundle, "js")? {
        Some(glue) => take_in_glue(&html, &glue, bundle)?,
        // The update tests change a finished bundle, and have it sealed again.
        None => html,
    };
    fs::write(bundle.join("index.html"), page::finish(&html)?)?;
    Ok(fs::write(bundle.join("sw.js"), worker(bundle)?)?)
}

fn find(bundle: &Path, extension: &str) -> io::Result<Option<PathBuf>> {
    let mut paths = fs::read_dir(bundle)?.flatten().map(|entry| entry.path());
    Ok(paths
        .find(|path| path.extension() == Some(OsStr::new(extension)) && !path.ends_with("sw.js")))
}

/// Moves wasm-bindgen's glue from its file into the page, and shrinks it and the wasm together.
fn take_in_glue(html: &str, glue_path: &Path, bundle: &Path) -> Result<String, Box<dyn Error>> {
    let wasm_path = find(bundle, "wasm")?.ok_or("the bundle has no wasm")?;
    let (wasm, glue) = (fs::read(&wasm_path)?, without_comments(&fs::read_to_string(glue_path)?));
    let (wasm, glue) = wasm::shrink(&wasm, &glue).unwrap_or_else(|error| {
        eprintln!("warning: the wasm stays as wasm-opt left it: {error}");
        (wasm, glue)
    });
    fs::write(wasm_path, wasm)?;
    let Some(html) = page::with_glue(html, &glue) else {
        eprintln!("warning: Trunk's loader has changed, so the glue stays a file of its own");
        fs::write(glue_path, glue)?;
        return Ok(html.to_owned());
    };
    fs::remove_file(glue_path)?;
    Ok(html)
}

/// Drops indentation and lines of comment. A real minifier would save 1 kB gzip more, but Trunk's
/// cannot parse the glue, and a newer one would add its own build to every first `trunk serve`.
fn without_comments(script: &str) -> String {
    let is_code = |line: &&str| {
        let is_inline_cast = line.starts_with("/*") && line.contains("*/") && !line.ends_with("*/");
        is_inline_cast
            || !(line.is_empty() || ["//", "/*", "*"].iter().any(|mark| line.starts_with(mark)))
    };
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// The form that both a Content-Security-Policy and subresource integrity take.
fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Versioned by content: Trunk names the wasm before wasm-opt has changed it.
fn worker(bundle: &Path) -> io::Result<String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(bundle)? {
        let entry = entry?;
        if entry.file_name() != "sw.js" {
            files.insert(entry.file_name().display().to_string(), hash(&fs::read(entry.path())?));
        }
    }
    // A map of plain strings prints as a JavaScript object.
    let files = format!("{files:?}");
    let version = hash(files.as_bytes());
    Ok(format!("const FILES = {files};\nconst VERSION = {version:?};\n{RELEASE_WORKER}"))
}

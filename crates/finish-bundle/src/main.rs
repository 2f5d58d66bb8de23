//! Trunk's post-build hook. It does what needs the bundle's final bytes, in Rust so that building
//! the app takes nothing but Rust and Trunk.

mod page;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const RELEASE_WORKER: &str = include_str!("../../../page/worker/release.js");
const RETIRING_WORKER: &str = include_str!("../../../page/worker/retire.js");

fn main() -> Result<(), Box<dyn Error>> {
    let bundle = env::var_os("TRUNK_STAGING_DIR").ok_or("this is a hook: run `trunk build`")?;
    let bundle = Path::new(&bundle);
    let index = bundle.join("index.html");
    let html = page::with_wasm_size(&fs::read_to_string(&index)?, wasm_size(bundle)?);
    let html = page::with_site_address(&html, &env::var("SUR_CENT_URL").unwrap_or_default());
    // `trunk serve --release` is development too: its page has Trunk's reloading script.
    if env::var("TRUNK_PROFILE")? == "release" && !html.contains(".well-known/trunk") {
        fs::write(index, page::with_policy(&html)?)?;
        fs::write(bundle.join("sw.js"), worker(bundle)?)?;
    } else {
        fs::write(index, html)?;
        fs::write(bundle.join("sw.js"), RETIRING_WORKER)?;
    }
    Ok(())
}

fn wasm_size(bundle: &Path) -> Result<u64, Box<dyn Error>> {
    let mut files = fs::read_dir(bundle)?.flatten();
    let wasm = files.find(|file| file.path().extension().is_some_and(|ending| ending == "wasm"));
    Ok(wasm.ok_or("the bundle has no wasm")?.metadata()?.len())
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
        if entry.file_name() != "sw.js" && entry.file_name() != page::LINK_PREVIEW {
            files.insert(entry.file_name().display().to_string(), hash(&fs::read(entry.path())?));
        }
    }
    // A map of plain strings prints as a JavaScript object.
    let files = format!("{files:?}");
    let version = hash(files.as_bytes());
    Ok(format!("const FILES = {files};\nconst VERSION = {version:?};\n{RELEASE_WORKER}"))
}

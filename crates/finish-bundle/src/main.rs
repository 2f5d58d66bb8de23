//! Trunk's post-build hook. It does what needs the bundle's final bytes, in Rust so that building
//! the app takes nothing but Rust and Trunk.

mod page;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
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

/// Every file under `folder`, by its address from there.
fn files_in(folder: &Path) -> io::Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        let path = entry.path();
        if path.is_dir() {
            let inside = files_in(&path)?.into_iter();
            files.extend(inside.map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else {
            files.insert(name, path);
        }
    }
    Ok(files)
}

/// That of the main module, which wasm-bindgen names.
fn wasm_size(bundle: &Path) -> Result<u64, Box<dyn Error>> {
    let main_module = files_in(bundle)?.into_iter().find(|(name, _)| name.ends_with("_bg.wasm"));
    Ok(main_module.ok_or("the bundle has no wasm")?.1.metadata()?.len())
}

/// The form that both a Content-Security-Policy and subresource integrity take.
fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Versioned by content: Trunk names the wasm before wasm-opt has changed it.
fn worker(bundle: &Path) -> io::Result<String> {
    let mut files = BTreeMap::new();
    for (name, path) in files_in(bundle)? {
        if name != "sw.js" && name != page::LINK_PREVIEW {
            files.insert(name, hash(&fs::read(path)?));
        }
    }
    // A map of plain strings prints as a JavaScript object.
    let files = format!("{files:?}");
    let version = hash(files.as_bytes());
    Ok(format!("const FILES = {files};\nconst VERSION = {version:?};\n{RELEASE_WORKER}"))
}

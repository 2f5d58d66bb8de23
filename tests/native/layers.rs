//! The one-way rule of `lib.rs`, checked on the source.

use std::fs;
use std::path::Path;

const PLATFORM: [&str; 7] =
    ["leptos", "web_sys", "js_sys", "wasm_bindgen", "getrandom", "SysRng", "std::time"];

/// The forbidden names that `source` uses outside its comments. `depth` is how many `super`s stay
/// within the layer.
fn breaches(source: &str, allowed: &[&str], depth: usize) -> Vec<String> {
    let code: Vec<&str> =
        source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n");
    let escape = "super::".repeat(depth + 1);
    let named = PLATFORM.into_iter().chain([escape.as_str()]).filter(|name| code.contains(name));
    let modules = code.split("crate::").skip(1).filter_map(|path| path.split([':', ';']).next());
    named.chain(modules.filter(|module| !allowed.contains(module))).map(str::to_owned).collect()
}

fn check_folder(folder: &Path, allowed: &[&str], depth: usize) -> usize {
    let check = |path: &Path| {
        if path.is_dir() {
            return check_folder(path, allowed, depth + 1);
        }
        let source = fs::read_to_string(path).unwrap();
        let source = source.split("#[cfg(test)]\nmod").next().unwrap();
        let depth = if path.ends_with("mod.rs") { depth } else { depth + 1 };
        assert_eq!(breaches(source, allowed, depth), [""; 0], "{}", path.display());
        1
    };
    fs::read_dir(folder).unwrap().map(|entry| check(&entry.unwrap().path())).sum()
}

#[test]
fn the_pure_layers_use_no_browser_and_nothing_above_them() {
    let layers: [(&str, &[&str]); 3] =
        [("rules", &["rules"]), ("save", &["rules", "save"]), ("text", &["rules", "save", "text"])];
    for (layer, allowed) in layers {
        assert!(check_folder(&Path::new("src").join(layer), allowed, 0) > 1);
    }
}

#[test]
fn the_check_sees_each_kind_of_breach() {
    for line in [
        "use leptos::prelude::*;",
        "use crate::text::Text;",
        "use crate::{ui, rules};",
        "use super::super::ui;",
    ] {
        assert_eq!(breaches(line, &["rules"], 1).len(), 1, "{line}");
    }
}

//! The one-way rule of `lib.rs`, checked on the source.

use std::fs;
use std::path::{Path, PathBuf};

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

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn the_pure_layers_use_no_browser_and_nothing_above_them() {
    let layers: [(&str, &[&str]); 3] =
        [("rules", &["rules"]), ("save", &["rules", "save"]), ("text", &["rules", "save", "text"])];
    for (layer, allowed) in layers {
        let sources = sources(&Path::new("src").join(layer));
        assert!(sources.len() > 1);
        for path in sources {
            let depth = path.components().count() - if path.ends_with("mod.rs") { 3 } else { 2 };
            let found = breaches(&fs::read_to_string(&path).unwrap(), allowed, depth);
            assert_eq!(found, [""; 0], "{}", path.display());
        }
    }
}

#[test]
fn state_and_widgets_use_no_screen() {
    let allowed: [(&str, &[&str]); 2] = [("state", &["state"]), ("widgets", &["state", "widgets"])];
    for (folder, allowed) in allowed {
        let sources = sources(&Path::new("src/ui").join(folder));
        assert!(sources.len() > 1);
        for path in sources {
            let source = fs::read_to_string(&path).unwrap();
            let mut used =
                source.split("crate::ui::").skip(1).filter_map(|rest| rest.split(':').next());
            assert_eq!(used.find(|module| !allowed.contains(module)), None, "{}", path.display());
        }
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

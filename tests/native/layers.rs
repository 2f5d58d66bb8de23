//! The arrows of docs/architecture.md, checked on the source.

use std::fs;
use std::path::{Path, PathBuf};

const PLATFORM: [&str; 7] =
    ["leptos", "web_sys", "js_sys", "wasm_bindgen", "getrandom", "SysRng", "std::time"];

/// Each may use those before it.
const LAYERS: [&str; 8] =
    ["rules", "storage", "route", "browser", "context", "widgets", "features", "app"];

/// The rules that belong to no game.
const PLAIN_RULES: [&str; 6] = ["calendar", "colour", "dice", "language", "name", "sort"];

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each module's path under `src`, and its code without comments.
fn modules() -> Vec<(String, String)> {
    let module = |path: PathBuf| {
        let source = fs::read_to_string(&path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let parts = path.with_extension("");
        let parts = parts.iter().skip(1).map(|part| part.to_str().unwrap());
        let parts: Vec<_> = parts.filter(|part| *part != "mod").collect();
        (parts.join("::"), code.collect::<Vec<_>>().join("\n"))
    };
    let all = sources(Path::new("src")).into_iter().map(module);
    all.filter(|(path, _)| !["lib", "main"].contains(&path.as_str())).collect()
}

/// The modules that `code` names, each as its path from the crate's root.
fn uses<'a>(module: &[&'a str], code: &'a str) -> Vec<Vec<&'a str>> {
    let words = code.split(|c: char| !(c.is_alphanumeric() || matches!(c, '_' | ':')));
    let resolve = |word: &'a str| {
        let parts: Vec<_> = word.split("::").collect();
        let ups = parts.iter().take_while(|part| **part == "super").count();
        match parts[..] {
            [_] => None,
            ["crate", ..] => Some(parts[1..].to_vec()),
            ["super", ..] => Some([&module[..module.len() - ups], &parts[ups..]].concat()),
            // A feature that was imported whole, as in `guess::KINDS`.
            ["people" | "guess" | "class" | "player" | "shot" | "squad" | "club" | "check", ..]
                if matches!(module, ["features", "home" | "backup", ..] | ["app", ..]) =>
            {
                Some([&["features"], &parts[..]].concat())
            }
            _ => None,
        }
    };
    words.filter_map(resolve).collect()
}

fn may_use(module: &[&str], used: &[&str]) -> bool {
    let rank = |path: &[&str]| LAYERS.iter().position(|layer| Some(layer) == path.first());
    match (module, used) {
        (["storage" | "browser" | "context", ..], ["rules", rule, ..]) => {
            PLAIN_RULES.contains(rule)
        }
        (["features", _, "records", ..], ["features", _, "commands" | "merge", ..]) => false,
        (["features", ours, ..], ["features", theirs, ..]) if ours == theirs => true,
        (["features", "home" | "backup", ..] | ["app", ..], ["features", _, part @ ..]) => {
            // Only the items of the feature's `mod.rs`, and nothing inside its files.
            part.len() < 2
        }
        (["features", ours, ..], ["features", theirs, ..]) => {
            matches!(
                (*ours, *theirs),
                ("squad" | "club" | "shot" | "check", "player")
                    | ("guess" | "class" | "shot", "people")
                    | ("class", "guess")
                    | ("club", "shot")
            )
        }
        _ => rank(used).is_some() && rank(used) <= rank(module),
    }
}

/// What is tested natively: it needs no browser.
fn is_pure(module: &[&str]) -> bool {
    matches!(
        module,
        ["rules" | "storage" | "route", ..]
            | ["features", _, "records" | "commands" | "link" | "roster" | "migrate", ..]
            | ["features", "people" | "guess" | "player" | "shot" | "club" | "squad", "merge", ..]
    )
}

fn breaches(module: &str, code: &str) -> Vec<String> {
    let module: Vec<_> = module.split("::").collect();
    let is_impure = |used: &[&str]| is_pure(&module) && !is_pure(used);
    let arrows =
        uses(&module, code).into_iter().filter(|used| !may_use(&module, used) || is_impure(used));
    let platform = PLATFORM.into_iter().filter(|name| is_pure(&module) && code.contains(name));
    arrows.map(|used| used.join("::")).chain(platform.map(str::to_owned)).collect()
}

#[test]
fn each_module_uses_only_what_its_arrows_allow() {
    let modules = modules();
    assert!(modules.len() > 200);
    for (module, code) in modules {
        assert_eq!(breaches(&module, &code), [""; 0], "{module}");
    }
}

#[test]
fn the_check_sees_each_kind_of_breach() {
    for (module, line) in [
        ("rules::dice", "use leptos::prelude::*;"),
        ("rules::dice", "use crate::storage::Id;"),
        ("rules::dice", "use crate::{app, rules};"),
        ("rules::dice", "use super::super::app;"),
        ("storage::id", "use crate::rules::guess::Daily;"),
        ("widgets::button", "use crate::features::guess;"),
        ("features::guess::news", "use crate::features::player::card;"),
        ("features::player::card", "use crate::features::club::records;"),
        ("features::club::screens", "use crate::features::squad::records;"),
        ("features::shot::screens", "use crate::features::club::records;"),
        ("features::home", "use crate::features::guess::records::SavedGame;"),
        ("features::backup", "player::records::SavedPlayer"),
        ("features::club::records", "use crate::features::club::commands::train;"),
        ("features::people::commands", "use crate::features::guess::records::SavedGame;"),
        ("features::guess::commands", "use crate::context::Saves;"),
        ("features::guess::records", "use super::screens::Keypad;"),
    ] {
        assert_eq!(breaches(module, line).len(), 1, "{module}: {line}");
    }
}

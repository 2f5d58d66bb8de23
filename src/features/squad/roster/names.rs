//! The parts of a name, and what a name looks like.

use crate::rules::name::Name;

/// "Tessier, Maël" is "Maël Tessier".
pub(super) fn first_name_first(name: &str) -> String {
    let parts: Vec<&str> = name.split(',').map(str::trim).collect();
    match parts[..] {
        [last, first] if !last.is_empty() && !first.is_empty() && !first.starts_with("Jr") => {
            format!("{first} {last}")
        }
        _ => name.to_owned(),
    }
}

fn is_in_capitals(word: &str) -> bool {
    !word.contains(char::is_lowercase)
}

/// A short word that belongs to the surname after it: "de", "Da", "Ben", "van".
fn is_a_particle(word: &str) -> bool {
    word.chars().count() <= 3
}

/// The name without its middle names, if it then fits on a card. `given` is the part of `name`
/// that came from a column of first names.
pub(super) fn shortened(name: &str, given: Option<&str>) -> Option<Name> {
    let words: Vec<&str> = name.split_whitespace().map(|word| word.trim_end_matches(',')).collect();
    let given_words = given.map_or(0, |given| given.split_whitespace().count());
    let first_given = words.iter().position(|word| !is_in_capitals(word));
    let has_capitals = words.iter().any(|word| is_in_capitals(word));
    let is_kept = |index: usize| match first_given {
        _ if given_words > 0 => index == 0 || index >= given_words,
        // An official list writes the surname in capitals, before or after the first names.
        Some(first) if has_capitals => index == first || is_in_capitals(words[index]),
        _ => index == 0 || words[index..words.len() - 1].iter().all(|word| is_a_particle(word)),
    };
    let kept: Vec<&str> =
        (0..words.len()).filter(|index| is_kept(*index)).map(|at| words[at]).collect();
    Name::read(&kept.join(" ")).ok()
}

/// How a name is written. A title or a team's name is seldom written like the children's.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub words: usize,
    pub ends_in_lower_case: bool,
    pub has_figures: bool,
}

impl Shape {
    pub fn of(name: &str) -> Self {
        let last = name.split_whitespace().next_back().unwrap_or_default();
        Self {
            words: name.split_whitespace().count(),
            ends_in_lower_case: !last.contains(char::is_uppercase)
                && (last.contains(char::is_lowercase) || last.ends_with(['!', '?'])),
            has_figures: name.contains(char::is_numeric),
        }
    }
}

//! One child as a message writes them: "16. Maël Tessier (G)".

use std::mem::take;

use super::{birth, cell};
use crate::rules::player::{NUMBER_BOUNDS, Position};

/// A part that the line does not have is empty.
#[derive(Default)]
pub(super) struct Line {
    pub has_marker: bool,
    /// The number that starts the line. It is a shirt number, unless it counts the lines.
    pub rank: Option<u16>,
    pub name: String,
    pub number: String,
    pub position: String,
    pub age: String,
    pub birth: String,
    /// The parts that mean nothing to a card, such as "captain".
    pub notes: Vec<String>,
}

impl Line {
    pub fn read(text: &str) -> Self {
        let text = &text.replace('🔟', "10 ");
        let bare = without_symbols(text);
        let mut line = Self { has_marker: text.starts_with(is_a_symbol), ..Self::default() };
        let mut rest = bare;
        if let Some((rank, after)) = leading_number(rest) {
            line.has_marker = true;
            line.rank = Some(rank);
            rest = after;
        }
        if let Some((number, after)) = leading_number(rest) {
            line.number = number.to_string();
            rest = after;
        }
        let (outside, in_brackets) = take_out_brackets(rest);
        let outside = line.take_out_date(&outside);
        let outside =
            [" - ", " – ", " — ", " | "].iter().fold(outside, |text, dash| text.replace(dash, ":"));
        let mut parts: Vec<&str> = outside.split(':').flat_map(split_at_commas).collect();
        parts.retain(|part| !part.is_empty());
        let name_at = parts.iter().position(|part| is_a_name(part));
        if let Some(at) = name_at.or_else(|| parts.iter().position(|part| has_words(part))) {
            line.set_name(parts.remove(at));
        }
        for part in parts.into_iter().chain(in_brackets.iter().flat_map(|text| text.split(','))) {
            line.add(without_symbols(part));
        }
        line
    }

    /// Reads "14/03/2016" or "né le 14 mars 2016", and returns the rest of the text.
    fn take_out_date(&mut self, text: &str) -> String {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let date_at = |start: usize| {
            let is_a_date = |end: &usize| {
                words.get(start..*end).is_some_and(|date| {
                    date.iter().step_by(2).all(|word| word.starts_with(char::is_numeric))
                        && date.concat().contains(|c: char| !c.is_numeric())
                        && birth::is_a_date(&date.join(" "))
                })
            };
            Some((start, [start + 1, start + 3].into_iter().find(is_a_date)?))
        };
        let date = (0..words.len()).find_map(date_at);
        if let Some((mut start, end)) = date {
            self.birth = words[start..end].join(" ");
            if start > 2 && words[start - 1] == "le" {
                start -= 2;
            } else if start > 1 && cell::is_one_of(words[start - 1], "born dob") {
                start -= 1;
            }
            words.splice(start..end, [":"]);
        }
        words.join(" ")
    }

    /// Takes out of the name the words that cannot belong to one, such as `#7` and `GK`.
    fn set_name(&mut self, text: &str) {
        let text = text.replace("n° ", "n°").replace("N° ", "n°");
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            let is_a_number = word.starts_with(['#', 'n', 'N']) && is_a_shirt_number(word);
            let is_a_keeper = cell::position(word) == Some(Position::Goalkeeper)
                && (word == "GK" || word.len() > 6)
                && !words.is_empty();
            if is_a_number || is_a_keeper {
                self.add(word);
            } else if cell::is_one_of(word, "ans yrs years")
                && let Some(years) = words.pop_if(|last: &mut &str| cell::age(last).is_ok())
            {
                years.clone_into(&mut self.age);
            } else {
                words.push(word);
            }
        }
        self.name = words.join(" ");
    }

    /// Puts a part in the field that it fits, or in the notes if that field is taken.
    pub fn add(&mut self, part: &str) {
        let field = if is_a_shirt_number(part) {
            &mut self.number
        } else if birth::is_a_date(part) || birth::is_a_year(part) {
            &mut self.birth
        } else if cell::age(part).is_ok() {
            &mut self.age
        } else if cell::position(part).is_some() {
            &mut self.position
        } else {
            return self.add_note(part);
        };
        if field.is_empty() {
            part.clone_into(field);
        } else {
            self.add_note(part);
        }
    }

    fn add_note(&mut self, part: &str) {
        if !part.is_empty() {
            self.notes.push(part.to_owned());
        }
    }

    pub fn has_details(&self) -> bool {
        [&self.number, &self.position, &self.age, &self.birth].iter().any(|text| !text.is_empty())
    }

    /// For a list whose numbers repeat too much to be shirts.
    pub fn move_number_to_notes(&mut self) {
        let number = take(&mut self.number);
        self.add_note(&number);
    }

    /// For a list in which `(F)` and `(M)` are the children's sexes.
    pub fn move_position_to_notes(&mut self) {
        let position = take(&mut self.position);
        self.add_note(&position);
    }
}

/// A bullet, an emoji, or the stars that make a line bold.
fn is_a_symbol(c: char) -> bool {
    matches!(c, '-' | '*' | '>' | '_' | '·' | '\u{2010}'..='\u{2015}' | '\u{200d}' | '\u{2022}')
        || matches!(c, '\u{2043}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}')
}

pub(super) fn without_symbols(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_a_symbol(c))
}

/// The number of "7. Zoé" or "7 - Zoé", and what follows it. A date or a time is no such number.
fn leading_number(text: &str) -> Option<(u16, &str)> {
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (number, after) = text.split_at(digits);
    let rest = after.trim_start_matches(|c: char| " .):/,".contains(c) || is_a_symbol(c));
    let gap = &after[..after.len() - rest.len()];
    let is_apart = gap.contains(' ') || (!gap.is_empty() && !rest.starts_with(char::is_numeric));
    if digits <= 3 && (is_apart || rest.is_empty()) {
        Some((number.parse().ok()?, rest))
    } else {
        None
    }
}

/// The text outside brackets, and the text of each pair of brackets.
fn take_out_brackets(text: &str) -> (String, Vec<String>) {
    let parts = || text.split(['(', ')', '[', ']']);
    (parts().step_by(2).collect(), parts().skip(1).step_by(2).map(str::to_owned).collect())
}

/// "Tessier, Maël, gardien" has two parts, since its first comma is inside the name.
fn split_at_commas(text: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = text.split(',').collect();
    if let [last, first, ..] = parts[..]
        && is_a_name(last.trim())
        && is_a_name(first.trim())
        && first.trim().starts_with(char::is_lowercase)
            == last.trim().starts_with(char::is_lowercase)
    {
        parts.remove(0);
        parts[0] = &text[..last.len() + 1 + first.len()];
    }
    parts.into_iter().map(without_symbols).collect()
}

/// `9`, `#9` or `n° 9`, but not `9 ans`.
fn is_a_shirt_number(text: &str) -> bool {
    text.ends_with(char::is_numeric) && cell::number(text, NUMBER_BOUNDS).is_ok()
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic) && cell::age(text).is_err() && !birth::is_a_date(text)
}

/// Words that do not start with a position. "Tom Back" is a name.
pub(super) fn is_a_name(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    // "Mo" is a child, and "MO" a midfielder.
    let is_a_short_name = first.len() == 2
        && first.starts_with(char::is_uppercase)
        && first.ends_with(char::is_lowercase);
    has_words(text) && (is_a_short_name || cell::position(first).is_none()) && !cell::is_a_sex(text)
}

//! Lists that were typed in a message, and have no columns of their own.

use std::collections::HashSet;

use super::guess::TOP_ROWS;
use super::line::{Line, is_a_name, without_symbols};
use super::{Column, MAX_ROWS, RosterError, Row, Spreadsheet, cell};

/// Fewer may be one child's first and last names.
const NAMES_ON_A_LINE: usize = 3;

/// Unlike a comma, these never stand inside one child's name.
const CONJUNCTIONS: [&str; 4] = [" et ", " and ", " & ", " / "];

/// How many lines a goodbye and a signature may take.
const SIGNATURE_LINES: usize = 3;

/// The columns that a message is given. One more holds its notes.
const COLUMNS: [Column; 5] =
    [Column::Name, Column::Number, Column::Position, Column::Age, Column::Birth];

/// Whether a list's commas, if it has any, are those of prose and not of a table.
pub(super) fn is_a_message(table: &Spreadsheet, separator: u8) -> bool {
    let split = table.rows.iter().filter(|row| row.cells.len() > 1).count();
    if table.header.as_ref().is_some_and(|header| header.cells.len() > 1) {
        return false;
    }
    if split == 0 {
        return true;
    }
    let has_heading = |row: &Row| heading_and_names(&line_of(row)).is_some();
    let starts_a_sentence = |row: &&Row| {
        let first = Line::read(row.cell(0));
        first.has_marker && !first.name.is_empty()
    };
    let marked = table.rows.iter().filter(starts_a_sentence).count();
    let is_prose = table.rows.iter().any(has_heading)
        || 2 * marked > table.rows.len()
        || (table.header.is_none() && 2 * split < table.rows.len());
    (separator == b',' && is_prose) || has_a_line_of_names(&table.rows)
}

fn line_of(row: &Row) -> String {
    row.cells.join(", ")
}

/// The names of "Léo, Zoé (G) et Tom". `None` if any part is something else.
fn names_in(text: &str) -> Option<Vec<String>> {
    let text = CONJUNCTIONS
        .iter()
        .chain(&[";", " - "])
        .fold(text.to_owned(), |text, word| text.replace(word, ","));
    let mut depth = 0;
    let is_between_names = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth <= 0
    };
    let parts = text.trim_end_matches('.').split(is_between_names).map(str::trim);
    let names: Vec<String> = parts.filter(|name| !name.is_empty()).map(str::to_owned).collect();
    let has_capitals = text.contains(char::is_uppercase);
    let is_one = |text: &String| {
        let name = Line::read(text).name;
        is_a_name(&name)
            && !name.contains(|c: char| c == '@' || c.is_numeric())
            && (name.contains(char::is_uppercase) || !has_capitals)
    };
    names.iter().all(is_one).then_some(names)
}

/// The parts of "Gardiens : Maël, Lou". "Lieu : Stade Nord" and "Coach : Pierre" have no children.
fn heading_and_names(line: &str) -> Option<(&str, Vec<String>)> {
    let (heading, rest) = line
        .split_once(':')
        .or_else(|| line.split_once(" - ").filter(|(start, _)| cell::is_a_section(start)))?;
    let heading = without_symbols(heading);
    let is_plural = heading.ends_with(['s', 'x']);
    let names_needed = match cell::is_a_section(heading) {
        _ if !heading.starts_with(char::is_alphabetic) || cell::is_staff(heading) => return None,
        _ if cell::position(heading).is_some() && !is_a_name(heading) => 1,
        true if is_plural => 1,
        true => 2,
        false => NAMES_ON_A_LINE,
    };
    Some((heading, names_in(rest).filter(|names| names.len() >= names_needed)?))
}

/// Whether a line holds several children. A table's row would have neighbours as wide as itself.
fn has_a_line_of_names(rows: &[Row]) -> bool {
    let is_narrow = |at: usize| rows.get(at).is_none_or(|row| row.cells.len() == 1);
    rows.iter().enumerate().any(|(at, row)| {
        if !is_narrow(at + 1) || (at > 0 && !is_narrow(at - 1)) {
            return false;
        }
        let line = line_of(row);
        let Some(names) = names_in(&line) else { return false };
        let is_under_a_heading = at > 0 && cell::is_a_section(rows[at - 1].cell(0));
        let are_whole = names.len() > 1 && names.iter().all(|name| name.contains(' '));
        !line.contains(':') && (names.len() >= NAMES_ON_A_LINE || (is_under_a_heading && are_whole))
    })
}

/// Whether a line has a time of day: "10:30" or "9h30".
fn has_a_time(text: &str) -> bool {
    let is_one = |three: &[u8]| matches!(three, [b'0'..=b'9', b':' | b'h', b'0'..=b'9']);
    text.as_bytes().windows(3).any(is_one)
}

/// A line, or one of the names on it.
struct Item {
    line_number: usize,
    text: String,
    /// `None` for a title, a section or a total.
    child: Option<Line>,
}

impl Item {
    fn read(line_number: usize, text: &str) -> Self {
        let line = Line::read(text);
        let is_no_child = cell::is_total(text)
            || !text.contains(char::is_alphanumeric)
            || cell::is_a_section(&line.name)
            || (has_a_time(text) && !line.has_marker)
            || (text.contains(':') && !line.has_details() && !line.has_marker)
            || without_symbols(text).ends_with(':');
        Self { line_number, text: text.to_owned(), child: (!is_no_child).then_some(line) }
    }

    fn heading(line_number: usize, text: String) -> Self {
        Self { line_number, text, child: None }
    }
}

/// Gives each child a row, with their name, number and position in columns.
pub(super) fn read(table: &Spreadsheet) -> Result<Spreadsheet, RosterError> {
    // Between "Gardiens" and "Défenseurs", "Joueurs" is one more section.
    let has_sections_above = |header: &&Row| {
        let mut above = table.rows.iter().take_while(|row| row.number < header.number);
        above.any(|row| cell::section_position(row.cell(0)).is_some())
    };
    let header = table.header.as_ref().filter(|header| !has_sections_above(header));
    let mut items = items_of(&table.rows, header)?;
    let mut children: Vec<&mut Line> =
        items.iter_mut().filter_map(|item| item.child.as_mut()).collect();
    read_what_most_lines_share(&mut children)?;

    let mut message = Spreadsheet { is_a_message: true, ..Spreadsheet::default() };
    let mut number = 0;
    for Item { line_number, text, child } in items {
        number = line_number.max(number + 1);
        let has_marker = child.as_ref().is_some_and(|line| line.has_marker);
        let cells = match child {
            Some(line) => {
                let notes = line.notes.join(", ");
                vec![line.name, line.number, line.position, line.age, line.birth, notes]
            }
            None => vec![without_symbols(&text).to_owned()],
        };
        message.rows.push(Row { number, cells, line: Some(text), has_marker });
        if header.is_some_and(|header| header.number == line_number) {
            message.header = message.rows.last().cloned();
        }
    }
    for (at, column) in COLUMNS.into_iter().enumerate() {
        let is_used = at == 0 || message.samples(at).next().is_some();
        message.columns.push(is_used.then_some(column));
    }
    message.columns.push(None);
    Ok(message)
}

fn items_of(rows: &[Row], header: Option<&Row>) -> Result<Vec<Item>, RosterError> {
    let splits_at_commas = has_a_line_of_names(rows)
        || rows
            .iter()
            .any(|row| heading_and_names(&line_of(row)).is_some_and(|(_, names)| names.len() > 1));
    let mut items = Vec::new();
    let mut has_ended = false;
    for (at, row) in rows.iter().enumerate() {
        let line = line_of(row);
        if at > 0 && at + SIGNATURE_LINES >= rows.len() && cell::is_a_goodbye(&line) {
            has_ended = true;
        }
        let child = |name: &String| Item::read(row.number, name);
        if has_ended || header.is_some_and(|header| header.cells == row.cells) {
            items.push(Item::heading(row.number, line));
        } else if let Some((heading, names)) = heading_and_names(&line) {
            let is_a_position = cell::position(heading).is_some();
            if !is_a_position {
                items.push(Item::heading(row.number, format!("{heading}:")));
            }
            for mut item in names.iter().map(child) {
                if is_a_position && let Some(child) = &mut item.child {
                    child.add(heading);
                }
                items.push(item);
            }
        } else if (splits_at_commas || CONJUNCTIONS.iter().any(|word| line.contains(word)))
            && !line.contains(':')
            && let Some(names) = names_in(&line).filter(|names| names.len() > 1)
        {
            items.extend(names.iter().map(child));
        } else {
            items.push(child(&line));
        }
        if items.len() >= MAX_ROWS + TOP_ROWS {
            return Err(RosterError::TooManyRows);
        }
    }
    Ok(items)
}

/// Settles what one line alone leaves open, such as whether "3." is a shirt number.
fn read_what_most_lines_share(lines: &mut [&mut Line]) -> Result<(), RosterError> {
    let is_a_figure = |word: &str| word.parse::<u16>().is_ok();
    let has_columns =
        |line: &Line| line.name.split(' ').filter(|word| is_a_figure(word)).count() > 1;
    if is_most(lines, &has_columns) {
        return Err(RosterError::Unseparated);
    }

    let is_a_code =
        |word: &str| word.len() > 1 && !is_a_figure(word) && cell::position(word).is_some();
    take_out_word(lines, &|name| last_word(name).filter(|(word, _)| is_a_code(word)));
    take_out_word(lines, &|name| last_word(name).filter(|(word, _)| is_a_figure(word)));
    take_out_word(lines, &|name| last_word(name).filter(|(word, _)| is_a_code(word)));
    take_out_word(lines, &|name| name.split_once(' ').filter(|(word, _)| is_a_code(word)));

    let numbers: Vec<&String> =
        lines.iter().map(|line| &line.number).filter(|it| !it.is_empty()).collect();
    if 2 * numbers.iter().collect::<HashSet<_>>().len() < numbers.len() {
        for line in lines.iter_mut() {
            line.move_number_to_notes();
        }
    }

    let only_has_sexes =
        lines.iter().all(|line| line.position.is_empty() || cell::is_a_sex(&line.position));
    if only_has_sexes && is_most(lines, &|line| cell::is_one_of(&line.position, "m f")) {
        for line in lines.iter_mut() {
            line.move_position_to_notes();
        }
    }

    let ranks: Vec<u16> = lines.iter().filter_map(|line| line.rank).collect();
    if !cell::counts_rows(&ranks) {
        for line in lines.iter_mut().filter(|line| line.number.is_empty()) {
            // A long list that skips a number soon passes the last shirt.
            if let Some(rank @ 1..=99) = line.rank {
                line.number = rank.to_string();
            }
        }
    }
    Ok(())
}

fn is_most(lines: &[&mut Line], test: &dyn Fn(&Line) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

/// The last word, and the rest.
fn last_word(name: &str) -> Option<(&str, &str)> {
    name.rsplit_once(' ').map(|(rest, word)| (word, rest))
}

/// Finds a word in a name, and returns it with the rest of the name.
type FindWord<'a> = dyn Fn(&str) -> Option<(&str, &str)> + 'a;

/// Takes a word out of the names, if most have one and are still told apart without it. So the
/// figure stays in "Lucas 1" and "Lucas 2".
fn take_out_word(lines: &mut [&mut Line], find: &FindWord) {
    let rests: Vec<&str> = lines.iter().filter_map(|line| Some(find(&line.name)?.1)).collect();
    let different = rests.iter().collect::<HashSet<_>>().len();
    if different < 2 || 2 * different <= lines.len() {
        return;
    }
    for line in lines {
        let name = line.name.clone();
        if let Some((word, rest)) = find(&name) {
            rest.clone_into(&mut line.name);
            line.add(word);
        }
    }
}

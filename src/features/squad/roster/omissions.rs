//! Which rows of a list are not players.

use std::collections::HashMap;

use super::names::Shape;
use super::{Column, Row, Spreadsheet, cell};
use crate::rules::player::Position;

/// Why a row is not read as a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Omission {
    /// It is above the headings.
    Title,
    Headings,
    /// A section's name, or a note.
    Section,
    Total,
    /// It has nothing in the column of names.
    Nameless,
    /// It lacks what nearly all the other rows have.
    Unlike,
    Repeat {
        of_row: usize,
    },
    /// The user left this name out of an earlier list.
    LeftOutBefore,
}

impl Spreadsheet {
    /// For each row, why it is not a player.
    pub fn omissions(&self) -> Vec<Option<Omission>> {
        let mut omissions: Vec<_> = self.rows.iter().map(|row| self.kind_of(row)).collect();
        let mut census = Census { filled: vec![0; self.columns.len()], ..Census::default() };
        for (row, _) in self.rows.iter().zip(&omissions).filter(|(_, kind)| kind.is_none()) {
            census.count(self, row);
        }
        let mut first_seen = HashMap::new();
        for (row, omission) in self.rows.iter().zip(&mut omissions) {
            if omission.is_some() {
                continue;
            }
            let of_row = *first_seen.entry(self.child_in(row)).or_insert(row.number);
            if census.is_unlike(self, row) {
                *omission = Some(Omission::Unlike);
            } else if of_row != row.number {
                *omission = Some(Omission::Repeat { of_row });
            }
        }
        omissions
    }

    /// For each row, the position that the last section's name gives.
    pub(super) fn section_positions(
        &self,
        omissions: &[Option<Omission>],
    ) -> Vec<Option<Position>> {
        let mut position = None;
        let mut positions = Vec::new();
        for (row, omission) in self.rows.iter().zip(omissions) {
            if matches!(omission, Some(Omission::Title | Omission::Section | Omission::Unlike)) {
                let text = row.text();
                if text.contains(char::is_alphabetic) {
                    position = cell::section_position(cell::without_rank(&text));
                }
            }
            positions.push(position);
        }
        positions
    }

    /// Two rows with the same text here are one child.
    fn child_in(&self, row: &Row) -> String {
        match self.cell(row, Column::Birth) {
            Some(birth) if !cell::is_unknown(birth) => {
                format!("{} {}", cell::folded(&self.name_in(row)), cell::folded(birth))
            }
            _ => row.cells.join("\0").to_lowercase(),
        }
    }

    fn has(&self, row: &Row, column: Column) -> bool {
        self.cell(row, column).is_some_and(|text| !cell::is_blank(text) && !cell::is_total(text))
    }

    /// What a row is, as far as its own cells tell.
    fn kind_of(&self, row: &Row) -> Option<Omission> {
        let has = |column| self.has(row, column);
        let is_alone = is_alone(row);
        let name = self.name_in(row);
        let text = row.text();
        Some(match &self.header {
            Some(header) if header.cells == row.cells => Omission::Headings,
            Some(header) if row.number < header.number => Omission::Title,
            _ if has(Column::Position) && !is_alone => return None,
            // What a pasted message leaves around a list, such as a rule or a fence.
            _ if text.starts_with("sep=") || !text.contains(char::is_alphanumeric) => {
                Omission::Section
            }
            _ if self.is_a_message && row.cells.len() == 1 && !cell::is_total(&name) => {
                Omission::Section
            }
            _ if cell::is_total(&name) => Omission::Total,
            _ if name.is_empty() && row.cells.iter().any(|text| cell::is_total(text)) => {
                Omission::Total
            }
            _ if is_alone && cell::is_a_section(if name.is_empty() { &text } else { &name }) => {
                Omission::Section
            }
            // A child whose name was forgotten has an age. Figures alone are a sum, or an empty place.
            _ if name.is_empty() && (is_alone || !(has(Column::Age) || has(Column::Birth))) => {
                Omission::Nameless
            }
            _ => return None,
        })
    }
}

/// Whether a row has one cell at most.
fn is_alone(row: &Row) -> bool {
    row.cells.iter().filter(|text| !cell::is_blank(text)).count() <= 1
}

/// Four in five, of two at least.
fn nearly_all(count: usize, of: usize) -> bool {
    of >= 2 && 5 * count >= 4 * of
}

/// How many of a list's rows have each feature.
#[derive(Default)]
struct Census {
    rows: usize,
    /// The rows that have several cells.
    full_rows: usize,
    /// For each column, how many of the full rows fill it.
    filled: Vec<usize>,
    staff: usize,
    with_marker: usize,
    with_two_words: usize,
    with_figures: usize,
    with_comma: usize,
    in_lower_case: usize,
}

impl Census {
    fn count(&mut self, table: &Spreadsheet, row: &Row) {
        let shape = Shape::of(&table.name_in(row));
        self.rows += 1;
        self.staff += usize::from(has_staff_role(table, row));
        self.with_marker += usize::from(row.has_marker);
        self.with_two_words += usize::from(shape.words > 1);
        self.with_figures += usize::from(shape.has_figures);
        self.with_comma += usize::from(has_comma(table, row));
        self.in_lower_case += usize::from(shape.ends_in_lower_case);
        if !is_alone(row) {
            self.full_rows += 1;
            for (count, text) in self.filled.iter_mut().zip(&row.cells) {
                *count += usize::from(!cell::is_blank(text));
            }
        }
    }

    /// A row whose name is written like the others' must lack more to be left out.
    fn is_unlike(&self, table: &Spreadsheet, row: &Row) -> bool {
        if has_staff_role(table, row) {
            return 2 * self.staff <= self.rows;
        }
        if is_surely_a_child(table, row) {
            return false;
        }
        let others = self.rows - 1;
        let shape = Shape::of(&table.name_in(row));
        let is_a_minority = |count: usize| 2 * count <= self.rows;
        let is_a_phrase = shape.ends_in_lower_case && is_a_minority(self.in_lower_case);
        let has_an_odd_name = is_a_phrase
            || (shape.has_figures && is_a_minority(self.with_figures))
            || (shape.words == 1 && 2 * self.with_two_words >= self.rows)
            || (!has_comma(table, row) && nearly_all(self.with_comma, others));

        if !row.has_marker && self.with_marker >= 2 {
            return has_an_odd_name || nearly_all(self.with_marker, others);
        }
        let is_full = !is_alone(row);
        let other_full_rows = self.full_rows - usize::from(is_full);
        let mut lacked = 0;
        let mut held = 0;
        let mut lacks_half_its_name = false;
        for (at, column) in table.columns.iter().enumerate() {
            let is_filled = !cell::is_blank(row.cell(at));
            let filled_by_others = self.filled[at] - usize::from(is_full && is_filled);
            // An empty statistic is only a zero.
            if matches!(column, Some(Column::Stat(_)))
                || !nearly_all(filled_by_others, other_full_rows)
            {
                continue;
            }
            let is_a_name = column.is_some_and(Column::is_name);
            lacked += usize::from(!is_filled);
            held += usize::from(is_filled && !is_a_name);
            lacks_half_its_name |= is_a_name && !is_filled;
        }
        if has_an_odd_name || (lacks_half_its_name && 2 * self.full_rows >= self.rows) {
            let is_a_sentence = is_a_phrase && shape.words >= 3 && !is_full && !row.has_marker;
            lacked > held || lacked >= 2 || is_a_sentence
        } else {
            lacked > held && lacked >= 2 && nearly_all(other_full_rows, others)
        }
    }
}

/// Whether a cell outside the name is one word such as "Coach".
fn has_staff_role(table: &Spreadsheet, row: &Row) -> bool {
    row.cells.iter().zip(&table.columns).any(|(text, column)| {
        let is_one_word =
            text.len() < 16 && text.starts_with(char::is_alphabetic) && !text.contains(' ');
        is_one_word && matches!(column, None | Some(Column::Position)) && cell::is_staff(text)
    })
}

fn has_comma(table: &Spreadsheet, row: &Row) -> bool {
    table.cell(row, Column::Name).is_some_and(|name| name.contains(','))
}

/// A title or a team's name has no age, number or position, and does not fill two columns of names.
fn is_surely_a_child(table: &Spreadsheet, row: &Row) -> bool {
    let has = |column| table.has(row, column);
    let has_both_names = has(Column::FirstName) && (has(Column::LastName) || has(Column::Name));
    has_both_names
        || [Column::Birth, Column::Age, Column::Number, Column::Position].into_iter().any(has)
}

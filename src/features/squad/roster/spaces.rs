//! A table whose columns are separated only by spaces, as when it is copied from a PDF.

use super::guess::TOP_ROWS;
use super::{Column, RosterError, Row, Spreadsheet, cell};

/// Splits the lines under headings such as "Shirt Name Pos". Each column takes one word, and the
/// name takes those that are left. A list with no such headings stays as it is.
pub(super) fn split_under_headings(table: &mut Spreadsheet) -> Result<(), RosterError> {
    if table.rows.iter().any(|row| row.cells.len() > 1) {
        return Ok(());
    }
    let mut top = table.rows.iter().take(TOP_ROWS).enumerate();
    let Some((header_at, layout)) = top.find_map(|(at, row)| Some((at, Layout::of(row)?))) else {
        return Ok(());
    };
    let rows = &mut table.rows[header_at..];
    let mut split = 0;
    for row in rows.iter_mut() {
        if let Some(cells) = layout.split(row.cell(0)) {
            row.line = row.cells.pop();
            row.cells = cells;
            split += 1;
        }
    }
    // The headings are one of the lines that were split.
    if 2 * split <= rows.len() + 1 {
        return Err(RosterError::Unseparated);
    }
    table.header = Some(rows[0].clone());
    Ok(())
}

/// How many columns stand on each side of the name.
struct Layout {
    before: usize,
    after: usize,
}

impl Layout {
    fn of(headings: &Row) -> Option<Self> {
        let words: Vec<String> = headings.cell(0).split_whitespace().map(str::to_owned).collect();
        if words.len() > TOP_ROWS || headings.cell(0).contains(|c: char| c == ':' || c.is_numeric())
        {
            return None;
        }
        let columns = Column::under(&words);
        let is_a_name = |column: &Option<Column>| column.is_some_and(Column::is_name);
        let is_a_detail = |(word, column): (&String, &Option<Column>)| {
            word.len() > 1
                && column.is_some_and(|column| !column.is_name() && column != Column::Club)
        };
        if !words.iter().zip(&columns).any(is_a_detail) {
            return None;
        }
        let before = columns.iter().position(is_a_name)?;
        Some(Self { before, after: columns.iter().rev().position(is_a_name)? })
    }

    /// `None` if the line has too few words, or if a figure would land in the name.
    fn split(&self, line: &str) -> Option<Vec<String>> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let name_end = words.len().checked_sub(self.after)?;
        let name = words.get(self.before..name_end)?.join(" ");
        if cell::is_blank(&name) || name.contains(char::is_numeric) {
            return None;
        }
        let cells = [&words[..self.before], &[name.as_str()], &words[name_end..]].concat();
        Some(cells.into_iter().map(str::to_owned).collect())
    }
}

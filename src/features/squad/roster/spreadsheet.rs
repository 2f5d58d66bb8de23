//! A list's rows, and what each column holds.

use super::csv::rows;
use super::guess::{TOP_ROWS, find_header, guess_columns, says_shirts};
use super::{
    Column, MAX_ROWS, Omission, OrderSign, RosterError, Row, birth, cell, check_roster_start,
    message, names, spaces,
};
use crate::rules::name::Name;

/// A column whose heading can mean more than one thing. It is not read until the user says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnQuestion {
    pub at: usize,
    pub meanings: &'static [Column],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spreadsheet {
    pub header: Option<Row>,
    /// What each column is read as. `None` is ignored.
    pub columns: Vec<Option<Column>>,
    pub questions: Vec<ColumnQuestion>,
    /// All that are not empty, the header too.
    pub rows: Vec<Row>,
    /// Whether the list was typed in lines, from which the columns were made.
    pub is_a_message: bool,
}

impl Spreadsheet {
    pub fn read(text: &str) -> Result<Self, RosterError> {
        let start: String = text.chars().take(1000).collect();
        check_roster_start(&start, u32::try_from(text.len()).unwrap_or(u32::MAX).into())?;
        let text = with_plain_line_ends(text);
        let separator = separator_of(&text);
        // A few more than the limit leave room for a title, a header and a total.
        let rows: Vec<Row> =
            rows(&text, separator).take(MAX_ROWS + 2 * TOP_ROWS).collect::<Result<_, _>>()?;
        let header = find_header(&rows).map(|(at, _)| rows[at].clone());
        let mut table = Self { header, rows, ..Self::default() };
        table.stack_lists();
        spaces::split_under_headings(&mut table)?;
        guess_columns(&mut table, separator == b',' && text.contains(", "));
        table.check_for_swallowed_rows(separator.into())?;
        if message::is_a_message(&table, separator) {
            table = message::read(&table)?;
        }
        let may_be_a_player =
            |omission: &Option<_>| matches!(omission, None | Some(Omission::Repeat { .. }));
        match table.omissions().into_iter().filter(may_be_a_player).count() {
            _ if table.body().next().is_none() => Err(RosterError::Empty),
            players if players > MAX_ROWS || table.rows.len() >= MAX_ROWS + TOP_ROWS => {
                Err(RosterError::TooManyRows)
            }
            _ => Ok(table),
        }
    }

    /// Two stray quotation marks can make a valid cell of the rows between them.
    fn check_for_swallowed_rows(&self, separator: char) -> Result<(), RosterError> {
        let separators = self.columns.len().saturating_sub(1);
        let holds_a_row = |(at, text): (usize, &String)| {
            let is_a_name = self.columns[at].is_some_and(Column::is_name);
            let needed = if is_a_name { separators.min(1) } else { separators };
            text.contains('\n') && text.matches(separator).count() >= needed
        };
        match self.body().find(|row| row.cells.iter().enumerate().any(holds_a_row)) {
            Some(row) => Err(RosterError::OpenQuote { row: row.number }),
            None => Ok(()),
        }
    }

    /// Whether a file that starts like this is a workbook, or has a roster's headings.
    pub fn looks_like_one(start: &str) -> bool {
        if let Err(error) = check_roster_start(start, 0.0) {
            return error == RosterError::Workbook;
        }
        let text = with_plain_line_ends(start);
        let top: Vec<Row> = rows(&text, separator_of(&text)).take(TOP_ROWS).flatten().collect();
        find_header(&top).is_some_and(|(_, known)| known > 0)
    }

    /// Reads a column as something else, which answers any question about it. Another column that
    /// was read as that is then ignored.
    pub fn set_column(&mut self, at: usize, column: Option<Column>) {
        self.questions.retain(|question| question.at != at);
        for (index, read_as) in self.columns.iter_mut().enumerate() {
            if index == at {
                *read_as = column;
            } else if *read_as == column {
                *read_as = None;
            }
        }
    }

    fn place_of(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|each| *each == Some(column))
    }

    /// `None` if no column is read as `column`.
    pub fn cell<'a>(&self, row: &'a Row, column: Column) -> Option<&'a str> {
        Some(row.cell(self.place_of(column)?))
    }

    pub fn row(&self, number: usize) -> Option<&Row> {
        self.rows.get(self.rows.binary_search_by_key(&number, |row| row.number).ok()?)
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().flatten().any(|column| column.is_name())
    }

    /// The rows under the header.
    pub(super) fn body(&self) -> impl Iterator<Item = &Row> {
        let header = self.header.as_ref().map_or(0, |header| header.number);
        self.rows.iter().skip_while(move |row| row.number <= header)
    }

    /// The cells of a column that hold something.
    pub fn samples(&self, at: usize) -> impl Iterator<Item = &str> {
        self.body().map(move |row| row.cell(at)).filter(|text| !cell::is_blank(text))
    }

    pub fn date_order(&self) -> OrderSign {
        self.place_of(Column::Birth).map(|at| OrderSign::of(self.samples(at))).unwrap_or_default()
    }

    /// Whether some ages come from a year alone.
    pub fn has_bare_years(&self) -> bool {
        self.place_of(Column::Birth).is_some_and(|at| self.samples(at).any(birth::is_a_year))
    }

    /// A list with the cards' totals came from this app, so its names and numbers are exact.
    pub(super) fn is_an_export(&self) -> bool {
        self.place_of(Column::Total).is_some()
    }

    /// Whether the numbers are surely shirts, and no ranks, goals or ages.
    pub(super) fn has_sure_numbers(&self) -> bool {
        let heading = self.header.as_ref().and_then(|header| self.cell(header, Column::Number));
        self.is_an_export() || heading.is_some_and(says_shirts)
    }

    /// Puts one under the other the lists that stand side by side under the same headings.
    fn stack_lists(&mut self) {
        let Some(header) = self.header.clone() else { return };
        let Some(first) = header.cells.iter().position(|text| !text.is_empty()) else { return };
        let again = header.cells[first + 1..].iter().position(|text| *text == header.cells[first]);
        let Some(width) = again.map(|gap| gap + 1) else { return };
        if !header.cells.iter().zip(&header.cells[width..]).skip(first).all(|(a, b)| a == b) {
            return;
        }
        let mut number = self.rows.last().map_or(0, |row| row.number);
        let mut moved = Vec::new();
        for row in self.rows.iter_mut().filter(|row| row.number >= header.number) {
            let beside = row.cells.split_off(row.cells.len().min(first + width));
            if row.number == header.number {
                self.header = Some(row.clone());
                continue;
            }
            for cells in beside.chunks(width).filter(|cells| cells.iter().any(|it| !it.is_empty()))
            {
                number += 1;
                let cells = [&vec![String::new(); first], cells].concat();
                moved.push(Row { number, cells, ..Row::default() });
            }
        }
        self.rows.extend(moved);
    }

    /// The cells of a row that are in an ignored column with no heading.
    pub(super) fn unused_text(&self, row: &Row) -> String {
        let has_heading =
            |at| self.header.as_ref().is_some_and(|header| !header.cell(at).is_empty());
        let unused =
            (0..self.columns.len()).filter(|at| self.columns[*at].is_none() && !has_heading(*at));
        let texts = unused.map(|at| row.cell(at)).filter(|text| !cell::is_blank(text));
        texts.collect::<Vec<_>>().join(" · ")
    }

    /// A row's name without its middle names, if it then fits on a card.
    pub fn short_name(&self, row: &Row) -> Option<Name> {
        let name = self.name_in(row);
        let given = self
            .cell(row, Column::FirstName)
            .filter(|given| **given != name && name.starts_with(given));
        names::shortened(&name, given)
    }

    /// First name first.
    pub(super) fn name_in(&self, row: &Row) -> String {
        let is_exact = self.is_an_export();
        let part = |column| {
            let text = self.cell(row, column).filter(|text| !cell::is_blank(text))?;
            Some(cell::unguarded(if is_exact { text } else { cell::without_rank(text) }))
        };
        let parts = match [Column::FirstName, Column::Name, Column::LastName].map(part) {
            [Some(first), Some(whole), _]
                if whole.contains(first) && whole.split(' ').count() > first.split(' ').count() =>
            {
                [None, Some(whole), None]
            }
            [first @ Some(_), Some(_), last @ Some(_)] => [first, None, last],
            [None, Some(whole), None] if !is_exact => return names::first_name_first(whole),
            parts => parts,
        };
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// It also drops a byte order mark.
fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Excel's `sep=` line says it. Otherwise it gives the most headings or, with none, the most cells.
fn separator_of(text: &str) -> u8 {
    let declared =
        text.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let merit = |separator: &u8| {
        let top: Vec<_> = rows(text, *separator).take(TOP_ROWS).collect();
        let split =
            top.iter().filter(|row| !row.as_ref().is_ok_and(|row| row.cells.len() == 1)).count();
        let top: Vec<Row> = top.into_iter().flatten().collect();
        (find_header(&top).map_or(0, |(_, known)| known), split)
    };
    let likeliest = || b"|,;\t".iter().copied().max_by_key(merit).unwrap_or(b',');
    declared.filter(|mark| b",;\t|".contains(mark)).unwrap_or_else(likeliest)
}

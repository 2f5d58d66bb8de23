//! A list's rows, what each column holds, and which rows are not players.

use std::collections::HashMap;

use super::csv::rows;
use super::guess::{TOP_ROWS, find_header, guess_columns};
use super::message::split_message;
use super::{Column, MAX_ROWS, OrderSign, RosterError, Row, birth, cell, check_roster_start};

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
    Repeat {
        of_row: usize,
    },
}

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
}

impl Spreadsheet {
    pub fn read(text: &str) -> Result<Self, RosterError> {
        let start: String = text.chars().take(1000).collect();
        check_roster_start(&start, u32::try_from(text.len()).unwrap_or(u32::MAX).into())?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let separator = separator_of(&text);
        // A few more than the limit leave room for a title, a header and a total.
        let rows: Vec<Row> =
            rows(&text, separator).take(MAX_ROWS + 2 * TOP_ROWS).collect::<Result<_, _>>()?;
        let header = find_header(&rows).map(|(at, _)| rows[at].clone());
        let mut table = Self { header, rows, ..Self::default() };
        if table.header.is_none() {
            split_message(&mut table);
        }
        guess_columns(&mut table, separator == b',' && text.contains(", "));
        table.check_for_swallowed_rows(separator.into())?;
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
        let has_headings = |table: Self| {
            table.header.is_some_and(|row| Column::under(&row.cells).iter().any(Option::is_some))
        };
        Self::read(start).map_or_else(|error| error == RosterError::Workbook, has_headings)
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

    /// First name first.
    pub(super) fn name_in(&self, row: &Row) -> String {
        // A list with totals is an export, whose names are exact.
        let is_exact = self.place_of(Column::Total).is_some();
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
            parts => parts,
        };
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// For each row, why it is not a player.
    pub fn omissions(&self) -> Vec<Option<Omission>> {
        let mut first_seen = HashMap::new();
        let omission = |row: &Row| {
            self.kind_of(row).or_else(|| {
                let of_row =
                    *first_seen.entry(row.cells.join("\0").to_lowercase()).or_insert(row.number);
                (of_row != row.number).then_some(Omission::Repeat { of_row })
            })
        };
        self.rows.iter().map(omission).collect()
    }

    fn kind_of(&self, row: &Row) -> Option<Omission> {
        let has = |column| {
            self.cell(row, column)
                .is_some_and(|text| !cell::is_blank(text) && !cell::is_total(text))
        };
        let is_alone = row.cells.iter().filter(|text| !cell::is_blank(text)).count() <= 1;
        let name = self.name_in(row);
        Some(match &self.header {
            Some(header) if header.cells == row.cells => Omission::Headings,
            Some(header) if row.number < header.number => Omission::Title,
            _ if has(Column::Position) && !is_alone => return None,
            // What a pasted message leaves around a list, such as a rule or a fence.
            _ if row.text().starts_with("sep=") || !row.text().contains(char::is_alphanumeric) => {
                Omission::Section
            }
            _ if cell::is_total(&name) => Omission::Total,
            _ if name.is_empty() && row.cells.iter().any(|text| cell::is_total(text)) => {
                Omission::Total
            }
            _ if is_alone
                && cell::is_a_section(if name.is_empty() {
                    &row.cells[row.cells.len() - 1]
                } else {
                    &name
                }) =>
            {
                Omission::Section
            }
            // A child whose name was forgotten has an age. Figures alone are a sum, or a row that waits.
            _ if name.is_empty() && (is_alone || !(has(Column::Age) || has(Column::Birth))) => {
                Omission::Nameless
            }
            _ => return None,
        })
    }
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

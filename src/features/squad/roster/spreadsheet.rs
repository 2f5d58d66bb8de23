//! From text to rows of cells, and back.

use csv::{QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};

use super::{Column, cell};
use crate::rules::player::TOTAL_BOUNDS;
use crate::storage::BACKUP_FORMAT;

pub const MAX_FILE_MB: u32 = 2;
pub const MAX_ROWS: usize = 2000;
pub const MAX_COLUMNS: usize = 200;
/// The header is looked for in this many rows.
const TOP_ROWS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("the browser could not open the file")]
    Unreadable,
    #[error("the file is a workbook")]
    Workbook,
    #[error("the file is a backup")]
    Backup,
    #[error("the file is not text")]
    NotText,
    #[error("the file is over {MAX_FILE_MB} MB")]
    TooLarge,
    #[error("there are over {MAX_ROWS} rows")]
    TooManyRows,
    #[error("there are over {MAX_COLUMNS} columns")]
    TooManyColumns,
    #[error("a quotation mark in row {row} is never closed")]
    OpenQuote { row: usize },
    #[error("there are no rows")]
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As the spreadsheet numbers it.
    pub number: usize,
    cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spreadsheet {
    pub header: Option<Row>,
    /// What each column is read as. `None` is ignored.
    pub columns: Vec<Option<Column>>,
    /// Those under the header that are not empty.
    pub rows: Vec<Row>,
}

/// Turns down a file from its first characters and its size.
pub fn check_roster_start(start: &str, bytes: f64) -> Result<(), RosterError> {
    // A zip (xlsx, ods, numbers), an old xls as Windows-1252 reads it, or one saved as markup.
    let workbooks = ["PK\u{3}\u{4}", "ÐÏ\u{11}à", "<?xml", "<html", "<!DOCTYPE"];
    match start.trim_start() {
        start if workbooks.iter().any(|mark| start.starts_with(mark)) => Err(RosterError::Workbook),
        start if start.starts_with('{') && start.contains(BACKUP_FORMAT) => {
            Err(RosterError::Backup)
        }
        start if start.starts_with("%PDF") || start.contains('\0') => Err(RosterError::NotText),
        _ if bytes > f64::from(MAX_FILE_MB) * 1e6 => Err(RosterError::TooLarge),
        _ => Ok(()),
    }
}

impl Spreadsheet {
    pub fn read(text: &str) -> Result<Self, RosterError> {
        let start: String = text.chars().take(1000).collect();
        check_roster_start(&start, u32::try_from(text.len()).unwrap_or(u32::MAX).into())?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        // The right separator gives the most headings or, with none, the most cells.
        let merit = |separator: &u8| {
            let top: Vec<_> = rows(&text, *separator).take(TOP_ROWS).collect();
            let split = top
                .iter()
                .filter(|row| !row.as_ref().is_ok_and(|row| row.cells.len() == 1))
                .count();
            let top: Vec<Row> = top.into_iter().flatten().collect();
            (find_header(&top).map(|(_, known)| known), split)
        };
        let separator = b",;\t".iter().copied().max_by_key(merit).unwrap_or(b',');
        // A few more than the limit leave room for a title, a header and a total.
        let mut rows: Vec<Row> =
            rows(&text, separator).take(MAX_ROWS + 2 * TOP_ROWS).collect::<Result<_, _>>()?;
        let header = find_header(&rows).and_then(|(at, _)| rows.drain(..=at).next_back());
        let width = rows.iter().chain(&header).map(|row| row.cells.len()).max().unwrap_or(0);
        let mut columns = header.as_ref().map(|row| Column::under(&row.cells)).unwrap_or_default();
        columns.resize(width, None);
        let mut table = Self { header, columns, rows };
        table.guess_from_cells();
        match table.rows.iter().filter(|row| table.is_a_player(row)).count() {
            _ if table.rows.is_empty() => Err(RosterError::Empty),
            players if players > MAX_ROWS || table.rows.len() >= MAX_ROWS + TOP_ROWS => {
                Err(RosterError::TooManyRows)
            }
            _ => Ok(table),
        }
    }

    /// Whether a file that starts like this is a workbook, or has a roster's headings.
    pub fn looks_like_one(start: &str) -> bool {
        Self::read(start)
            .map_or_else(|error| error == RosterError::Workbook, |table| table.header.is_some())
    }

    /// Reads a column as something else. Another column that was read as that is then ignored.
    pub fn set_column(&mut self, at: usize, column: Option<Column>) {
        for (index, read_as) in self.columns.iter_mut().enumerate() {
            if index == at {
                *read_as = column;
            } else if *read_as == column {
                *read_as = None;
            }
        }
    }

    /// `None` if no column is read as `column`.
    pub fn cell<'a>(&self, row: &'a Row, column: Column) -> Option<&'a str> {
        Some(row.cell(self.columns.iter().position(|each| *each == Some(column))?))
    }

    pub fn row(&self, number: usize) -> Option<&Row> {
        self.rows.get(self.rows.binary_search_by_key(&number, |row| row.number).ok()?)
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().flatten().any(|column| column.is_name())
    }

    /// The cells of a column that hold something.
    pub fn samples(&self, at: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(at)).filter(|text| !cell::is_blank(text))
    }

    /// First name first.
    pub(super) fn name_in(&self, row: &Row) -> String {
        let part =
            |column| self.cell(row, column).filter(|text| !cell::is_blank(text)).map(cell::name);
        let parts = match [Column::FirstName, Column::Name, Column::LastName].map(part) {
            [Some(_), whole @ Some(_), Some(_)] => [None, whole, None],
            [Some(first), Some(whole), None]
                if whole.split(' ').any(|word| word == first) && whole != first =>
            {
                [None, Some(whole), None]
            }
            parts => parts,
        };
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// False for a total, a heading, a note, or a row with nothing in the columns that are read.
    pub fn is_a_player(&self, row: &Row) -> bool {
        let has = |column| {
            self.cell(row, column)
                .is_some_and(|text| !cell::is_blank(text) && !cell::is_total(text))
        };
        let name = self.name_in(row);
        if self.header.as_ref().is_some_and(|header| header.cells == row.cells) {
            return false;
        }
        if has(Column::Position) && self.columns.len() > 1 && row.cells.len() > 1 {
            return true;
        }
        // What a pasted message leaves around a list, such as a rule or a fence.
        if row.cells.len() == 1
            && row.cell(0).chars().all(|c| matches!(c, '`' | '*' | '_' | '=' | '-'))
        {
            return false;
        }
        let filled = row.cells.iter().filter(|text| !cell::is_blank(text)).count();
        let is_alone = filled == 1 && self.columns.len() > 1;
        let is_heading = is_alone
            && (name.starts_with('#')
                || name.contains([':', '/'])
                || (name.len() > 4 && cell::position(&name).is_some() && !name.contains(' ')));
        if name.is_empty() {
            // A number alone is a row that waits for a player, and figures alone are their sum.
            has(Column::Age) && !is_alone && !row.cells.iter().any(|text| cell::is_total(text))
        } else {
            !is_heading && !cell::is_total(&name)
        }
    }

    /// Settles what the headings left open.
    fn guess_from_cells(&mut self) {
        let mostly = |table: &Self, at, test: &dyn Fn(&str) -> bool| {
            let fitting = table.samples(at).take(TOP_ROWS).filter(|text| test(text)).count();
            2 * fitting > table.samples(at).take(TOP_ROWS).count()
        };
        let is_word = |text: &str| {
            text.chars().any(char::is_alphabetic) && !cell::name(text).starts_with(char::is_numeric)
        };
        for at in 0..self.columns.len() {
            let heading = self.header.as_ref().map_or("", |header| header.cell(at));
            self.columns[at] = match self.columns[at] {
                // "Total" may as well be goals and assists together.
                Some(Column::Total) if !cell::is_one_of(heading, "budget") => {
                    mostly(self, at, &|text| cell::number(text, TOTAL_BOUNDS).is_ok())
                        .then_some(Column::Total)
                }
                None if !self.columns.contains(&Some(Column::Position))
                    && mostly(self, at, &|text| {
                        is_word(text) && text.len() > 1 && cell::position(text).is_some()
                    }) =>
                {
                    Some(Column::Position)
                }
                None if !self.has_names() && mostly(self, at, &is_word) => Some(Column::Name),
                guessed => guessed,
            };
        }
    }
}

/// The rows that hold something, without the empty cells at their ends.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, RosterError>> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut number = 0;
    let numbered = reader.into_records().map_while(Result::ok).map(move |record| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = record
            .position()
            .and_then(|at| text.get(usize::try_from(at.byte()).ok()?..))
            .unwrap_or("");
        let rest = start.trim_start_matches('\n');
        number += 1 + start.len() - rest.len();
        // It also lets a quotation that is never closed swallow the rest of the file.
        let last = record.iter().next_back().unwrap_or_default();
        if last.trim().contains('\n') && rest.ends_with(last) && !rest.trim_end().ends_with('"') {
            return Err(RosterError::OpenQuote { row: number });
        }
        let width = record
            .iter()
            .enumerate()
            .filter(|(_, text)| !text.trim().is_empty())
            .last()
            .map_or(0, |(at, _)| at + 1);
        if width > MAX_COLUMNS {
            return Err(RosterError::TooManyColumns);
        }
        Ok(Row {
            number,
            cells: record.iter().take(width).map(|text| text.trim().to_owned()).collect(),
        })
    });
    numbered.filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}

/// The first of the top rows with the most headings, and how many it has.
fn find_header(rows: &[Row]) -> Option<(usize, usize)> {
    let known = |row: &Row| {
        let columns: Vec<Column> = Column::under(&row.cells).into_iter().flatten().collect();
        // A player's row has figures, and may have a "G" or an "A".
        let has_figures =
            row.cells.iter().any(|text| text.parse::<u16>().is_ok_and(|value| value < 100));
        let is_header =
            columns.iter().any(|column| column.is_name()) || (columns.len() > 1 && !has_figures);
        is_header.then_some(columns.len())
    };
    let headers =
        rows.iter().take(TOP_ROWS).enumerate().filter_map(|(at, row)| Some((at, known(row)?)));
    headers.rev().max_by_key(|(_, known)| *known)
}

/// A CSV file. Its byte order mark is what tells Excel that it is UTF-8.
pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        // Writing to memory cannot fail.
        _ = writer.write_record(&row);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

//! From text to rows of cells, and back.

use csv::ReaderBuilder;

use crate::storage::BACKUP_FORMAT;

pub const MAX_FILE_MB: u32 = 2;
pub const MAX_ROWS: usize = 2000;
pub const MAX_COLUMNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("the browser could not open the file")]
    Unreadable,
    #[error("the file is a workbook, and could not be read as one")]
    Workbook,
    #[error("the workbook has a password")]
    LockedWorkbook,
    #[error("the workbook is too large")]
    LargeWorkbook,
    #[error("the workbook's reader could not be downloaded")]
    NoReader,
    #[error("only spaces separate the columns")]
    Unseparated,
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// As the spreadsheet numbers it.
    pub number: usize,
    pub(super) cells: Vec<String>,
    /// The line as it was typed, if the cells were made from it.
    pub(super) line: Option<String>,
    /// Whether the line starts with a bullet or a number.
    pub(super) has_marker: bool,
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }

    /// The cells that hold something, for a person to read.
    pub fn text(&self) -> String {
        if let Some(line) = &self.line {
            return line.clone();
        }
        self.cells.iter().filter(|text| !text.is_empty()).cloned().collect::<Vec<_>>().join(" · ")
    }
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

/// The rows that hold something, without the empty cells at their ends.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, RosterError>> {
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
        // It also lets a stray quotation mark swallow the lines down to the next one, or to the end.
        let is_glued = |cell: &str| {
            let is_closed = || rest.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            cell.trim().contains('\n') && !is_closed()
        };
        if record.iter().any(is_glued) {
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
            ..Row::default()
        })
    });
    numbered.filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}

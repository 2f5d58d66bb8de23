//! From an `.xlsx`, `.xls` or `.ods` file to the text of its sheets.

mod size;

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{
    Data, Ods, OdsError, Reader, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::guess::TOP_ROWS;
use super::{Column, MAX_COLUMNS, MAX_ROWS, RosterError, Spreadsheet};
use crate::rules::spreadsheet::write_csv;

/// The most that a workbook may weigh, packed or unpacked.
pub const MAX_WORKBOOK_MB: u32 = 20;
const MAX_BYTES: u64 = MAX_WORKBOOK_MB as u64 * 1_000_000;
/// calamine holds an `.xls` or `.ods` as full grids, with the empty cells between the others.
const MAX_GRID_CELLS: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Sheet {
    pub name: String,
    /// Its cells, separated by tabs.
    pub text: String,
}

type Bytes<'a> = Cursor<&'a [u8]>;

/// The sheets that are visible and hold something.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, RosterError> {
    let file = Cursor::new(bytes);
    let Ok(mut archive) = ZipArchive::new(file.clone()) else {
        // An `.xlsx` with a password has the container of an `.xls`, and is no zip.
        if let Err(XlsxError::Password) = Xlsx::new(file.clone()) {
            return Err(RosterError::LockedWorkbook);
        }
        return read_xls(file);
    };
    size::check_unpacked(&mut archive)?;
    if let Ok(content) = archive.by_name("content.xml") {
        size::check_repeats(content)?;
        return read_ods(file);
    }
    read_xlsx(file)
}

/// The first sheet with headings over some names. Failing that, the first that can be read.
pub fn first_list(sheets: &[Sheet]) -> Option<usize> {
    let merit = |sheet: &Sheet| {
        let table = Spreadsheet::read(&sheet.text).ok()?;
        let headings = table.header.as_ref().map(|header| Column::under(&header.cells));
        let has_headings = headings.iter().flatten().flatten().any(|column| column.is_name());
        let children = table.omissions().iter().filter(|omission| omission.is_none()).count();
        Some((has_headings && children > 0, children > 1))
    };
    sheets.iter().enumerate().rev().max_by_key(|(_, sheet)| merit(sheet)).map(|(index, _)| index)
}

fn read_xlsx(file: Bytes) -> Result<Vec<Sheet>, RosterError> {
    let mut workbook = Xlsx::new(file).or(Err(RosterError::Workbook))?;
    let mut sheets = Sheets::default();
    for name in visible_sheets(&workbook) {
        // Cell by cell, so that one far from the others costs no memory.
        let mut cells = workbook.worksheet_cells_reader(&name).or(Err(RosterError::Workbook))?;
        while let Some(cell) = cells.next_cell().or(Err(RosterError::Workbook))? {
            let (row, column) = cell.get_position();
            sheets.add_cell(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        sheets.end_sheet(name);
    }
    Ok(sheets.done)
}

fn read_xls(file: Bytes) -> Result<Vec<Sheet>, RosterError> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_GRID_CELLS as usize;
    match Xls::new_with_options(file, options) {
        Ok(workbook) => read_grids(workbook),
        Err(XlsError::Password) => Err(RosterError::LockedWorkbook),
        Err(XlsError::CellLimitExceeded { .. }) => Err(RosterError::LargeWorkbook),
        Err(_) => Err(RosterError::Workbook),
    }
}

fn read_ods(file: Bytes) -> Result<Vec<Sheet>, RosterError> {
    match Ods::new(file) {
        Ok(workbook) => read_grids(workbook),
        Err(OdsError::Password) => Err(RosterError::LockedWorkbook),
        Err(_) => Err(RosterError::Workbook),
    }
}

fn read_grids<'a>(mut workbook: impl Reader<Bytes<'a>>) -> Result<Vec<Sheet>, RosterError> {
    let mut sheets = Sheets::default();
    for name in visible_sheets(&workbook) {
        let grid = workbook.worksheet_range(&name).or(Err(RosterError::Workbook))?;
        let (top, left) = grid.start().unwrap_or_default();
        for (row, column, value) in grid.used_cells() {
            sheets.add_cell(top as usize + row, left as usize + column, value)?;
        }
        sheets.end_sheet(name);
    }
    Ok(sheets.done)
}

fn visible_sheets<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    };
    workbook.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Collects cells into sheets.
#[derive(Default)]
struct Sheets {
    done: Vec<Sheet>,
    /// The rows of the sheet that is being read, by their number from 0.
    rows: BTreeMap<usize, Vec<String>>,
    /// The size of all the text so far. A workbook may use one long text in any number of cells.
    bytes: u64,
}

impl Sheets {
    /// A sheet keeps a little more than a list may hold, which is enough for it to be refused.
    fn add_cell(&mut self, row: usize, column: usize, value: &Data) -> Result<(), RosterError> {
        let text = text_of(value);
        if text.is_empty() || self.rows.len() > MAX_ROWS + TOP_ROWS {
            return Ok(());
        }
        let column = column.min(MAX_COLUMNS);
        let cells = self.rows.entry(row).or_default();
        let width = cells.len().max(column + 1);
        self.bytes += (text.len() + (width - cells.len()) * size_of::<String>()) as u64;
        if self.bytes > MAX_BYTES {
            return Err(RosterError::LargeWorkbook);
        }
        cells.resize(width, String::new());
        cells[column] = text;
        Ok(())
    }

    fn end_sheet(&mut self, name: String) {
        let mut lines = Vec::new();
        for (row, cells) in std::mem::take(&mut self.rows) {
            // Empty lines keep the sheet's row numbers, as far down as a list can go.
            lines.resize(row.min(2 * MAX_ROWS).max(lines.len()), vec![String::new()]);
            lines.push(cells);
        }
        if !lines.is_empty() {
            self.done.push(Sheet { name, text: write_csv(lines, b'\t') });
        }
    }
}

fn text_of(value: &Data) -> String {
    match value {
        Data::Error(_) => String::new(),
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        value => value.to_string().replace(['\n', '\r', '\t'], " "),
    }
}

//! Measures a workbook before it is opened: a small file can unpack to more than a phone holds.

use std::io::{self, BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{Bytes, MAX_BYTES, MAX_GRID_CELLS, RosterError};

/// Unpacks into nothing, up to the limit. The sizes that a zip declares may be false.
pub(super) fn check_unpacked(archive: &mut ZipArchive<Bytes>) -> Result<(), RosterError> {
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(RosterError::Workbook))?;
        let bytes = io::copy(&mut part.take(room + 1), &mut io::sink());
        room = room
            .checked_sub(bytes.or(Err(RosterError::Workbook))?)
            .ok_or(RosterError::LargeWorkbook)?;
    }
    Ok(())
}

/// An `.ods` writes equal rows and cells once, with a count. This adds up what they expand to.
pub(super) fn check_repeats(content: impl Read) -> Result<(), RosterError> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut size = Expansion::default();
    loop {
        let start = reader.buffer_position();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(element)) => size.enter(&element),
            // calamine says whether what is no XML is damaged or locked.
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        size.add_bytes(reader.buffer_position() - start);
        if size.bytes > MAX_BYTES || size.cells() > MAX_GRID_CELLS.into() {
            return Err(RosterError::LargeWorkbook);
        }
        buffer.clear();
    }
}

#[derive(Default)]
struct Expansion {
    bytes: u64,
    cells_of_earlier_sheets: u64,
    /// The rows and columns so far, with the row and the cell that are being read.
    rows: u64,
    columns: u64,
    row_repeats: u64,
    /// How many times the cell that is being read is copied. 0 if it is empty.
    copies: u64,
    /// The size of this sheet's grid, up to its last cell with a value.
    height: u64,
    width: u64,
}

impl Expansion {
    fn enter(&mut self, element: &BytesStart) {
        let attribute = |name: &str| element.try_get_attribute(name).ok().flatten();
        let count = |name| attribute(name).and_then(|it| it.value.parse::<u64>().ok()).unwrap_or(1);
        match element.name().as_ref() {
            "table:table" => {
                let cells_of_earlier_sheets = self.cells();
                *self = Self { bytes: self.bytes, cells_of_earlier_sheets, ..Self::default() };
            }
            "table:table-row" => {
                self.row_repeats = count("table:number-rows-repeated");
                self.rows = self.rows.saturating_add(self.row_repeats);
                self.columns = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = count("table:number-columns-repeated");
                self.columns = self.columns.saturating_add(repeats);
                self.copies = 0;
                if attribute("office:value-type").or_else(|| attribute("table:formula")).is_some() {
                    self.copies = repeats.saturating_mul(self.row_repeats);
                    self.height = self.rows;
                    self.width = self.width.max(self.columns);
                }
            }
            "text:s" => self.add_bytes(count("text:c")),
            _ => {}
        }
    }

    fn add_bytes(&mut self, bytes: u64) {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(self.copies));
    }

    fn cells(&self) -> u64 {
        self.height.saturating_mul(self.width).saturating_add(self.cells_of_earlier_sheets)
    }
}

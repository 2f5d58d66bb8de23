//! `.xlsx`, `.xls` and `.ods` files.

use std::io::{Cursor, Read, Write};

use proptest::prelude::*;
use sur_cent::features::squad::roster::RosterError;
use sur_cent::features::squad::roster::workbook::{self, first_list};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::lists::names;
use super::roster::read;
use crate::support::seeded;

const FORMATS: [&str; 3] = ["workbook.xlsx", "workbook.xls", "workbook.ods"];

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/rosters/{name}")).unwrap()
}

/// A zipped sample with one text replaced inside it.
fn edited(name: &str, from: &str, to: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(sample(name))).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).unwrap();
        let mut text = String::new();
        part.read_to_string(&mut text).unwrap();
        copy.start_file(part.name().unwrap(), SimpleFileOptions::default()).unwrap();
        copy.write_all(text.replace(from, to).as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn each_format_gives_dates_as_ages_and_formulas_as_values() {
    let clean =
        read("Name,Age,No,Goals\nMaël TESSIER,10,1,0\nInaya BRUN,10,7,5\nOscar VIDAL,9,10,2");
    for name in FORMATS {
        let sheets = workbook::read(&sample(name)).unwrap();
        assert_eq!(read(&sheets[0].text), clean, "{name}");
    }
}

#[test]
fn the_first_sheet_with_a_list_opens_and_hidden_or_empty_ones_are_not_offered() {
    let sheets = workbook::read(&sample("sheets.xlsx")).unwrap();
    let titles: Vec<_> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    assert_eq!((titles, first_list(&sheets)), (vec!["Lisez-moi", "U9", "U11"], Some(1)));
    assert_eq!(names(&sheets[1].text), ["Alba Rey", "Nino Perret"]);
}

#[test]
fn a_locked_damaged_or_oversized_workbook_says_which() {
    let repeated = "<table:table-row table:number-rows-repeated=\"1000000\">";
    for (bytes, error) in [
        (sample("locked.xlsx"), RosterError::LockedWorkbook),
        (sample("workbook.xlsx")[..3000].to_vec(), RosterError::Workbook),
        (sample("workbook.xls")[..600].to_vec(), RosterError::Workbook),
        (sample("unpacks-to-100-mb.xlsx"), RosterError::LargeWorkbook),
        (edited("workbook.ods", "<table:table-row>", repeated), RosterError::LargeWorkbook),
    ] {
        assert_eq!(workbook::read(&bytes), Err(error));
    }
}

#[test]
fn a_cell_in_the_last_row_is_read_without_the_grid_above_it() {
    let sheets = workbook::read(&edited("workbook.xlsx", "r=\"E6\"", "r=\"Z1048576\"")).unwrap();
    assert!(sheets[0].text.len() < 20_000);
    assert_eq!(names(&sheets[0].text), ["Maël TESSIER", "Inaya BRUN", "Oscar VIDAL"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..seeded() })]

    #[test]
    fn no_damaged_byte_panics_the_reader(format in 0..3_usize, place: prop::sample::Index, byte: u8) {
        let mut bytes = sample(FORMATS[format]);
        let place = place.index(bytes.len());
        bytes[place] = byte;
        if let Ok(sheets) = workbook::read(&bytes) {
            prop_assert_eq!(first_list(&sheets).is_some(), !sheets.is_empty());
        }
    }
}

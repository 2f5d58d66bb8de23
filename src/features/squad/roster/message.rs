//! Lists that were typed in a message, and have no columns of their own.

use super::{Column, Row, Spreadsheet, cell};

/// Fewer may be one child's first and last names.
const NAMES_ON_A_LINE: usize = 3;

/// Gives a row to each name of "Léo, Zoé, Tom", and a column to the numbers of "7 Zoé Varin".
pub(super) fn split_message(table: &mut Spreadsheet) {
    let is_a_name =
        |text: &String| text.starts_with(char::is_alphabetic) && cell::position(text).is_none();
    if let [line] = &table.rows[..]
        && line.cells.len() >= NAMES_ON_A_LINE
        && line.cells.iter().all(is_a_name)
    {
        let row = |(number, name): (usize, &String)| Row { number, cells: vec![name.clone()] };
        table.rows = (line.number..).zip(&line.cells).map(row).collect();
    }
    let numbered = table.rows.iter().filter(|row| number_and_name(row).is_some()).count();
    if 2 * numbered > table.rows.len() && table.rows.iter().all(|row| row.cells.len() == 1) {
        for row in &mut table.rows {
            let (number, name) = number_and_name(row).unwrap_or(("", row.cell(0)));
            row.cells = vec![number.to_owned(), name.to_owned()];
        }
        table.columns = vec![Some(Column::Number), Some(Column::Name)];
    }
}

fn number_and_name(row: &Row) -> Option<(&str, &str)> {
    let (number, name) = row.cell(0).split_once(' ')?;
    let name = name.trim_start_matches([' ', '-', '–', ':']);
    let is_a_number = number.trim_start_matches('#').parse::<u8>().is_ok();
    (is_a_number && name.starts_with(char::is_alphabetic) && !cell::is_total(row.cell(0)))
        .then_some((number, name))
}

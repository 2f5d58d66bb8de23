//! Writes files for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Whether a spreadsheet would run this text as a formula.
pub fn is_a_formula(text: &str) -> bool {
    text.starts_with(|c| "=+-@＝＋－＠".contains(c))
}

/// A CSV file. Its byte order mark is what tells Excel that it is UTF-8.
pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        // Writing to memory cannot fail.
        _ = writer.write_record(&row);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

//! Which encoding a picked file is in. The browser does the decoding.

/// The `TextDecoder` label for a file that starts with these bytes. JSON starts with an ASCII
/// character, so UTF-16 shows even without a byte order mark.
///
/// `None` means UTF-8 or, if the file is not valid UTF-8, Windows-1252.
pub fn label(start: &[u8]) -> Option<&'static str> {
    match start {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Some("utf-16le"),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Some("utf-16be"),
        [0xef, 0xbb, ..] => Some("utf-8"),
        _ => None,
    }
}

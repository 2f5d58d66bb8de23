//! Digits on keyboards that need Shift for them.

/// The unshifted top row, from the 0 key to the 9 key: French PCs, then Macs and Belgian PCs.
const AZERTY_ROWS: [&str; 2] = ["à&é\"'(-è_ç", "à&é\"'(§è!ç"];

/// The digit printed on a key of the AZERTY top row that was pressed without Shift. `key` and
/// `code` are those of a keyboard event.
///
/// ```
/// use sur_cent::rules::keyboard::azerty_digit;
///
/// assert_eq!(azerty_digit("§", "Digit6"), Some('6'));
/// assert_eq!(azerty_digit("!", "Digit1"), None);
/// ```
pub fn azerty_digit(key: &str, code: &str) -> Option<char> {
    let digit = code.strip_prefix("Digit")?.chars().next()?;
    let place = digit.to_digit(10)? as usize;
    let mut unshifted = AZERTY_ROWS.iter().filter_map(|row| row.chars().nth(place));
    unshifted.any(|symbol| key.starts_with(symbol)).then_some(digit)
}

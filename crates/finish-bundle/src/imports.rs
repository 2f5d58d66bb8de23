//! Gives the wasm's imports short names. wasm-bindgen ends each with a hash, in both the wasm and
//! its JavaScript glue, and hashes do not compress: they come to 7 kB gzip.

const HEADER_LENGTH: usize = 8;
const IMPORT_SECTION: u8 = 2;
const FUNCTION: u8 = 0;

/// The wasm and its glue, renamed alike. `None` if either is not what wasm-bindgen writes today.
pub fn shorten(wasm: &[u8], glue: &str) -> Option<(Vec<u8>, String)> {
    let (header, mut rest) = wasm.split_at_checked(HEADER_LENGTH)?;
    let (mut shortened, mut glue) = (header.to_vec(), glue.to_owned());
    while let Some((&id, after)) = rest.split_first() {
        rest = after;
        let section = take_sized(&mut rest)?;
        shortened.push(id);
        if id == IMPORT_SECTION {
            push_sized(&mut shortened, &rename_all(section, &mut glue)?);
        } else {
            push_sized(&mut shortened, section);
        }
    }
    Some((shortened, glue))
}

fn rename_all(mut section: &[u8], glue: &mut String) -> Option<Vec<u8>> {
    let mut renamed = Vec::new();
    let count = take_number(&mut section)?;
    push_number(&mut renamed, count);
    for index in 0..count {
        push_sized(&mut renamed, take_sized(&mut section)?);
        let definition = format!("{}: function", str::from_utf8(take_sized(&mut section)?).ok()?);
        (glue.matches(&definition).count() == 1).then_some(())?;
        *glue = glue.replace(&definition, &format!("{index}: function"));
        push_sized(&mut renamed, index.to_string().as_bytes());
        section = section.strip_prefix(&[FUNCTION])?;
        renamed.push(FUNCTION);
        push_number(&mut renamed, take_number(&mut section)?);
    }
    Some(renamed)
}

/// Numbers are in LEB128: seven bits to a byte, lowest first.
fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let (digits, rest) = bytes.split_at(bytes.iter().position(|byte| *byte < 0x80)? + 1);
    *bytes = rest;
    Some(digits.iter().rfold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
}

fn push_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number.to_le_bytes()[0] | 0x80);
        number >>= 7;
    }
    bytes.push(number.to_le_bytes()[0]);
}

fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)?;
    bytes.split_off(..length)
}

fn push_sized(bytes: &mut Vec<u8>, content: &[u8]) {
    push_number(bytes, content.len());
    bytes.extend_from_slice(content);
}

#[test]
fn both_sides_are_renamed_or_neither() {
    let wasm = b"\0asm\x01\0\0\0\x02\x0a\x01\x01m\x04long\0\x05\x00\x02\x01x";
    let (shortened, glue) = shorten(wasm, "{ long: function() {} }").unwrap();
    assert_eq!(shortened, b"\0asm\x01\0\0\0\x02\x07\x01\x01m\x010\0\x05\x00\x02\x01x");
    assert_eq!(glue, "{ 0: function() {} }");
    assert_eq!(shorten(wasm, "{ other: function() {} }"), None);
}

//! The code in a link: a version digit, then a checksum and the content in base 32.
//!
//! The checksum also seeds a stream that masks the content, so that a secret cannot be read from a
//! link or found by comparing two links. The mask is obfuscation, not encryption.

use base32::Alphabet::Crockford;

use super::CRC_32;
use crate::rules::colour::Colour;
use crate::rules::dice::Dice;
use crate::rules::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is cut, altered, or against the rules")]
    Damaged,
    #[error("the link is altered, or from a newer version")]
    UnknownVersion,
}

/// `kind` is checksummed and not sent, so one kind of link never opens as another.
pub fn seal(version: u8, kind: u8, content: &[u8]) -> String {
    let digit = b'0' + version;
    let checksum = CRC_32.checksum(&[&[digit, kind], content].concat());
    let bytes = [&checksum.to_be_bytes()[..], &masked(content, checksum)].concat();
    // A code has only letters and digits, since messengers trim or restyle `-` and `_`.
    format!("{version}{}", base32::encode(Crockford, &bytes).to_ascii_lowercase())
}

/// Decodes a link's code into its version, which is at most `highest`, and its content.
pub fn unseal(highest: u8, kind: u8, code: &str) -> Result<(u8, Content), LinkError> {
    let [digit @ b'1'..=b'9', ..] = code.as_bytes() else {
        return Err(LinkError::Damaged);
    };
    let version = digit - b'0';
    if version > highest {
        return Err(LinkError::UnknownVersion);
    }
    let bytes = base32::decode(Crockford, &code[1..]).ok_or(LinkError::Damaged)?;
    let (checksum, rest) = bytes.split_first_chunk().ok_or(LinkError::Damaged)?;
    let content = masked(rest, u32::from_be_bytes(*checksum));
    // Sealing again verifies the checksum, and rejects Crockford's alternative spellings.
    if seal(version, kind, &content) == code {
        Ok((version, Content(content)))
    } else {
        Err(LinkError::Damaged)
    }
}

fn masked(bytes: &[u8], checksum: u32) -> Vec<u8> {
    let mut dice = Dice::new(checksum.into());
    bytes.iter().map(|byte| byte ^ dice.roll(256).to_le_bytes()[0]).collect()
}

/// A link's content, as big-endian numbers of a few bytes each, and texts.
#[derive(Default)]
pub struct Content(pub Vec<u8>);

impl Content {
    pub fn push(&mut self, value: impl Into<u64>, bytes: usize) {
        self.0.extend_from_slice(&value.into().to_be_bytes()[8 - bytes..]);
    }

    /// Appends a short text, prefixed by its length in bytes.
    pub fn push_text(&mut self, text: &str) {
        self.push(text.len() as u64, 1);
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn take_text(&mut self) -> Option<String> {
        let length = self.take_index()?;
        let text = str::from_utf8(self.0.get(..length)?).ok()?.to_owned();
        self.0.drain(..length);
        Some(text)
    }

    pub fn take(&mut self, bytes: usize) -> Option<u64> {
        let value =
            self.0.get(..bytes)?.iter().fold(0, |value, byte| value << 8 | u64::from(*byte));
        self.0.drain(..bytes);
        Some(value)
    }

    pub fn take_u16(&mut self, bytes: usize) -> Option<u16> {
        self.take(bytes)?.try_into().ok()
    }

    /// Takes a one-byte index.
    pub fn take_index(&mut self) -> Option<usize> {
        self.take_u16(1).map(usize::from)
    }

    pub fn take_colour(&mut self) -> Option<Colour> {
        self.take(3)?.to_be_bytes().last_chunk().copied().map(Colour)
    }

    pub fn into_name(self) -> Option<Name> {
        Name::read(str::from_utf8(&self.0).ok()?).ok()
    }
}

//! The JSON that saves are written in. `serde_json` would add 19 kB gzip, much of it for floats
//! that no save holds; the tests check this reader and writer against it.

use std::fmt::{self, Write};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(u32),
    /// A negative, fractional or huge number. No field takes one.
    OtherNumber,
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

/// Far deeper than any save, and far short of the stack.
const MAX_DEPTH: usize = 16;

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader { rest: text };
        let value = reader.value(0)?;
        reader.skip_spaces();
        reader.rest.is_empty().then_some(value)
    }

    /// An object's field. A missing one is null.
    pub fn get(&self, key: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().rfind(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_number(&self) -> Option<u32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_ascii_start();
    }

    fn take(&mut self, length: usize) -> Option<&str> {
        let (taken, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        Some(taken)
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> Option<&str> {
        self.take(self.rest.bytes().take_while(|byte| wanted(*byte)).count())
    }

    fn eat(&mut self, mark: u8) -> bool {
        self.skip_spaces();
        self.rest.as_bytes().first() == Some(&mark) && self.take(1).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        if depth > MAX_DEPTH {
            return None;
        }
        if self.eat(b'"') {
            return self.text().map(Json::Text);
        }
        if self.eat(b'[') {
            let mut items = Vec::new();
            while !self.eat(b']') {
                (items.is_empty() || self.eat(b',')).then_some(())?;
                items.push(self.value(depth + 1)?);
            }
            return Some(Json::List(items));
        }
        if self.eat(b'{') {
            let mut fields = Vec::new();
            while !self.eat(b'}') {
                ((fields.is_empty() || self.eat(b',')) && self.eat(b'"')).then_some(())?;
                let key = self.text().filter(|_| self.eat(b':'))?;
                fields.push((key, self.value(depth + 1)?));
            }
            return Some(Json::Object(fields));
        }
        match self
            .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.'))?
        {
            "null" => Some(Json::Null),
            "true" => Some(Json::Bool(true)),
            "false" => Some(Json::Bool(false)),
            word if matches!(word.as_bytes(), [b'-' | b'0'..=b'9', ..]) => {
                Some(word.parse().map_or(Json::OtherNumber, Json::Number))
            }
            _ => None,
        }
    }

    /// The rest of a string, after its opening quote.
    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push_str(self.take_while(|byte| byte != b'"' && byte != b'\\')?);
            if self.take(1)? == "\"" {
                return Some(text);
            }
            text.push(match self.take(1)?.as_bytes()[0] {
                b'b' => '\u{8}',
                b'f' => '\u{c}',
                b'n' => '\n',
                b'r' => '\r',
                b't' => '\t',
                b'u' => self.escaped_char()?,
                mark @ (b'"' | b'\\' | b'/') => char::from(mark),
                _ => return None,
            });
        }
    }

    fn escaped_char(&mut self) -> Option<char> {
        let unit = u32::from_str_radix(self.take(4)?, 16).ok()?;
        if !(0xd800..0xdc00).contains(&unit) {
            return char::from_u32(unit);
        }
        let low = u32::from_str_radix(self.take(6)?.strip_prefix("\\u")?, 16).ok()?;
        let low = low.checked_sub(0xdc00).filter(|low| *low < 0x400)?;
        char::from_u32(0x10000 + ((unit - 0xd800) << 10) + low)
    }
}

/// Always ASCII, so that no editor's idea of an encoding can change a name.
impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Self::Null | Self::OtherNumber => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => write_text(text, out),
            Self::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_char(']')
            }
            Self::Object(fields) => {
                out.write_char('{')?;
                for (index, (key, value)) in fields.iter().enumerate() {
                    out.write_str(comma(index))?;
                    write_text(key, out)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

fn write_text(text: &str, out: &mut fmt::Formatter) -> fmt::Result {
    out.write_char('"')?;
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') if byte != b'"' && byte != b'\\' => {
                out.write_char(byte.into())?;
            }
            _ => write!(out, "\\u{unit:04x}")?,
        }
    }
    out.write_char('"')
}

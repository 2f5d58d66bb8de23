//! Cuts a line of a program's output into words and numbers.

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A word's ASCII letters, in lower case. Consoles garble accented letters, so they are dropped.
    Word(String),
    Number(f64),
    Percentage(f64),
    /// `:` or `=`.
    Separator,
}

impl Token {
    /// Whether this is a word that starts like one of the `labels`, which are separated by spaces.
    /// A label that ends in a full stop must be the whole word.
    pub fn is(&self, labels: &str) -> bool {
        let Self::Word(word) = self else { return false };
        labels.split(' ').any(|label| starts_like(word, label))
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

/// An accented letter of `label` matches its plain letter, or nothing.
fn starts_like(word: &str, label: &str) -> bool {
    let mut letters = word.chars().peekable();
    for wanted in label.chars() {
        match wanted {
            'é' | 'ê' => _ = letters.next_if_eq(&'e'),
            'â' => _ = letters.next_if_eq(&'a'),
            '.' => return letters.next().is_none(),
            _ if letters.next() == Some(wanted) => {}
            _ => return false,
        }
    }
    true
}

pub fn tokens(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let length = if starts_a_number(rest) {
            read_number(rest, &mut tokens)
        } else if is_in_a_word(first) {
            read_word(rest, &mut tokens)
        } else if first == '\u{1b}' {
            // A terminal's colour code runs to its first letter.
            rest.find(|c: char| c.is_ascii_alphabetic()).map_or(rest.len(), |end| end + 1)
        } else if let Some(length) = raw_colour_code(rest) {
            length
        } else {
            match first {
                ':' | '=' => tokens.push(Token::Separator),
                '#' => tokens.push(Token::Word("number".to_owned())),
                _ => {}
            }
            // A run of dashes is a rule or a bullet, and its last dash is not a minus sign.
            (rest.len() - rest.trim_start_matches('-').len()).max(first.len_utf8())
        };
        rest = &rest[length..];
    }
    tokens
}

/// The length of a code like `[1;32m`. An old Windows console prints it instead of obeying it.
fn raw_colour_code(text: &str) -> Option<usize> {
    let code = text.strip_prefix('[').filter(|code| starts_a_number(code))?;
    let rest = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    Some(text.len() - rest.strip_prefix('m')?.len())
}

fn starts_a_number(text: &str) -> bool {
    text.strip_prefix('-').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

/// A console may print an accented letter as `?` or as any other characters outside ASCII.
fn is_in_a_word(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '?' || !(c.is_ascii() || c.is_whitespace())
}

/// Returns the length of the word.
fn read_word(text: &str, tokens: &mut Vec<Token>) -> usize {
    let length = text.find(|c| !is_in_a_word(c)).unwrap_or(text.len());
    let word: String = text[..length].chars().filter(char::is_ascii_alphabetic).collect();
    match word.to_ascii_lowercase().as_str() {
        "" => {}
        // C prints these after a division by zero.
        "nan" | "inf" => tokens.push(Token::Number(f64::NAN)),
        word => tokens.push(Token::Word(word.to_owned())),
    }
    length
}

/// Returns the length of the number. A comma is a decimal mark, except in a list like `7,5,3`.
fn read_number(text: &str, tokens: &mut Vec<Token>) -> usize {
    let is_in_a_number = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let length = text[1..].find(|c| !is_in_a_number(c)).map_or(text.len(), |end| end + 1);
    let digits = text[..length].trim_end_matches(['.', ',']);
    match digits.replace(',', ".").parse() {
        Ok(number) if text[length..].trim_start().starts_with('%') => {
            tokens.push(Token::Percentage(number));
        }
        Ok(number) => tokens.push(Token::Number(number)),
        Err(_) => {
            tokens
                .extend(digits.split(',').filter_map(|each| each.parse().ok()).map(Token::Number));
        }
    }
    length
}

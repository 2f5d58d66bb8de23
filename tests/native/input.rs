use proptest::prelude::*;
use sur_cent::rules::keyboard::azerty_digit;
use sur_cent::rules::language::Language;
use sur_cent::rules::name::{Name, NameError};
use sur_cent::rules::number::{Bounds, NumberError};

use crate::support::{common_text, seeded};

const WIDE: Bounds = Bounds::new(0, 9999);

#[test]
fn numbers_are_read_as_people_type_them() {
    let cases = [
        ("42", 42),
        (" 42\n", 42),
        ("\u{a0}42\u{202f}", 42),
        ("\u{200e}42\u{200b}", 42),
        ("+42", 42),
        ("0042", 42),
        ("000000000000000000000042", 42),
        ("４２", 42),
        ("٤٢", 42),
        ("۴۲", 42),
        ("४२", 42),
        ("1 000", 1000),
        ("9\u{202f}999", 9999),
        ("0", 0),
    ];
    for (typed, value) in cases {
        assert_eq!(WIDE.read(typed), Ok(value), "{typed:?}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let cases: [(NumberError, &[&str]); 4] = [
        (NumberError::Empty, &["", "   ", "\u{200b}"]),
        (
            NumberError::NotANumber,
            &[
                "abc", "4a", "4 5", "1 00", "1234 567", "1e2", "0x10", "+", "-", ".", "++4", "²",
                "½",
            ],
        ),
        (NumberError::NotWhole, &["4,5", "4.5", "4.0", ".5", "-4.5", "1,000", "٤٫٥"]),
        (
            NumberError::OutOfRange(WIDE),
            &["10000", "-1", "−1", "65536", "4294967296", "99999999999999999999"],
        ),
    ];
    for (error, inputs) in cases {
        for typed in inputs {
            assert_eq!(WIDE.read(typed), Err(error), "{typed:?}");
        }
    }
}

#[test]
fn a_comma_marks_thousands_in_english_and_decimals_in_french() {
    let read = |language, typed| common_text(language).read_number(WIDE, typed);
    assert_eq!(read(Language::English, " +9,999 "), Ok(9999));
    assert_eq!(read(Language::English, "1,000,000"), Err(NumberError::OutOfRange(WIDE)));
    assert_eq!(read(Language::French, "9,999"), Err(NumberError::NotWhole));
    for typed in ["4,5", "4,50", "0,050", ",500", "50,", "1234,567", "1,000.5", "1, 000"] {
        assert_eq!(read(Language::English, typed), Err(NumberError::NotWhole), "{typed}");
    }
}

#[test]
fn the_unshifted_row_gives_digits_on_every_azerty() {
    for row in ["à&é\"'(-è_ç", "à&é\"'(§è!ç"] {
        let digit =
            |(place, key): (usize, char)| azerty_digit(&key.to_string(), &format!("Digit{place}"));
        assert_eq!(row.chars().enumerate().filter_map(digit).collect::<String>(), "0123456789");
    }
    assert_eq!([azerty_digit("-", "Minus"), azerty_digit("(", "Digit9")], [None; 2]);
}

#[test]
fn a_tab_or_a_line_break_still_parts_two_words() {
    for typed in ["Jean\tPaul", "Jean\r\nPaul", "Jean \nPaul\n", "\tJean\u{2028}Paul"] {
        assert_eq!(Name::read(typed).unwrap().as_str(), "Jean Paul", "{typed:?}");
    }
}

#[test]
fn names_keep_any_script_and_drop_controls() {
    for name in ["Zoé", "محمد", "李小龙", "👨‍👩‍👧", "<b>Bo</b>", "Jean Paul", &"🙂".repeat(30)]
    {
        assert_eq!(Name::read(name).unwrap().as_str(), name);
    }
    assert_eq!(Name::read(" \u{202e}Al\u{0}ex\u{2066}\t").unwrap().as_str(), "Alex");
    assert_eq!(Name::read(&"🙂".repeat(31)), Err(NameError::TooLong { length: 31 }));
    for blank in ["", " ", "\u{202e}\n", "\u{200d}"] {
        assert_eq!(Name::read(blank), Err(NameError::Empty), "{blank:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_number_is_itself_or_refused(value in -200i64..20_000, zeros in 0..4usize, pad in "[ \u{a0}\t]{0,2}") {
        let sign = if value < 0 { "-" } else { "" };
        let typed = format!("{pad}{sign}{}{}{pad}", "0".repeat(zeros), value.abs());
        let expected = u16::try_from(value).ok().filter(|value| *value <= 9999);
        prop_assert_eq!(WIDE.read(&typed), expected.ok_or(NumberError::OutOfRange(WIDE)));
    }

    #[test]
    fn whatever_is_accepted_is_the_digits_that_were_typed(typed in "[0-9 +.,a-]{0,6}|\\PC*") {
        if let Ok(value) = WIDE.read(&typed) && typed.is_ascii() {
            let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
            prop_assert_eq!(digits.parse(), Ok(value));
        }
    }

    #[test]
    fn an_accepted_name_reads_back_unchanged(typed in "(?s).{0,40}") {
        if let Ok(name) = Name::read(&typed) {
            prop_assert!((1..=30).contains(&name.as_str().chars().count()));
            prop_assert_eq!(Name::read(name.as_str()), Ok(name));
        }
    }
}

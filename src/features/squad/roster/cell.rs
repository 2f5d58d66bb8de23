//! What people write in a cell.

use strum::IntoEnumIterator;

use crate::features::player::records::Pattern;
use crate::rules::number::{Bounds, NumberError};
use crate::rules::player::Position;

/// A heading or a word, without its case, accents, spaces and punctuation.
pub(super) fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'à' | 'â' | 'ä' => 'a',
        'ç' => 'c',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' | 'ö' | 'º' | '°' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        other => other,
    };
    let letters = text.chars().flat_map(char::to_lowercase).map(plain);
    letters.filter(|letter| letter.is_alphanumeric() || *letter == '#').collect()
}

/// `words` are separated by spaces.
pub(super) fn is_one_of(text: &str, words: &str) -> bool {
    let text = folded(text);
    words.split_whitespace().any(|word| word == text)
}

/// Empty, or a dash.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || matches!(c, '-' | '–' | '—' | '−' | '/'))
}

/// A spreadsheet would run such a text as a formula, or turn it into a number or a date.
fn needs_guard(text: &str) -> bool {
    let is_risky =
        |c: char| c.is_ascii_digit() || "=+-@＝＋－＠".contains(c) || is_blank(&c.to_string());
    text.trim_start_matches('\'').starts_with(is_risky)
}

/// A text that a spreadsheet will leave as text: it gets an apostrophe where it needs one.
pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

/// Takes off that apostrophe, or the `="…"` that other programs use for the same end.
pub(super) fn unguarded(text: &str) -> &str {
    let quoted = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(text.strip_prefix('\'').filter(|_| needs_guard(text))).unwrap_or(text)
}

/// Without the `1.` of a numbered list.
pub(super) fn name(text: &str) -> &str {
    let is_rank = |rank: &str| rank.parse::<u8>().is_ok();
    let ranked = text.split_once(". ").filter(|(rank, _)| is_rank(rank));
    ranked.map_or_else(|| unguarded(text), |(_, name)| name)
}

/// The label of a total row. "Somme" and "Sum" are names too, so they count only on their own.
pub(super) fn is_total(text: &str) -> bool {
    let totals = "total totals totaux grandtotal totalgeneral subtotal soustotal";
    let others = "sum somme average moyenne teamaverage moyenneequipe moyennedelequipe";
    text.split([' ', ':']).any(|word| is_one_of(word, totals)) || is_one_of(text, others)
}

/// As a typed number, but it may be written `n° 9`, `11 ans` or `3,00`.
pub(super) fn number(text: &str, bounds: Bounds) -> Result<u16, NumberError> {
    let text = unguarded(text);
    let (start, end) = (text.find(char::is_numeric), text.rfind(char::is_numeric));
    let Some((start, end)) = start.zip(end).filter(|(_, end)| text.is_char_boundary(end + 1))
    else {
        return bounds.read(text);
    };
    let (before, figure, after) = (&text[..start], &text[start..=end], &text[end + 1..]);
    let is_bare = (before.is_empty() || is_one_of(before, "# n no num"))
        && (after.is_empty() || is_one_of(after, "an ans y yo yrs years yearsold pts points"));
    // Three zeros may be thousands.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| figure.strip_suffix(zeros));
    bounds.read(if is_bare { whole.unwrap_or(figure) } else { text })
}

/// The first word that tells is enough: "Milieu droit", "Left back".
pub(super) fn position(text: &str) -> Option<Position> {
    let words = |position| match position {
        Position::Goalkeeper => {
            "g gk gb gdb gar gard gardien gardienne gardiens gardiennes \
             goal goalie goalkeeper goalkeepers keeper"
        }
        Position::Defender => {
            "d df dc dg dd cb lb rb lwb rwb def defenseur defenseure defenseuse defenseurs \
             defense arriere lateral laterale libero defender defenders defence back fullback"
        }
        Position::Midfielder => {
            "m mf mc md mo mdc moc mg cm cam cdm dm am lm rm mil mid milieu milieux meneur meneuse \
             midfield midfielder midfielders"
        }
        Position::Forward => {
            "a f fw fwd st cf lw rw bu ag ad ac att attaquant attaquante attaquants attaquantes \
             attaque avant ailier ailiere buteur buteuse forward forwards \
             striker attacker attack winger"
        }
    };
    let named = |word: &str| Position::iter().find(|position| is_one_of(word, words(*position)));
    if let Ok(digit) = number(text, Bounds::new(1, 4)) {
        return Position::from_repr(usize::from(digit) - 1);
    }
    // Two positions are a choice, which is the user's to make.
    let mut found =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 2).filter_map(named);
    named(text).or_else(|| found.next().filter(|first| found.all(|other| other == *first)))
}

pub(super) fn pattern(text: &str) -> Option<Pattern> {
    let words = |pattern| match pattern {
        Pattern::Plain => "plain uni",
        Pattern::Stripes => "stripes raye rayures",
        Pattern::Hoops => "hoops cercle",
        Pattern::Sash => "sash echarpe",
        Pattern::Halves => "halves moities",
    };
    Pattern::iter().find(|pattern| is_one_of(text, words(*pattern)))
}

pub(super) fn yes_or_no(text: &str) -> Option<bool> {
    let is_yes = is_one_of(text, "1 x y o yes oui true vrai");
    (is_yes || is_one_of(text, "0 n no non false faux")).then_some(is_yes)
}

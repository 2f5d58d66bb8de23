//! What people write in a cell.

use crate::rules::spreadsheet::is_a_formula;
use strum::IntoEnumIterator;

use crate::features::player::records::Pattern;
use crate::rules::number::{Bounds, NumberError};
use crate::rules::player::{ANY_AGE, Position};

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

/// "Né(e) le" is "Né le", and "Âge (ans)" is "Âge".
pub(super) fn without_brackets(text: &str) -> String {
    text.split(['(', ')']).step_by(2).collect()
}

/// `words` are separated by spaces.
pub(super) fn is_one_of(text: &str, words: &str) -> bool {
    let text = folded(text);
    words.split_whitespace().any(|word| word == text)
}

/// A spreadsheet's error values in English and French, such as `#DIV/0!`. They are folded.
const ERROR_VALUES: &str =
    "#na #nd #ref #div0 #value #valeur #name #nom #num #nombre #null #nul #spill #calc #error";

/// Empty, a dash, `N/A` or a spreadsheet's error value.
pub(super) fn is_blank(text: &str) -> bool {
    let is_a_dash = |c: char| c.is_whitespace() || matches!(c, '-' | '–' | '—' | '−' | '/');
    let is_an_error = || is_one_of(text, ERROR_VALUES) || text.chars().all(|c| c == '#');
    text.chars().all(is_a_dash)
        || text.eq_ignore_ascii_case("n/a")
        || text.starts_with("Err:5")
        || (text.starts_with('#') && text.len() > 1 && is_an_error())
}

/// Blank, or a way to write "unknown" that could be a name in a column of texts.
pub(super) fn is_unknown(text: &str) -> bool {
    is_blank(text) || text == "?" || is_one_of(text, "na nc nd")
}

/// Whether the numbers only count the rows. The count may start again under a new heading.
pub(super) fn counts_rows(numbers: &[u16]) -> bool {
    let follows = |pair: &[u16]| pair[1] == 1 || pair[0].checked_add(1) == Some(pair[1]);
    numbers.first() == Some(&1) && numbers.windows(2).all(follows)
}

fn reads_as_blank(text: &str) -> bool {
    !text.is_empty() && is_blank(text)
}

/// An apostrophe here is a guard. Exports of version 2 put one before a digit too.
fn is_guarded(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let is_risky = |c: char| c.is_ascii_digit() || is_blank(&c.to_string());
    bare != text && (is_a_formula(bare) || bare.starts_with(is_risky) || reads_as_blank(bare))
}

/// A text that no spreadsheet will run, and that an import reads back as it was.
pub fn guarded(text: &str) -> String {
    let would_change = is_guarded(text) || reads_as_blank(text);
    if is_a_formula(text) || would_change { format!("'{text}") } else { text.to_owned() }
}

/// Takes off that apostrophe, or the `="…"` that other programs use for the same end.
pub(super) fn unguarded(text: &str) -> &str {
    let quoted = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let after_guard = if is_guarded(text) { text.strip_prefix('\'') } else { None };
    quoted.or(after_guard).unwrap_or(text)
}

/// Without the `1.`, the `2)` or the bullet of a list.
pub(super) fn without_rank(text: &str) -> &str {
    let is_rank = |mark: &str| {
        let digits = mark.strip_suffix(['.', ')']).or(mark.strip_suffix('-'));
        digits.is_some_and(|digits| digits.parse::<u8>().is_ok())
            || ["-", "–", "•", "*"].contains(&mark)
    };
    text.split_once(' ')
        .filter(|(mark, _)| is_rank(mark))
        .map_or(text, |(_, name)| name.trim_start())
}

/// The label of a total row. "Somme" and "Sum" are names too, so they count only on their own.
pub(super) fn is_total(text: &str) -> bool {
    let totals = "total totals totaux grandtotal totalgeneral subtotal soustotal";
    let others = "sum somme average moyenne teamaverage moyenneequipe moyennedelequipe";
    let is_a_count = text.split_once(' ').is_some_and(|(count, what)| {
        count.parse::<u16>().is_ok() && is_one_of(what, "eleves joueurs joueuses enfants licencies inscrits players pupils students children")
    });
    is_a_count
        || text.split([' ', ':']).any(|word| is_one_of(word, totals))
        || is_one_of(text, others)
}

/// The first word of a line that is about the adults.
const STAFF: &str = "encadrement entraineur entraineurs educateur educateurs dirigeant dirigeants \
    entraineure entraineuse educatrice dirigeante arbitre arbitres staff coach coachs coaches \
    referee";

/// The first word of a line that heads a part of a list.
const SECTIONS: &str = "titulaires titulaire remplacants remplacant remplacantes remplacante banc \
    reservistes joueurs joueuses feminines masculins \
    absents blesses filles garcons groupe equipe classe liste effectif saison categorie convocation \
    cp ce1 ce2 cm1 cm2 starters starting substitutes subs bench reserves players \
    injured girls boys group team class list squad season roster lineup year bonjour salut hello";

/// The words of a section's name, without its article.
fn section_words(text: &str) -> impl Iterator<Item = String> {
    text.split([' ', '-'])
        .map(folded)
        .filter(|word| !word.is_empty())
        .skip_while(|word| is_one_of(word, "les the nos our"))
}

/// The position that a line such as "Gardiens de but" or "Défense :" gives to those under it.
pub(super) fn section_position(text: &str) -> Option<Position> {
    let (heading, rest) = text.split_once(':').unwrap_or((text, ""));
    let mut words = section_words(heading);
    let first = words.next()?;
    let is_a_heading = first.ends_with(['s', 'x']) || words.next().is_none();
    if is_a_heading && first.len() > 4 && !rest.contains(char::is_alphabetic) {
        position(&first)
    } else {
        None
    }
}

/// "Merci à tous", "Thanks, Dave". A signature may follow.
pub(super) fn is_a_goodbye(text: &str) -> bool {
    let goodbyes = "merci cordialement sportivement bises envoye thanks thank cheers regards sent";
    section_words(text).next().is_some_and(|first| is_one_of(&first, goodbyes))
}

pub(super) fn is_staff(text: &str) -> bool {
    section_words(text).next().is_some_and(|first| is_one_of(&first, STAFF))
}

/// "Remplaçants", "Groupe A", "U9A", "Gardiens", "Subs:".
pub(super) fn is_a_section(text: &str) -> bool {
    let first = section_words(text).next().unwrap_or_default();
    let is_age_group = first.strip_prefix('u').is_some_and(|age| age.starts_with(char::is_numeric));
    is_one_of(&first, SECTIONS)
        || is_staff(text)
        || is_one_of(&first, "mr mrs mme monsieur madame")
        || is_age_group
        || section_position(text).is_some()
        || text.starts_with('#')
        || text.contains([':', '/'])
}

pub(super) fn is_a_sex(text: &str) -> bool {
    is_one_of(text, "m f g h masculin feminin garcon fille homme femme male female boy girl")
}

/// The years of `11 ans 3 mois`, or of a statistics site's years and days, `11-227`.
pub(super) fn age(text: &str) -> Result<u16, NumberError> {
    let days =
        text.split_once('-').filter(|(_, days)| days.len() == 3 && days.parse::<u16>().is_ok());
    let months = [" ans ", " years ", "y "].iter().find_map(|unit| text.split_once(unit));
    number(days.or(months).map_or(text, |(years, _)| years), ANY_AGE)
}

/// As a typed number, but it may be written `n° 9`, `11 ans` or `3,00`.
pub(super) fn number(text: &str, bounds: Bounds) -> Result<u16, NumberError> {
    let text = unguarded(text);
    let start = text.find(char::is_numeric);
    let end = text.rfind(char::is_numeric);
    let Some((start, end)) = start.zip(end).filter(|(_, end)| text.is_char_boundary(end + 1))
    else {
        return bounds.read(text);
    };
    let before = &text[..start];
    let figure = &text[start..=end];
    let after = &text[end + 1..];
    let is_bare = (before.is_empty() || is_one_of(before, "# n no num"))
        && (after.is_empty() || is_one_of(after, "a an ans y yo yrs years yearsold pts points"));
    // Three zeros may be thousands.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| figure.strip_suffix(zeros));
    bounds.read(if is_bare { whole.unwrap_or(figure) } else { text })
}

/// The first position that is named: "Milieu droit", "Left back", "DM, M (R)".
pub(super) fn position(text: &str) -> Option<Position> {
    let words = |position| match position {
        Position::Goalkeeper => {
            "g gk gb gdb gkp gar gard gardien gardienne gardiens gardiennes \
             goal goalie goalkeeper goalkeepers keeper"
        }
        Position::Defender => {
            "d df dc dg dd cb lb rb fb wb lcb rcb lwb rwb sw dl dr dlg dld def defenseur defenseure defenseuse defenseurs \
             defense arriere lateral laterale libero defender defenders defence back fullback centreback centerback wingback sweeper stoppeur"
        }
        Position::Midfielder => {
            "m mf mc md mo mdc moc mg cm cam cdm dm am lm rm ml mr dmf amf cmf mdf mof amc aml amr mil mid milieu milieux meneur meneuse \
             midfield midfielder midfielders"
        }
        Position::Forward => {
            "a f fw fwd st cf lw rw bu ag ad ac at ss lf rf atq avc alg ald att attaquant attaquante attaquants attaquantes \
             attaque avant ailier ailiere buteur buteuse forward forwards \
             striker attacker attackers strikers attack winger wing"
        }
    };
    let named = |word: &str| Position::iter().find(|position| is_one_of(word, words(*position)));
    if let Ok(digit) = number(text, Bounds::new(1, 4)) {
        return Position::from_repr(usize::from(digit) - 1);
    }
    let text = without_brackets(text)
        .to_lowercase()
        .replace("wing-back", "back")
        .replace("wing back", "back")
        .replace(" ou ", "/")
        .replace(" or ", "/");
    let first = text.split([',', '/', ';', '+', '&']).next()?;
    let words = || first.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    // Among other words, a short one may be no code: the "g" of "milieu g".
    let is_all_codes = words().all(|word| named(word).is_some());
    named(first).or_else(|| words().filter(|word| is_all_codes || word.len() > 2).find_map(named))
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

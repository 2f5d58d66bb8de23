//! What people write in a cell.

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

/// Empty, or a dash.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || matches!(c, '-' | '–' | '—' | '−' | '/'))
}

/// A spreadsheet would run it as a formula.
fn is_a_formula(text: &str) -> bool {
    text.starts_with(|c| "=+-@＝＋－＠".contains(c))
}

/// An apostrophe here is a guard. Exports of version 2 put one before a digit too.
fn is_guarded(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let is_risky = |c: char| c.is_ascii_digit() || is_blank(&c.to_string());
    bare != text && (is_a_formula(bare) || bare.starts_with(is_risky))
}

/// A text that no spreadsheet will run, and that an import reads back as it was.
pub fn guarded(text: &str) -> String {
    let would_change = is_guarded(text) || (is_blank(text) && !text.is_empty());
    if is_a_formula(text) || would_change { format!("'{text}") } else { text.to_owned() }
}

/// Takes off that apostrophe, or the `="…"` that other programs use for the same end.
pub(super) fn unguarded(text: &str) -> &str {
    let quoted = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(text.strip_prefix('\'').filter(|_| is_guarded(text))).unwrap_or(text)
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

/// The first word of a line that heads a part of a list.
const SECTIONS: &str = "titulaires titulaire remplacants remplacant remplacantes remplacante banc \
    reservistes encadrement entraineur entraineurs educateur educateurs dirigeant dirigeants \
    absents blesses filles garcons groupe equipe classe liste effectif saison categorie convocation \
    cp ce1 ce2 cm1 cm2 starters starting substitutes subs bench reserves staff coach coaches \
    injured girls boys group team class list squad season roster lineup";

/// "Remplaçants", "Groupe A", "U11", "Gardiens", "Subs:".
pub(super) fn is_a_section(text: &str) -> bool {
    let mut words = text.split([' ', '-']).skip_while(|word| is_one_of(word, "les the nos our"));
    let first = folded(words.next().unwrap_or_default());
    let is_age_group = first.strip_prefix('u').is_some_and(|age| age.parse::<u8>().is_ok());
    let is_plural = first.ends_with(['s', 'x']);
    let is_a_line =
        (is_plural || words.next().is_none()) && first.len() > 4 && position(&first).is_some();
    is_one_of(&first, SECTIONS)
        || is_age_group
        || is_a_line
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
    let (start, end) = (text.find(char::is_numeric), text.rfind(char::is_numeric));
    let Some((start, end)) = start.zip(end).filter(|(_, end)| text.is_char_boundary(end + 1))
    else {
        return bounds.read(text);
    };
    let (before, figure, after) = (&text[..start], &text[start..=end], &text[end + 1..]);
    let is_bare = (before.is_empty() || is_one_of(before, "# n no num"))
        && (after.is_empty() || is_one_of(after, "a an ans y yo yrs years yearsold pts points"));
    // Three zeros may be thousands.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| figure.strip_suffix(zeros));
    bounds.read(if is_bare { whole.unwrap_or(figure) } else { text })
}

/// The first word that tells is enough: "Milieu droit", "Left back".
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
    // Two positions are a choice, which is the user's to make.
    let text = without_brackets(text)
        .to_lowercase()
        .replace("wing-back", "back")
        .replace("wing back", "back");
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    // Among other words, a short one may be no code: the "g" of "milieu g".
    let is_all_codes = words().all(|word| word.len() > 1 && named(word).is_some());
    let mut found = words().filter(|word| is_all_codes || word.len() > 2).filter_map(named);
    named(&text).or_else(|| found.next().filter(|first| found.all(|other| other == *first)))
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

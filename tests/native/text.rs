use sur_cent::save::Language;
use sur_cent::text::Text;

#[test]
fn zero_is_singular_in_french_and_plural_in_english() {
    let attempts = |language| [0, 1, 2].map(Text::of(language).attempts);
    assert_eq!(attempts(Language::French), ["0 essai", "1 essai", "2 essais"]);
    assert_eq!(attempts(Language::English), ["0 attempts", "1 attempt", "2 attempts"]);
}

#[test]
fn french_punctuation_never_starts_a_line() {
    let sentences: Vec<&str> =
        include_str!("../../src/text/fr.rs").split('"').skip(1).step_by(2).collect();
    assert!(sentences.contains(&"Retour"));
    for sentence in sentences {
        for mark in [" !", " ?", " :", " ;", " %"] {
            assert!(!sentence.contains(mark), "a breaking space in {sentence}");
        }
    }
}

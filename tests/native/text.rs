use std::fs;
use std::path::Path;

use sur_cent::rules::language::Language;

use crate::support::guess_text;

use crate::layers::sources;

#[test]
fn zero_is_singular_in_french_and_plural_in_english() {
    let attempts = |language| [0, 1, 2].map(guess_text(language).attempts);
    assert_eq!(attempts(Language::French), ["0 essai", "1 essai", "2 essais"]);
    assert_eq!(attempts(Language::English), ["0 attempts", "1 attempt", "2 attempts"]);
}

#[test]
fn french_punctuation_never_starts_a_line() {
    let french = sources(Path::new("src")).into_iter().filter(|path| path.ends_with("fr.rs"));
    let source: String = french.map(|path| fs::read_to_string(path).unwrap()).collect();
    let sentences: Vec<&str> = source.split('"').skip(1).step_by(2).collect();
    assert!(sentences.contains(&"Retour") && sentences.contains(&"Mi-temps"));
    for sentence in sentences {
        for mark in [" !", " ?", " :", " ;", " %"] {
            assert!(!sentence.contains(mark), "a breaking space in {sentence}");
        }
    }
}

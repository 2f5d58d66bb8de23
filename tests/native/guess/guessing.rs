use std::collections::BTreeSet;

use proptest::prelude::*;
use strum::IntoEnumIterator;
use sur_cent::rules::guess::{
    Difficulty, Fit, Game, GuessError, Hint, Puzzle, Setup, Status, Variant,
};

use crate::support::{game, rng, seeded};

const EASY: Setup = Setup::new(Variant::Classic, Difficulty::Easy);
const LIAR: Setup = Setup::new(Variant::Liar, Difficulty::Hard);
const HARD: Setup = Setup::new(Variant::Classic, Difficulty::Hard);

#[test]
fn every_secret_from_0_to_100_can_be_drawn_and_no_other() {
    let mut rng = rng(1);
    let drawn: BTreeSet<u16> = (0..3000).map(|_| Puzzle::draw(EASY, &mut rng).secret()).collect();
    assert_eq!(drawn, (0..=100).collect());
}

#[test]
fn hints_speak_of_the_guess() {
    let hints: Vec<Hint> =
        game(EASY, 42, 0, &[50, 25, 42]).clues().iter().map(|clue| clue.hint).collect();
    assert_eq!(hints, [Hint::TooHigh, Hint::TooLow, Hint::Found]);
}

#[test]
fn the_last_attempt_can_win_or_lose() {
    assert_eq!(game(HARD, 42, 0, &[1, 2, 3, 42]).status(), Status::Won);
    assert_eq!(game(EASY, 42, 0, &[1; 7]).status(), Status::Playing);
    let mut lost = game(EASY, 42, 0, &[1; 8]);
    assert_eq!(lost.status(), Status::Lost);
    assert_eq!(lost.guess(42), Err(GuessError::GameOver));
}

#[test]
fn giving_up_loses_only_a_game_that_has_begun_and_not_ended() {
    for (guesses, status) in
        [(&[][..], Status::Playing), (&[1], Status::Lost), (&[42], Status::Won)]
    {
        let mut game = game(EASY, 42, 0, guesses);
        game.give_up();
        assert_eq!(game.status(), status);
    }
}

#[test]
fn halving_wins_as_often_as_the_set_up_screen_says() {
    for (setup, wins) in [(EASY, 101), (HARD, 15)] {
        let halving_finds = |secret: &u16| {
            let mut game = game(setup, *secret, 0, &[]);
            while !game.is_over() {
                let values = game.candidates().values();
                game.guess(values[values.len() / 2]).unwrap();
            }
            game.status() == Status::Won
        };
        assert_eq!((0..=100).filter(halving_finds).count(), wins);
        assert_eq!(usize::from(setup.winnable_secrets()), wins);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_a_value_in_range_costs_an_attempt(
        seed: u64,
        variant in prop::sample::select(Variant::iter().collect::<Vec<_>>()),
        guesses in prop::collection::vec(0u16..130, 0..20),
    ) {
        let mut game = Game::new(Puzzle::draw(Setup::new(variant, Difficulty::Easy), &mut rng(seed)));
        for guess in guesses {
            let before = game.attempts_left();
            let over = game.is_over();
            let accepted = game.guess(guess).is_ok();
            prop_assert_eq!(accepted, guess <= 100 && !over);
            prop_assert_eq!(game.attempts_left(), before - usize::from(accepted));
            let candidates = game.candidates();
prop_assert!(candidates.values().contains(&game.puzzle().secret()));
let one_by_one: Vec<u16> = (0..=100).filter(|value| candidates.fit(*value) != Fit::RuledOut).collect();
prop_assert_eq!(candidates.values(), one_by_one);
        }
    }
}

#[test]
fn the_lie_falls_on_attempts_1_to_6_or_on_none_equally() {
    let mut rng = rng(1);
    let mut drawn = [0; 7];
    for _ in 0..7000 {
        drawn[usize::from(Puzzle::draw(LIAR, &mut rng).lie())] += 1;
    }
    assert!(drawn.iter().all(|count| (900..1100).contains(count)), "{drawn:?}");
}

#[test]
fn one_hint_lies_but_never_found() {
    let lied = game(LIAR, 42, 2, &[60, 30]);
    assert_eq!((lied.clues()[1].hint, lied.false_clue()), (Hint::TooHigh, Some(1)));
    let fits = [29, 30, 31, 59, 60, 61].map(|value| lied.candidates().fit(value));
    assert_eq!(
        fits,
        [
            Fit::EveryHint,
            Fit::RuledOut,
            Fit::IfOneLied,
            Fit::IfOneLied,
            Fit::RuledOut,
            Fit::RuledOut
        ]
    );
    let found = game(LIAR, 42, 2, &[60, 42]);
    assert_eq!((found.status(), found.false_clue()), (Status::Won, None));
}

#[test]
fn only_the_classic_game_takes_another_range() {
    assert_eq!(
        [9, 10, 9999, 10_000].map(|max| EASY.up_to(max).is_some()),
        [false, true, true, false]
    );
    assert_eq!(LIAR.up_to(200), None);
    assert_eq!(EASY.up_to(9999).unwrap().winnable_secrets(), 255);
}

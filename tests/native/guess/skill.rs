use std::collections::HashMap;

use rand::seq::IndexedRandom;
use sur_cent::rules::guess::{
    Assessment, Candidates, Coach, Difficulty, GOOD_SKILL, Game, Judgement, Puzzle, Setup, Story,
    Variant,
};

use crate::support::{game, rng};

const EASY: Setup = Setup::new(Variant::Classic, Difficulty::Easy);
const LIAR: Setup = Setup::new(Variant::Liar, Difficulty::Hard);
const SETUPS: [Setup; 4] = [
    EASY,
    Setup::new(Variant::Classic, Difficulty::Hard),
    Setup::new(Variant::Liar, Difficulty::Easy),
    LIAR,
];

/// Every puzzle of a setup, `rounds` times over.
fn play_all(
    setup: Setup,
    rounds: usize,
    mut pick: impl FnMut(&Candidates) -> u16,
) -> Vec<Assessment> {
    let puzzles =
        (0..=100).flat_map(|secret| (0..=6).filter_map(move |lie| Puzzle::new(setup, secret, lie)));
    let play = |puzzle| {
        let mut game = Game::new(puzzle);
        while !game.is_over() {
            game.guess(pick(&game.candidates())).unwrap();
        }
        Assessment::of(&game)
    };
    (0..rounds).flat_map(|_| puzzles.clone()).map(play).collect()
}

#[test]
fn the_coach_always_scores_100_even_when_it_loses() {
    for setup in SETUPS {
        let games = play_all(setup, 1, |known| Coach::new().best_guess(known));
        assert!(games.iter().all(|game| game.skill == 100), "{setup:?}");
    }
}

/// `cargo test random_open -- --nocapture` prints the figures of docs/balance.md.
#[test]
fn random_open_guesses_score_low_and_a_sure_win_given_up_is_never_100() {
    let mut rng = rng(15);
    for setup in SETUPS {
        let rounds = if setup.variant() == Variant::Liar { 2 } else { 14 };
        let games = play_all(setup, rounds, |known| *known.values().choose(&mut rng).unwrap());
        let mean = games.iter().map(|game| game.skill).sum::<usize>() / games.len();
        let good = games.iter().filter(|game| game.skill >= GOOD_SKILL).count();
        println!("{setup:?}: mean {mean}, {good} of {} reach 90", games.len());
        assert!(mean < 70 && good * 50 < games.len(), "{setup:?}");
        for game in games.iter().filter(|game| game.skill == 100) {
            let is_risky =
                |judgement| matches!(judgement, Judgement::Lucky | Judgement::ThrownAway);
            assert!(!game.guesses.iter().any(|(remark, _)| is_risky(remark.judgement)));
        }
    }
}

#[test]
fn a_guess_is_scored_without_knowing_its_hint() {
    let scores = (0..=100).map(|secret| Assessment::of(&game(LIAR, secret, 0, &[30])).guesses[0].1);
    assert!(scores.collect::<Vec<_>>().windows(2).all(|pair| pair[0] == pair[1]));
}

#[test]
fn a_quick_win_by_poor_guesses_scores_little() {
    let lucky = Assessment::of(&game(LIAR, 36, 3, &[50, 25, 60, 0, 9, 18, 27, 36]));
    assert_eq!(lucky.skill, 32);
}

#[test]
fn giving_up_is_a_choice_that_scores_nothing() {
    let mut game = game(EASY, 42, 0, &[50]);
    game.give_up();
    assert_eq!(Assessment::of(&game).skill, 50);
}

#[test]
fn the_review_opens_on_the_guess_that_mattered_most() {
    let key = |guesses: &[u16]| Assessment::of(&game(EASY, 42, 0, guesses)).key_guess;
    assert_eq!(key(&[1, 2, 50, 3, 4, 43, 42]), 1, "it lost the sure win");
    assert_eq!(key(&[50, 24, 26, 38, 44, 41, 42]), 2, "it was the weakest");
    assert_eq!(key(&[50, 24, 37, 43, 40, 41, 42]), 0, "none was weak, and it ruled out most");
}

#[test]
fn a_shared_story_varies_and_leaves_both_halves_of_the_line_and_several_lies_open() {
    let mut puzzles_of: HashMap<Story, Vec<(u16, u16)>> = HashMap::new();
    for secret in 0..=100 {
        for lie in 0..=6 {
            let game = Coach::new().play(game(LIAR, secret, lie, &[]).puzzle());
            puzzles_of.entry(Story::of(&game)).or_default().push((secret, lie));
        }
    }
    let is_discreet = |puzzles: &&Vec<(u16, u16)>| {
        let (first_secret, first_lie) = puzzles[0];
        puzzles.iter().any(|(secret, _)| (*secret < 50) != (first_secret < 50))
            && puzzles.iter().any(|(_, lie)| *lie != first_lie)
    };
    let discreet: usize = puzzles_of.values().filter(is_discreet).map(Vec::len).sum();
    // Of the 707 puzzles, 39 give a rare story, even if only to a reader who knows the coach's play.
    assert!(puzzles_of.len() >= 10 && discreet >= 668, "{} {discreet}", puzzles_of.len());
}

use std::collections::HashMap;

use sur_cent::rules::guess::{
    Candidates, Clue, Coach, Difficulty, Hint, Judgement, Puzzle, Setup, Shape, Solver, Variant,
};

use crate::support::game;

const LIAR: Setup = Setup::new(Variant::Liar, Difficulty::Hard);

#[test]
fn the_solver_reproduces_the_table_of_the_rules() {
    let solver = Solver::new(240, 11);
    let sure_of = |attempts| {
        (1..=240)
            .take_while(|&middle| solver.is_sure(Shape { left: 0, middle, right: 0 }, attempts))
            .count()
    };
    assert_eq!((3..=11).map(sure_of).collect::<Vec<_>>(), [3, 5, 9, 15, 25, 43, 75, 133, 235]);
}

/// The definition itself, with none of the solver's reasoning: `lies` is how many each candidate
/// needs, and every guess is tried, between candidates too.
fn is_sure_by_search(
    lies: &[u8],
    attempts: usize,
    known: &mut HashMap<(Vec<u8>, usize), bool>,
) -> bool {
    if lies.is_empty() || attempts == 0 {
        return lies.is_empty();
    }
    if let Some(sure) = known.get(&(lies.to_vec(), attempts)) {
        return *sure;
    }
    let sure = (0..=2 * lies.len()).any(|guess| {
        [true, false].into_iter().all(|too_high| {
            let others = (1..).step_by(2).zip(lies).filter(|(place, _)| *place != guess);
            let after = others.map(|(place, lies)| lies + u8::from((place < guess) != too_high));
            is_sure_by_search(
                &after.filter(|lies| *lies < 2).collect::<Vec<_>>(),
                attempts - 1,
                known,
            )
        })
    });
    known.insert((lies.to_vec(), attempts), sure);
    sure
}

#[test]
fn the_solver_agrees_with_an_exhaustive_search_on_every_small_shape() {
    let solver = Solver::new(20, 6);
    let mut known = HashMap::new();
    for left in 0..=20 {
        for middle in 0..=20 - left {
            for right in 0..=20 - left - middle {
                let lies = [vec![1; left], vec![0; middle], vec![1; right]].concat();
                for attempts in 0..=6 {
                    let shape = Shape { left, middle, right };
                    let expected = is_sure_by_search(&lies, attempts, &mut known);
                    assert_eq!(
                        solver.is_sure(shape, attempts),
                        expected,
                        "{shape:?} in {attempts}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_coach_wins_every_liar_game_within_10_wherever_the_lie_falls() {
    let coach = Coach::new();
    for secret in 0..=100 {
        // The game lies no later than attempt 6, but the coach must not count on that.
        for lie in 0..=10 {
            let mut clues = Vec::new();
            let found_on = (1..=10).find(|attempt| {
                let guess = coach.best_guess(&Candidates::new(LIAR, clues.clone()));
                let hint = if (guess > secret) == (*attempt == lie) {
                    Hint::TooLow
                } else {
                    Hint::TooHigh
                };
                clues.push(Clue { guess, hint });
                guess == secret
            });
            assert!(found_on.is_some(), "secret {secret}, lie on {lie}");
            if let Some(puzzle) = Puzzle::new(LIAR, secret, lie) {
                assert_eq!(coach.par(puzzle), found_on.map(usize::from));
            }
        }
    }
}

#[test]
fn a_review_tells_skill_from_luck() {
    use Judgement::{Kept, Lucky, NoneToKeep, ThrownAway};
    let easy = Setup::new(Variant::Classic, Difficulty::Easy);
    let review = Coach::new().review(&game(easy, 42, 0, &[1, 2, 50, 3, 4, 43, 42]));
    let rows: Vec<_> = review
        .iter()
        .map(|each| {
            (each.candidates_before, each.candidates_after, each.judgement, each.best_guess)
        })
        .collect();
    assert_eq!(
        rows,
        [
            (101, 99, Kept, 50),
            (99, 98, ThrownAway, 51),
            (98, 47, NoneToKeep, 51),
            (47, 46, NoneToKeep, 26),
            (46, 45, NoneToKeep, 26),
            (45, 38, NoneToKeep, 27),
            (38, 1, NoneToKeep, 23),
        ]
    );
    let gamble = Coach::new().review(&game(easy, 99, 0, &[1, 95]));
    assert_eq!(gamble[1].judgement, Lucky);
}

#[test]
fn the_best_guess_leaves_the_middle_only_to_stay_sure() {
    let coach = Coach::new();
    let mut left_the_middle = 0;
    for (first, second) in [38, 42, 58]
        .into_iter()
        .flat_map(|first| (0..=100).step_by(7).map(move |second| (first, second)))
    {
        let played = [first, second];
        let candidates = game(LIAR, 3, 0, &played).candidates();
        let values = candidates.values();
        let middle = values[(values.len() - 1) / 2];
        let keeps = |guess: &u16| {
            coach.review(&game(LIAR, 3, 0, &[first, second, *guess]))[2].judgement
                == Judgement::Kept
        };
        let mut nearest_first: Vec<u16> = values.clone();
        nearest_first.sort_by_key(|value| (value.abs_diff(middle), *value));
        let expected = nearest_first.into_iter().find(keeps).unwrap_or(middle);
        assert_eq!(coach.best_guess(&candidates), expected);
        left_the_middle += usize::from(expected != middle);
    }
    assert!(left_the_middle > 0);
}

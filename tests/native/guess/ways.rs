//! Six ways to play, and the order of their skill. `cargo test six_ways -- --nocapture` prints the
//! table of docs/balance.md.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use sur_cent::rules::guess::{
    Assessment, Coach, Difficulty, Fit, Game, Hint, Puzzle, Setup, Variant,
};

use crate::support::{game, rng};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Coach,
    /// As halving, but every second guess is the middle of all that is open, which tests the hints.
    HalvingWithChecks,
    /// Believes every hint, until they contradict each other.
    Halving,
    RandomOpen,
    /// Opens on 50, tries 0 twice, and then happens on the secret.
    WastefulButLucky,
    /// From 0, in steps of 1 to 10 until one is too high, and then back by ones.
    Creeping,
}

impl Way {
    fn next_guess(self, game: &Game, dice: &mut Xoshiro256PlusPlus) -> u16 {
        let known = game.candidates();
        let played = game.guesses().len();
        let open = known.values();
        let middle = open[(open.len() - 1) / 2];
        match self {
            Self::Coach => Coach::new().best_guess(&known),
            Self::HalvingWithChecks if played % 2 == 1 => middle,
            Self::HalvingWithChecks | Self::Halving => {
                known.fitting().map_or(middle, |run| u16::midpoint(run.first, run.last))
            }
            Self::RandomOpen => *open.choose(dice).unwrap(),
            Self::WastefulButLucky => [50, 0, 0, game.puzzle().secret()][played],
            Self::Creeping => match game.clues().last() {
                Some(clue) if clue.hint == Hint::TooHigh => clue.guess.saturating_sub(1),
                last => (last.map_or(0, |clue| clue.guess) + dice.random_range(1..=10)).min(100),
            },
        }
    }

    /// Over every puzzle of the setup.
    fn mean_skill(self, setup: Setup) -> usize {
        let mut dice = rng(24);
        let puzzles = (0..=100)
            .flat_map(|secret| (0..=6).filter_map(move |lie| Puzzle::new(setup, secret, lie)));
        let play = |puzzle| {
            let mut game = Game::new(puzzle);
            let mut has_wasted = false;
            while !game.is_over() {
                let guess = self.next_guess(&game, &mut dice);
                has_wasted |= game.candidates().fit(guess) == Fit::RuledOut;
                game.guess(guess).unwrap();
            }
            let skill = Assessment::of(&game).skill;
            assert!(skill < 100 || !has_wasted, "{game:?}");
            skill
        };
        let skills: Vec<_> = puzzles.map(play).collect();
        skills.iter().sum::<usize>() / skills.len()
    }
}

#[test]
fn six_ways_to_play_fall_in_order() {
    use Way::{Creeping, Halving, HalvingWithChecks, RandomOpen, WastefulButLucky};
    for variant in [Variant::Classic, Variant::Liar] {
        for difficulty in [Difficulty::Easy, Difficulty::Hard] {
            let ways =
                [Way::Coach, HalvingWithChecks, Halving, RandomOpen, WastefulButLucky, Creeping];
            let means = ways.map(|way| way.mean_skill(Setup::new(variant, difficulty)));
            println!("{variant:?}, {difficulty:?}: {means:?}");
            let [coach, checks, halving, random, wasteful, creeping] = means;
            assert!(
                coach == 100
                    && halving > random
                    && random > wasteful
                    && wasteful > creeping
                    && creeping < 30
            );
            match variant {
                // With no lie to check, both are the coach's own way.
                Variant::Classic => assert_eq!([checks, halving], [100; 2]),
                Variant::Liar => {
                    assert!(coach >= checks && checks > halving && coach >= halving + 5);
                }
            }
        }
    }
}

#[test]
fn a_poor_opening_against_the_liar_scores_low() {
    for difficulty in [Difficulty::Easy, Difficulty::Hard] {
        let guesses =
            Assessment::of(&game(Setup::new(Variant::Liar, difficulty), 10, 0, &[50, 5, 10]))
                .guesses;
        assert!(guesses[0].1 == 100 && guesses[1].1 < 30 && guesses[2].1 < 50, "{guesses:?}");
    }
}

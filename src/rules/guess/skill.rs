//! A game's score out of 100. It rates the choices, from what the player could know at each
//! guess, and leaves the rest to a word on luck. `docs/rules.md` has the method and its figures.

use strum::IntoStaticStr;

use super::{Candidates, Clue, Coach, Fit, Game, Hint, Judgement, Remark};

/// From this score up, a guess or a game is well played.
pub const GOOD_SKILL: usize = 90;

/// In bits: 1 is a hint that left half as many possibilities as could be expected.
const LUCKY_FROM: f64 = 1.5;
const UNLUCKY_FROM: f64 = -1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Luck {
    Bad,
    Even,
    Good,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub skill: usize,
    pub luck: Luck,
    /// Each guess with its own score.
    pub guesses: Vec<(Remark, usize)>,
    /// The index of the guess that mattered most.
    pub key_guess: usize,
}

impl Assessment {
    /// ```
    /// use sur_cent::rules::guess::*;
    ///
    /// let setup = Setup::new(Variant::Classic, Difficulty::Easy);
    /// let mut game = Game::new(Puzzle::new(setup, 3, 0).unwrap());
    /// game.guess(3).unwrap();
    /// let Assessment { skill, luck, .. } = Assessment::of(&game);
    /// assert_eq!((skill, luck), (7, Luck::Good));
    /// ```
    pub fn of(game: &Game) -> Self {
        let (mut guesses, mut luck) = (Vec::new(), 0.0);
        let mut known = Candidates::new(game.setup(), Vec::new());
        for remark in Coach::new().review(game) {
            let clue = Clue { guess: remark.guess, hint: remark.hint };
            guesses.push((remark, score(&known, &remark)));
            luck += luck_of(&known, clue);
            known = known.after(clue);
        }
        // Giving up is one more choice, and it scores nothing.
        let choices = guesses.len() + usize::from(game.gave_up());
        let sum: usize = guesses.iter().map(|(_, score)| score).sum();
        let is_to_blame = guesses.iter().any(|(it, _)| it.judgement == Judgement::ThrownAway);
        Self {
            skill: sum.checked_div(choices).unwrap_or(0),
            luck: match luck {
                LUCKY_FROM.. if game.won_in().is_some() => Luck::Good,
                ..=UNLUCKY_FROM if !is_to_blame => Luck::Bad,
                _ => Luck::Even,
            },
            key_guess: key_guess(&guesses),
            guesses,
        }
    }
}

/// The possibilities that each hint would leave.
fn outcomes(known: &Candidates, guess: u16) -> [usize; 3] {
    [Hint::TooHigh, Hint::TooLow, Hint::Found]
        .map(|hint| known.after(Clue { guess, hint }).possibilities())
}

/// The possibilities that a guess rules out, even if its hint is the worse one.
fn progress(known: &Candidates, guess: u16) -> usize {
    let [too_high, too_low, _] = outcomes(known, guess);
    known.possibilities() - too_high.max(too_low)
}

fn score(known: &Candidates, remark: &Remark) -> usize {
    // A last hint comes too late to help, so any number that is still open will do.
    if known.attempts_left() == 1 {
        return if known.fit(remark.guess) == Fit::RuledOut { 0 } else { 100 };
    }
    let share = (100 * progress(known, remark.guess) / progress(known, remark.best_guess)).min(100);
    match remark.judgement {
        Judgement::Lucky | Judgement::ThrownAway => share / 2,
        Judgement::Kept | Judgement::NoneToKeep => share,
    }
}

/// How much more the hint told than could be expected of the guess, in bits.
#[expect(clippy::cast_precision_loss, reason = "there are at most 10,000 possibilities")]
fn luck_of(known: &Candidates, clue: Clue) -> f64 {
    let bits = |possibilities: usize| (possibilities.max(1) as f64).log2();
    let outcomes = outcomes(known, clue.guess);
    let weighted: f64 = outcomes.iter().map(|left| *left as f64 * bits(*left)).sum();
    weighted / outcomes.iter().sum::<usize>() as f64 - bits(known.after(clue).possibilities())
}

/// The guess that lost a sure win, or else the weakest, or else the one that ruled out most.
fn key_guess(guesses: &[(Remark, usize)]) -> usize {
    let indexes = || 0..guesses.len();
    let ruled_out =
        |Remark { candidates_before, candidates_after, .. }| candidates_before - candidates_after;
    let thrown_away = indexes().find(|at| guesses[*at].0.judgement == Judgement::ThrownAway);
    let weakest =
        indexes().filter(|at| guesses[*at].1 < GOOD_SKILL).min_by_key(|at| guesses[*at].1);
    let hinted = indexes().filter(|at| guesses[*at].0.hint != Hint::Found);
    let best = hinted.rev().max_by_key(|at| ruled_out(guesses[*at].0));
    thrown_away.or(weakest).or(best).unwrap_or(0)
}

//! A game's score out of 100. The score rates each guess by what the player could know then, so
//! luck has no part in it.

use super::{Candidates, Clue, Coach, Fit, Game, Hint, Judgement, Remark};

/// From this score up, a guess or a game is well played.
pub const GOOD_SKILL: usize = 90;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub skill: usize,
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
    /// assert_eq!(Assessment::of(&game).skill, 5);
    /// ```
    pub fn of(game: &Game) -> Self {
        let mut guesses = Vec::new();
        let mut known = Candidates::new(game.setup(), Vec::new());
        for remark in Coach::new().review(game) {
            let clue = Clue { guess: remark.guess, hint: remark.hint };
            guesses.push((remark, score(&known, &remark)));
            known = known.after(clue);
        }
        // A valid last attempt is forced, so it is not scored. Giving up is a choice that scores 0.
        let is_forced = guesses.len() == game.setup().attempts()
            && guesses.last().is_some_and(|(_, score)| *score == 100);
        let chosen = &guesses[..guesses.len() - usize::from(is_forced)];
        let choices = chosen.len() + usize::from(game.gave_up());
        let sum: usize = chosen.iter().map(|(_, score)| score).sum();
        Self {
            skill: sum.checked_div(choices).unwrap_or(0),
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

#[expect(clippy::cast_precision_loss, reason = "there are at most 10,000 possibilities")]
fn bits(count: usize) -> f64 {
    (count.max(1) as f64).log2()
}

/// The information gained, in bits. An `after` of 0 counts as ½, so the last step earns a bit.
fn narrowing(before: usize, after: usize) -> f64 {
    bits(2 * before) - bits(2 * after)
}

/// The information that a guess gives with its less helpful hint, in bits.
fn progress(known: &Candidates, guess: u16) -> f64 {
    let [too_high, too_low, _] = outcomes(known, guess);
    narrowing(known.possibilities(), too_high.max(too_low))
}

/// The best progress of any guess. As the guess rises, "too high" leaves more possibilities and
/// "too low" leaves fewer, so the best guess is where the two counts cross.
fn best_progress(known: &Candidates, open: &[u16]) -> f64 {
    let crossing = open
        .partition_point(|guess| matches!(outcomes(known, *guess), [high, low, _] if high < low));
    let around = open.iter().skip(crossing.saturating_sub(1)).take(2);
    around.map(|guess| progress(known, *guess)).fold(0.0, f64::max)
}

/// How evenly a guess splits the open numbers, in bits.
fn split(open: &[u16], guess: u16) -> f64 {
    let below = open.partition_point(|value| *value < guess);
    let above = open.len() - open.partition_point(|value| *value <= guess);
    narrowing(open.len(), below.max(above))
}

/// Scores a guess by the better of two measures: its progress against the best possible, and how
/// evenly it splits the open numbers against the coach's guess. Without a lie, the two agree.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is from 0 to 100")]
fn score(known: &Candidates, remark: &Remark) -> usize {
    let guess = remark.guess;
    let open = known.values();
    let is_ruled_out = known.fit(guess) == Fit::RuledOut;
    // A last hint comes too late to help, so any number that is still open will do.
    if known.attempts_left() == 1 {
        return if is_ruled_out { 0 } else { 100 };
    }
    let telling = progress(known, guess) / best_progress(known, &open);
    let testing = split(&open, guess) / split(&open, remark.best_guess);
    let share = (100.0 * telling.max(testing).min(1.0)) as usize;
    let is_risky = matches!(remark.judgement, Judgement::Lucky | Judgement::ThrownAway);
    if is_risky || is_ruled_out { share / 2 } else { share }
}

/// The guess that lost a sure win, or else the weakest, or else the guess that ruled out most.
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

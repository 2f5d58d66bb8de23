//! Compares each guess with perfect play, so that a player can tell skill from luck.

use std::sync::OnceLock;

use strum::IntoStaticStr;

use super::{Candidates, Fit, Game, Hint, MOST_ATTEMPTS, N_MAX, Puzzle, Shape, Solver, Variant};

/// What a guess did to a sure win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Judgement {
    Kept,
    /// The guess gave up the sure win, but a lucky hint restored it.
    Lucky,
    ThrownAway,
    NoneToKeep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub guess: u16,
    pub hint: Hint,
    pub candidates_before: usize,
    pub candidates_after: usize,
    /// The hint changed nothing. Against the liar, a repeated guess need not be wasted.
    pub is_wasted: bool,
    pub judgement: Judgement,
    pub best_guess: u16,
}

/// A perfect player who sees only the hints, and assumes nothing about where the lie falls.
pub struct Coach {
    solver: &'static Solver,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    /// The first call computes the solver's table, and later calls share it.
    pub fn new() -> Self {
        static SOLVER: OnceLock<Solver> = OnceLock::new();
        Self { solver: SOLVER.get_or_init(|| Solver::new(usize::from(N_MAX) + 1, MOST_ATTEMPTS)) }
    }

    /// The guess nearest the middle candidate that keeps a sure win, or else the middle candidate.
    /// A tie goes to the lower guess.
    pub fn best_guess(&self, candidates: &Candidates) -> u16 {
        let values = candidates.values();
        let shape = shape(candidates);
        let middle = values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        // With no lie to come, the middle is sure whenever any guess is.
        if shape.middle == 0 {
            return middle;
        }
        let sure = values.iter().enumerate().filter(|(below, _)| {
            self.is_sure_guess(shape, *below, values.len() - below - 1, candidates.attempts_left())
        });
        sure.map(|(_, value)| *value).min_by_key(|value| value.abs_diff(middle)).unwrap_or(middle)
    }

    /// The attempts that the coach needs on a puzzle. `None` if it loses too.
    pub fn par(&self, puzzle: Puzzle) -> Option<usize> {
        self.play(puzzle).won_in()
    }

    pub fn play(&self, puzzle: Puzzle) -> Game {
        let mut game = Game::new(puzzle);
        while game.guess(self.best_guess(&game.candidates())).is_ok() && !game.is_over() {}
        game
    }

    pub fn review(&self, game: &Game) -> Vec<Remark> {
        let clues = game.clues();
        let after = |played: usize| Candidates::new(game.setup(), clues[..played].to_vec());
        let remark = |(played, clue): (usize, &super::Clue)| {
            let before = after(played);
            let after = after(played + 1);
            Remark {
                guess: clue.guess,
                hint: clue.hint,
                candidates_before: before.count(),
                candidates_after: after.count(),
                is_wasted: clue.hint != Hint::Found && before.runs() == after.runs(),
                judgement: self.judge(
                    &before,
                    clue.guess,
                    clue.hint == Hint::Found || self.is_sure(&after),
                ),
                best_guess: self.best_guess(&before),
            }
        };
        clues.iter().enumerate().map(remark).collect()
    }

    fn judge(&self, before: &Candidates, guess: u16, still_sure: bool) -> Judgement {
        let values = before.values();
        let below = values.partition_point(|value| *value < guess);
        let above = values.len() - values.partition_point(|value| *value <= guess);
        if !self.is_sure(before) {
            Judgement::NoneToKeep
        } else if self.is_sure_guess(shape(before), below, above, before.attempts_left()) {
            Judgement::Kept
        } else if still_sure {
            Judgement::Lucky
        } else {
            Judgement::ThrownAway
        }
    }

    fn is_sure(&self, candidates: &Candidates) -> bool {
        self.solver.is_sure(shape(candidates), candidates.attempts_left())
    }

    fn is_sure_guess(&self, shape: Shape, below: usize, above: usize, attempts: usize) -> bool {
        let outcomes = shape.after_guess(below, above);
        attempts > 0 && outcomes.iter().all(|outcome| self.solver.is_sure(*outcome, attempts - 1))
    }
}

fn shape(candidates: &Candidates) -> Shape {
    let lie_to_come = candidates.setup().variant() == Variant::Liar;
    let mut shape = Shape { left: 0, middle: 0, right: 0 };
    for run in candidates.runs() {
        match run.fit {
            Fit::EveryHint if lie_to_come => shape.middle += run.count(),
            _ if shape.middle == 0 => shape.left += run.count(),
            _ => shape.right += run.count(),
        }
    }
    shape
}

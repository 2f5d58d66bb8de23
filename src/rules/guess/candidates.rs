//! Which values the hints leave possible.

use super::{Clue, Hint, Setup, Variant};
use crate::rules::keyed_enum;

keyed_enum! {
    /// How a value stands with the hints.
    Fit {
        EveryHint = "fits",
        IfOneLied = "if-lied",
        RuledOut = "ruled-out",
    }
}

/// Consecutive values that stand alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: u16,
    pub last: u16,
    pub fit: Fit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    setup: Setup,
    clues: Vec<Clue>,
}

impl Candidates {
    pub fn new(setup: Setup, clues: Vec<Clue>) -> Self {
        Self { setup, clues }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn fit(&self, value: u16) -> Fit {
        let mut lies = 0;
        for clue in &self.clues {
            let truth = Hint::truthful(clue.guess, value);
            if truth != clue.hint {
                // "Found" is never false and never hidden.
                if truth == Hint::Found || clue.hint == Hint::Found {
                    return Fit::RuledOut;
                }
                lies += 1;
            }
        }
        match (lies, self.setup.variant()) {
            (0, _) => Fit::EveryHint,
            (1, Variant::Liar) => Fit::IfOneLied,
            _ => Fit::RuledOut,
        }
    }

    /// The values not ruled out, in order.
    pub fn values(&self) -> Vec<u16> {
        (0..=self.setup.max()).filter(|value| self.fit(*value) != Fit::RuledOut).collect()
    }

    /// The values not ruled out, as runs in order.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for value in self.values() {
            let fit = self.fit(value);
            match runs.last_mut() {
                Some(run) if run.fit == fit && run.last + 1 == value => run.last = value,
                _ => runs.push(Run { first: value, last: value, fit }),
            }
        }
        runs
    }
}

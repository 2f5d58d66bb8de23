//! Which values the hints leave possible.

use strum::{EnumIter, IntoStaticStr};

use super::{Clue, Hint, Setup, Variant};

/// How well a value fits the hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Fit {
    #[strum(serialize = "fits")]
    EveryHint,
    #[strum(serialize = "if-lied")]
    IfOneLied,
    RuledOut,
}

/// Consecutive values with the same [`Fit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: u16,
    pub last: u16,
    pub fit: Fit,
}

impl Run {
    pub fn count(self) -> usize {
        usize::from(self.last - self.first) + 1
    }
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

    pub fn after(&self, clue: Clue) -> Self {
        let mut later = self.clone();
        later.clues.push(clue);
        later
    }

    pub fn before_last_clue(&self) -> Self {
        let mut earlier = self.clone();
        earlier.clues.pop();
        earlier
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

    /// Whether the hints contradict each other, which proves that the lie has been told.
    pub fn lie_is_spent(&self) -> bool {
        self.runs().iter().all(|run| run.fit == Fit::IfOneLied)
    }

    pub fn attempts_left(&self) -> usize {
        self.setup.attempts().saturating_sub(self.clues.len())
    }

    /// The values not ruled out, as runs in order. All values between two guesses share a fit.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut first = 0;
        while first <= self.setup.max() {
            let next_guess =
                self.clues.iter().map(|clue| clue.guess).filter(|guess| *guess >= first).min();
            let last =
                next_guess.map_or(self.setup.max(), |guess| guess.saturating_sub(1).max(first));
            let fit = self.fit(first);
            if fit != Fit::RuledOut {
                runs.push(Run { first, last, fit });
            }
            first = last + 1;
        }
        runs
    }

    /// The number of possible pairs of a secret and the attempt, if any, that is still to lie.
    pub fn possibilities(&self) -> usize {
        let ways = |run: &Run| match (run.fit, self.setup.variant()) {
            (Fit::EveryHint, Variant::Liar) => run.count() * (self.attempts_left() + 1),
            _ => run.count(),
        };
        self.runs().iter().map(ways).sum()
    }

    /// The numbers that fit every hint, which always form a single run.
    pub fn fitting(&self) -> Option<Run> {
        self.runs().into_iter().find(|run| run.fit == Fit::EveryHint)
    }

    pub fn values(&self) -> Vec<u16> {
        self.runs().into_iter().flat_map(|run| run.first..=run.last).collect()
    }

    pub fn count(&self) -> usize {
        self.runs().iter().map(|run| run.count()).sum()
    }
}

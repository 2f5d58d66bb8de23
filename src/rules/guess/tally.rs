//! The statistics of one mode.

/// The most attempts that any game allows.
pub const MOST_ATTEMPTS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    /// Wins in one attempt, in two, and so on.
    pub wins_by_attempts: [usize; MOST_ATTEMPTS],
    pub streak: usize,
    pub best_streak: usize,
}

impl Tally {
    /// Counts the next game: the attempts that its win took, or `None` for a loss.
    pub fn count(&mut self, won_in: Option<usize>) {
        self.played += 1;
        match won_in.and_then(|attempts| self.wins_by_attempts.get_mut(attempts.checked_sub(1)?)) {
            Some(wins) => {
                *wins += 1;
                self.streak += 1;
                self.best_streak = self.best_streak.max(self.streak);
            }
            None => self.streak = 0,
        }
    }

    pub fn wins(&self) -> usize {
        self.wins_by_attempts.iter().sum()
    }

    /// In whole per cent, halves up.
    pub fn win_rate(&self) -> usize {
        (self.wins() * 100 + self.played / 2).checked_div(self.played).unwrap_or(0)
    }
}

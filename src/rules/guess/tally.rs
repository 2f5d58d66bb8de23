//! The statistics of one mode. They are never stored: they are counted from the finished games.

use super::Daily;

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
    /// Counts games in the order they were played. Each item is the attempts that a win took, or
    /// `None` for a loss. A streak is wins in a row.
    ///
    /// ```
    /// use sur_cent::rules::guess::Tally;
    ///
    /// let tally = Tally::of_games([Some(3), Some(5), None, Some(3)]);
    /// assert_eq!((tally.win_rate(), tally.streak, tally.best_streak), (75, 1, 2));
    /// ```
    pub fn of_games(games: impl IntoIterator<Item = Option<usize>>) -> Self {
        let mut tally = Self::default();
        for won_in in games {
            tally.count(won_in);
        }
        tally
    }

    /// Counts daily puzzles, given in date order. A streak is wins on consecutive days. It is alive
    /// if it reaches yesterday, `today` or tomorrow (a friend further east can send tomorrow's
    /// puzzle). Later puzzles, played with a wrong clock, do not affect the current streak.
    pub fn of_dailies(
        games: impl IntoIterator<Item = (Daily, Option<usize>)>,
        today: Option<Daily>,
    ) -> Self {
        let today = today.map_or(0, Daily::number);
        let mut tally = Self::default();
        let mut last = 0;
        let mut alive = 0;
        for (daily, won_in) in games {
            let day = daily.number();
            if day > last + 1 {
                tally.streak = 0;
            }
            tally.count(won_in);
            last = day;
            if day == today + 1 {
                alive = alive.max(tally.streak);
            } else if day <= today && day + 1 >= today {
                alive = tally.streak;
            }
        }
        Self { streak: alive, ..tally }
    }

    fn count(&mut self, won_in: Option<usize>) {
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

    /// The win rate in whole per cent, with halves rounded up.
    pub fn win_rate(&self) -> usize {
        (self.wins() * 100 + self.played / 2).checked_div(self.played).unwrap_or(0)
    }
}

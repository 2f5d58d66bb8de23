//! Statistics are never stored. They are counted from the results, so they merge as results do.

use super::Outcome;
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Mode, Tally};
use crate::rules::order::sort_by;

/// A streak is wins in a row and, for the daily puzzle, on days in a row up to yesterday or today.
pub fn tally(outcomes: &[Outcome], mode: Mode, today: Day) -> Tally {
    let day_of =
        |outcome: &Outcome| outcome.id.daily().filter(|_| mode == Mode::Daily).map(Daily::number);
    let place = |outcome: &Outcome| day_of(outcome).unwrap_or(outcome.ended);
    let mut games: Vec<Outcome> =
        outcomes.iter().filter(|each| each.mode == mode).copied().collect();
    sort_by(&mut games, |one, other| place(one) < place(other));

    let mut tally = Tally::default();
    let mut last_day = None;
    let skips_a_day =
        |from: Option<u32>, to: Option<u32>| from.zip(to).is_some_and(|(from, to)| to > from + 1);
    for game in &games {
        if skips_a_day(last_day, day_of(game)) {
            tally.streak = 0;
        }
        last_day = day_of(game);
        tally.count(game.won_in);
    }
    if skips_a_day(last_day, Daily::on(today).map(Daily::number)) {
        tally.streak = 0;
    }
    tally
}

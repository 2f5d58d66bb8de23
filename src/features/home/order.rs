//! Which doors home shows, and in what order.

use strum::{EnumIter, IntoEnumIterator};

use super::Summaries;
use crate::context::Saves;
use crate::features::{club, shot};
use crate::rules::calendar::Day;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Guess,
    Creator,
    Daily,
    Shootout,
    Club,
}

/// The greater comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
enum Interest {
    New,
    Used,
    NextMatch,
    DailyDue,
    UnderWay,
}

/// The doors, and whether the first leads to something that waits.
pub(super) fn doors(summaries: Summaries, saves: Saves, today: Day) -> (Vec<Destination>, bool) {
    let (guess, player) = (summaries.guess(), summaries.player());
    let interest = |is_under_way, is_used| match (is_under_way, is_used) {
        (true, _) => Interest::UnderWay,
        (_, true) => Interest::Used,
        _ => Interest::New,
    };
    let has_cards = player.is_some_and(|player| (player.has_cards)(saves));
    let guessing = guess.map_or(Interest::New, |guess| {
        interest((guess.game_under_way)(saves).is_some(), (guess.has_played)(saves))
    });
    let daily = guess.map_or(Interest::New, |guess| {
        let is_wanted =
            (guess.has_played_daily)(saves) || (guess.daily_challenge)(saves, today).is_some();
        match interest((guess.is_daily_under_way)(saves, today), is_wanted) {
            Interest::Used if (guess.daily_progress)(saves, today).is_none() => Interest::DailyDue,
            other => other,
        }
    });
    let creator =
        interest(player.is_some_and(|player| (player.draft_under_way)(saves).is_some()), has_cards);
    let shootout = interest(
        summaries.shot().is_some_and(|shot| (shot.under_way)(saves).is_some()),
        saves.read(shot::face::has_played),
    );
    let club = match summaries.club().and_then(|club| (club.is_under_way)(saves)) {
        Some(true) => Some(Interest::UnderWay),
        Some(false) => Some(Interest::NextMatch),
        // A club is for cards. One that is deleted can still be brought back.
        None => (has_cards || saves.read(club::face::has_news)).then_some(Interest::New),
    };
    let doors = [
        (Destination::Guess, Some(guessing)),
        (Destination::Creator, Some(creator)),
        (Destination::Daily, Some(daily)),
        (Destination::Shootout, Some(shootout)),
        (Destination::Club, club),
    ];
    // A sort would be one more in the main module, which every screen waits for.
    let with = |level| doors.iter().filter(move |(_, interest)| *interest == Some(level));
    let is_waiting = doors.iter().any(|(_, interest)| *interest > Some(Interest::Used));
    (Interest::iter().rev().flat_map(with).map(|(door, _)| *door).collect(), is_waiting)
}

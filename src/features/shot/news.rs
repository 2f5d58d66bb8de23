//! What the home screen shows of shots: the shoot-out's door, and the duels that wait for a turn.

use super::records::{DuelQueries, SavedDuel, ShootoutQueries};
use super::text::use_text;
use crate::browser::clock;
use crate::context::Saves;
use crate::route::Route;
use crate::rules::shot::SHOOTOUT_SHOTS;
use crate::widgets::{DoorNews, Glyph, News, Reminder, Resume};

/// How long the home screen lists an unfinished duel. The list of duels has no such limit.
const REMINDER_SECONDS: u32 = 7 * 24 * 3600;

pub(super) fn gather(saves: Saves) -> News {
    let t = use_text();
    let mut door = DoorNews::of_game(Route::Shootout(None), under_way(saves), true);
    let waiting = saves.own_shootout().filter(|saved| saved.shootout.score().is_none());
    let next = waiting.map_or_else(|| saves.ladder().next(), |saved| saved.shootout.kind());
    door.caption.get_or_insert_with(|| (t.five_shots_against)((t.keeper_names)(next)));

    let is_waiting = |saved: &&SavedDuel| {
        let is_recent = clock::now().seconds.saturating_sub(saved.began) < REMINDER_SECONDS;
        is_recent && saved.own_turn().is_some() && !saved.duel.moves().is_empty()
    };
    let reminder = |saved: &SavedDuel| Reminder {
        label: (t.common.resume)(&t.duel_name(saved)),
        glyph: Glyph::BALL,
        since: saved.began,
        id: saved.id,
        way_back: Resume::Address(Route::Duel(Some(saved.id))),
    };
    let reminders = saves.duels().iter().filter(is_waiting).map(reminder).collect();
    News { doors: vec![door], reminders, ..News::default() }
}

/// Says which shot is next, in a shoot-out that has begun.
fn under_way(saves: Saves) -> Option<String> {
    let shootout = saves.own_shootout()?.shootout;
    if shootout.aims().is_empty() {
        return None;
    }
    let number = shootout.current()? + 1;
    Some((use_text().common.resume)(&format!("{number} / {SHOOTOUT_SHOTS}")))
}

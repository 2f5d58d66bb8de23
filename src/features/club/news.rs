//! What the home screen shows of five-a-side: the club, its next match and pending friendlies.

use leptos::prelude::*;

use super::records::{ClubQueries, SavedMatch};
use super::screens::crest::Crest;
use super::text::use_text;
use crate::browser::clock;
use crate::context::{Saves, use_saves};
use crate::route::Route;
use crate::rules::club::Side;
use crate::storage::Records;
use crate::widgets::text::isolated;
use crate::widgets::{DoorNews, Glyph, Interest, News, Reminder, Resume};

/// How long the home screen lists an unsent friendly. The club's screen has no such limit.
const UNSENT_SECONDS: u32 = 7 * 24 * 3600;

pub(super) fn gather(saves: Saves) -> News {
    News {
        doors: club_door(saves).into_iter().collect(),
        reminders: reminders(saves),
        ..News::default()
    }
}

fn club_door(saves: Saves) -> Option<DoorNews> {
    let t = use_text();
    let club = saves.club()?;
    let next = club.next_match(&saves.played(&club))?;
    let opponent = isolated(&next.opponent.badge.name);
    let (interest, caption) = if saves.has::<SavedMatch>(next.id) {
        (Interest::UnderWay, (t.under_way)(&opponent))
    } else {
        (Interest::NextMatch, (t.next_up)(&opponent))
    };
    Some(DoorNews {
        title: Some(club.badge.name.to_string()),
        picture: Some(|| {
            use_saves().club().map(|club| view! { <Crest badge=club.badge /> }).into_any()
        }),
        ..DoorNews::new(Route::Club, interest, Some(caption))
    })
}

fn reminders(saves: Saves) -> Vec<Reminder> {
    let matches = saves.club().map(|club| saves.friendlies_of(club.id)).unwrap_or_default();
    let t = use_text();
    let reminder = |saved: &SavedMatch| Reminder {
        label: (if saved.is_over() { t.to_send } else { t.under_way })(&isolated(
            &saved.replay.game.team(Side::Away).badge.name,
        )),
        glyph: Glyph::CUP,
        since: saved.began,
        id: saved.id(),
        way_back: Resume::Address(Route::Match(saved.id())),
    };
    let is_waiting = |saved: &&SavedMatch| {
        let is_recent = clock::now().seconds.saturating_sub(saved.began) < UNSENT_SECONDS;
        !saved.is_over() || (saved.is_unsent && is_recent)
    };
    matches.iter().filter(is_waiting).map(reminder).collect()
}

//! What home shows of five-a-side: the club, its next match, and the friendlies that wait.

use leptos::prelude::*;

use super::face::{ClubNews, ClubSummary};
use super::records::{ClubQueries, SavedMatch};
use super::screens::crest::Crest;
use super::text::use_text;
use crate::browser::clock;
use crate::context::Saves;
use crate::route::Route;
use crate::rules::club::Side;
use crate::storage::Records;
use crate::widgets::text::isolated;
use crate::widgets::{Glyph, Reminder, Resume};

/// How long home lists a friendly that was played and not sent. The club lists it for good.
const UNSENT_SECONDS: u32 = 7 * 24 * 3600;

pub(super) static SUMMARY: ClubSummary = ClubSummary { is_under_way, news, reminders };

fn is_under_way(saves: Saves) -> Option<bool> {
    Some(
        saves
            .club()?
            .match_ids()
            .any(|id| saves.saved_match(id).is_some_and(|record| !record.is_over())),
    )
}

fn news(saves: Saves) -> Option<ClubNews> {
    let (club, t) = (saves.club()?, use_text());
    let next = club.next_match(&saves.played(&club))?;
    let phrase = if saves.has::<SavedMatch>(next.id) { t.under_way } else { t.next_up };
    Some(ClubNews {
        name: club.badge.name.to_string(),
        next_match: phrase(&isolated(&next.opponent.badge.name)),
        crest: view! { <Crest badge=club.badge /> }.into_any(),
    })
}

fn reminders(saves: Saves) -> Vec<Reminder> {
    let (matches, t) =
        (saves.club().map(|club| saves.friendlies_of(club.id)).unwrap_or_default(), use_text());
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

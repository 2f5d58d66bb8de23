//! Five-a-side: a club for the cards, its league, its matches and its friends.

pub mod commands;
pub mod link;
pub mod merge;
pub mod migrate;
mod news;
pub mod records;
mod screens;
pub mod text;

use self::commands::receive_match;
use self::link::Replay;
use self::migrate::SharedRivalry;
use self::records::{
    BOOKMARK, CURRENT_CLUB, ClubQueries, FAST_MATCHES, OtherCareer, ReplacedFigures, Rivalry,
    SavedClub, SavedMatch, WATCH_ONLY,
};
use self::text::use_text;
use crate::browser::styles;
use crate::context::{Navigation, OpenPage, Page, follow_chunk, lazy, start_once, use_saves};
use crate::features::shot;
use crate::route::Route;
use crate::storage::{Record, RecordKind, Records, Store};
use crate::widgets::ReadNews;
use crate::widgets::text::{counts_in_words, isolated_text};

pub use self::commands::remove_expired;
pub use self::merge::{ClubReport, merge_backup};
pub use self::migrate::{match_recruits, migrate};
pub use self::screens::aim_setting;

lazy! {
    chunk = club;
    pub fn pages() -> OpenPage {
        |navigation| Some(open_club(navigation))
    }
}

lazy! {
    chunk = matchday;
    pub fn match_pages() -> OpenPage {
        follow_chunk(|navigation| Some(open_club(navigation)));
        |navigation| Some(open_match(navigation))
    }
}

lazy! {
    chunk = club;
    pub fn news() -> ReadNews {
        |saves, _| {
            start();
            news::gather(saves)
        }
    }
}

fn start() {
    screens::adopt_crest_styles();
    start_once("club", || {
        styles::adopt(include_str!("../../../style/screens/confetti.css"));
        styles::adopt(include_str!("../../../style/screens/club.css"));
        styles::adopt(include_str!("../../../style/screens/team.css"));
        let saves = use_saves();
        saves.change(migrate);
        saves.on_lost_write(merge::recover);
    });
}

fn open_club(Navigation { route, from, saves, .. }: Navigation) -> Page {
    start();
    if !matches!(route, Route::NewClub | Route::ClubMenu) {
        saves.change(|store| show_club_of(store, &from));
    }
    Page { route, view: screens::club_screen }
}

fn open_match(Navigation { route, saves, now, .. }: Navigation) -> Page {
    start();
    shot::adopt_styles();
    start_once("matchday", || styles::adopt(include_str!("../../../style/screens/matchday.css")));
    if let Route::Replay(code) = &route
        && let Ok(replay) = Replay::read(code)
    {
        saves.change(|store| receive_match(store, &replay, now));
    }
    Page { route, view: screens::match_screen }
}

/// After leaving a match, switches the current club to the club that played it.
fn show_club_of(store: &Store, left: &Route) {
    let club = match left {
        Route::Match(id) => store.saved_match(*id).map(|saved| saved.replay.home),
        Route::Replay(code) => {
            Replay::read(code).ok().and_then(|replay| replay.clubs()[store.own_side(&replay)?])
        }
        _ => None,
    };
    let is_another = club != store.club().map(|shown| shown.id);
    if is_another && store.clubs().iter().any(|each| Some(each.id) == club) {
        store.set(CURRENT_CLUB, club);
    }
}

pub fn has_news(records: &impl Records) -> bool {
    records.has_any(&[SavedClub::KIND])
}

pub const KINDS: &[RecordKind] = &[
    RecordKind::setting(CURRENT_CLUB),
    RecordKind::setting(FAST_MATCHES),
    RecordKind::setting(WATCH_ONLY),
    RecordKind::setting(BOOKMARK).not_exported(),
    RecordKind::of::<SavedClub>(),
    RecordKind::of::<OtherCareer>(),
    RecordKind::of::<SavedMatch>(),
    RecordKind::of::<Rivalry>(),
    RecordKind::of::<SharedRivalry>(),
    RecordKind::of::<ReplacedFigures>().not_exported(),
];

/// The record kinds that the user would be sorry to lose.
pub const WORTH_KEEPING: &[&str] = &[SavedClub::KIND];

pub fn report_in_words(report: &ClubReport) -> Vec<String> {
    let t = use_text();
    let mut words = counts_in_words(&[
        (report.added.len() + report.merged, t.added_clubs),
        (report.matches, t.added_matches),
        (report.rivalries, t.added_rivalries),
    ]);
    words.extend(report.careers_kept.iter().map(|club| (t.added_career)(&isolated_text(club))));
    words
}

/// Sentences that name the imported clubs, and say if the manager must choose a career.
pub fn after_import(report: &ClubReport) -> Vec<String> {
    let t = use_text();
    let mut sentences: Vec<_> =
        report.added.iter().map(|club| (t.club_was_added)(&isolated_text(club))).collect();
    if !report.careers_kept.is_empty() {
        sentences.push(t.choose_at_the_club.to_owned());
    }
    sentences
}

//! The guessing game: free play, the daily puzzle and challenges.

pub mod commands;
pub mod link;
pub mod merge;
mod navigation;
mod news;
pub mod records;
pub mod screens;
pub mod tab;
pub mod text;

pub use self::merge::{GuessReport, merge_backup, merge_players};
use self::records::{
    CURRENT_GAME, DIFFICULTY, LIAR_TAUGHT, Ranking, Results, SavedGame, TYPED_GUESS, TYPED_MAX,
    VARIANT,
};
use self::text::review::use_text;
use crate::browser::styles;
use crate::context::{Navigation, OpenPage, Page, lazy, start_once, use_saves};
use crate::features::people::records::{GameOwner, LAST_NAME_USED, Person};
use crate::storage::{Record, RecordKind, Records, Store};
use crate::widgets::ReadNews;
use crate::widgets::text::counts_in_words;

lazy! {
    chunk = guess;
    pub fn game_pages() -> OpenPage {
        open_game
    }
}

lazy! {
    chunk = results;
    pub fn result_pages() -> OpenPage {
        |navigation| {
            adopt_result_styles();
            Some(Page { route: navigation::open(navigation), view: screens::record_screen })
        }
    }
}

lazy! {
    chunk = results;
    pub fn news() -> ReadNews {
        news::gather
    }
}

/// Opens a game's page. Chunks that share most of this code call it as their fallback, so that they
/// contain all of it: nested chunks are split into far fewer files than overlapping chunks.
pub fn open_game(navigation: Navigation) -> Option<Page> {
    Some(Page { route: navigation::open(navigation), view: screens::game_screen })
}

fn adopt_result_styles() {
    start_once("results", || {
        styles::adopt(include_str!("../../../style/screens/review.css"));
        styles::adopt(include_str!("../../../style/screens/confetti.css"));
        styles::adopt(include_str!("../../../style/screens/ranking.css"));
        styles::adopt(include_str!("../../../style/screens/people.css"));
        styles::adopt(include_str!("../../../style/screens/statistics.css"));
        styles::adopt(include_str!("../../../style/screens/archive.css"));
    });
}

pub fn start() {
    start_once("guess", || use_saves().on_lost_write(merge::recover));
}

pub fn has_news(records: &impl Records) -> bool {
    let kinds = [Person::KIND, Results::KIND, SavedGame::KIND, Ranking::KIND];
    records.has_any(&kinds) || !records.setting(LAST_NAME_USED).is_empty()
}

pub fn has_results(store: &Store) -> bool {
    store.has_any(&[Results::KIND])
}

pub const KINDS: &[RecordKind] = &[
    RecordKind::setting(DIFFICULTY),
    RecordKind::setting(VARIANT),
    RecordKind::setting(TYPED_MAX),
    RecordKind::setting(LIAR_TAUGHT),
    RecordKind::setting(CURRENT_GAME),
    RecordKind::setting(TYPED_GUESS),
    RecordKind::of::<Results>(),
    RecordKind::of::<Ranking>(),
    RecordKind::of::<SavedGame>().exported_if(|id| !id.ends_with(&GameOwner::Guest.to_string())),
];

/// The kinds of record that a player would be sorry to lose.
pub const WORTH_KEEPING: &[&str] = &[Results::KIND, Ranking::KIND];

pub fn report_in_words(report: &GuessReport) -> Vec<String> {
    let t = use_text();
    counts_in_words(&[
        (report.games, t.added_games),
        (report.results, t.added_results),
        (report.rankings, t.added_rankings),
    ])
}

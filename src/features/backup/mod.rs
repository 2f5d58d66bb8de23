//! The settings screen, backups and storage upkeep. The last two handle every kind of record.

mod file;
pub mod format;
mod jobs;
pub mod merge;
mod protection;
mod screens;
pub mod text;
pub mod upkeep;

use leptos::prelude::*;

use self::protection::{INSTALL_ADVISED, LAST_BACKUP};
use self::screens::{InstallAdvice, SettingsScreen};
use crate::context::{
    DAMAGE_SEEN, ERASURE_MARK, LANGUAGE, OpenPage, Page, THEME, lazy, start_once,
};
use crate::features::{class, club, guess, people, player, shot, squad};
use crate::route::Route;
use crate::storage::RecordKind;

lazy! {
    chunk = settings;
    pub fn pages() -> OpenPage {
        |navigation| match navigation.route {
            Route::Settings => Some(Page { route: Route::Settings, view: |_| SettingsScreen().into_any() }),
            _ => guess::open_game(navigation),
        }
    }
}

lazy! {
    chunk = settings;
    /// Starts the upkeep of storage. Returns the notice that advises installing the app.
    pub fn start(app: Owner) -> ViewFn {
        app.with(|| start_once("backup", upkeep::start));
        ViewFn::from(InstallAdvice)
    }
}

const KINDS: &[RecordKind] = &[
    RecordKind::setting(LANGUAGE),
    RecordKind::setting(THEME),
    RecordKind::setting(DAMAGE_SEEN),
    RecordKind::setting(ERASURE_MARK).not_exported(),
    RecordKind::setting(LAST_BACKUP).not_exported(),
    RecordKind::setting(INSTALL_ADVISED).not_exported(),
];

/// Lists every kind of record and setting that the app stores.
pub fn all_kinds() -> Vec<RecordKind> {
    [
        KINDS,
        people::KINDS,
        guess::KINDS,
        class::KINDS,
        player::KINDS,
        squad::KINDS,
        shot::KINDS,
        club::KINDS,
    ]
    .concat()
}

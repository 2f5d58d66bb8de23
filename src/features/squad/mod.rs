//! The saved players as a whole: their list, rosters, a match's figures, one kit for all, and print.

pub mod commands;
mod merge;
pub mod pdf;
pub mod records;
pub mod roster;
mod screens;
pub mod text;

pub use self::commands::remove_expired;
pub use self::merge::merge_backup;

use std::hint::black_box;

use leptos::prelude::AnyView;

use self::pdf::CardsPdf;
use self::records::{LastImport, ONE_TOTAL, PENDING, RememberedName, SQUAD_ORDER};
use self::roster::workbook::{self, Sheet};
use self::roster::{RosterError, Spreadsheet};
use crate::browser::styles;
use crate::context::{OpenPage, Page, lazy, start_once};
use crate::route::Route;
use crate::storage::RecordKind;

lazy! {
    chunk = squad;
    pub fn pages() -> OpenPage {
        |navigation| {
            start_once("squad", adopt_styles);
            Some(Page { route: navigation.route, view: screens::screen })
        }
    }
}

fn adopt_styles() {
    styles::adopt(include_str!("../../../style/screens/comparison.css"));
    styles::adopt(include_str!("../../../style/screens/roster.css"));
}

lazy! {
    chunk = pdf;
    /// See [`pdf::start`].
    pub fn start_pdf(pixels: [u16; 2], bytes: usize) -> Box<dyn CardsPdf> {
        follow_the_squads_chunk();
        pdf::start(pixels, bytes)
    }
}

lazy! {
    chunk = pdf;
    pub fn preload_pdf_writer() -> () {}
}

lazy! {
    chunk = workbook;
    /// Its chunk is the only one that is not preloaded.
    fn read_workbook(bytes: Vec<u8>) -> Result<Vec<Sheet>, RosterError> {
        follow_the_squads_chunk();
        workbook::read(&bytes)
    }
}

/// Makes a chunk need all of the squad's code, which is always downloaded before it. Otherwise the
/// splitter cuts each file that they share in two, and every other screen has more files to fetch.
fn follow_the_squads_chunk() {
    black_box::<fn(Route) -> AnyView>(screens::screen);
}

pub const KINDS: &[RecordKind] = &[
    RecordKind::setting(SQUAD_ORDER),
    RecordKind::setting(ONE_TOTAL),
    RecordKind::setting(PENDING).not_exported(),
    RecordKind::of::<LastImport>().not_exported(),
    RecordKind::of::<RememberedName>(),
];

/// Whether a file that starts like this is a team's list.
pub fn is_a_roster(start: &str) -> bool {
    Spreadsheet::looks_like_one(start)
}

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

use self::pdf::CardsPdf;
use self::records::{LastImport, ONE_TOTAL, PENDING, RememberedName, SQUAD_ORDER};
use self::roster::workbook::{self, Sheet};
use self::roster::{RosterError, Spreadsheet};
use crate::browser::styles;
use crate::context::{Navigation, OpenPage, Page, follow_chunk, lazy, start_once};
use crate::storage::RecordKind;

lazy! {
    chunk = squad;
    pub fn pages() -> OpenPage {
        |navigation| Some(open(navigation))
    }
}

fn open(navigation: Navigation) -> Page {
    start_once("squad", adopt_styles);
    Page { route: navigation.route, view: screens::screen }
}

fn adopt_styles() {
    styles::adopt(include_str!("../../../style/screens/squad.css"));
    styles::adopt(include_str!("../../../style/screens/comparison.css"));
    styles::adopt(include_str!("../../../style/screens/roster.css"));
    styles::adopt(include_str!("../../../style/screens/printed-cards.css"));
}

lazy! {
    chunk = pdf;
    /// See [`pdf::start`].
    pub fn start_pdf(pixels: [u16; 2], bytes: usize) -> Box<dyn CardsPdf> {
        follow_chunk(|navigation| Some(open(navigation)));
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
        follow_chunk(|navigation| Some(open(navigation)));
        workbook::read(&bytes)
    }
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

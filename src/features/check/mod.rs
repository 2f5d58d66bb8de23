//! Checks a pupil's own program for either exercise. It stores no record.

mod screens;
pub mod text;

use crate::browser::styles;
use crate::context::{OpenPage, Page, follow_chunk, lazy, start_once};
use crate::features::player;

lazy! {
    chunk = check;
    pub fn pages() -> OpenPage {
        follow_chunk(player::open_sheet);
        |navigation| {
            start_once("check", || styles::adopt(include_str!("../../../style/screens/check.css")));
            Some(Page { route: navigation.route, view: screens::screen })
        }
    }
}

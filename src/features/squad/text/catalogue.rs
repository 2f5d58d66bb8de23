//! What each language must be able to say.

use super::roster::RosterText;
use crate::features::player::text::PlayerText;
use crate::features::squad::records::SquadOrder;
use crate::widgets::text::{CommonText, Words};

pub struct SquadText {
    pub common: &'static CommonText,
    pub player: &'static PlayerText,
    pub roster: &'static RosterText,

    pub squad_empty: Words,
    pub deleted: Words,
    pub bin_title: fn(count: usize) -> String,
    pub bin_note: fn(days: u32) -> String,
    pub days_left: fn(count: usize) -> String,
    pub restore: Words,
    pub delete_for_good: Words,
    pub delete_for_good_question: Words,
    pub search: Words,
    pub sort_by: Words,
    pub orders: fn(SquadOrder) -> Words,
    pub player_count: fn(count: usize) -> String,
    pub compare: Words,
    pub compare_hint: Words,
    pub pick_second: Words,
    pub comparison: Words,
    pub radars: Words,
    pub player_gone: Words,
}

//! What each language must be able to say.

use crate::features::player::text::PlayerText;
use crate::rules::face::FacePart;
use crate::rules::player::Overall;
use crate::widgets::text::{CommonText, Words};

pub struct SheetText {
    pub common: &'static CommonText,
    pub player: &'static PlayerText,

    // The example, and a refused photo
    pub example_player: Words,
    pub photo_refused: Words,

    // The sheet
    pub in_squad: Words,
    pub working: Words,
    pub own_weights: Words,
    pub more: Words,
    pub more_sharing: Words,
    pub copy_sheet: Words,
    pub your_own_program: Words,
    pub check_creator: Words,
    pub check_guessing: Words,
    pub play_a_match: Words,

    // The verdict
    pub best_and_weakest: fn(best: &str, weakest: &str) -> String,
    pub best_possible: fn(rating: &str) -> String,
    pub overall: Words,
    pub next_frame: fn(frame: &str, overall: Overall) -> String,
    pub turn_over: Words,

    // The squad
    pub not_on_this_device: Words,
    pub shared_sheet: Words,
    pub add_to_squad: Words,
    pub already_in_squad: Words,
    pub other_version: Words,
    pub update_question: Words,
    pub replace_card: Words,
    pub update_player: Words,
    pub keep_both: Words,

    // Backups
    pub added_deleted: fn(count: usize) -> String,
    pub added_players: fn(count: usize) -> String,
    pub updated_players: fn(count: usize) -> String,
    pub both_versions: fn(count: usize) -> String,
    pub added_photos: fn(count: usize) -> String,
    pub added_drafts: fn(count: usize) -> String,

    // The card
    pub personalise: Words,
    pub optional: Words,
    pub share_link: Words,
    pub save_image: Words,
    pub share_image: Words,
    pub share_failed: Words,
    pub choose_face: Words,
    pub shuffle: Words,
    pub no_face: Words,
    pub face_parts: fn(FacePart) -> Words,
    pub add_photo: Words,
    pub remove_photo: Words,
    pub previous_photo: Words,
    pub photo_not_stored: Words,
    pub photo_note: Words,
    pub not_an_image: Words,
    pub image_too_large: fn(megabytes: u32, megapixels: u32) -> String,
    pub framing: Words,
    pub zoom: Words,
    pub down: Words,
}

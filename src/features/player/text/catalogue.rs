//! What each language must be able to say.

use std::cmp::Ordering;

use crate::features::player::records::Pattern;
use crate::rules::player::{Attribute, Group, Position, Stat, Tier};
use crate::rules::season::{MATCHES, Style};
use crate::widgets::text::{CommonText, Words};

/// Ways to say the same thing. No move comes more than three times in a match.
type Wordings = [Words; 4];

pub struct PlayerText {
    pub common: &'static CommonText,

    // Everywhere
    pub next: Words,
    pub undo: Words,

    // Refusals
    pub over_budget: fn(points: u16) -> String,
    pub fourth_too_high: fn(points: u16, attribute: &str) -> String,

    // Home
    pub unnamed: Words,

    // The creator
    pub step_of: fn(step: usize, steps: usize) -> String,
    pub identity: Words,
    pub name: Words,
    pub age: Words,
    pub years: fn(age: u16) -> String,
    pub number: Words,
    pub position: Words,
    pub positions: fn(Position) -> Words,
    pub budget: Words,
    pub budget_drawn: fn(min: u16, max: u16) -> String,
    pub budget_chosen: fn(min: u16, max: u16) -> String,
    pub choose_total: Words,
    pub total_drawn: Words,
    pub total_chosen: Words,
    pub load_example: Words,
    pub example_player: Words,
    pub spend_points: Words,
    pub fine_tune: Words,
    pub to_the_season: Words,
    pub even_out: Words,
    pub left_after: fn(points: &str) -> String,
    pub groups: fn(Group) -> Words,
    pub groups_short: fn(Group) -> Words,
    pub attributes: fn(Attribute) -> Words,
    pub confirmed: Words,
    pub to_redo: Words,
    pub points_to_spend: Words,
    pub gets_the_rest: Words,
    pub one_less: fn(attribute: &str) -> String,
    pub one_more: fn(attribute: &str) -> String,
    pub fits_budget: fn(min: u16, max: u16) -> String,
    pub no_room: Words,
    pub confirm_group: Words,
    pub season: Words,
    pub stats: fn(Stat) -> Words,
    pub season_intro: Words,
    pub see_rating: Words,
    pub start_over: Words,
    pub start_over_question: Words,
    pub new_player: Words,
    pub save_changes: Words,
    pub discard_changes: Words,
    pub discard_changes_question: Words,
    pub not_saved_yet: fn(changes: &str) -> String,
    pub keep_changes: Words,
    pub resume_changes: Words,
    pub bring_back_points: Words,
    pub bring_back_figures: Words,

    // The sheet
    pub sheet: Words,
    pub in_squad: Words,
    pub mean: Words,
    pub scores: Words,
    pub attribute_score: Words,
    pub stats_score: Words,
    pub malus: Words,
    pub at_cap: Words,
    pub rating: Words,
    pub working: Words,
    pub own_weights: Words,
    pub all_figures: Words,
    pub plain_sheet: Words,
    pub edit: Words,
    pub copy_sheet: Words,
    pub play_a_match: Words,

    // The verdict
    pub verdict: fn(level: &str, work_on: &str, discipline: &str) -> String,
    pub verdict_discipline: Words,
    pub levels: fn(Position, Tier) -> Words,
    pub best_and_weakest: fn(best: &str, weakest: &str) -> String,
    pub best_possible: fn(rating: &str) -> String,
    pub work_on: fn(Group) -> Words,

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

    // Styles
    pub style: Words,
    pub pick_a_style: Words,
    pub style_pitches: fn(Style) -> Words,
    pub offside_causes: Wordings,
    pub yellow_card_causes: Wordings,
    pub red_card_causes: Wordings,
    pub styles: fn(Style) -> Words,
    pub moves: fn(Style) -> Wordings,

    // The simulated season
    pub simulate: Words,
    pub skip: Words,
    pub season_typed: Words,
    pub season_simulated: Words,
    pub record: fn(won: usize, drawn: usize, lost: usize) -> String,
    pub change_to_replay: Words,
    pub what_changed: Words,
    pub same_season: Words,
    pub matches_won: Words,
    pub matches_drawn: Words,
    pub matches_lost: Words,
    pub result_letters: fn(Ordering) -> Words,
    pub tap_a_match: Words,
    pub quiet_match: Words,
    pub against: Words,
    pub moments: fn(Stat) -> Words,
    pub opponents: [Words; MATCHES],

    // The card
    pub tiers: fn(Tier) -> Words,
    pub card_of: fn(name: &str, details: &str) -> String,
    pub out_of_100: fn(rating: &str) -> String,
    pub stat_units: fn(Stat, count: usize) -> Words,
    pub personalise: Words,
    pub pattern: Words,
    pub patterns: fn(Pattern) -> Words,
    pub club: Words,
    pub motto: Words,
    pub quoted: fn(words: &str) -> String,
    pub optional: Words,
    pub too_long: fn(length: usize, max: usize) -> String,
    pub keepsake: Words,
    pub share_link: Words,
    pub save_image: Words,
    pub share_image: Words,
    pub share_failed: Words,
    pub print: Words,
    pub shirt: Words,
    pub trim: Words,
    pub add_photo: Words,
    pub remove_photo: Words,
    pub previous_photo: Words,
    pub photo_not_stored: Words,
    pub pixels_scrambled: Words,
    pub photo_note: Words,
    pub not_an_image: Words,
    pub image_too_large: fn(megabytes: u32, megapixels: u32) -> String,
    pub framing: Words,
    pub zoom: Words,
    pub across: Words,
    pub down: Words,
}

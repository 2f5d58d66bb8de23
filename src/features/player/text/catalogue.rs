//! What each language must be able to say.

use std::cmp::Ordering;

use crate::features::player::records::Pattern;
use crate::rules::player::{
    Attribute, CardFrame, CareerFigure, Group, Overall, Position, Stat, Tier,
};
use crate::rules::season::{MATCHES, Style};
use crate::widgets::text::{CommonText, Words};

/// Four ways to say the same thing. No move happens more than three times in a match.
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
    pub spend_points: Words,
    pub fine_tune: Words,
    pub to_the_season: Words,
    pub even_out: Words,
    pub groups: fn(Group) -> Words,
    pub groups_short: fn(Group) -> Words,
    pub attributes: fn(Attribute) -> Words,
    pub confirmed: Words,
    pub to_redo: Words,
    pub left_out_of: Words,
    pub gets_the_rest: fn(attribute: &str) -> String,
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
    pub finished_elsewhere: Words,
    pub see_the_card: Words,
    pub save_changes: Words,
    pub discard_changes: Words,
    pub discard_changes_question: Words,
    pub editing: fn(name: &str) -> String,
    pub will_change: fn(name: &str, changes: &str) -> String,
    pub spend_again: fn(groups: &str) -> String,
    pub check_first: fn(step: &str) -> String,
    pub changes_to: fn(name: &str) -> String,
    pub not_saved_yet: fn(changes: &str) -> String,
    pub keep_changes: Words,
    pub resume_changes: Words,
    pub bring_back_points: Words,
    pub bring_back_figures: Words,

    // The sheet
    pub sheet: Words,
    pub mean: Words,
    pub scores: Words,
    pub attribute_score: Words,
    pub stats_score: Words,
    pub malus: Words,
    pub at_cap: Words,
    pub rating: Words,
    pub plain_sheet: Words,
    pub edit: Words,

    // The verdict
    pub verdict: fn(level: &str, work_on: &str, discipline: &str) -> String,
    pub verdict_discipline: Words,
    pub levels: fn(Position, Tier) -> Words,
    pub work_on: fn(Group) -> Words,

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
    pub frames: fn(CardFrame) -> Words,
    pub overall_of: fn(Overall) -> String,
    pub card_of: fn(name: &str, details: &str) -> String,
    pub out_of_100: fn(rating: &str) -> String,
    pub stat_units: fn(Stat, count: usize) -> Words,
    pub career_units: fn(CareerFigure, count: usize) -> Words,
    pub pattern: Words,
    pub patterns: fn(Pattern) -> Words,
    pub club: Words,
    pub motto: Words,
    pub quoted: fn(words: &str) -> String,
    pub too_long: fn(length: usize, max: usize) -> String,
    pub keepsake: Words,
    pub print: Words,
    pub shirt: Words,
    pub trim: Words,
    pub pixels_scrambled: Words,
    pub across: Words,
}

//! From attributes to chances, in thousandths. Whole numbers only, so every device agrees.

use super::Style;
use crate::rules::player::{Attribute, Build, Position, stat_points};

/// What one try at a move is worth to an ordinary player, in thousandths of a statistics point.
/// Every move is worth the same, so a move that earns more comes off less often.
const ORDINARY_WORTH: u32 = 570;

/// Skill this far below the league's level gives odds of 0; this far above, four times the usual.
const SKILL_SPAN: u32 = 140;

pub const TEAM_MATE_SCORES: u16 = 300;

/// The league gets better with the budget, at half the pace of the player.
fn league_level(build: &Build) -> u32 {
    105 + u32::from(build.draw().total()) / 8
}

/// The odds that a move succeeds. They grow with the square of the skill, favouring specialists.
pub fn move_comes_off(style: Style, build: &Build) -> u16 {
    let edge = (u32::from(style.skill(build)) + SKILL_SPAN).saturating_sub(league_level(build));
    let points = u32::from(stat_points(style.position(), style.earns()));
    let odds = ORDINARY_WORTH * edge * edge / (SKILL_SPAN * SKILL_SPAN * points.max(1));
    u16::try_from(odds).unwrap_or(u16::MAX)
}

fn lack_of(attribute: Attribute, build: &Build) -> u16 {
    110 - build.value(attribute)
}

pub fn yellow_card(build: &Build) -> u16 {
    2 * lack_of(Attribute::FairPlay, build)
}

pub fn red_card(build: &Build) -> u16 {
    lack_of(Attribute::FairPlay, build) / 5
}

pub fn offside(build: &Build) -> u16 {
    let habit = match build.position() {
        Position::Goalkeeper => 0,
        Position::Defender | Position::Midfielder => 1,
        Position::Forward => 3,
    };
    habit * lack_of(Attribute::Positioning, build)
}

pub fn opponent_scores(build: &Build) -> u16 {
    230 + lack_of(Attribute::Defence, build) + lack_of(Attribute::Pressing, build)
}

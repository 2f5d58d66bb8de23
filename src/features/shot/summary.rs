//! What home shows of shots.

use super::face::ShotSummary;
use super::records::ShootoutQueries;
use super::text::use_text;
use crate::context::Saves;

pub(super) static SUMMARY: ShotSummary = ShotSummary { under_way };

fn under_way(saves: Saves) -> Option<String> {
    let (shootout, t) = (saves.own_shootout()?.shootout, use_text());
    let number = shootout.current().filter(|_| !shootout.aims().is_empty())? + 1;
    Some((t.common.resume)(&format!("{number} / {}", shootout.shots().len())))
}

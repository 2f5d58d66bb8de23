//! The player creator, a player's sheet and their card.

pub mod buttons;
pub mod card;
pub mod commands;
pub mod face;
pub mod link;
pub mod navigation;
pub mod records;
mod screens;
mod summary;
pub mod sweep;
pub mod text;

use crate::context::Piece;

pub static CREATOR_PIECE: Piece = Piece {
    arrive: navigation::arrive,
    summary: &summary::SUMMARY,
    ..Piece::showing(screens::step_screen)
};

/// It holds the creator too: pieces that nest make fewer files than pieces that overlap.
pub static SHEET_PIECE: Piece = Piece { screen: screens::sheet_screen, ..CREATOR_PIECE };

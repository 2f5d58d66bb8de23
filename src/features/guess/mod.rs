//! The guessing game: free play, the daily puzzle, challenges, groups, and the people who play.

mod arrival;
pub mod commands;
pub mod face;
pub mod link;
pub mod records;
mod screens;
mod summary;
mod tab;
pub mod text;

pub use self::screens::extra_screen;
use crate::context::Piece;

pub static PIECE: Piece = Piece {
    arrive: arrival::arrive,
    summary: &summary::SUMMARY,
    ..Piece::showing(screens::screen)
};

/// It has no address: the screen of a game that is over asks for it.
pub static REVIEW_PIECE: Piece = PIECE.lending(&screens::RESULT_SCREEN);

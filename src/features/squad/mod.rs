//! The saved players as a whole: their list, rosters, a match's figures, one kit for all, and print.

pub mod commands;
pub mod face;
pub mod pdf;
pub mod records;
pub mod roster;
mod screens;
pub mod text;

use crate::context::Piece;

pub static PIECE: Piece = Piece::showing(screens::screen);

/// It has no address: the print screen asks for it.
pub static PDF_PIECE: Piece = PIECE.lending(&pdf::PdfWriter(pdf::start));

//! The ways into the features' code. With the cargo feature `split`, each is marked for the splitter
//! that `scripts/build` runs, and what only it can reach goes into files of its own. Without it the
//! app is in one piece, since marked code cannot run unsplit.

#[cfg(feature = "split")]
pub use self::split::download;
use crate::context::Piece;
use crate::features;
use crate::route::{PieceName, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a piece of the app could not be downloaded")]
pub struct DownloadError;

/// Two features share this one, since each piece multiplies the files that all the others need.
static EXTRAS: Piece = Piece {
    screen: |route| match route {
        Route::Settings => features::backup::settings_screen(),
        _ => features::guess::extra_screen(route),
    },
    start: features::backup::start_upkeep,
    ..features::guess::PIECE
};

#[cfg(not(feature = "split"))]
pub async fn download(name: PieceName) -> Result<&'static Piece, DownloadError> {
    Ok(match name {
        PieceName::Guess => &features::guess::PIECE,
        PieceName::Review => &features::guess::REVIEW_PIECE,
        PieceName::Shootout => &features::shot::PIECE,
        PieceName::Creator => &features::player::CREATOR_PIECE,
        PieceName::Sheet => &features::player::SHEET_PIECE,
        PieceName::Club => &features::club::PIECE,
        PieceName::Extras => &EXTRAS,
        PieceName::Squad => &features::squad::PIECE,
        PieceName::Pdf => &features::squad::PDF_PIECE,
    })
}

#[cfg(feature = "split")]
#[expect(clippy::unnecessary_wraps, reason = "the splitter adds the error of the download")]
mod split {
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    use super::{DownloadError, Piece, PieceName, features};

    impl From<SplitLoaderError> for DownloadError {
        fn from(_: SplitLoaderError) -> Self {
            Self
        }
    }

    /// After an error it can be called again.
    pub async fn download(name: PieceName) -> Result<&'static Piece, DownloadError> {
        match name {
            PieceName::Guess => guess().await,
            PieceName::Review => review().await,
            PieceName::Shootout => shootout().await,
            PieceName::Creator => creator().await,
            PieceName::Sheet => sheet().await,
            PieceName::Club => club().await,
            PieceName::Extras => extras().await,
            PieceName::Squad => squad().await,
            PieceName::Pdf => pdf().await,
        }
    }

    #[wasm_split(guess, fallible)]
    fn guess() -> Result<&'static Piece, DownloadError> {
        Ok(&features::guess::PIECE)
    }

    #[wasm_split(review, fallible)]
    fn review() -> Result<&'static Piece, DownloadError> {
        Ok(&features::guess::REVIEW_PIECE)
    }

    #[wasm_split(shootout, fallible)]
    fn shootout() -> Result<&'static Piece, DownloadError> {
        Ok(&features::shot::PIECE)
    }

    #[wasm_split(creator, fallible)]
    fn creator() -> Result<&'static Piece, DownloadError> {
        Ok(&features::player::CREATOR_PIECE)
    }

    #[wasm_split(sheet, fallible)]
    fn sheet() -> Result<&'static Piece, DownloadError> {
        Ok(&features::player::SHEET_PIECE)
    }

    #[wasm_split(club, fallible)]
    fn club() -> Result<&'static Piece, DownloadError> {
        Ok(&features::club::PIECE)
    }

    #[wasm_split(extras, fallible)]
    fn extras() -> Result<&'static Piece, DownloadError> {
        Ok(&super::EXTRAS)
    }

    #[wasm_split(pdf, fallible)]
    fn pdf() -> Result<&'static Piece, DownloadError> {
        Ok(&features::squad::PDF_PIECE)
    }

    #[wasm_split(squad, fallible)]
    fn squad() -> Result<&'static Piece, DownloadError> {
        Ok(&features::squad::PIECE)
    }
}

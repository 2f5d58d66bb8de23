//! The features whose code has arrived.

use std::any::Any;
use std::pin::Pin;

use enum_map::EnumMap;
use leptos::prelude::*;

use super::{Arrival, Router};
use crate::route::{PieceName, Route};

/// All that the app knows of a feature. Whatever only this leads to is downloaded with it.
pub struct Piece {
    pub screen: fn(Route) -> AnyView,
    /// What opening an address does, before its screen is built. It gives the route to show, or
    /// `None` to skip an entry of the history on the way back.
    pub arrive: fn(Arrival) -> Option<Route>,
    /// What the piece lends to a screen that is not its own, such as home.
    pub summary: &'static (dyn Any + Send + Sync),
    /// Runs once, when the piece has arrived.
    pub start: fn(),
}

impl Piece {
    /// A piece with nothing but screens.
    pub const fn showing(screen: fn(Route) -> AnyView) -> Self {
        Self { screen, arrive: |arrival| Some(arrival.route), summary: &(), start: || () }
    }

    /// A piece with no address, which this one's screens ask for. It holds this one too, which is in
    /// by then: pieces that nest make fewer files than pieces that overlap.
    pub const fn lending(&'static self, summary: &'static (dyn Any + Send + Sync)) -> Self {
        Self { summary, start: || (), ..*self }
    }
}

type PieceDownload = Pin<Box<dyn Future<Output = ()>>>;

/// For a screen that needs one more piece than its own.
#[derive(Clone, Copy)]
pub struct PieceLoader {
    /// Downloads it, and shows the wait.
    pub screen: fn(PieceName) -> AnyView,
    /// Ends once it is in, or has failed.
    pub load: fn(Router, PieceName) -> PieceDownload,
}

#[derive(Clone, Copy, Default)]
pub struct Pieces(RwSignal<EnumMap<PieceName, Option<&'static Piece>>>);

pub fn use_pieces() -> Pieces {
    expect_context()
}

impl Pieces {
    pub fn loaded(self, name: PieceName) -> Option<&'static Piece> {
        self.0.read_untracked()[name]
    }

    pub(super) fn add(self, name: PieceName, piece: &'static Piece) {
        self.0.write()[name] = Some(piece);
    }

    /// A feature's summary. Until its piece is in, this gives `None` and follows the arrivals.
    pub fn summary<T: Any>(self, name: PieceName) -> Option<&'static T> {
        let piece = self.loaded(name).or_else(|| self.0.read()[name])?;
        piece.summary.downcast_ref()
    }
}

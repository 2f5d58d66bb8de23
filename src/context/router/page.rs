//! What the router and a feature tell each other when an address is opened.

use leptos::prelude::AnyView;

use crate::context::Saves;
use crate::route::Route;
use crate::storage::Now;

/// An address that is being opened.
#[derive(Clone)]
pub struct Navigation {
    pub route: Route,
    /// The route that was on show.
    pub from: Route,
    pub cause: Cause,
    pub saves: Saves,
    pub now: Now,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A link, a command, a reload or the Forward button.
    Link,
    Back,
    /// A large link on the home screen. It starts a new game if the last game is finished.
    Door,
}

/// What an address shows.
#[derive(Clone)]
pub struct Page {
    /// The address, which the feature may have corrected. If the corrected address belongs to
    /// another chunk, the router opens it there.
    pub route: Route,
    pub view: fn(Route) -> AnyView,
}

/// Opens a feature's address. Rendering never saves or navigates, so this is where a puzzle
/// is dealt or an address corrected. `None` skips this entry of the history on the way back.
pub type OpenPage = fn(Navigation) -> Option<Page>;

//! What a feature tells the home screen.

use leptos::prelude::AnyView;

use super::Glyph;
use crate::context::Saves;
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::storage::Id;

/// Reads a feature's news from the saves, on that day.
pub type ReadNews = fn(Saves, Day) -> News;

/// A feature fills in the parts that concern it.
#[derive(Clone, Default)]
pub struct News {
    pub doors: Vec<DoorNews>,
    /// The screens that now have something to show.
    pub shortcuts: Vec<Route>,
    pub reminders: Vec<Reminder>,
    /// A greeting that replaces the app's tagline.
    pub greeting: Option<String>,
    /// The daily puzzle's streak, in days.
    pub streak: usize,
    /// The button that says whose turn it is.
    pub who_is_playing: Option<fn() -> AnyView>,
    pub best_card: Option<fn() -> AnyView>,
}

/// A door is one of home's large links to a game. Each `None` leaves the door's usual look.
#[derive(Clone)]
pub struct DoorNews {
    pub to: Route,
    pub interest: Interest,
    pub title: Option<String>,
    /// The caption that says where the game was left.
    pub caption: Option<String>,
    pub picture: Option<fn() -> AnyView>,
}

/// How likely the player is to want a door. Home lists the highest interest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    New,
    Used,
    NextMatch,
    DailyDue,
    UnderWay,
}

impl DoorNews {
    pub fn new(to: Route, interest: Interest, caption: Option<String>) -> Self {
        Self { to, interest, title: None, caption, picture: None }
    }

    /// A game's door. `under_way` is the caption of the game in progress, if there is one.
    pub fn of_game(to: Route, under_way: Option<String>, was_played: bool) -> Self {
        let interest = match under_way {
            Some(_) => Interest::UnderWay,
            None if was_played => Interest::Used,
            None => Interest::New,
        };
        Self::new(to, interest, under_way)
    }
}

/// An unfinished activity that no door leads to.
#[derive(Clone)]
pub struct Reminder {
    pub label: String,
    pub glyph: Glyph,
    /// When the activity began, in seconds. The newest reminder is listed first.
    pub since: u32,
    pub id: Id,
    pub way_back: Resume,
}

#[derive(Clone)]
pub enum Resume {
    Address(Route),
    /// Resumes an activity that has no address. The function is given the reminder's id.
    Command(fn(Id)),
}

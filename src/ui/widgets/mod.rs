//! The parts that screens are made of.

mod after_paint;
mod button;
pub mod card;
mod choice;
mod confirm;
mod copy;
mod dead_end;
mod feedback;
mod field;
mod figure;
mod file_button;
mod form;
mod icon;
mod keyed;
mod player_buttons;
mod screen;
mod viewport;

pub use after_paint::AfterPaint;
pub use button::{Button, IconButton, Link, aria_flag};
pub use choice::Choice;
pub use confirm::ConfirmDialog;
pub use copy::{CopyButton, ShareLink};
pub use dead_end::DeadEnd;
pub use feedback::{Feedback, Message};
pub use field::{InputMode, TextField, TextInput};
pub use figure::Figure;
pub use file_button::FileButton;
pub use form::{Alert, Form, FormState, Refusal, Submit};
pub use icon::{Glyph, Icon};
pub use keyed::Keyed;
pub use player_buttons::{EditButton, NewPlayerButton};
pub use screen::{Screen, announce_screen};
pub use viewport::use_near_viewport;

//! The parts that screens are made of. None of them knows a rule of either game.

mod button;
mod choice;
mod confirm;
mod copy;
mod dead_end;
mod feedback;
mod figure;
mod file_button;
mod form;
mod icon;
mod screen;

pub use button::{Action, Button, IconButton, Link};
pub use choice::{Choice, Selection};
pub use confirm::{ConfirmDialog, Question};
pub use copy::{CopyButton, ShareLink};
pub use dead_end::DeadEnd;
pub use feedback::Feedback;
pub use figure::Figure;
pub use file_button::FileButton;
pub use form::{Alert, Form, Refusal, Submit, TextField, TextInput, Typed};
pub use icon::{Glyph, Icon};
pub use screen::{Screen, arrive};

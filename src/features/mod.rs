//! One folder for each feature. Its `mod.rs` is its public API: its pages, its news for home, and its
//! part of a backup. The app, home and the backup use nothing else of it.

pub mod backup;
pub mod check;
pub mod class;
pub mod club;
pub mod guess;
pub mod home;
pub mod people;
pub mod player;
pub mod shot;
pub mod squad;

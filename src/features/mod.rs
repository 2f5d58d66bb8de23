//! One folder for each feature. Home and the backup see the others only through their `face`.

pub mod backup;
pub mod club;
pub mod guess;
pub mod home;
pub mod player;
pub mod shot;
pub mod squad;

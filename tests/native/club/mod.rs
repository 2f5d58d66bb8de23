mod aiming;
mod five_a_side;
mod friends;
pub mod manager;
mod merging;

pub mod aiming;
mod edition;
mod five_a_side;
mod friends;
mod growth;
pub mod manager;
mod merging;
mod recruits;
mod reserves;

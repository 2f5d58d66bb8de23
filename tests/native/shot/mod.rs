pub mod duel;
mod rules;
pub mod shootout;

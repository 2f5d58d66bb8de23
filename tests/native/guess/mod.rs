mod class;
mod coach;
mod daily;
mod guessing;
pub mod people;
mod rankings;
mod skill;
mod ways;

mod lists;
mod messages;
mod next_month;
mod no_harm;
pub mod roster;
mod workbooks;

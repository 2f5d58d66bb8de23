mod lists;
mod next_month;
mod roster;

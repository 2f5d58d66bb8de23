mod five_a_side;
mod manager;

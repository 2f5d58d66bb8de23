mod rules;
mod shootout;

//! Everything that needs no browser, in one binary so that it links once.

#![cfg(test)]

mod backup;
mod calendar;
mod check;
mod club;
mod guess;
mod input;
mod layers;
mod links;
mod model;
mod nothing_lost;
mod player;
mod refusals;
mod routes;
mod shot;
mod sort;
mod squad;
mod store;
mod support;
mod text;
mod transactions;

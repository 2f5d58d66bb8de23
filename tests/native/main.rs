//! Everything that needs no browser, in one binary so that it links once.
#![cfg(test)]

mod backup;
mod calendar;
mod creator;
mod formats;
mod guessing;
mod input;
mod layers;
mod rating;
mod routes;
mod store;
mod support;

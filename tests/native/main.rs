//! Everything that needs no browser, in one binary so that it links once.
#![cfg(test)]

mod creator;
mod guessing;
mod input;
mod layers;
mod rating;
mod routes;
mod support;

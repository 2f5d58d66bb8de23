//! Everything that needs no browser, in one binary so that it links once.
#![cfg(test)]

mod backup;
mod bin;
mod calendar;
mod club;
mod coach;
mod creator;
mod daily;
mod editing;
mod exercise;
mod fingerprints;
mod five_a_side;
mod formats;
mod guessing;
mod import;
mod input;
mod layers;
mod links;
mod people;
mod rankings;
mod rating;
mod release_2;
mod roster;
mod routes;
mod season;
mod skill;
mod store;
mod support;
mod text;
mod version_2;

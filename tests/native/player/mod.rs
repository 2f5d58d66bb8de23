mod bin;
mod creator;
mod editing;
mod exercise;
mod fingerprints;
mod rating;
mod season;
mod version_2;

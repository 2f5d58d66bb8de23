pub mod file;
mod formats;
mod import;
pub mod release_2;
mod release_3;

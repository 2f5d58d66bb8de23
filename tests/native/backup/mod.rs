pub mod file;
mod formats;
mod import;
pub mod release_2;
pub mod release_3;

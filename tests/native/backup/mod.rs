pub mod file;
mod formats;
mod import;
mod release_2;

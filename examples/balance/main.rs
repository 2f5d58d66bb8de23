//! Plays seeded matches and careers, and prints the tables of `docs/balance.md`. It
//! fails if a target is missed. Given `odds`, `ladder`, `shots` or `careers`, it plays only that
//! part.

mod careers;
mod cases;
mod ladder;
mod odds;
mod players;
mod shots;

use std::process::ExitCode;

use self::cases::Table;

fn main() -> ExitCode {
    let is_asked = |part: &str| std::env::args().nth(1).is_none_or(|asked| asked == part);
    let mut table = Table::default();
    println!("| case | measured | target |\n|---|---|---|");
    if is_asked("odds") {
        odds::teams(&mut table);
        odds::attributes(&mut table);
        odds::tactics(&mut table);
    }
    if is_asked("ladder") {
        ladder::keepers(&mut table);
        ladder::shooters(&mut table);
    }
    if is_asked("shots") {
        shots::matches(&mut table);
        shots::gaps(&mut table);
    }
    let is_complete = !is_asked("careers") || careers::league(&mut table).is_some();
    if is_complete && table.misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

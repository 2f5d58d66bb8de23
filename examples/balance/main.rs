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
use std::thread;

use self::cases::Table;

const PARTS: [&str; 4] = ["odds", "ladder", "shots", "careers"];

/// `None` if a game could not be played to its end.
fn play(part: &str) -> Option<Table> {
    let mut table = Table::default();
    match part {
        "odds" => {
            odds::teams(&mut table);
            odds::attributes(&mut table);
            odds::tactics(&mut table);
        }
        "ladder" => {
            ladder::keepers(&mut table);
            ladder::shooters(&mut table);
        }
        "shots" => {
            shots::matches(&mut table);
            shots::gaps(&mut table);
        }
        _ => careers::league(&mut table)?,
    }
    Some(table)
}

fn main() -> ExitCode {
    let is_asked = |part: &&str| std::env::args().nth(1).is_none_or(|asked| asked == *part);
    let threads: Vec<_> =
        PARTS.into_iter().filter(is_asked).map(|part| thread::spawn(|| play(part))).collect();
    println!("| case | measured | target |\n|---|---|---|");
    let mut is_met = !threads.is_empty();
    for thread in threads {
        let Ok(Some(table)) = thread.join() else { return ExitCode::FAILURE };
        println!("{}", table.rows.join("\n"));
        is_met &= table.misses == 0;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

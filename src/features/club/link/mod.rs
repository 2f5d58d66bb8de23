//! Teams and matches in links.

mod header;
mod replay;
mod team;

pub use self::replay::Replay;
pub use self::team::SharedTeam;

//! A host's form, lobby and ranking.

mod export;
mod host;
mod lobby;
mod ranking;
mod replies;
mod search;

pub(super) use self::host::Host;

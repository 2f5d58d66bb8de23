//! Shoot-outs and duels in links.

mod duel;
mod shootout;

pub use self::duel::DuelLink;
pub use self::shootout::ShootoutLink;
use crate::rules::name::Name;
use crate::storage::{Content, LinkError};

/// The sender's name ends a link. It may be missing, since neither game asks for a name.
fn push_sender(content: &mut Content, sender: Option<&Name>) {
    content.0.extend(sender.iter().flat_map(|name| name.as_str().bytes()));
}

fn take_sender(content: Content) -> Result<Option<Name>, LinkError> {
    if content.0.is_empty() {
        return Ok(None);
    }
    content.into_name().map(Some).ok_or(LinkError::Damaged)
}

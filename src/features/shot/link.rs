//! The shoot-out link, which encodes the seed and width of the gaps and the sender's score.

use super::records::SavedShootout;
use crate::rules::name::Name;
use crate::rules::shot::{GAP_WIDTHS, SHOOTOUT_SHOTS};
use crate::storage::{Content, Id, LinkError, seal, unseal};

const KIND: u8 = b's';
const VERSION: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShootoutLink {
    pub id: Id,
    pub width: u16,
    /// The sender's [`SavedShootout::take`].
    pub take: Id,
    pub goals: usize,
    /// The sender's name. It is optional, since a shoot-out does not ask for a name.
    pub sender: Option<Name>,
}

impl ShootoutLink {
    /// Builds the link of a finished shoot-out. `None` if the shoot-out is not over.
    pub fn of(saved: &SavedShootout, sender: Option<Name>) -> Option<Self> {
        let SavedShootout { id, take, shootout, .. } = saved;
        Some(Self {
            id: *id,
            width: shootout.width(),
            take: *take,
            goals: shootout.score()?,
            sender,
        })
    }

    pub fn code(&self) -> String {
        let mut content = Content::default();
        content.push(self.id.bits(), 5);
        content.push(self.width, 1);
        content.push(self.take.bits(), 5);
        content.push(self.goals as u64, 1);
        content.0.extend(self.sender.iter().flat_map(|name| name.as_str().bytes()));
        seal(VERSION, KIND, &content.0)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (version, content) = unseal(VERSION, KIND, code)?;
        if version != VERSION {
            return Err(LinkError::Damaged);
        }
        Self::checked(content).ok_or(LinkError::Damaged)
    }

    fn checked(mut content: Content) -> Option<Self> {
        let id = Id::from_bits(content.take(5)?);
        let width = GAP_WIDTHS.check(content.take_u16(1)?).ok()?;
        let take = Id::from_bits(content.take(5)?);
        let goals = content.take_index().filter(|goals| *goals <= SHOOTOUT_SHOTS)?;
        let sender = if content.0.is_empty() { None } else { Some(content.into_name()?) };
        Some(Self { id, width, take, goals, sender })
    }
}

//! The shoot-out link, which encodes the keeper, the gaps' seed and width, and the sender's score.

use super::{push_sender, take_sender};
use crate::features::shot::records::SavedShootout;
use crate::rules::name::Name;
use crate::rules::shot::{GAP_WIDTHS, KeeperKind, SHOOTOUT_SHOTS};
use crate::storage::{Content, Id, LinkError, seal, unseal};

const KIND: u8 = b's';
const VERSION: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShootoutLink {
    pub id: Id,
    pub keeper: KeeperKind,
    pub width: u16,
    /// The sender's [`SavedShootout::take`].
    pub take: Id,
    pub goals: usize,
    pub sender: Option<Name>,
}

impl ShootoutLink {
    /// Builds the link of a finished shoot-out. `None` if the shoot-out is not over.
    pub fn of(saved: &SavedShootout, sender: Option<Name>) -> Option<Self> {
        let SavedShootout { id, take, shootout, .. } = saved;
        Some(Self {
            id: *id,
            keeper: shootout.kind(),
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
        content.push(self.keeper as u8, 1);
        push_sender(&mut content, self.sender.as_ref());
        seal(VERSION, KIND, &content.0)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (version, content) = unseal(VERSION, KIND, code)?;
        Self::checked(version, content).ok_or(LinkError::Damaged)
    }

    fn checked(version: u8, mut content: Content) -> Option<Self> {
        let id = Id::from_bits(content.take(5)?);
        let width = GAP_WIDTHS.check(content.take_u16(1)?).ok()?;
        let take = Id::from_bits(content.take(5)?);
        let goals = content.take_index().filter(|goals| *goals <= SHOOTOUT_SHOTS)?;
        let keeper = match version {
            ..3 => return None,
            // Version 3 had only the first keeper.
            3 => KeeperKind::Habit,
            _ => KeeperKind::from_repr(content.take_index()?)?,
        };
        Some(Self { id, keeper, width, take, goals, sender: take_sender(content).ok()? })
    }
}

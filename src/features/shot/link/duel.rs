//! The duel link, which holds every move so far. A duel sends three: the invitation with five
//! gaps, the answer with five shots and five gaps, and the result.

use super::{push_sender, take_sender};
use crate::features::shot::records::SavedDuel;
use crate::rules::name::Name;
use crate::rules::shot::{Duel, DuelOrder, SHOOTOUT_SHOTS};
use crate::storage::{Content, Id, LinkError, seal, unseal};

const KIND: u8 = b'd';
const VERSION: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelLink {
    pub id: Id,
    /// See [`SavedDuel::invitation`].
    pub invitation: Id,
    pub duel: Duel,
    pub sender: Option<Name>,
}

impl DuelLink {
    /// `None` for a duel on one phone, or one in which this phone has a turn to play.
    pub fn of(saved: &SavedDuel, sender: Option<Name>) -> Option<Self> {
        let SavedDuel { id, invitation, .. } = *saved;
        let can_be_sent = saved.seat.duellist().is_some() && saved.own_turn().is_none();
        can_be_sent.then(|| Self { id, invitation, duel: saved.duel.clone(), sender })
    }

    pub fn is_invitation(&self) -> bool {
        self.id == self.invitation
    }

    pub fn code(&self) -> String {
        let mut content = Content::default();
        content.push(self.id.bits(), 5);
        content.push(self.invitation.bits(), 5);
        content.push(self.duel.moves().len() as u64, 1);
        for number in self.duel.moves() {
            content.push(*number, 1);
        }
        push_sender(&mut content, self.sender.as_ref());
        seal(VERSION, KIND, &content.0)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let (_, content) = unseal(VERSION, KIND, code)?;
        Self::checked(content).ok_or(LinkError::Damaged)
    }

    fn checked(mut content: Content) -> Option<Self> {
        let id = Id::from_bits(content.take(5)?);
        let invitation = Id::from_bits(content.take(5)?);
        let count = content.take_index()?;
        let moves: Vec<u16> = (0..count).map(|_| content.take_u16(1)).collect::<Option<_>>()?;
        let duel = Duel::replayed(DuelOrder::FiveAtOnce, &moves)?;
        // A link is sent only when its sender's last move has handed the turn over.
        let last_turn = Duel::replayed(DuelOrder::FiveAtOnce, moves.split_last()?.1)?.turn()?;
        let is_handed_over = duel.turn().is_none_or(|turn| turn.who != last_turn.who);
        let link = Self { id, invitation, duel, sender: take_sender(content).ok()? };
        let has_only_gaps = moves.len() == SHOOTOUT_SHOTS;
        (is_handed_over && link.is_invitation() == has_only_gaps).then_some(link)
    }
}

//! What a league match, or a training session, has changed for the club.

use super::{ClubQueries, SavedClub, SavedMatch, card_of};
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Footballer, Side};
use crate::rules::player::Overall;
use crate::storage::{Id, Records};

/// A player as they are now, and their overall before the match or the session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rise {
    pub player: Footballer,
    pub before: Overall,
}

impl Rise {
    /// The rises of `players`, who are copies from before. A deleted card is left out.
    pub fn since<'a>(
        records: &impl Records,
        club: &SavedClub,
        players: impl IntoIterator<Item = &'a Footballer>,
    ) -> Vec<Self> {
        let cards_and_recruits = club.teammates(&records.players());
        let rise = |earlier: &Footballer| {
            let reserves = club.reserves(earlier.build.position(), &[]);
            let mut everyone = cards_and_recruits.iter().chain(&reserves);
            let now = everyone.find(|each| Some(each.id) == card_of(earlier))?;
            Some(Self { player: now.footballer.clone(), before: earlier.overall() })
        };
        players.into_iter().filter_map(rise).collect()
    }

    /// The player's card, if this rise has given it a frame that it shows for the first time.
    pub fn card_with_new_frame(&self, records: &impl Records) -> Option<Id> {
        let card = records.player(card_of(&self.player)?)?;
        let after = self.player.overall();
        let is_best_club = records.merit_of(&card)?.0 == Some(after);
        (is_best_club && after.frame() > self.before.frame()).then_some(card.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchProgress {
    pub rises: Vec<Rise>,
    /// The club's place in the table, from 1. It has no place before the first round.
    pub rank_before: Option<usize>,
    pub rank: usize,
    /// Whether the match's points are waiting for the manager.
    pub has_points_left: bool,
}

impl MatchProgress {
    /// `None` unless `saved` is the last league match that its club played.
    pub fn after(records: &impl Records, saved: &SavedMatch) -> Option<Self> {
        let club = records.get::<SavedClub>(saved.replay.home)?;
        let played = records.played(&club);
        let (last, earlier) = played.split_last()?;
        if last.id() != saved.id() {
            return None;
        }
        Some(Self {
            rises: Rise::since(records, &club, saved.replay.game.players(Side::Home)),
            rank_before: (!earlier.is_empty()).then(|| club.league(earlier).own_rank()),
            rank: club.league(&played).own_rank(),
            has_points_left: !club.trainees(&played, &records.players()).is_empty(),
        })
    }
}

//! A match in a link: its teams, its seed and its half-time changes. It carries no score.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::team::{decode_for_model, encode_for_model};
use super::{Content, LinkError};
use crate::rules::club::{Change, Match, Plan, Side, Team};
use crate::save::Id;

const KIND: u8 = b'm';

/// A match, and the clubs that play it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The club that pressed kick-off.
    pub home: Id,
    /// The friend's club. `None` is a league match.
    pub away: Option<Id>,
    pub game: Match,
}

impl Replay {
    /// A match's id is its seed.
    pub fn new(id: Id, (home, ours): (Id, Team), (away, theirs): (Option<Id>, Team)) -> Self {
        Self { home, away, game: Match::new(id.bits(), ours, theirs) }
    }

    pub fn id(&self) -> Id {
        Id::from_bits(self.game.seed())
    }

    pub fn code(&self) -> String {
        let mut content = Content::default();
        for id in [self.game.seed(), self.home.bits(), self.away.map_or(0, Id::bits)] {
            content.push(id, 5);
        }
        for side in Side::iter() {
            content.push_team(self.game.team(side));
        }
        for change in Side::iter().filter_map(|side| self.game.change(side)) {
            content.push_change(change);
        }
        encode_for_model(KIND, &content)
    }

    /// A link holds a whole match.
    pub fn read(code: &str) -> Result<Self, LinkError> {
        let replay = Self::read_begun(code)?;
        replay.game.has_second_half().then_some(replay).ok_or(LinkError::Damaged)
    }

    /// A record may stop at half-time.
    pub fn read_begun(code: &str) -> Result<Self, LinkError> {
        Self::checked(decode_for_model(KIND, code)?).ok_or(LinkError::Damaged)
    }

    fn checked(mut content: Content) -> Option<Self> {
        let (seed, home, away) = (content.take(5)?, content.take(5)?, content.take(5)?);
        let mut game = Match::new(seed, content.take_team()?, content.take_team()?);
        if !content.0.is_empty() {
            game = game.with_changes(content.take_change()?, content.take_change()?)?;
        }
        let (home, away) = (Id::from_bits(home), (away > 0).then(|| Id::from_bits(away)));
        content.0.is_empty().then_some(Self { home, away, game })
    }

    pub fn clubs(&self) -> EnumMap<Side, Option<Id>> {
        EnumMap::from_array([Some(self.home), self.away])
    }
}

impl Content {
    fn push_change(&mut self, change: &Change) {
        match change {
            Change::None => self.0.push(0),
            Change::Plan(plan) => self.0.extend([1, *plan as u8]),
            Change::Substitute { place, player } => {
                self.0.push(2);
                self.push(*place as u64, 1);
                self.push_footballer(player);
            }
        }
    }

    fn take_change(&mut self) -> Option<Change> {
        Some(match self.take(1)? {
            0 => Change::None,
            1 => Change::Plan(Plan::from_repr(self.take_index()?)?),
            2 => Change::Substitute { place: self.take_index()?, player: self.take_footballer()? },
            _ => return None,
        })
    }
}

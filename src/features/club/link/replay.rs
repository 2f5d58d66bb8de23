//! A match in a link: its teams, its seed and its half-time changes. It carries no score.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::SharedTeam;
use super::team::{
    decode_for_model, encode_for_model, push_footballer, push_team, take_footballer, take_team,
    version_for,
};
use crate::rules::club::{Change, Match, Plan, Side, Team};
use crate::storage::{Content, Id, LinkError};

const KIND: u8 = b'm';

/// A match, and the clubs that play it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The club that pressed kick-off.
    pub home: Id,
    /// The friend's club. `None` is a league match.
    pub away: Option<Id>,
    pub game: Match,
    /// In a friendly, each team's [`SharedTeam::dated`].
    pub dated: EnumMap<Side, u32>,
}

impl Replay {
    /// A match's id is its seed.
    pub fn new(id: Id, (home, ours): (Id, Team), (away, theirs): (Option<Id>, Team)) -> Self {
        Self { home, away, game: Match::new(id.bits(), ours, theirs), dated: EnumMap::default() }
    }

    pub fn friendly(id: Id, ours: SharedTeam, theirs: SharedTeam) -> Self {
        let dated = EnumMap::from_array([ours.dated, theirs.dated]);
        Self { dated, ..Self::new(id, (ours.club, ours.team), (Some(theirs.club), theirs.team)) }
    }

    /// `None` for a league rival.
    pub fn shared_team(&self, side: Side) -> Option<SharedTeam> {
        let team = self.game.team(side).clone();
        Some(SharedTeam { club: self.clubs()[side]?, team, dated: self.dated[side] })
    }

    pub fn version(&self) -> u32 {
        version_for(self.dated.as_slice()).into()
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
            push_team(&mut content, self.game.team(side));
        }
        for change in Side::iter().filter_map(|side| self.game.change(side)) {
            push_change(&mut content, change);
        }
        encode_for_model(KIND, self.dated.as_slice(), &content)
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

    fn checked((dated, mut content): ([u32; 2], Content)) -> Option<Self> {
        let (seed, home, away) = (content.take(5)?, content.take(5)?, content.take(5)?);
        let mut game = Match::new(seed, take_team(&mut content)?, take_team(&mut content)?);
        if !content.0.is_empty() {
            game = game.with_changes(take_change(&mut content)?, take_change(&mut content)?)?;
        }
        let (home, away) = (Id::from_bits(home), (away > 0).then(|| Id::from_bits(away)));
        content.0.is_empty().then_some(Self { home, away, game, dated: EnumMap::from_array(dated) })
    }

    pub fn clubs(&self) -> EnumMap<Side, Option<Id>> {
        EnumMap::from_array([Some(self.home), self.away])
    }
}

fn push_change(content: &mut Content, change: &Change) {
    match change {
        Change::None => content.0.push(0),
        Change::Plan(plan) => content.0.extend([1, *plan as u8]),
        Change::Substitute { place, player } => {
            content.0.push(2);
            content.push(*place as u64, 1);
            push_footballer(content, player);
        }
    }
}

fn take_change(content: &mut Content) -> Option<Change> {
    Some(match content.take(1)? {
        0 => Change::None,
        1 => Change::Plan(Plan::from_repr(content.take_index()?)?),
        2 => Change::Substitute { place: content.take_index()?, player: take_footballer(content)? },
        _ => return None,
    })
}

//! A club's team in a link. It carries no photo and no statistics.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::header::{Header, VERSION};
use crate::features::player::link::{push_attributes, push_face, take_build, take_face};
use crate::rules::club::{Aiming, Badge, Footballer, Formation, PLACES, Plan, Tactics, Team};
use crate::rules::player::{NUMBER_BOUNDS, Position};
use crate::rules::shot::{KeeperKind, SearchStyle};
use crate::storage::{Content, Id, LinkError};

const KIND: u8 = b't';
/// A limit in bytes high enough that no name is cut.
pub(super) const WHOLE_NAMES: usize = 255;

#[derive(Clone, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub struct SharedTeam {
    /// The club's id, which survives changes of name or players, so rivalries carry on.
    pub club: Id,
    pub team: Team,
    /// When the link was made, in seconds by the sender's clock. Used to find the newer of two
    /// links. It is 0 in a link of version 2.
    pub dated: u32,
}

impl SharedTeam {
    /// A friend's keeper and shooters keep their habits from match to match.
    pub fn aiming(&self) -> Aiming {
        let seed = self.club.bits();
        Aiming::against(KeeperKind::Habit.keeper(seed), SearchStyle::of(seed))
    }

    pub fn code(&self) -> String {
        let mut content = Content::default();
        content.push(self.club.bits(), 5);
        push_team(&mut content, &self.team, WHOLE_NAMES);
        Header { version: VERSION, model: 1, dates: [self.dated] }.seal(KIND, &content)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        // Every match model can play any team, so a team link always names model 1.
        let (Header { version, dates: [dated], .. }, content) = Header::unseal(KIND, 1, code)?;
        let checked = |mut content: Content| {
            let club = Id::from_bits(content.take(5)?);
            let team = take_team(&mut content, version)?;
            content.0.is_empty().then_some(Self { club, team, dated })
        };
        checked(content).ok_or(LinkError::Damaged)
    }
}

impl fmt::Display for SharedTeam {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.code())
    }
}

impl FromStr for SharedTeam {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::read(text)
    }
}

/// Writes a team. Players' names are cut to `name_bytes`, and the club's name to twice that.
pub(super) fn push_team(
    content: &mut Content,
    Team { badge, tactics, players }: &Team,
    name_bytes: usize,
) {
    content.push_text(badge.name.cut_to(2 * name_bytes).as_str());
    content.0.extend([badge.shirt.0, badge.trim.0].concat());
    content.0.extend([tactics.formation as u8, tactics.plan as u8]);
    for player in players {
        push_footballer(content, player, name_bytes);
    }
}

pub(super) fn take_team(content: &mut Content, version: u8) -> Option<Team> {
    let name = content.take_text()?.parse().ok()?;
    let badge = Badge { name, shirt: content.take_colour()?, trim: content.take_colour()? };
    let formation = Formation::from_repr(content.take_index()?)?;
    let tactics = Tactics { formation, plan: Plan::from_repr(content.take_index()?)? };
    let players: Vec<_> = (0..PLACES).map_while(|_| take_footballer(content, version)).collect();
    Some(Team { badge, tactics, players: players.try_into().ok()? })
}

pub(super) fn push_footballer(
    content: &mut Content,
    Footballer { name, number, build, face, .. }: &Footballer,
    name_bytes: usize,
) {
    content.push_text(name.cut_to(name_bytes).as_str());
    content.push(*number, 1);
    content.push(build.position() as u8, 1);
    push_attributes(content, build);
    push_face(content, *face);
}

pub(super) fn take_footballer(content: &mut Content, version: u8) -> Option<Footballer> {
    let name = content.take_text()?.parse().ok()?;
    let number = NUMBER_BOUNDS.check(content.take_u16(1)?).ok()?;
    let position = Position::from_repr(content.take_index()?)?;
    let build = take_build(content, position)?;
    let face = if version >= 4 { take_face(content).ok()? } else { None };
    Some(Footballer { name, number, build, face, card: None })
}

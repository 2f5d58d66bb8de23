//! A club's team in a link. It carries no photo and no statistics.

use super::{Content, LinkError, decode, encode};
use crate::rules::club::{Badge, Footballer, Formation, MODEL, PLACES, Plan, Tactics, Team};
use crate::rules::player::{Build, Draw, NUMBER_BOUNDS, Position};
use crate::save::Id;

const KIND: u8 = b't';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedTeam {
    /// A club keeps its id through any change of name or players, and so keeps its record.
    pub club: Id,
    pub team: Team,
}

impl SharedTeam {
    pub fn code(&self) -> String {
        let mut content = Content::default();
        content.push(self.club.bits(), 5);
        content.push_team(&self.team);
        encode_for_model(KIND, &content)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let checked = |mut content: Content| {
            let (club, team) = (Id::from_bits(content.take(5)?), content.take_team()?);
            content.0.is_empty().then_some(Self { club, team })
        };
        checked(decode_for_model(KIND, code)?).ok_or(LinkError::Damaged)
    }
}

/// The content comes after the number of the match model that it is for.
pub(super) fn encode_for_model(kind: u8, content: &Content) -> String {
    encode(2, kind, &[&[MODEL], &content.0[..]].concat())
}

pub(super) fn decode_for_model(kind: u8, code: &str) -> Result<Content, LinkError> {
    let (version, mut content) = decode(2, kind, code)?;
    match (version, content.take_u16(1)) {
        (2, Some(model)) if model == u16::from(MODEL) => Ok(content),
        (2, Some(model)) if model > u16::from(MODEL) => Err(LinkError::UnknownVersion),
        _ => Err(LinkError::Damaged),
    }
}

impl Content {
    pub(super) fn push_team(&mut self, Team { badge, tactics, players }: &Team) {
        self.push_text(badge.name.as_str());
        self.0.extend([badge.shirt.0, badge.trim.0].concat());
        self.0.extend([tactics.formation as u8, tactics.plan as u8]);
        for player in players {
            self.push_footballer(player);
        }
    }

    pub(super) fn take_team(&mut self) -> Option<Team> {
        let name = self.take_text()?.parse().ok()?;
        let badge = Badge { name, shirt: self.take_colour()?, trim: self.take_colour()? };
        let formation = Formation::from_repr(self.take_index()?)?;
        let tactics = Tactics { formation, plan: Plan::from_repr(self.take_index()?)? };
        let players: Vec<_> = (0..PLACES).map_while(|_| self.take_footballer()).collect();
        Some(Team { badge, tactics, players: players.try_into().ok()? })
    }

    pub(super) fn push_footballer(&mut self, Footballer { name, number, build, .. }: &Footballer) {
        self.push_text(name.as_str());
        self.push(*number, 1);
        self.push(build.position() as u8, 1);
        self.push_attributes(build);
    }

    /// The total is the sum of the attributes, which must spend it as the creator would.
    pub(super) fn take_footballer(&mut self) -> Option<Footballer> {
        let name = self.take_text()?.parse().ok()?;
        let number = NUMBER_BOUNDS.check(self.take_u16(1)?).ok()?;
        let position = Position::from_repr(self.take_index()?)?;
        let values = self.take_attributes()?;
        let build = Build::new(position, Draw::new(values.values().sum(), 0)?, values).ok()?;
        Some(Footballer { name, number, build, card: None })
    }
}

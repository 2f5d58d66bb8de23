//! A club's team in a link. It carries no photo and no statistics.

use crate::features::player::link::{push_attributes, take_attributes};
use crate::rules::club::{Badge, Footballer, Formation, MODEL, PLACES, Plan, Tactics, Team};
use crate::rules::player::{Build, Draw, NUMBER_BOUNDS, Position};
use crate::storage::{Content, Id, LinkError, seal, unseal};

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
        push_team(&mut content, &self.team);
        encode_for_model(KIND, &content)
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let checked = |mut content: Content| {
            let (club, team) = (Id::from_bits(content.take(5)?), take_team(&mut content)?);
            content.0.is_empty().then_some(Self { club, team })
        };
        checked(decode_for_model(KIND, code)?).ok_or(LinkError::Damaged)
    }
}

/// The content comes after the number of the match model that it is for.
pub(super) fn encode_for_model(kind: u8, content: &Content) -> String {
    seal(2, kind, &[&[MODEL], &content.0[..]].concat())
}

pub(super) fn decode_for_model(kind: u8, code: &str) -> Result<Content, LinkError> {
    let (version, mut content) = unseal(2, kind, code)?;
    match (version, content.take_u16(1)) {
        (2, Some(model)) if model == u16::from(MODEL) => Ok(content),
        (2, Some(model)) if model > u16::from(MODEL) => Err(LinkError::UnknownVersion),
        _ => Err(LinkError::Damaged),
    }
}

pub(super) fn push_team(content: &mut Content, Team { badge, tactics, players }: &Team) {
    content.push_text(badge.name.as_str());
    content.0.extend([badge.shirt.0, badge.trim.0].concat());
    content.0.extend([tactics.formation as u8, tactics.plan as u8]);
    for player in players {
        push_footballer(content, player);
    }
}

pub(super) fn take_team(content: &mut Content) -> Option<Team> {
    let name = content.take_text()?.parse().ok()?;
    let badge = Badge { name, shirt: content.take_colour()?, trim: content.take_colour()? };
    let formation = Formation::from_repr(content.take_index()?)?;
    let tactics = Tactics { formation, plan: Plan::from_repr(content.take_index()?)? };
    let players: Vec<_> = (0..PLACES).map_while(|_| take_footballer(content)).collect();
    Some(Team { badge, tactics, players: players.try_into().ok()? })
}

pub(super) fn push_footballer(
    content: &mut Content,
    Footballer { name, number, build, .. }: &Footballer,
) {
    content.push_text(name.as_str());
    content.push(*number, 1);
    content.push(build.position() as u8, 1);
    push_attributes(content, build);
}

/// The total is the sum of the attributes, which must spend it as the creator would.
pub(super) fn take_footballer(content: &mut Content) -> Option<Footballer> {
    let name = content.take_text()?.parse().ok()?;
    let number = NUMBER_BOUNDS.check(content.take_u16(1)?).ok()?;
    let position = Position::from_repr(content.take_index()?)?;
    let values = take_attributes(content)?;
    let build = Build::new(position, Draw::new(values.values().sum(), 0)?, values).ok()?;
    Some(Footballer { name, number, build, card: None })
}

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
    /// When the team was like this, in seconds by its manager's clock. It tells the newer of two
    /// links. A link of version 2 has 0.
    pub dated: u32,
}

impl SharedTeam {
    pub fn code(&self) -> String {
        let mut content = Content::default();
        content.push(self.club.bits(), 5);
        push_team(&mut content, &self.team);
        encode_for_model(KIND, &[self.dated], &content)
    }

    pub fn version(&self) -> u32 {
        version_for(&[self.dated]).into()
    }

    pub fn read(code: &str) -> Result<Self, LinkError> {
        let checked = |([dated], mut content): ([u32; 1], Content)| {
            let (club, team) = (Id::from_bits(content.take(5)?), take_team(&mut content)?);
            content.0.is_empty().then_some(Self { club, team, dated })
        };
        checked(decode_for_model(KIND, code)?).ok_or(LinkError::Damaged)
    }
}

pub(super) fn version_for(dates: &[u32]) -> u8 {
    if dates.iter().all(|date| *date == 0) { 2 } else { 3 }
}

/// The content comes after the number of the match model that it is for, and each team's date.
pub(super) fn encode_for_model(kind: u8, dates: &[u32], content: &Content) -> String {
    let (version, mut header) = (version_for(dates), Content::default());
    header.push(MODEL, 1);
    for date in dates.iter().filter(|_| version == 3) {
        header.push(*date, 4);
    }
    seal(version, kind, &[&header.0[..], &content.0].concat())
}

pub(super) fn decode_for_model<const TEAMS: usize>(
    kind: u8,
    code: &str,
) -> Result<([u32; TEAMS], Content), LinkError> {
    let (version, mut content) = unseal(3, kind, code)?;
    match (version, content.take_u16(1)) {
        (2.., Some(model)) if model == u16::from(MODEL) => {}
        (2.., Some(model)) if model > u16::from(MODEL) => return Err(LinkError::UnknownVersion),
        _ => return Err(LinkError::Damaged),
    }
    let mut dates = [0; TEAMS];
    for date in dates.iter_mut().filter(|_| version == 3) {
        *date = content.take(4).and_then(|date| date.try_into().ok()).ok_or(LinkError::Damaged)?;
    }
    Ok((dates, content))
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

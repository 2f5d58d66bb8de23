//! A player in a link. It carries no rating and no photo.

use enum_map::EnumMap;

use super::records::{Extras, Look, Pattern, Subject};
use crate::rules::face::Face;
use crate::rules::name::{Motto, Name};
use crate::rules::player::{
    Attribute, Build, CareerFigures, ClubEdition, Draw, Identity, Player, Position, Stat, Stats,
};
use crate::storage::{Content, LinkError, seal, unseal};

const KIND: u8 = b'p';
const VERSION: u8 = 4;
const STAT_BITS: usize = 10;
const NO_AGE: u16 = 0;
/// A face is a hexadecimal digit for each of its six parts.
const NO_FACE: u64 = 0xff_ffff;

pub fn player_code(Subject { player, look, edition, .. }: &Subject) -> String {
    let identity = player.identity();
    let build = player.build();
    let mut content = Content::default();
    content.push((build.position() as usize * 2 + usize::from(player.simulated())) as u64, 1);
    content.push(build.draw().total(), 2);
    content.push(build.draw().seed(), 4);
    content.push(identity.age().unwrap_or(NO_AGE), 1);
    content.push(identity.number(), 1);
    push_attributes(&mut content, &build);
    content.push(
        player
            .stats()
            .values()
            .values()
            .fold(0, |packed, stat| packed << STAT_BITS | u64::from(*stat)),
        8,
    );
    content.0.extend([look.shirt.0, look.trim.0].concat());

    let Extras { pattern, club, motto, keepsake, face } = &look.extras;
    content
        .push(*pattern as u8 * 4 + u8::from(*keepsake) * 2 + u8::from(build.draw().is_chosen()), 1);
    content.push_text(club.as_ref().map_or("", Name::as_str));
    content.push_text(motto.as_ref().map_or("", Motto::as_str));
    push_face(&mut content, *face);
    content.push(edition.is_some(), 1);
    if let Some(ClubEdition { trained, career }) = edition {
        push_attributes(&mut content, trained);
        for figure in career.values() {
            content.push(*figure, 2);
        }
    }
    content.0.extend_from_slice(identity.name().as_bytes());
    seal(VERSION, KIND, &content.0)
}

pub fn read_player_code(code: &str) -> Result<Subject, LinkError> {
    let (version, content) = unseal(VERSION, KIND, code)?;
    checked(version, content).ok_or(LinkError::Damaged)
}

fn checked(version: u8, mut content: Content) -> Option<Subject> {
    let packed = content.take_index()?;
    let draw = Draw::new(content.take_u16(2)?, content.take(4)?.try_into().ok()?)?;
    let age = content.take_u16(1)?;
    let number = content.take_u16(1)?;
    let values = take_attributes(&mut content)?;
    let mut packed_stats = content.take(8)?;
    let mut stats = EnumMap::<Stat, u16>::default();
    for stat in stats.values_mut().rev() {
        *stat = (packed_stats % (1 << STAT_BITS)).try_into().ok()?;
        packed_stats >>= STAT_BITS;
    }
    let shirt = content.take_colour()?;
    let trim = content.take_colour()?;
    let (mut extras, is_chosen) =
        if version == 1 { Default::default() } else { take_extras(&mut content)? };
    let position = Position::from_repr(packed / 2)?;
    let mut edition = None;
    if version >= 4 {
        extras.face = take_face(&mut content).ok()?;
        edition = match content.take(1)? {
            0 => None,
            1 => Some(take_edition(&mut content, position)?),
            _ => return None,
        };
    }
    let identity =
        Identity::new(content.into_name()?, Some(age).filter(|age| *age != NO_AGE), number)?;
    let player = Player::new(
        Some(identity).filter(|identity| version >= 3 || identity.has_exercise_age())?,
        Build::new(position, draw.chosen(is_chosen), values).ok()?,
        Stats::new(stats).ok()?,
        packed % 2 == 1,
    )?;
    Some(Subject { edition, ..Subject::new(player, Look { shirt, trim, photo: None, extras }) })
}

fn take_edition(content: &mut Content, position: Position) -> Option<ClubEdition> {
    let trained = take_build(content, position)?;
    let mut career = CareerFigures::default();
    for figure in career.values_mut() {
        *figure = content.take_u16(2)?;
    }
    Some(ClubEdition { trained, career })
}

/// The card's extras, and whether the total was chosen.
fn take_extras(content: &mut Content) -> Option<(Extras, bool)> {
    let flags = content.take_index()?;
    let extras = Extras {
        pattern: Pattern::from_repr(flags / 4)?,
        keepsake: flags & 2 != 0,
        club: Name::read_optional(&content.take_text()?).ok()?,
        motto: Motto::read_optional(&content.take_text()?).ok()?,
        face: None,
    };
    Some((extras, flags & 1 != 0))
}

pub fn push_attributes(content: &mut Content, build: &Build) {
    for value in build.values().into_values() {
        content.push(value, 1);
    }
}

/// Reads a build whose total is the sum of its attributes.
pub fn take_build(content: &mut Content, position: Position) -> Option<Build> {
    let values = take_attributes(content)?;
    Build::new(position, Draw::new(values.values().sum(), 0)?, values).ok()
}

fn take_attributes(content: &mut Content) -> Option<EnumMap<Attribute, u16>> {
    let mut values = EnumMap::default();
    for value in values.values_mut() {
        *value = content.take_u16(1)?;
    }
    Some(values)
}

pub fn push_face(content: &mut Content, face: Option<Face>) {
    let pack = |face: Face| {
        face.choices().into_iter().fold(0, |packed, choice| packed * 16 + u64::from(choice))
    };
    content.push(face.map_or(NO_FACE, pack), 3);
}

pub fn take_face(content: &mut Content) -> Result<Option<Face>, LinkError> {
    let packed = content.take(3).ok_or(LinkError::Damaged)?;
    if packed == NO_FACE {
        return Ok(None);
    }
    let choices = [20, 16, 12, 8, 4, 0].map(|shift| (packed >> shift).to_le_bytes()[0] % 16);
    Face::try_from(choices).map(Some).or(Err(LinkError::Damaged))
}

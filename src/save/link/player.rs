//! A player in a link. It carries no rating and no photo.

use super::{Content, LinkError, seal, unseal};
use crate::rules::Keyed;
use crate::rules::player::{Attribute, Build, Draw, Identity, Player, Position, Stat, Stats};
use crate::save::{Colour, Look};

const KIND: u8 = b'p';
const STAT_BITS: usize = 10;

pub fn code(player: &Player, look: Look) -> String {
    let Player { identity, build, stats, simulated } = player;
    let mut content = Content::default();
    content.push((build.position().index() * 2 + usize::from(*simulated)) as u64, 1);
    content.push(build.draw().total(), 2);
    content.push(build.draw().luck(), 4);
    for value in [identity.age(), identity.number()].into_iter().chain(build.values()) {
        content.push(value, 1);
    }
    content.push(
        stats.values().iter().fold(0, |packed, stat| packed << STAT_BITS | u64::from(*stat)),
        8,
    );
    for bytes in [&look.shirt.0, &look.trim.0, identity.name().as_bytes()] {
        content.0.extend_from_slice(bytes);
    }
    seal(KIND, &content.0)
}

pub fn read(code: &str) -> Result<(Player, Look), LinkError> {
    checked(Content(unseal(KIND, code)?)).ok_or(LinkError::Damaged)
}

fn checked(mut content: Content) -> Option<(Player, Look)> {
    let packed = usize::from(content.take_small(1)?);
    let draw = Draw::new(content.take_small(2)?, content.take(4)?.try_into().ok()?)?;
    let (age, number) = (content.take_small(1)?, content.take_small(1)?);
    let mut values = [0; Attribute::COUNT];
    for value in &mut values {
        *value = content.take_small(1)?;
    }
    let (mut packed_stats, mut stats) = (content.take(8)?, [0; Stat::COUNT]);
    for stat in stats.iter_mut().rev() {
        *stat = (packed_stats % (1 << STAT_BITS)).try_into().ok()?;
        packed_stats >>= STAT_BITS;
    }
    let [_, _, colours @ ..] = content.take(6)?.to_be_bytes();
    let (shirt, trim) = (Colour(*colours.first_chunk()?), Colour(*colours.last_chunk()?));
    let player = Player::new(
        Identity::new(content.into_name()?, age, number)?,
        Build::new(Position::from_index(packed / 2)?, draw, values).ok()?,
        Stats::new(stats).ok()?,
        packed % 2 == 1,
    )?;
    Some((player, Look { shirt, trim, photo: None }))
}

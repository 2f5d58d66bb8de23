//! A player in a link. It carries no rating and no photo.

use enum_map::EnumMap;

use super::{Content, LinkError, decode, encode};
use crate::rules::player::{Attribute, Build, Draw, Identity, Player, Position, Stat, Stats};
use crate::save::{Colour, Look};

const KIND: u8 = b'p';
const STAT_BITS: usize = 10;

pub fn code(player: &Player, look: Look) -> String {
    let Player { identity, build, stats, simulated } = player;
    let mut content = Content::default();
    content.push((build.position() as usize * 2 + usize::from(*simulated)) as u64, 1);
    content.push(build.draw().total(), 2);
    content.push(build.draw().seed(), 4);
    for value in [identity.age(), identity.number()].into_iter().chain(build.values().into_values())
    {
        content.push(value, 1);
    }
    content.push(
        stats.values().values().fold(0, |packed, stat| packed << STAT_BITS | u64::from(*stat)),
        8,
    );
    for bytes in [&look.shirt.0, &look.trim.0, identity.name().as_bytes()] {
        content.0.extend_from_slice(bytes);
    }
    encode(KIND, &content.0)
}

pub fn read(code: &str) -> Result<(Player, Look), LinkError> {
    checked(Content(decode(KIND, code)?)).ok_or(LinkError::Damaged)
}

fn checked(mut content: Content) -> Option<(Player, Look)> {
    let packed = usize::from(content.take_u16(1)?);
    let draw = Draw::new(content.take_u16(2)?, content.take(4)?.try_into().ok()?)?;
    let (age, number) = (content.take_u16(1)?, content.take_u16(1)?);
    let mut values = EnumMap::<Attribute, u16>::default();
    for value in values.values_mut() {
        *value = content.take_u16(1)?;
    }
    let (mut packed_stats, mut stats) = (content.take(8)?, EnumMap::<Stat, u16>::default());
    for stat in stats.values_mut().rev() {
        *stat = (packed_stats % (1 << STAT_BITS)).try_into().ok()?;
        packed_stats >>= STAT_BITS;
    }
    let [_, _, colours @ ..] = content.take(6)?.to_be_bytes();
    let (shirt, trim) = (Colour(*colours.first_chunk()?), Colour(*colours.last_chunk()?));
    let player = Player::new(
        Identity::new(content.into_name()?, age, number)?,
        Build::new(Position::from_repr(packed / 2)?, draw, values).ok()?,
        Stats::new(stats).ok()?,
        packed % 2 == 1,
    )?;
    Some((player, Look { shirt, trim, photo: None }))
}

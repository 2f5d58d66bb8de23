//! Who plays where, when the manager has not said.

use super::contest::skill;
use super::{Contest, Footballer, Formation, PLACES};
use crate::rules::name::Name;
use crate::rules::player::NUMBER_BOUNDS;
use crate::rules::player::{Build, Draw, Position};

/// A club's reserves: enough for the five places and a substitute.
pub const RESERVES: usize = PLACES + 1;

const RESERVE_NAMES: [&str; RESERVES] = ["Bix", "Pim", "Taz", "Ludo", "Zig", "Kip"];

/// Reserves' shirt numbers start as on a real bench, too low to be mistaken for ratings.
const FIRST_RESERVE_NUMBER: u16 = 12;

/// The reserve `index`, playing `role`. A reserve starts with the lowest total, evenly split, and
/// takes a shirt number that none of the `mates` wears.
pub fn reserve(role: Position, index: usize, mates: &[Footballer]) -> Footballer {
    let mut numbers = (FIRST_RESERVE_NUMBER..=NUMBER_BOUNDS.max).skip(index);
    let number = numbers.find(|number| mates.iter().all(|mate| mate.number != *number));
    let name = Name::invented(RESERVE_NAMES[index]);
    let number = number.unwrap_or(FIRST_RESERVE_NUMBER);
    Footballer::invented(name, number, Build::even(role, Draw::LOWEST))
}

/// The mean of the skills that a role uses most, from 0 to 100.
pub fn suitability(build: &Build, role: Position) -> u16 {
    let [pass, long_ball, dribble, through_ball, cross, shot, header] = {
        use Contest::{Cross, Dribble, Header, LongBall, Pass, Shot, ThroughBall};
        [Pass, LongBall, Dribble, ThroughBall, Cross, Shot, Header].map(Contest::terms)
    };
    let mixes: &[_] = match role {
        Position::Goalkeeper => &[shot.opponent, shot.opponent, header.opponent],
        Position::Defender => {
            &[dribble.opponent, through_ball.opponent, cross.opponent, long_ball.opponent]
        }
        Position::Midfielder => {
            &[pass.player, pass.mate, through_ball.player, through_ball.mate, through_ball.opponent]
        }
        Position::Forward => &[shot.player, dribble.player, through_ball.mate],
    };
    let values = build.values();
    let tenths: i32 = mixes.iter().copied().flatten().map(|(_, weight)| weight).sum();
    let points: i32 = mixes.iter().map(|mix| skill(mix, &values)).sum();
    u16::try_from(points / tenths).unwrap_or(0)
}

/// Whether `role` is the player's own position, or they play it at least as well.
pub fn suits(build: &Build, role: Position) -> bool {
    suitability(build, role) >= suitability(build, build.position())
}

/// Fills the empty `places` from `free`, best first: with players of that position, then with any
/// other player. Places that stay empty are left for reserves.
pub fn fill_places<T: Copy>(
    formation: Formation,
    mut places: [Option<T>; PLACES],
    mut free: Vec<(T, Build)>,
) -> [Option<T>; PLACES] {
    let roles = formation.roles();
    loop {
        let empty = (0..PLACES).filter(|place| places[*place].is_none());
        let pairs = empty.flat_map(|place| (0..free.len()).map(move |index| (place, index)));
        let best = pairs.max_by_key(|&(place, index)| {
            let build = &free[index].1;
            let role = roles[place];
            (build.position() == role, suitability(build, role))
        });
        let Some((place, index)) = best else { return places };
        places[place] = Some(free.remove(index).0);
    }
}

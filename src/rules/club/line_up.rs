//! Who plays where, when the manager has not said.

use super::contest::skill;
use super::{Contest, Footballer, Formation, PLACES};
use crate::rules::name::Name;
use crate::rules::player::NUMBER_BOUNDS;
use crate::rules::player::{Build, Draw, Position};

/// The first six are for the five places and the substitute. The others stand in for those that an
/// opponent has too.
const RESERVES: [&str; 12] =
    ["Bix", "Pim", "Taz", "Ludo", "Zig", "Kip", "Nox", "Filou", "Jojo", "Roko", "Vif", "Miko"];

/// As on a real bench, and too low to be read as a rating.
const FIRST_RESERVE_NUMBER: u16 = 12;

/// The weakest player that the creator can make for a role: the lowest total, evenly split. `place`
/// is [`PLACES`] for the substitute. They share no number with `mates`, and no name with `opponents`.
pub fn reserve(
    role: Position,
    place: usize,
    mates: &[Footballer],
    opponents: &[Footballer],
) -> Footballer {
    let is_free =
        |name: &&str| mates.iter().chain(opponents).all(|player| player.name.as_str() != *name);
    let mut names = [RESERVES[place]].into_iter().chain(RESERVES[PLACES + 1..].iter().copied());
    let name = Name::invented(names.find(is_free).unwrap_or(RESERVES[place]));
    let mut numbers = (FIRST_RESERVE_NUMBER..=NUMBER_BOUNDS.max).skip(place);
    let number = numbers.find(|number| mates.iter().all(|mate| mate.number != *number));
    Footballer {
        name,
        number: number.unwrap_or(FIRST_RESERVE_NUMBER),
        build: Build::even(role, Draw::LOWEST),
        card: None,
    }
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

/// Fills the empty `places` from `free`, best first: with players of that position, then with any
/// other. What is still empty is a reserve's.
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
            let (build, role) = (&free[index].1, roles[place]);
            (build.position() == role, suitability(build, role))
        });
        let Some((place, index)) = best else { return places };
        places[place] = Some(free.remove(index).0);
    }
}

//! Four divisions of six clubs, and who meets whom.

use serde::{Deserialize, Serialize};

use super::rivals::RIVALS;
use super::{Era, Rival};
use crate::rules::dice::Dice;

pub const CLUBS: usize = 6;
pub const ROUNDS: usize = CLUBS - 1;
const DIVISIONS: usize = 4;
/// The number of seasons during which rivals gain one point a season.
const GROWING_SEASONS: usize = 12;
const SEED: u64 = u64::from_be_bytes(*b"draw\0\0\0\0");

/// From 1, the top, to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Division(usize);

impl Division {
    pub const TOP: Self = Self(1);
    pub const LOWEST: Self = Self(DIVISIONS);

    pub fn new(number: usize) -> Option<Self> {
        (1..=DIVISIONS).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> usize {
        self.0
    }

    /// The points of a rival player's total that were spent on their position's drill. Totals stop
    /// at 960, so drills are what keep the top division competitive against a fully trained club.
    pub(super) fn drilled(self, era: Era) -> u16 {
        if era == Era::Version2 { 0 } else { [200, 40, 0, 0][self.0 - 1] }
    }

    /// The lowest total of a rival player in this division. The highest is 24 more.
    pub(super) fn lowest_total(self, era: Era) -> u16 {
        match era {
            Era::Version2 => [936, 864, 792, 720][self.0 - 1],
            Era::Season(season) => {
                let growth =
                    u16::try_from(season.saturating_sub(1).min(GROWING_SEASONS)).unwrap_or(0);
                [924, 816, 760, 720][self.0 - 1] + growth
            }
        }
    }
}

/// One of the 24 clubs: 0 is the player's, and the others are rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "usize")]
pub struct Entrant(usize);

impl TryFrom<usize> for Entrant {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("no club has that number")
    }
}

impl Entrant {
    pub const OWN: Self = Self(0);

    pub fn new(number: usize) -> Option<Self> {
        (number <= RIVALS.len()).then_some(Self(number))
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn rival(self) -> Option<&'static Rival> {
        RIVALS.get(self.0.checked_sub(1)?)
    }
}

/// Every club once, from the top division down. The order within a division sets its fixtures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pyramid([usize; DIVISIONS * CLUBS]);

impl Pyramid {
    /// The player starts in the lowest division.
    pub fn first(seed: u64) -> Self {
        Self(std::array::from_fn(|index| RIVALS.len() - index)).shuffled(seed)
    }

    /// `None` unless each club is there once.
    pub fn new(clubs: [usize; DIVISIONS * CLUBS]) -> Option<Self> {
        (0..clubs.len()).all(|club| clubs.contains(&club)).then_some(Self(clubs))
    }

    pub fn clubs(self) -> [usize; DIVISIONS * CLUBS] {
        self.0
    }

    /// The division of the player's club.
    pub fn division(self) -> Division {
        Division(self.0.iter().position(|club| *club == 0).unwrap_or(0) / CLUBS + 1)
    }

    /// The clubs of the player's division.
    pub fn entrants(self) -> [Entrant; CLUBS] {
        let start = (self.division().0 - 1) * CLUBS;
        std::array::from_fn(|index| Entrant(self.0[start + index]))
    }

    /// A round's three matches, the player's first. The rivals rotate by one place each round.
    pub fn fixtures(self, round: usize) -> [[Entrant; 2]; CLUBS / 2] {
        let mut rivals = self.entrants().to_vec();
        rivals.retain(|entrant| *entrant != Entrant::OWN);
        let nth = |steps: usize| rivals[(round + steps) % ROUNDS];
        [[Entrant::OWN, nth(0)], [nth(1), nth(4)], [nth(2), nth(3)]]
    }

    /// Next season's pyramid. Each champion swaps with the last club of the division above. The
    /// player's division ended in the order of `table`; the other divisions' orders are random.
    pub(super) fn after(self, table: [Entrant; CLUBS], seed: u64) -> Self {
        let start = (self.division().0 - 1) * CLUBS;
        let mut next = self.shuffled(!seed);
        next.0[start..start + CLUBS].copy_from_slice(&table.map(|entrant| entrant.0));
        for champion in (CLUBS..next.0.len()).step_by(CLUBS) {
            next.0.swap(champion, champion - 1);
        }
        next.shuffled(seed)
    }

    fn shuffled(mut self, seed: u64) -> Self {
        let mut dice = Dice::new(SEED ^ seed);
        for division in self.0.chunks_mut(CLUBS) {
            for (last, sides) in (1..CLUBS).zip(2..) {
                division.swap(last, dice.roll(sides).into());
            }
        }
        self
    }
}

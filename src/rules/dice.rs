//! Seeded random numbers that must replay for ever: a daily puzzle, a link, a season.
//!
//! rand may change its default generators and its range sampling in any version. So the generator
//! is named (xoshiro256++, seeded through SplitMix64), the mapping to a range is written here, and
//! the tests pin values.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From 0 to `sides` − 1.
    pub fn roll(&mut self, sides: u16) -> u16 {
        let scaled = ((self.0.next_u64() >> 32) * u64::from(sides)) >> 32;
        u16::try_from(scaled).unwrap_or(0)
    }
}

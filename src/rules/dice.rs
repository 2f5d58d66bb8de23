//! Seeded random numbers that must replay for ever: a daily puzzle, a link, a season.
//!
//! rand may change its default generators and its range sampling in any version. So the generator
//! is named (xoshiro256++, seeded through SplitMix64), the mapping to a range is written here, and
//! the tests pin values.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seed is made from an id, which has this many bits.
const ID_BITS: u32 = 40;

/// The seed of one item in a series, such as a season or a shot. Its number goes above the id.
pub fn nth_seed(seed: u64, number: usize) -> u64 {
    seed ^ ((number as u64) << ID_BITS)
}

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

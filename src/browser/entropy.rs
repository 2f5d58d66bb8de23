//! The RNG, from `crypto.getRandomValues`.

use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

/// Every browser that runs WebAssembly has `getRandomValues`, over plain HTTP too.
pub fn rng() -> impl Rng {
    UnwrapErr(SysRng)
}

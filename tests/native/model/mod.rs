//! Two phones and three people do things at random, and a ledger says what each phone must then
//! hold: nothing confirmed is lost or changed unasked, nothing counts twice or for someone else, a
//! second import changes nothing, and a refused write changes nothing.

mod ledger;
mod steps;

use rand::RngExt;

use self::steps::Family;
use crate::support::rng;

const RUNS: u64 = 12;
const STEPS: u32 = 60;

#[test]
fn nothing_is_lost_doubled_or_given_to_someone_else() {
    for seed in 0..RUNS {
        let mut family = Family::new(rng(seed));
        for step in 1..=STEPS {
            let phone = family.dice.random_range(0..2);
            assert_eq!(family.step(phone), Ok(()), "seed {seed}, step {step}");
        }
    }
}

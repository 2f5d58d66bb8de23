//! Two phones and three people do things at random, and a ledger says what each phone must then
//! hold: nothing confirmed is lost or changed unasked, nothing counts twice or for someone else, a
//! second import changes nothing, and a refused write changes nothing.

mod ledger;
mod steps;
mod version_2;

use rand::RngExt;

use self::steps::Family;
use self::version_2::Fault;
use crate::support::rng;

const RUNS: u64 = 12;
const STEPS: u32 = 60;

/// The first thing that goes wrong, if the app has that `fault`.
fn first_failure(fault: Option<Fault>) -> Option<String> {
    (0..RUNS).find_map(|seed| {
        let mut family = Family::new(rng(seed), fault);
        (1..=STEPS).find_map(|step| {
            let phone = family.dice.random_range(0..2);
            family.step(phone).err().map(|failure| format!("seed {seed}, step {step}: {failure}"))
        })
    })
}

#[test]
fn nothing_is_lost_doubled_or_given_to_someone_else() {
    assert_eq!(first_failure(None), None);
}

#[test]
fn the_model_catches_what_version_2_did() {
    for (fault, symptom) in [
        (Fault::TypedNameRenames, "people"),
        (Fault::FurtherSeasonStands, "league"),
        (Fault::LaterClubStands, "decisions"),
        (Fault::WritesOneByOne, "a refused write"),
    ] {
        let failure = first_failure(Some(fault)).unwrap_or_default();
        assert!(failure.contains(symptom), "{fault:?}: {failure}");
    }
}

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use strum::EnumCount;
use sur_cent::route::Route;
use sur_cent::rules::player::Step;

use crate::support::{day, seeded};

#[test]
fn the_fixed_addresses_stay_as_they_are() {
    let fixed = [
        ("#/", Route::Home),
        ("#/guess", Route::Guess),
        ("#/player", Route::Player(None)),
        ("#/player/season", Route::Player(Some(Step::Season))),
        ("#/daily", Route::Daily(None)),
        ("#/daily/2026-12-01", Route::Daily(Some(day("2026-12-01")))),
        ("#/squad", Route::Squad),
        ("#/shootout", Route::Shootout(None)),
        ("#/s/3abc", Route::Shootout(Some("3abc".to_owned()))),
        ("#/club", Route::Club),
        ("#/t/2abc", Route::Team("2abc".to_owned())),
        ("#/m/2abc", Route::Replay("2abc".to_owned())),
        ("#/settings", Route::Settings),
    ];
    for (address, route) in fixed {
        assert_eq!(route.href(), address);
        assert_eq!(Route::parse(address), Some(route));
    }
}

/// `tests/browser/chunks.spec.js` checks the page's own table against the same list.
#[test]
fn the_list_of_addresses_has_every_route_under_its_chunk() {
    let list: BTreeMap<String, Vec<String>> =
        serde_json::from_str(include_str!("../fixtures/addresses.json")).unwrap();
    let mut variants = HashSet::new();
    for (chunk, addresses) in list {
        for address in addresses {
            let route = Route::parse(&address).unwrap_or(Route::Home);
            assert_eq!(route.chunk().map_or("home", <&str>::from), chunk, "{address}");
            variants.insert(std::mem::discriminant(&route));
        }
    }
    assert_eq!(variants.len(), Route::COUNT);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_address_is_unknown_or_prints_as_one_that_parses_the_same(
        address in "#/(guess|player|squad|daily|match|c|p|s|t|m)?/?([a-z0-9-]{0,12}|\\PC{0,12})",
    ) {
        if let Some(route) = Route::parse(&address) {
            prop_assert_eq!(Route::parse(&route.href()), Some(route));
        }
    }
}

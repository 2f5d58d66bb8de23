use proptest::prelude::*;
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

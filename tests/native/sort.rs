use proptest::prelude::*;
use sur_cent::rules::sort::sort_by_key;

use crate::support::seeded;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_gives_what_the_standard_stable_sort_gives(mut items: Vec<(bool, u8, u32)>) {
        let mut due = items.clone();
        due.sort_by_key(|item| (item.0, item.1 % 5));
        sort_by_key(&mut items, |item| (item.0, item.1 % 5));
        prop_assert_eq!(items, due);
    }
}

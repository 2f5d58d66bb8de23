//! Sorting, for the whole app. The standard sort adds several kilobytes of code for each type and
//! comparison, so it is instantiated only once, here. `clippy.toml` forbids any other use.

use std::cmp::Ordering;

/// Items that compare as equal stay in their order.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (one, other) in swaps(items.len(), &|one, other| compare(&items[one], &items[other])) {
        items.swap(one, other);
    }
}

/// A stable sort by key, like [`sort_by`].
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

/// The swaps that put `length` items in order. `compare` is given two of their indices.
#[expect(clippy::disallowed_methods, reason = "this is the one use")]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_by(|one, other| compare(*one, *other));

    let mut swaps = Vec::new();
    for start in 0..length {
        // Follow one cycle of the permutation. Each swap puts one item in its final place.
        let mut place = start;
        while order[place] != start {
            let from = std::mem::replace(&mut order[place], place);
            swaps.push((place, from));
            place = from;
        }
        order[place] = place;
    }
    swaps
}

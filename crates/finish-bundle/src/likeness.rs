//! Puts like next to like. gzip looks back only 32 kB, and pays less for a nearer match.

use std::collections::{BTreeMap, BTreeSet};

/// Items are compared by the runs of this many bytes that they share.
const PHRASE: usize = 6;
/// A phrase that more items have is always within reach, and says nothing of likeness.
const COMMON: usize = 60;
/// An item's pull on the next ones halves over this many bytes.
const HALF_LIFE: u64 = 9000;
/// Added to an item's phrases, so that a tiny one does not win on a single match.
const HANDICAP: u64 = 80;

/// The places in `items`, each followed by the one that is most like those just before it. The sums
/// are whole numbers, so that every machine builds the same bytes.
pub fn order(items: &[&[u8]]) -> Vec<usize> {
    let phrases: Vec<BTreeSet<&[u8]>> =
        items.iter().map(|item| item.windows(PHRASE).collect()).collect();
    let mut holders: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    for (item, phrases) in phrases.iter().enumerate() {
        for phrase in phrases {
            holders.entry(phrase).or_default().push(item);
        }
    }
    let mut left: Vec<usize> = (0..items.len()).rev().collect();
    let (mut order, mut pull) = (Vec::new(), vec![0_u64; items.len()]);
    while let Some(next) = left
        .iter()
        .copied()
        .max_by_key(|item| pull[*item] / (phrases[*item].len() as u64 + HANDICAP))
    {
        left.retain(|item| *item != next);
        order.push(next);
        for item in &left {
            pull[*item] = pull[*item] * HALF_LIFE / (HALF_LIFE + items[next].len() as u64);
        }
        for holders in phrases[next].iter().map(|phrase| &holders[phrase]) {
            for item in holders.iter().filter(|_| holders.len() <= COMMON) {
                pull[*item] += 1_000_000 / holders.len() as u64;
            }
        }
    }
    order
}

#[test]
fn like_items_end_up_together() {
    let items =
        ["the quick fox", "0123456789", "the quick dog", "", "23456789ab"].map(str::as_bytes);
    assert_eq!(order(&items), [0, 2, 1, 4, 3]);
}

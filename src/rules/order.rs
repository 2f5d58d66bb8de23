//! Sorting that is compiled small: each use of the standard sort adds kilobytes to the bundle.

/// A stable insertion sort. The app's lists are short, or all but sorted already.
pub fn sort_by<T>(items: &mut [T], is_before: impl Fn(&T, &T) -> bool) {
    for end in 1..items.len() {
        if !is_before(&items[end], &items[end - 1]) {
            continue;
        }
        let place = items[..end].partition_point(|sorted| !is_before(&items[end], sorted));
        for at in (place..end).rev() {
            items.swap(at, at + 1);
        }
    }
}

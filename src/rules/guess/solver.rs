//! An exact solver that says whether a win is sure, wherever the secret and the lie are.
//!
//! Only the order of the candidates matters, so a position is three counts: a [`Shape`]. A plain
//! search over shapes is far too slow for a phone. But taking a candidate away never makes a
//! position harder, so for each `left` and `middle` it is enough to know the largest `right` that
//! is still sure, and the best guess is the highest one that survives a "too high".

/// The candidates, in order along the line. In the classic game they are all `left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The candidates below `middle`, for which no further hint can be a lie.
    pub left: usize,
    /// The candidates that fit every hint, for which the lie is still to come.
    pub middle: usize,
    /// The candidates above `middle`, for which no further hint can be a lie.
    pub right: usize,
}

impl Shape {
    /// What "too high" and "too low" would leave, for a guess with `below` candidates under it
    /// and `above` over it. A hint spends the lie of the candidates that it contradicts.
    pub fn after_guess(self, below: usize, above: usize) -> [Self; 2] {
        let take = |count: usize, first: usize| {
            let middle = count.saturating_sub(first).min(self.middle);
            (count.min(first), middle, count.saturating_sub(first + self.middle))
        };
        let (low_left, low_middle, low_right) = take(below, self.left);
        let (high_right, high_middle, high_left) = take(above, self.right);
        [
            Self { left: low_left, middle: low_middle, right: low_right + high_middle },
            Self { left: high_left + low_middle, middle: high_middle, right: high_right },
        ]
    }
}

pub struct Solver {
    side: usize,
    /// By attempts, then `left`, then `middle`: one more than the largest sure `right`, or 0.
    room: Vec<Vec<usize>>,
}

/// The most candidates that `attempts` guesses are sure to cover once no hint can lie.
fn halving(attempts: usize) -> usize {
    (1 << attempts) - 1
}

impl Solver {
    /// A solver for up to `attempts`, and up to `values` candidates while a lie is still to come.
    pub fn new(values: usize, attempts: usize) -> Self {
        let side = values + 1;
        let mut solver = Self { side, room: vec![vec![0; side * side]] };
        for attempts_after in 0..attempts {
            let mut layer = vec![0; side * side];
            for left in 0..side {
                for middle in 1..side - left {
                    layer[left * side + middle] = solver.room_before(attempts_after, left, middle);
                }
            }
            solver.room.push(layer);
        }
        solver
    }

    pub fn is_sure(&self, shape: Shape, attempts: usize) -> bool {
        shape.right < self.room(attempts, shape.left, shape.middle)
    }

    fn room(&self, attempts: usize, left: usize, middle: usize) -> usize {
        if middle == 0 {
            return (halving(attempts) + 1).saturating_sub(left);
        }
        self.room[attempts][left * self.side + middle]
    }

    /// The room with `after + 1` attempts. Guesses as high as a "too high" hint allows, then counts
    /// how many candidates on the right a "too low" hint can still cover.
    fn room_before(&self, after: usize, left: usize, middle: usize) -> usize {
        let Some(spare) = halving(after).checked_sub(middle - 1) else { return 0 };
        let under_guess = self.room(after, left, middle);
        if under_guess > 0 {
            // The guess is on the right. If the secret is in the middle, "too low" is the lie.
            return under_guess + spare;
        }
        let survives = |below: usize| middle - below - 1 < self.room(after, left, below);
        if survives(0) {
            let below = last_true(middle - 1, survives);
            return self.room(after, below, middle - below - 1);
        }
        // The guess is on the left, with `spare - 1` candidates under it.
        if spare == 0 || spare > left { 0 } else { self.room(after, left - spare, middle) }
    }
}

/// Binary search for the last value in `0..=end` that `holds`. The value 0 must hold.
fn last_true(mut end: usize, holds: impl Fn(usize) -> bool) -> usize {
    let mut start = 0;
    while start < end {
        let probe = (start + end).div_ceil(2);
        if holds(probe) { start = probe } else { end = probe - 1 }
    }
    start
}

//! What is shared of a finished game. It holds no guess and no hint, and its figures are too coarse
//! to work the secret out from.

use super::{Candidates, Coach, Game};

pub const LEVELS: usize = 8;
/// The coach wins quickly on only a few secrets, so a lower count would point to them.
const LOWEST_PAR: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Story {
    /// How much was still unknown before each guess, on a scale of halvings from 0 to `LEVELS − 1`.
    pub levels: Vec<usize>,
    /// The attempts that the coach needs. `None` if it loses too.
    pub par: Option<usize>,
    /// Whether the coach may need fewer attempts than `par`.
    pub is_par_a_bound: bool,
}

impl Story {
    pub fn of(game: &Game) -> Self {
        let mut known = Candidates::new(game.setup(), Vec::new());
        let halvings = |known: &Candidates| known.possibilities().max(1).ilog2() as usize;
        let at_first = halvings(&known).max(1);
        let mut levels = Vec::new();
        for clue in game.clues() {
            levels.push((halvings(&known) * (LEVELS - 1)).div_ceil(at_first));
            known = known.after(clue);
        }
        let lowest = LOWEST_PAR.min(game.setup().attempts());
        let par = Coach::new().par(game.puzzle()).map(|par| par.max(lowest));
        Self { levels, par, is_par_a_bound: par == Some(lowest) }
    }
}

//! Ways to take a shot and to keep goal. Each uses only what the screen shows.

use sur_cent::rules::club::{Change, Match, Side};
use sur_cent::rules::shot::{
    GOAL_LINE, Gap, GoalHint, Habit, Keeper, Keeping, Scenery, Shot, Stretch, Touch,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    /// Leaves every shot to the odds.
    Watching,
    /// Tries the middle, then the middle of each half, whatever the hints say.
    Blind,
    /// Halves what the hints leave open, and takes no notice of the keeper's rule.
    Halving,
    /// Has understood the keeper, and reads the shooter's marks when in goal.
    Careful,
}

impl Player {
    pub fn next_aim(self, shot: &Shot) -> u16 {
        let touches = shot.touches();
        match (self, shot.keeper()) {
            (Self::Watching | Self::Blind, _) | (Self::Halving, Keeper::HotAndCold) => {
                [50, 25, 75, 10][touches.len()]
            }
            (Self::Halving, _) => halve(&touches),
            (Self::Careful, Keeper::Bluffer(sign)) => {
                let see_through = |touch: &Touch| {
                    let is_bluff = touch.gesture == Some(sign);
                    Touch {
                        hint: if is_bluff { touch.hint.opposite() } else { touch.hint },
                        ..*touch
                    }
                };
                halve(&touches.iter().map(see_through).collect::<Vec<_>>())
            }
            (Self::Careful, Keeper::HotAndCold) => widest_middle(&shot.possible_gaps(0)),
            (Self::Careful, Keeper::Habit(Habit::Posts)) if touches.is_empty() => 20,
            (Self::Careful, _) => aim_where_likeliest(shot),
        }
    }

    /// Aims every shot that the match has decided so far, and keeps goal if the player is careful.
    fn play_half(self, game: &mut Match) {
        if self == Self::Watching {
            return;
        }
        let mut has_kept_goal = self != Self::Careful;
        loop {
            let chance = game.chances().into_iter().find(|it| it.shot.outcome().is_none());
            let threats = if has_kept_goal { Vec::new() } else { game.threats() };
            let threat = threats.into_iter().find(|it| it.shot.is_none());
            let next_shot = chance.as_ref().map_or(u16::MAX, |chance| chance.event.minute);
            if let Some(threat) = threat.filter(|threat| threat.event.minute < next_shot) {
                game.set_aims(threat.event.minute, &[blind_spot(&threat.keeping)]);
                has_kept_goal = true;
            } else if let Some(mut chance) = chance {
                while chance.shot.outcome().is_none() {
                    chance.shot.aim(self.next_aim(&chance.shot));
                }
                game.set_aims(chance.event.minute, chance.shot.aims());
            } else {
                return;
            }
        }
    }

    /// The whole match. `change` is the home side's at half-time.
    pub fn play(self, mut game: Match, change: fn(&Match) -> Change) -> Option<Match> {
        self.play_half(&mut game);
        let ours = change(&game);
        let theirs = game.usual_change(Side::Away);
        let mut game = game.with_changes(ours, theirs)?;
        self.play_half(&mut game);
        Some(game)
    }
}

fn halve(touches: &[Touch]) -> u16 {
    let mut open = Stretch::WHOLE_GOAL;
    for touch in touches {
        match touch.hint {
            GoalHint::TooLow => open.first = touch.aim + 1,
            _ => open.last = touch.aim.saturating_sub(1),
        }
    }
    open.middle()
}

fn widest_middle(gaps: &[Gap]) -> u16 {
    let widest = Stretch::covered_by(gaps).into_iter().max_by_key(|stretch| stretch.length());
    widest.unwrap_or(Stretch::WHOLE_GOAL).middle()
}

/// Halves the lit part of the net, starting with the glow or with what the reader does not expect.
fn aim_where_likeliest(shot: &Shot) -> u16 {
    let is_likely = |gap: &Gap| match shot.scenery() {
        Scenery::Glow(parts) => parts.iter().any(|part| part.contains(gap.stretch().middle())),
        Scenery::Expected(aims) => aims.iter().all(|aim| !gap.contains(*aim)),
        Scenery::Plain | Scenery::Wall(_) => true,
    };
    let mut gaps = shot.possible_gaps(0);
    if gaps.iter().any(is_likely) {
        gaps.retain(is_likely);
    }
    gaps.sort_by_key(|gap| gap.first());
    let Some(median) = gaps.get(gaps.len() / 2).copied() else { return 50 };
    match shot.scenery() {
        // The middle of the space between two crosses.
        Scenery::Expected(aims) => {
            let is_beside =
                |gap: &Gap| aims.iter().all(|aim| (*aim < gap.first()) == (*aim < median.first()));
            gaps.retain(is_beside);
            widest_middle(&gaps)
        }
        _ => median.stretch().middle(),
    }
}

/// The place that is furthest from the shooter's marks, and from the gap that was hidden last.
pub fn blind_spot(keeping: &Keeping) -> u16 {
    let mut marks = keeping.marks();
    marks.extend(keeping.last_gap().map(|gap| gap.stretch().middle()));
    marks.sort_unstable();
    marks.dedup();
    let clearance = |middle: &u16| {
        let gap = Gap::around(*middle, keeping.width());
        marks.iter().map(|mark| gap.distance_to(*mark)).min()
    };
    (0..=GOAL_LINE.max).max_by_key(clearance).unwrap_or(0)
}

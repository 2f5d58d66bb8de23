//! Two people take five shots each, at gaps that the other has hidden.

use enum_map::{Enum, EnumMap};

use super::{GOAL_LINE, Gap, SHOOTOUT_SHOTS, Shot, ShotOutcome};

pub const DUEL_WIDTH: u16 = 8;

/// The first duellist is the one who hides first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Duellist {
    First,
    Second,
}

impl Duellist {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelOrder {
    /// On one phone, the two take one shot each in turn.
    ShotByShot,
    /// By link, each hides five gaps at once, and takes five shots at once.
    FiveAtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Hide,
    Shoot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub who: Duellist,
    pub role: Role,
    /// Which of the five gaps is hidden or shot at, from 0.
    pub index: usize,
}

/// A duel is its moves, in order. Each is the middle of a hidden gap, or an aim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    order: DuelOrder,
    moves: Vec<u16>,
    /// Each duellist's shots, at the gaps that the other has hidden so far.
    shots: EnumMap<Duellist, Vec<Shot>>,
}

impl Duel {
    pub fn new(order: DuelOrder) -> Self {
        Self { order, moves: Vec::new(), shots: EnumMap::default() }
    }

    /// `None` if one of the moves is against the rules.
    pub fn replayed(order: DuelOrder, moves: &[u16]) -> Option<Self> {
        let mut duel = Self::new(order);
        moves.iter().all(|number| duel.play(*number)).then_some(duel)
    }

    /// Every turn of the duel, in order.
    fn turns(&self) -> Vec<Turn> {
        let at_once = if self.order == DuelOrder::ShotByShot { 1 } else { SHOOTOUT_SHOTS };
        let round = [
            (Duellist::First, Role::Hide),
            (Duellist::Second, Role::Shoot),
            (Duellist::Second, Role::Hide),
            (Duellist::First, Role::Shoot),
        ];
        let mut turns = Vec::new();
        for start in (0..SHOOTOUT_SHOTS).step_by(at_once) {
            for (who, role) in round {
                turns.extend((start..start + at_once).map(|index| Turn { who, role, index }));
            }
        }
        turns
    }

    /// `None` once the duel is over.
    pub fn turn(&self) -> Option<Turn> {
        self.turns().into_iter().find(|turn| match turn.role {
            Role::Hide => self.shots[turn.who.other()].len() <= turn.index,
            Role::Shoot => self.shots[turn.who][turn.index].outcome().is_none(),
        })
    }

    /// Hides a gap or spends a touch, as the turn requires. False if the move is refused.
    pub fn play(&mut self, number: u16) -> bool {
        let (Some(turn), Ok(number)) = (self.turn(), GOAL_LINE.check(number)) else { return false };
        match turn.role {
            Role::Hide => {
                self.shots[turn.who.other()].push(Shot::at(Gap::around(number, DUEL_WIDTH)));
            }
            Role::Shoot => _ = self.shots[turn.who][turn.index].aim(number),
        }
        self.moves.push(number);
        true
    }

    pub fn order(&self) -> DuelOrder {
        self.order
    }

    pub fn moves(&self) -> &[u16] {
        &self.moves
    }

    pub fn shots(&self, who: Duellist) -> &[Shot] {
        &self.shots[who]
    }

    pub fn goals(&self, who: Duellist) -> usize {
        self.shots[who].iter().filter(|shot| shot.outcome() == Some(ShotOutcome::Goal)).count()
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }
}

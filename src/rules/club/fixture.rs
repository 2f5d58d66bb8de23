//! A match is its teams, its seed, the half-time changes and the aims. All else is derived.

use enum_map::EnumMap;

use super::{
    Aiming, Badge, Chance, Event, FULL_TIME, Footballer, HALF_TIME, Plan, Side, Simulation, Team,
    Threat, score,
};
use crate::rules::colour::Colour;
use crate::rules::shot::{GOAL_LINE, Shot};

/// What a manager does at half-time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Change {
    #[default]
    None,
    Plan(Plan),
    Substitute {
        place: usize,
        player: Footballer,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    seed: u64,
    teams: EnumMap<Side, Team>,
    /// `None` until the second half has begun.
    changes: Option<EnumMap<Side, Change>>,
    /// `None` in model 1.
    aiming: Option<Aiming>,
}

impl Match {
    pub fn new(seed: u64, home: Team, away: Team) -> Self {
        Self { seed, teams: EnumMap::from_array([home, away]), changes: None, aiming: None }
    }

    /// The same match in model 2 or 3.
    pub fn with_aiming(self, aiming: Aiming) -> Self {
        Self { aiming: Some(aiming), ..self }
    }

    pub fn aiming(&self) -> Option<&Aiming> {
        self.aiming.as_ref()
    }

    /// Sets a shot's aims or a hidden gap's middle, which may change the rest of the match. Model 1
    /// ignores them.
    pub fn set_aims(&mut self, minute: u16, aims: &[u16]) {
        if let Some(aiming) = &mut self.aiming {
            aiming.aims.insert(minute, aims.to_vec());
        }
    }

    /// Whether every stored aim is a valid touch, or a valid gap, at one of the match's shots.
    pub fn has_sound_aims(&self) -> bool {
        let Some(aiming) = &self.aiming else { return true };
        let chances = self.chances();
        let threats = self.threats();
        aiming.aims.iter().all(|(minute, aims)| {
            let is_taken =
                |chance: &Chance| chance.event.minute == *minute && chance.shot.aims() == aims;
            let is_a_gap = aims.len() <= 1 && aims.iter().all(|middle| *middle <= GOAL_LINE.max);
            chances.iter().any(is_taken)
                || (is_a_gap && threats.iter().any(|threat| threat.event.minute == *minute))
        })
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn team(&self, side: Side) -> &Team {
        &self.teams[side]
    }

    pub fn change(&self, side: Side) -> Option<&Change> {
        Some(&self.changes.as_ref()?[side])
    }

    pub fn has_second_half(&self) -> bool {
        self.changes.is_some()
    }

    /// The last minute that is decided.
    pub fn last_minute(&self) -> u16 {
        if self.has_second_half() { FULL_TIME } else { HALF_TIME }
    }

    /// A shirt and its trim. The away side changes if the two would look alike.
    pub fn kit(&self, side: Side) -> [Colour; 2] {
        let Badge { shirt, trim, .. } = &self.teams[side].badge;
        let home = self.teams[Side::Home].badge.shirt;
        let neutral = Colour([if home.is_light() { 0x15 } else { 0xff }; 3]);
        let is_apart = |[shirt, _]: &[Colour; 2]| side == Side::Home || !shirt.clashes_with(home);
        [[*shirt, *trim], [*trim, *shirt]].into_iter().find(is_apart).unwrap_or([neutral, *trim])
    }

    /// The computer's change: if the side is behind, it takes the plan that beats its opponent's.
    pub fn usual_change(&self, side: Side) -> Change {
        let goals = score(self.first_half().events());
        let answer = self.teams[side.other()].tactics.plan.answer();
        if goals[side] < goals[side.other()] && answer != self.teams[side].tactics.plan {
            Change::Plan(answer)
        } else {
            Change::None
        }
    }

    /// `None` if the second half has begun, or if a substitute's place is not replaceable.
    pub fn with_changes(self, home: Change, away: Change) -> Option<Self> {
        let changes = EnumMap::from_array([home, away]);
        let is_allowed = |(side, change): (Side, &Change)| match change {
            Change::Substitute { place, .. } => self.replaceable(side).contains(place),
            _ => true,
        };
        let is_valid = self.changes.is_none() && changes.iter().all(is_allowed);
        is_valid.then_some(Self { changes: Some(changes), ..self })
    }

    /// The whole match, with the computer making both sides' half-time changes.
    pub fn left_to_itself(self) -> Self {
        Self { changes: Some(EnumMap::from_fn(|side| self.usual_change(side))), ..self }
    }

    /// The places of the players who are still on the pitch at half-time.
    pub fn replaceable(&self, side: Side) -> Vec<usize> {
        let half = self.first_half();
        let is_off =
            |place| half.events().iter().any(|event| event.sending_off() == Some((side, place)));
        (0..self.teams[side].players.len()).filter(|place| !is_off(*place)).collect()
    }

    /// The log, as far as the match has been decided. The changes never alter its first half.
    pub fn events(&self) -> Vec<Event> {
        self.played().events().to_vec()
    }

    /// The shots that can be aimed, in order. Model 1 has none.
    pub fn chances(&self) -> Vec<Chance> {
        self.played().into_chances()
    }

    pub fn chance(&self, minute: u16) -> Option<Chance> {
        self.chances().into_iter().find(|chance| chance.event.minute == minute)
    }

    /// The away shots at which the player keeps goal, in order. Only model 3 has any.
    pub fn threats(&self) -> Vec<Threat> {
        self.played().into_threats()
    }

    pub fn threat(&self, minute: u16) -> Option<Threat> {
        self.threats().into_iter().find(|threat| threat.event.minute == minute)
    }

    /// The shots that the player has aimed or faced to their end. The odds settled the others.
    pub fn played_shots(&self) -> Vec<(Event, Shot)> {
        let aimed = self.chances().into_iter().map(|chance| (chance.event, chance.shot));
        let faced =
            self.threats().into_iter().filter_map(|threat| Some((threat.event, threat.shot?)));
        aimed.chain(faced).filter(|(_, shot)| shot.outcome().is_some()).collect()
    }

    fn played(&self) -> Simulation {
        let mut simulation = self.first_half();
        if let Some(changes) = &self.changes {
            for (side, change) in changes {
                match change {
                    Change::None => {}
                    Change::Plan(plan) => simulation.set_plan(side, *plan),
                    Change::Substitute { place, player } => {
                        simulation.substitute(side, *place, player.build.values());
                    }
                }
            }
            simulation.play_half();
        }
        simulation
    }

    fn first_half(&self) -> Simulation {
        let sides =
            EnumMap::from_fn(|side| (self.teams[side].tactics, self.teams[side].attributes()));
        let mut simulation = Simulation::new(self.seed, sides);
        simulation.set_aiming(self.aiming.clone());
        simulation.play_half();
        simulation
    }

    /// Everyone who played: the five, then any substitute.
    pub fn players(&self, side: Side) -> impl Iterator<Item = &Footballer> {
        self.teams[side].players.iter().chain(self.substitute(side).map(|(_, player)| player))
    }

    /// Who is in a place at a given minute.
    pub fn player(&self, side: Side, place: usize, minute: u16) -> &Footballer {
        match self.substitute(side) {
            Some((taken, player)) if taken == place && minute > HALF_TIME => player,
            _ => &self.teams[side].players[place],
        }
    }

    /// The index in [`Match::players`] of the player who is in `place` at `minute`.
    pub(super) fn index(&self, side: Side, place: usize, minute: u16) -> usize {
        let is_replaced = self.substitute(side).is_some_and(|(taken, _)| taken == place);
        if is_replaced && minute > HALF_TIME { self.teams[side].players.len() } else { place }
    }

    fn substitute(&self, side: Side) -> Option<(usize, &Footballer)> {
        match self.change(side)? {
            Change::Substitute { place, player } => Some((*place, player)),
            _ => None,
        }
    }

    /// Sets the card id of each home player, in the order of [`Match::players`].
    pub fn set_cards(&mut self, cards: impl IntoIterator<Item = Option<u64>>) {
        let substitute = match self.changes.as_mut().map(|changes| &mut changes[Side::Home]) {
            Some(Change::Substitute { player, .. }) => Some(player),
            _ => None,
        };
        for (player, card) in self.teams[Side::Home].players.iter_mut().chain(substitute).zip(cards)
        {
            player.card = card;
        }
    }
}

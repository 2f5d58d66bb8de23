//! The single piece of advice that a manager gets at half-time, based on the first half.

use super::simulation::fatigue;
use super::{
    Contest, ContestOutcome, Duels, Event, FULL_TIME, HALF_TIME, Match, PLACES, Plan, Side, Zone,
    score,
};

/// The skill points that a player must be due to lose by full time to count as tiring.
const TIRED: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    SentOff {
        place: usize,
    },
    /// The other side's plan beats ours.
    Outplanned {
        theirs: Plan,
    },
    /// Our own attempts of one kind keep failing.
    Failing {
        contest: Contest,
        duels: Duels,
    },
    /// One player keeps losing their duels when defending.
    Beaten {
        place: usize,
        duels: Duels,
    },
    /// The contest that the other side, who lead, have won most often.
    Outdone {
        contest: Contest,
        duels: Duels,
    },
    Tiring {
        place: usize,
    },
    Nothing,
}

impl Trouble {
    /// The side's worst trouble. The variants are listed from the worst down.
    pub fn of(game: &Match, side: Side) -> Self {
        let mut events = game.events();
        events.retain(|event| event.minute <= HALF_TIME);
        let team = game.team(side);
        let theirs = game.team(side.other()).tactics.plan;

        let sent_off = events.iter().filter_map(Event::sending_off).find(|(of, _)| *of == side);
        let beaten = (1..PLACES)
            .map(|place| (place, defending(&events, side, place)))
            .filter(|(_, duels)| duels.lost() > 3 && duels.lost() > 2 * duels.won)
            .max_by_key(|(_, duels)| duels.lost());
        let failing = Contest::kinds()
            .map(|contest| (contest, Duels::count(&events, side, contest)))
            .filter(|(_, duels)| duels.lost() >= 3 && duels.lost() > 2 * duels.won)
            .max_by_key(|(_, duels)| duels.lost());
        let outdone = Contest::kinds()
            .map(|contest| (contest, Duels::count(&events, side.other(), contest)))
            .max_by_key(|(_, duels)| duels.won);
        let goals = score(&events);
        let ours = goals[side];
        let conceded = goals[side.other()];
        let loss = |place: &usize| {
            fatigue(&team.players[*place].build.values(), FULL_TIME, team.tactics.plan)
        };
        let tiring = (1..PLACES).max_by_key(loss).filter(|place| loss(place) >= TIRED);

        let troubles = [
            sent_off.map(|(_, place)| Self::SentOff { place }),
            (theirs == team.tactics.plan.answer()).then_some(Self::Outplanned { theirs }),
            if ours <= conceded {
                failing.map(|(contest, duels)| Self::Failing { contest, duels })
            } else {
                None
            },
            beaten.map(|(place, duels)| Self::Beaten { place, duels }),
            if ours < conceded {
                outdone.map(|(contest, duels)| Self::Outdone { contest, duels })
            } else {
                None
            },
            tiring.map(|place| Self::Tiring { place }),
        ];
        troubles.into_iter().flatten().next().unwrap_or(Self::Nothing)
    }
}

/// A player's duels as a defender. Shots and offsides are not counted.
fn defending(events: &[Event], side: Side, place: usize) -> Duels {
    let mut duels = Duels { won: 0, tried: 0 };
    for event in events {
        let is_theirs = event.side != side && event.opponent == place;
        if is_theirs
            && event.contest.zone() != Zone::Front
            && event.outcome != ContestOutcome::Offside
        {
            duels.tried += 1;
            duels.won += u16::from(event.outcome == ContestOutcome::Lost);
        }
    }
    duels
}

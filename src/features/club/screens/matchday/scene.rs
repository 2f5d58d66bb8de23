//! Where the ten players and the ball are after an event. The match model has no positions, so
//! these are only an illustration.

use enum_map::EnumMap;

use crate::rules::club::{Contest, ContestOutcome, Event, Formation, Match, PLACES, Side, Zone};

/// A position in hundredths of the pitch. `along` runs from the home goal to the away goal.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub along: i32,
    pub across: i32,
}

const fn spot(along: i32, across: i32) -> Spot {
    Spot { along, across }
}

impl Spot {
    /// Converts between the pitch's coordinates and `side`'s, which attacks towards 100.
    fn turned_for(self, side: Side) -> Self {
        if side == Side::Home { self } else { spot(100 - self.along, 100 - self.across) }
    }

    fn overlaps(self, other: Self) -> bool {
        (self.along - other.along).abs() < 9 && (self.across - other.across).abs() < 13
    }
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    /// Each player's position. `None` for a player who has been sent off.
    pub players: EnumMap<Side, [Option<Spot>; PLACES]>,
    pub ball: Spot,
    /// The side and the place of the highlighted player.
    pub lead: Option<(Side, usize)>,
}

/// A formation's starting positions in its own half, attacking towards 100.
fn stations(formation: Formation) -> [Spot; PLACES] {
    let keeper = spot(6, 50);
    match formation {
        Formation::Wall => [keeper, spot(20, 28), spot(20, 72), spot(32, 54), spot(44, 42)],
        Formation::Diamond => [keeper, spot(20, 54), spot(32, 22), spot(32, 78), spot(44, 42)],
        Formation::Fork => [keeper, spot(20, 46), spot(32, 56), spot(44, 24), spot(44, 72)],
    }
}

/// The positions of the players in a contest and of the ball, in the attackers' coordinates.
struct Action {
    player: Spot,
    mate: Spot,
    opponent: Spot,
    ball: Spot,
}

impl Action {
    /// `from` and `to` are the starting `across` positions of the player and the team-mate.
    fn of(event: &Event, from: i32, to: i32) -> Self {
        let inside = i32::midpoint(to, 50);
        let (player, mate) = match event.contest {
            Contest::Pass => (spot(28, from), spot(48, to)),
            Contest::LongBall => (spot(22, from), spot(62, to)),
            Contest::Dribble => (spot(74, inside), spot(74, inside)),
            Contest::ThroughBall => (spot(56, from), spot(77, inside)),
            Contest::Cross => (spot(76, if from < 50 { 10 } else { 90 }), spot(82, 50)),
            Contest::Shot => (spot(78, i32::midpoint(from, 50)), spot(64, to)),
            Contest::Header => (spot(83, 50), spot(76, if to < 50 { 12 } else { 88 })),
            Contest::FreeKick => (spot(68, i32::midpoint(from, 50)), spot(68, to)),
        };
        let corner = if event.minute.is_multiple_of(2) { 8 } else { -8 };
        let beside =
            |along| spot(mate.along + along, mate.across + if mate.across < 50 { 11 } else { -11 });
        let (opponent, ball) = match (event.contest.zone(), event.outcome) {
            (Zone::Front, ContestOutcome::Won) => (spot(94, 50 - corner), spot(101, 50 + corner)),
            (Zone::Front, ContestOutcome::Wide) => {
                (spot(94, 50 + corner), spot(102, 50 + 3 * corner))
            }
            (Zone::Front, _) => (spot(94, 50 + corner), spot(90, 50 + corner)),
            (_, ContestOutcome::Lost) => (beside(-4), beside(-8)),
            _ => (beside(-7), spot(mate.along + 4, mate.across)),
        };
        Self { player, mate, opponent, ball }
    }
}

impl Scene {
    pub fn at_kick_off(game: &Match, events: &[Event]) -> Self {
        let is_on =
            |side, place| !events.iter().any(|event| event.sending_off() == Some((side, place)));
        let players = EnumMap::from_fn(|side| {
            let stations = stations(game.team(side).tactics.formation);
            std::array::from_fn(|place| {
                is_on(side, place).then(|| stations[place].turned_for(side))
            })
        });
        Self { players, ball: spot(50, 50), lead: None }
    }

    /// The scene after the last of `events`. A player just sent off is still shown.
    pub fn after(game: &Match, events: &[Event]) -> Self {
        let Some((event, earlier)) = events.split_last() else {
            return Self::at_kick_off(game, events);
        };
        let mut scene = Self::at_kick_off(game, earlier);
        let attack = event.side;
        let defence = event.side.other();
        let stations = stations(game.team(attack).tactics.formation);
        let action = Action::of(event, stations[event.player].across, stations[event.mate].across);
        scene.ball = action.ball.turned_for(attack);
        // The later entry wins, so the player is last: in a solo move they are also the mate.
        let cast = [
            ((attack, event.mate), action.mate),
            ((attack, event.player), action.player),
            ((defence, event.opponent), action.opponent),
        ]
        .map(|(who, spot)| (who, spot.turned_for(attack)));
        scene.follow_play(&cast, events.len());
        scene.lead = Some(match (event.contest.zone(), event.outcome) {
            (_, ContestOutcome::Lost | ContestOutcome::Fouled(_)) => (defence, event.opponent),
            (Zone::Front, _) => (attack, event.player),
            _ => (attack, event.mate),
        });
        scene
    }

    /// Places the `cast`. The other players drift with the ball, and avoid overlapping anyone.
    fn follow_play(&mut self, cast: &[((Side, usize), Spot)], beat: usize) {
        let mut taken: Vec<Spot> = cast.iter().map(|(_, spot)| *spot).collect();
        for (side, players) in &mut self.players {
            let ball = self.ball.turned_for(side);
            for (place, player) in players.iter_mut().enumerate() {
                let Some(at) = player else { continue };
                if let Some((_, spot)) = cast.iter().rfind(|(who, _)| *who == (side, place)) {
                    *at = *spot;
                    continue;
                }
                let Spot { along, across } = at.turned_for(side);
                let sway = [0, 5, -3, 3, -5][(beat + 2 * place) % 5];
                let wanted = if place == 0 {
                    spot(along, across + (ball.across - 50) / 6)
                } else {
                    spot((along * 5 / 4 + ball.along / 2 - 18).clamp(14, 84), across + sway)
                };
                let sidesteps = [0, 14, -14, 28, -28].map(|step| {
                    spot(wanted.along, (wanted.across + step).clamp(9, 91)).turned_for(side)
                });
                let is_free = |spot: &Spot| !taken.iter().any(|other| other.overlaps(*spot));
                *at = sidesteps.into_iter().find(is_free).unwrap_or(sidesteps[0]);
                taken.push(*at);
            }
        }
    }
}

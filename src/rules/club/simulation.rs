//! Plays a match, a half at a time, from attributes, tactics, aims and a seed only.

use enum_map::EnumMap;

use super::contest::{Mix, ODDS_A_POINT, skill};
use super::{
    Aiming, Attributes, Booking, Chance, Contest, ContestOutcome, Event, HALF_TIME, PLACES, Plan,
    Side, Tactics, Threat, Zone,
};
use crate::rules::dice::Dice;
use crate::rules::player::{Attribute, Position};
use crate::rules::shot::{Shot, ShotOutcome};

/// Keeps these seeds apart from the other uses of [`Dice`].
const SEED: u64 = u64::from_be_bytes(*b"5v5\0\0\0\0\0");
const MOVES_A_HALF: u16 = 12;
const KEEPER: usize = 0;
/// What the better plan adds to the odds, in thousandths.
const PLAN_EDGE: i32 = 45;
/// Points of skill lost by a player on a yellow card, and by all for each team-mate sent off.
const CAUTION: i32 = 6;
const A_PLAYER_SHORT: i32 = 8;

#[derive(Clone, Copy)]
struct Runner {
    attributes: Attributes,
    role: Position,
    booking: Option<Booking>,
    /// True for a goalkeeper or a substitute, who never tires.
    stays_fresh: bool,
}

impl Runner {
    fn is_on(&self) -> bool {
        matches!(self.booking, None | Some(Booking::Yellow))
    }
}

struct Five {
    tactics: Tactics,
    runners: [Runner; PLACES],
    sent_off: i32,
}

/// Who has the ball, and where.
#[derive(Clone, Copy)]
struct Ball {
    side: Side,
    carrier: usize,
    zone: Zone,
}

pub struct Simulation {
    dice: Dice,
    sides: EnumMap<Side, Five>,
    /// Who kicks off the first half.
    toss: Side,
    /// The minute of the move under way, from which fatigue is counted.
    minute: u16,
    /// The minute that the log gives the move. In model 3 no two moves share one, so that a minute
    /// names at most one shot.
    logged_minute: u16,
    events: Vec<Event>,
    /// The match's seed, which also deals the gaps.
    seed: u64,
    aiming: Option<Aiming>,
    chances: Vec<Chance>,
    threats: Vec<Threat>,
}

/// The points of skill that a player who began the match has lost by `minute`.
pub(super) fn fatigue(attributes: &Attributes, minute: u16, plan: Plan) -> i32 {
    let lack = 100 - i32::from(attributes[Attribute::Stamina]);
    let divisor = if plan == Plan::Press { 68 } else { 72 };
    i32::from(minute.saturating_sub(HALF_TIME)) * lack / divisor
}

fn outcome_of(shot: &Shot) -> Option<ContestOutcome> {
    shot.outcome().map(|outcome| match outcome {
        ShotOutcome::Goal => ContestOutcome::Won,
        ShotOutcome::Saved => ContestOutcome::Lost,
    })
}

impl Simulation {
    pub fn new(seed: u64, sides: EnumMap<Side, (Tactics, [Attributes; PLACES])>) -> Self {
        let sides = sides.map(|_, (tactics, players)| {
            let roles = tactics.formation.roles();
            let runners = std::array::from_fn(|place| Runner {
                attributes: players[place],
                role: roles[place],
                booking: None,
                stays_fresh: place == KEEPER,
            });
            Five { tactics, runners, sent_off: 0 }
        });
        let mut dice = Dice::new(SEED ^ seed);
        let toss = if dice.roll(2) == 0 { Side::Home } else { Side::Away };
        Self {
            dice,
            sides,
            toss,
            minute: 0,
            logged_minute: 0,
            events: Vec::new(),
            seed,
            aiming: None,
            chances: Vec::new(),
            threats: Vec::new(),
        }
    }

    pub(super) fn set_aiming(&mut self, aiming: Option<Aiming>) {
        self.aiming = aiming;
    }

    pub(super) fn into_chances(self) -> Vec<Chance> {
        self.chances
    }

    pub(super) fn into_threats(self) -> Vec<Threat> {
        self.threats
    }

    pub fn set_plan(&mut self, side: Side, plan: Plan) {
        self.sides[side].tactics.plan = plan;
    }

    /// Nobody replaces a player who was sent off.
    pub fn substitute(&mut self, side: Side, place: usize, attributes: Attributes) {
        if let Some(runner) = self.sides[side].runners.get_mut(place).filter(|each| each.is_on()) {
            *runner = Runner { attributes, booking: None, stays_fresh: true, ..*runner };
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The sides attack in turn.
    pub fn play_half(&mut self) {
        let (start, side) =
            if self.events.is_empty() { (0, self.toss) } else { (HALF_TIME, self.toss.other()) };
        let mut ball = self.kick_off(side);
        for played in 0..MOVES_A_HALF {
            self.minute =
                start + 1 + (played * HALF_TIME + self.dice.roll(HALF_TIME)) / MOVES_A_HALF;
            self.logged_minute = match &self.aiming {
                Some(aiming) if aiming.model() == 3 => self.minute.max(self.logged_minute + 1),
                _ => self.minute,
            };
            ball = self.play_move(ball);
        }
    }

    fn kick_off(&mut self, side: Side) -> Ball {
        Ball { side, carrier: self.pick(side, [4, 1, 1], KEEPER), zone: Zone::Back }
    }

    /// Plays contests until the ball changes sides, and returns the ball's new state.
    fn play_move(&mut self, ball: Ball) -> Ball {
        let attack = ball.side;
        let defence = ball.side.other();
        let mut passer = ball.carrier;
        let mut event = self.way_forward(ball);
        loop {
            event.outcome = self.settle(&event);
            match (event.contest.zone(), event.side) {
                (Zone::Front, Side::Home) => self.take_aim(&mut event),
                (Zone::Front, Side::Away) => self.keep_goal(&mut event),
                _ => {}
            }
            self.events.push(event);
            let Event { contest, player, mate, opponent, outcome, .. } = event;
            if mate != player {
                passer = player;
            }
            event = match (contest.zone(), outcome) {
                (Zone::Back, ContestOutcome::Won | ContestOutcome::Fouled(_)) => {
                    self.way_forward(Ball { side: attack, carrier: mate, zone: Zone::Middle })
                }
                (Zone::Middle, ContestOutcome::Won) if contest == Contest::Cross => {
                    self.attempt(attack, Contest::Header, mate, passer)
                }
                (Zone::Middle, ContestOutcome::Won) => {
                    self.attempt(attack, Contest::Shot, mate, passer)
                }
                (_, ContestOutcome::Fouled(_)) => {
                    let taker = self.free_kick_taker(attack);
                    self.attempt(attack, Contest::FreeKick, taker, taker)
                }
                (Zone::Front, ContestOutcome::Won) => return self.kick_off(defence),
                _ => {
                    // A short pass that is cut out is lost close to goal.
                    let zone = if contest == Contest::Pass { Zone::Middle } else { Zone::Back };
                    return Ball { side: defence, carrier: opponent, zone };
                }
            };
        }
    }

    /// The carrier picks among the zone's contests, by the plan and by what they do best.
    fn way_forward(&mut self, Ball { side, carrier, zone }: Ball) -> Event {
        let contests: &[Contest] = if zone == Zone::Back {
            &[Contest::Pass, Contest::LongBall]
        } else {
            &[Contest::Dribble, Contest::ThroughBall, Contest::Cross]
        };
        let mut mates = [carrier; 3];
        let mut weights = [0; 3];
        for (index, &contest) in contests.iter().enumerate() {
            mates[index] = match contest {
                Contest::Dribble => carrier,
                Contest::Pass => self.pick(side, [1, 8, 2], carrier),
                Contest::Cross => self.pick(side, [3, 3, 4], carrier),
                _ => self.pick(side, [1, 4, 5], carrier),
            };
            let points = (self.attack(side, contest, carrier, mates[index]) / 10).max(1);
            weights[index] =
                contest.appeal(self.sides[side].tactics.plan) * (points * points / 10 + 1);
        }
        let chosen = self.draw(&weights);
        let contest = contests[chosen];
        let markers = if contest == Contest::Pass { [1, 5, 4] } else { [9, 3, 1] };
        let opponent = self.pick(side.other(), markers, KEEPER);
        Event { opponent, ..self.attempt(side, contest, carrier, mates[chosen]) }
    }

    /// A contest with the goalkeeper, still to be settled.
    fn attempt(&self, side: Side, contest: Contest, player: usize, mate: usize) -> Event {
        let minute = self.logged_minute;
        let outcome = ContestOutcome::Won;
        Event { minute, side, contest, player, mate, opponent: KEEPER, outcome }
    }

    fn settle(&mut self, event: &Event) -> ContestOutcome {
        let Event { side, contest, mate, opponent, .. } = *event;
        let lack = |runner: &Runner, attribute| 110 - i32::from(runner.attributes[attribute]);
        let roughness = lack(&self.sides[side.other()].runners[opponent], Attribute::FairPlay);
        let eagerness = lack(&self.sides[side].runners[mate], Attribute::Positioning);
        let may_be_offside = matches!(contest, Contest::LongBall | Contest::ThroughBall);
        let is_shot = contest.zone() == Zone::Front;
        if self.happens(self.odds(event)) {
            let is_offside = may_be_offside && self.happens(eagerness);
            if is_offside { ContestOutcome::Offside } else { ContestOutcome::Won }
        } else if is_shot {
            if self.happens(220) { ContestOutcome::Wide } else { ContestOutcome::Lost }
        } else if self.happens(roughness * 4) {
            ContestOutcome::Fouled(self.book(side.other(), opponent, roughness))
        } else {
            ContestOutcome::Lost
        }
    }

    /// Lets the aims decide a home shot. The odds are always rolled first, as in model 1.
    fn take_aim(&mut self, event: &mut Event) {
        let Some(aiming) = &self.aiming else { return };
        let shot = aiming.shot(self.seed, event, self.odds(event), &self.chances);
        event.outcome = outcome_of(&shot).unwrap_or(event.outcome);
        self.chances.push(Chance { event: *event, shot });
    }

    /// Lets a hidden gap decide the first away shot of each half.
    fn keep_goal(&mut self, event: &mut Event) {
        let Some(aiming) = &self.aiming else { return };
        let last = self.threats.last();
        if last.is_some_and(|last| (last.event.minute > HALF_TIME) == (event.minute > HALF_TIME)) {
            return;
        }
        let last_gap = last.and_then(|last| last.shot.as_ref()).map(Shot::gap);
        if let Some(threat) = aiming.threat(self.seed, *event, self.odds(event), last_gap) {
            event.outcome = threat.shot.as_ref().and_then(outcome_of).unwrap_or(event.outcome);
            self.threats.push(Threat { event: *event, ..threat });
        }
    }

    /// The odds of winning a contest, in thousandths. No contest is ever certain.
    fn odds(&self, &Event { side, contest, player, mate, opponent, .. }: &Event) -> i32 {
        let ours = self.sides[side].tactics;
        let theirs = self.sides[side.other()].tactics;
        let terms = contest.terms();
        let is_booked = self.sides[side.other()].runners[opponent].booking.is_some();
        let defence =
            self.form(side.other(), opponent, terms.opponent) - 10 * CAUTION * i32::from(is_booked);
        let lead = self.attack(side, contest, player, mate) - defence;
        let plans = i32::from(ours.plan == theirs.plan.answer())
            - i32::from(theirs.plan == ours.plan.answer());
        let tactics = contest.numbers(ours.formation, theirs.formation)
            + if contest.zone() == Zone::Front { 0 } else { PLAN_EDGE * plans };
        (terms.odds + lead * ODDS_A_POINT / 10 + tactics).clamp(60, 940)
    }

    fn attack(&self, side: Side, contest: Contest, player: usize, mate: usize) -> i32 {
        let terms = contest.terms();
        self.form(side, player, terms.player) + self.form(side, mate, terms.mate)
    }

    /// A player's skill after fatigue and sendings-off, in tenths of a point.
    fn form(&self, side: Side, place: usize, mix: Mix) -> i32 {
        let Five { tactics, runners, sent_off } = &self.sides[side];
        let Runner { attributes, stays_fresh, .. } = &runners[place];
        let tired = if *stays_fresh { 0 } else { fatigue(attributes, self.minute, tactics.plan) };
        let share: i32 = mix.iter().map(|(_, weight)| weight).sum();
        skill(mix, attributes) - share * (tired + A_PLAYER_SHORT * sent_off)
    }

    /// A side that is down to three gets no more cards, so that the match can go on.
    fn book(&mut self, side: Side, place: usize, roughness: i32) -> Option<Booking> {
        let roll = i32::from(self.dice.roll(1000));
        let five = &mut self.sides[side];
        let runner = &mut five.runners[place];
        let booking = match runner.booking {
            _ if five.sent_off == 2 => return None,
            _ if roll < roughness / 4 => Booking::Red,
            None if roll < roughness * 6 => Booking::Yellow,
            Some(_) if roll < roughness * 3 => Booking::SecondYellow,
            _ => return None,
        };
        runner.booking = Some(booking);
        five.sent_off += i32::from(!runner.is_on());
        Some(booking)
    }

    fn free_kick_taker(&self, side: Side) -> usize {
        let on_pitch = (1..PLACES).filter(|place| self.sides[side].runners[*place].is_on());
        let mix = Contest::FreeKick.terms().player;
        on_pitch.max_by_key(|place| self.form(side, *place, mix)).unwrap_or(KEEPER)
    }

    /// Picks an outfield player other than `except` at random, with a weight for each role.
    fn pick(&mut self, side: Side, [back, middle, front]: [i32; 3], except: usize) -> usize {
        let mut weights = self.sides[side].runners.each_ref().map(|runner| match runner.role {
            _ if !runner.is_on() => 0,
            Position::Goalkeeper => 0,
            Position::Defender => back,
            Position::Midfielder => middle,
            Position::Forward => front,
        });
        weights[except] = 0;
        self.draw(&weights)
    }

    /// Picks an index at random, with odds in proportion to its weight.
    fn draw(&mut self, weights: &[i32]) -> usize {
        let total = u16::try_from(weights.iter().sum::<i32>()).unwrap_or(u16::MAX);
        let mut left = i32::from(self.dice.roll(total));
        let reached = weights.iter().position(|weight| {
            left -= weight;
            left < 0
        });
        reached.unwrap_or(0)
    }

    fn happens(&mut self, thousandths: i32) -> bool {
        i32::from(self.dice.roll(1000)) < thousandths
    }
}

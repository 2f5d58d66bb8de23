//! Whole careers in the league. The manager follows the scout's plan, changes nothing at half-time
//! and signs nobody.

use sur_cent::rules::club::{
    AIM_POINTS, Change, Division, Drill, Earnings, Era, Finish, Footballer, League, Match, PLACES,
    Pyramid, ROUNDS, SeasonAim, Tactics, Team, Training, reserve, score, starting_level,
};
use sur_cent::rules::dice::Dice;
use sur_cent::rules::player::{Build, TOTAL_BOUNDS};

use crate::cases::{Results, Table, any_tactics, badge, per_cent, preset};
use crate::players::Player;

const CAREERS: u32 = 200;
/// A career with no top title by then is counted as winning it a season later.
const LAST_SEASON: usize = 25;

#[derive(Clone, Copy, PartialEq)]
enum Cards {
    /// And four reserves.
    OneDrawn,
    Drawn,
    Typed960,
}

#[derive(Clone, Copy)]
struct Manager {
    player: Player,
    chooses_drills: bool,
}

const HANDS_OFF: Manager = Manager { player: Player::Watching, chooses_drills: false };
const KEEN: Manager = Manager { player: Player::Careful, chooses_drills: true };

struct Member {
    shape: Build,
    training: Training,
    earned: u16,
}

impl Member {
    fn earn(&mut self, points: u16, chooses_drills: bool) {
        let drill = Drill::for_position(self.shape.position());
        self.earned += points;
        let points = self.training.to_spend(self.earned);
        self.training = self.training.after(&self.shape, points, chooses_drills.then_some(drill));
    }
}

struct Club {
    tactics: Tactics,
    members: [Member; PLACES],
    pyramid: Pyramid,
    seed: u64,
}

impl Club {
    fn new(cards: Cards, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let tactics = any_tactics(dice);
        let only_card = usize::from(dice.roll(5));
        let members = std::array::from_fn(|place| {
            let role = tactics.formation.roles()[place];
            let drawn = TOTAL_BOUNDS.min + dice.roll(241);
            let card = preset(role, if cards == Cards::Typed960 { 960 } else { drawn }, dice);
            let is_reserve = cards == Cards::OneDrawn && place != only_card;
            let shape = if is_reserve { reserve(role, place, &[]).build } else { card };
            let level = starting_level(shape.draw().chosen(cards == Cards::Typed960));
            Member { shape, training: Training::from_level(level), earned: 0 }
        });
        Self { tactics, members, pyramid: Pyramid::first(seed), seed }
    }

    fn trained(mut self, points: u16, chooses_drills: bool) -> Self {
        for member in &mut self.members {
            member.earn(points, chooses_drills);
        }
        self
    }

    fn team(&self) -> Option<Team> {
        let players = std::array::from_fn(|place| {
            let Member { shape, training, .. } = &self.members[place];
            Footballer { build: training.build(shape), ..reserve(shape.position(), place, &[]) }
        });
        Some(Team { badge: badge()?, tactics: self.tactics, players })
    }

    fn play_season(&mut self, season: usize, manager: Manager) -> Option<League> {
        let division = self.pyramid.division();
        let era = Era::Season(season);
        let seed = self.seed << 16 | (season as u64) << 8;
        let level = self.team()?.level();
        let mut matches = Vec::new();
        for round in 0..ROUNDS {
            let rival = self.pyramid.fixtures(round)[0][1].rival()?;
            let seed = seed + round as u64;
            let mut ours = self.team()?;
            let mut theirs = rival.team(division, era);
            ours.tactics.plan = rival.usual_plan().answer();
            theirs.tactics.plan = rival.plan_in(seed);
            let game = Match::new(seed, ours, theirs).with_aiming(rival.aiming(division));
            let game = manager.player.play(game, |_| Change::None)?;
            for (member, earnings) in self.members.iter_mut().zip(Earnings::of_match(&game)) {
                member.earn(earnings.points, manager.chooses_drills);
            }
            matches.push(game);
        }
        let league = League::new(self.pyramid, era, seed, &matches);
        if SeasonAim::of(&league, level).is_met(&league) {
            for member in &mut self.members {
                member.earn(AIM_POINTS, manager.chooses_drills);
            }
        }
        self.pyramid = league.next_pyramid();
        Some(league)
    }

    /// Every season before the first top title.
    fn climb(mut self, manager: Manager) -> Option<Vec<Finish>> {
        let mut finishes = Vec::new();
        for season in 1..=LAST_SEASON {
            let finish = self.play_season(season, manager)?.finish()?;
            if finish.is_title() && finish.division == Division::TOP {
                break;
            }
            finishes.push(finish);
        }
        Some(finishes)
    }
}

struct Climbs {
    /// The season of each career's first top title, in order.
    titles: Vec<u32>,
    /// The per cent that spent five seasons running in one lower division.
    stuck: f64,
}

impl Climbs {
    fn of(cards: Cards, manager: Manager) -> Option<Self> {
        let mut titles = Vec::new();
        let mut stuck = 0;
        for seed in 0..CAREERS {
            let finishes = Club::new(cards, seed.into()).climb(manager)?;
            let stays = |five: &[Finish]| {
                five[0].division != Division::TOP
                    && five.iter().all(|each| each.division == five[0].division)
            };
            stuck += u32::from(finishes.windows(5).any(stays));
            titles.push(u32::try_from(finishes.len()).ok()? + 1);
        }
        titles.sort_unstable();
        Some(Self { titles, stuck: per_cent(stuck, CAREERS) })
    }

    fn median(&self) -> f64 {
        self.titles[self.titles.len() / 2].into()
    }
}

pub fn league(table: &mut Table) -> Option<()> {
    let mut wins = 0;
    for seed in 0..5 * CAREERS {
        let league = Club::new(Cards::OneDrawn, seed.into()).play_season(1, HANDS_OFF)?;
        wins += u32::from(league.own_standing().won);
    }
    let wins = per_cent(wins, 25 * CAREERS);
    table.row("one card and four reserves, first season: % wins", wins, "35 to 55", 35.0..=55.0);

    for (manager, how, target, bounds) in [
        (HANDS_OFF, "auto-train and the odds", "9 to 16", 9.0..=16.0),
        (KEEN, "careful aim and chosen drills", "5 to 8", 5.0..=8.0),
    ] {
        let [drawn, typed] =
            [Climbs::of(Cards::Drawn, manager)?, Climbs::of(Cards::Typed960, manager)?];
        table.row(&format!("{how}: median first top title"), drawn.median(), target, bounds);
        table.row(&format!("{how}: the earliest"), drawn.titles[0].into(), "≥ 4", 4.0..);
        let lead = drawn.median() - typed.median();
        table.row(&format!("{how}: seasons gained by typing 960"), lead, "−1 to 1", -1.0..=1.0);
        for (cards, climbs) in [("drawn", drawn), ("typed", typed)] {
            table.row(
                &format!("{how}, {cards}: % stuck for five seasons"),
                climbs.stuck,
                "< 10",
                ..10.0,
            );
        }
    }
    fully_trained(table)?;
    drills(table);
    Some(())
}

fn fully_trained(table: &mut Table) -> Option<()> {
    let mut titles = 0;
    for seed in 0..3 * CAREERS {
        let mut club = Club::new(Cards::Drawn, seed.into()).trained(240, true);
        // The player's club changes places with one of the top division.
        let mut clubs = club.pyramid.clubs();
        clubs.swap(0, club.pyramid.clubs().iter().position(|each| *each == 0)?);
        club.pyramid = Pyramid::new(clubs)?;
        titles += u32::from(club.play_season(10 + seed as usize % 10, KEEN)?.finish()?.is_title());
    }
    let titles = per_cent(titles, 3 * CAREERS);
    table.row("fully trained, careful aim: % of top seasons won", titles, "35 to 65", 35.0..=65.0);
    Some(())
}

/// After about four seasons' points, against a club that spent as many by `auto-train`.
fn drills(table: &mut Table) {
    let wins = |chooses_drills| {
        let play = |seed: u64| {
            let [ours, theirs] =
                [(seed, chooses_drills), (!seed, false)].map(|(seed, chooses_drills)| {
                    Club::new(Cards::Drawn, seed).trained(100, chooses_drills).team()
                });
            Some(Match::new(seed, ours?, theirs?).left_to_itself().events())
        };
        Results::of(|seed, _| score(&play(seed).unwrap_or_default())).wins()
    };
    table.row(
        "chosen drills against auto-train: more wins",
        wins(true) - wins(false),
        "≥ 3",
        3.0..,
    );
}

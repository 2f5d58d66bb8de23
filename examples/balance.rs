//! Plays 10,000 seeded matches for each case, and prints the table of `docs/club.md`. It fails if a
//! target is missed.

use std::ops::RangeBounds;
use std::process::ExitCode;

use enum_map::EnumMap;
use strum::IntoEnumIterator;
use sur_cent::rules::club::{
    Attributes, Badge, Change, Division, Footballer, Formation, League, Match, PLACES, Plan,
    Pyramid, ROUNDS, Side, Simulation, Tactics, Team, reserve, score,
};
use sur_cent::rules::dice::Dice;
use sur_cent::rules::player::{Attribute, Build, Draw, Position};
use sur_cent::rules::season::Style;

const MATCHES: u32 = 10_000;
/// A career is at least ten seasons of five matches, so this is 10,000 or more of the club's own.
const CAREERS: u32 = 200;

type Five = (Tactics, [Attributes; PLACES]);

/// How the matches of a case went for the home side.
#[derive(Default)]
struct Results {
    won: u32,
    lost: u32,
    goals: u32,
}

impl Results {
    /// `play` is given the match's seed, and dice of its own for whatever the case leaves open.
    fn of(play: impl Fn(u64, &mut Dice) -> EnumMap<Side, u16>) -> Self {
        let mut results = Self::default();
        for seed in (0..MATCHES).map(u64::from) {
            let [home, away] = play(seed, &mut Dice::new(seed)).into_array();
            results.won += u32::from(home > away);
            results.lost += u32::from(home < away);
            results.goals += u32::from(home + away);
        }
        results
    }

    fn between(sides: impl Fn(&mut Dice) -> [Five; 2]) -> Self {
        Self::of(|seed, dice| {
            let mut simulation = Simulation::new(seed, EnumMap::from_array(sides(dice)));
            simulation.play_half();
            simulation.play_half();
            score(simulation.events())
        })
    }

    fn wins(&self) -> f64 {
        per_cent(self.won, MATCHES)
    }

    fn lead(&self) -> f64 {
        self.wins() - per_cent(self.lost, MATCHES)
    }

    fn of_decided(&self) -> f64 {
        per_cent(self.won, self.won + self.lost)
    }
}

fn per_cent(count: u32, of: u32) -> f64 {
    100.0 * f64::from(count) / f64::from(of)
}

fn any<T: IntoEnumIterator + Default>(dice: &mut Dice) -> T {
    T::iter().nth(dice.roll(3).into()).unwrap_or_default()
}

fn any_tactics(dice: &mut Dice) -> Tactics {
    Tactics { formation: any(dice), plan: any(dice) }
}

fn draw(total: u16) -> Draw {
    Draw::new(total, 0).unwrap_or(Draw::LOWEST)
}

fn preset(role: Position, total: u16, dice: &mut Dice) -> Build {
    Style::of(role)[usize::from(dice.roll(3))].preset(draw(total))
}

fn styled(tactics: Tactics, total: u16, dice: &mut Dice) -> Five {
    (tactics, tactics.formation.roles().map(|role| preset(role, total, dice).values()))
}

fn even(tactics: Tactics, total: u16) -> Five {
    (tactics, tactics.formation.roles().map(|role| Build::even(role, draw(total)).values()))
}

#[derive(Default)]
struct Table {
    misses: u32,
}

impl Table {
    fn row(&mut self, case: &str, figure: f64, target: &str, bounds: impl RangeBounds<f64>) {
        let is_met = bounds.contains(&figure);
        self.misses += u32::from(!is_met);
        println!("| {case} | {figure:.1} | {target}{} |", if is_met { "" } else { ": MISSED" });
    }
}

fn teams(table: &mut Table) {
    for total in [720, 840, 960] {
        let equal = Results::between(|dice| [styled(any_tactics(dice), total, dice); 2]);
        let goals = f64::from(equal.goals) / f64::from(MATCHES);
        let draws = per_cent(MATCHES - equal.won - equal.lost, MATCHES);
        let case = format!("equal teams of {total}");
        table.row(&format!("{case}: goals a match"), goals, "3.5 to 6", 3.5..=6.0);
        table.row(&format!("{case}: % draws"), draws, "12 to 25", 12.0..=25.0);
        table.row(&format!("{case}: home's lead"), equal.lead(), "−2 to 2", -2.0..=2.0);
    }
    let richer =
        Results::between(|dice| [900, 780].map(|total| styled(any_tactics(dice), total, dice)));
    table.row("900 against 780: % wins", richer.wins(), "60 to 80", 60.0..=80.0);
    let presets = Results::between(|dice| {
        let tactics = any_tactics(dice);
        [styled(tactics, 840, dice), even(tactics, 840)]
    });
    table.row("presets against even splits: % of decided", presets.of_decided(), "≥ 58", 58.0..);
}

fn attributes(table: &mut Table) {
    let wins = |raised: Option<Attribute>| {
        let results = Results::between(|dice| {
            let (tactics, players) = even(any_tactics(dice), 840);
            let raise =
                |each, value: u16| if Some(each) == raised { (value + 20).min(100) } else { value };
            [(tactics, players.map(|player| player.map(raise))), (tactics, players)]
        });
        results.wins()
    };
    let usual = wins(None);
    for attribute in Attribute::iter() {
        let case = format!("20 more in `{}`: more wins", attribute.into_str());
        table.row(&case, wins(Some(attribute)) - usual, "≥ 1.5", 1.5..);
    }
}

fn tactics(table: &mut Table) {
    for beaten in Plan::iter() {
        let results = Results::between(|dice| {
            [beaten.answer(), beaten]
                .map(|plan| styled(Tactics { formation: any(dice), plan }, 840, dice))
        });
        let case = format!("`{}` over `{}`: lead", beaten.answer().into_str(), beaten.into_str());
        table.row(&case, results.lead(), "≥ 8", 8.0..);
    }
    for formation in Formation::iter() {
        for plan in Plan::iter() {
            let results = Results::between(|dice| {
                [Tactics { formation, plan }, any_tactics(dice)].map(|each| styled(each, 840, dice))
            });
            let (formation, plan) = (formation.into_str(), plan.into_str());
            let case = format!("{formation} and `{plan}` against the field: % of decided");
            table.row(&case, results.of_decided(), "≤ 56", ..=56.0);
        }
    }
}

/// How the player's club picks its plan. It changes nothing at half-time.
#[derive(Clone, Copy)]
enum Manager {
    Careless,
    FollowsTheScout,
}

/// The club's match in one round of the league.
fn play(pyramid: Pyramid, round: usize, seed: u64, own: &Team, manager: Manager) -> Option<Match> {
    let rival = pyramid.fixtures(round)[0][1].rival()?.team(pyramid.division());
    let mut own = own.clone();
    own.tactics.plan = match manager {
        Manager::Careless => any(&mut Dice::new(!seed)),
        Manager::FollowsTheScout => rival.tactics.plan.answer(),
    };
    let game = Match::new(seed, own, rival);
    let theirs = game.usual_change(Side::Away);
    game.with_changes(Change::None, theirs)
}

/// Presets of 840 in the places that `has_card`, and reserves in the others.
fn club(badge: &Badge, has_card: impl Fn(usize) -> bool, dice: &mut Dice) -> Team {
    let tactics = any_tactics(dice);
    let players = std::array::from_fn(|place| {
        let reserve = reserve(tactics.formation.roles()[place], place, &[], &[]);
        let build = preset(reserve.build.position(), 840, dice);
        if has_card(place) { Footballer { build, ..reserve } } else { reserve }
    });
    Team { badge: badge.clone(), tactics, players }
}

fn league(table: &mut Table) -> Option<()> {
    let badge = Pyramid::first(0).fixtures(0)[0][1].rival()?.badge();
    for (manager, how) in
        [(Manager::Careless, "any plan"), (Manager::FollowsTheScout, "the scout's plan")]
    {
        let results = Results::of(|seed, dice| {
            let card = usize::from(dice.roll(5));
            let own = club(&badge, |place| place == card, dice);
            let game = play(Pyramid::first(seed), 0, seed, &own, manager);
            score(&game.map(|game| game.events()).unwrap_or_default())
        });
        let case = format!("one card of 840, lowest division, {how}: % wins");
        table.row(&case, results.wins(), "35 to 55", 35.0..=55.0);
    }

    let (mut arrived, mut top_seasons, mut titles) = (0, 0, 0);
    for career in (0..CAREERS).map(u64::from) {
        let own = club(&badge, |_| true, &mut Dice::new(career));
        let (mut pyramid, mut has_arrived) = (Pyramid::first(career), false);
        for season in 1..=15 {
            let seed = career << 16 | season << 8;
            let round =
                |round| play(pyramid, round, seed + round as u64, &own, Manager::FollowsTheScout);
            let matches: Vec<Match> = (0..ROUNDS).map(round).collect::<Option<_>>()?;
            let league = League::new(pyramid, seed, &matches);
            if pyramid.division() == Division::TOP {
                has_arrived |= season <= 10;
                top_seasons += 1;
                titles += u32::from(league.finish()?.is_title());
            }
            pyramid = league.next_pyramid();
        }
        arrived += u32::from(has_arrived);
    }
    let (arrived, titles) = (per_cent(arrived, CAREERS), per_cent(titles, top_seasons));
    table.row("five presets of 840: % in the top division by season 10", arrived, "> 50", 50.1..);
    table.row("five presets of 840: % of top seasons won", titles, "< 33.3", ..33.3);
    Some(())
}

fn main() -> ExitCode {
    println!("| case | measured | target |\n|---|---|---|");
    let mut table = Table::default();
    teams(&mut table);
    attributes(&mut table);
    tactics(&mut table);
    let is_complete = league(&mut table).is_some();
    if is_complete && table.misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

//! Whole careers in the league.

use sur_cent::rules::club::{
    Badge, Change, Division, Footballer, League, Match, Pyramid, ROUNDS, Side, Team, reserve, score,
};
use sur_cent::rules::dice::Dice;

use crate::cases::{Results, Table, any, any_tactics, per_cent, preset};

const CAREERS: u32 = 200;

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

pub fn league(table: &mut Table) -> Option<()> {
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

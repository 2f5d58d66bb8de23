//! Matches that the odds settle.

use strum::IntoEnumIterator;
use sur_cent::rules::club::{Formation, Plan, Tactics};
use sur_cent::rules::player::Attribute;

use crate::cases::{MATCHES, Results, Table, any, any_tactics, even, per_cent, styled};

pub fn teams(table: &mut Table) {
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

pub fn attributes(table: &mut Table) {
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

pub fn tactics(table: &mut Table) {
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
            let formation = formation.into_str();
            let plan = plan.into_str();
            let case = format!("{formation} and `{plan}` against the field: % of decided");
            table.row(&case, results.of_decided(), "≤ 56", ..=56.0);
        }
    }
}

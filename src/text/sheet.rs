//! A player's sheet as rows of words. The screen and the plain text are both made from it, so
//! they cannot disagree.

use strum::IntoEnumIterator;

use super::{APP_NAME, Text};
use crate::rules::player::{
    Group, MALUS_CAP, Player, STATS_CAP, Score, Stat, Step, malus_points, stat_points, weights,
};

pub struct Sheet {
    pub sections: Vec<Section>,
    /// The rating, without its "/ 100".
    pub rating: String,
    pub verdict: String,
    /// The sums behind the rating, one to a line.
    pub working: Vec<String>,
}

pub struct Section {
    pub title: &'static str,
    /// Where the creator sets these figures.
    pub step: Option<Step>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub label: &'static str,
    pub value: String,
    pub kind: RowKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    Plain,
    /// A value out of 100, which the screen draws as a bar.
    Gauge(u16),
    Sum(Sum),
}

/// A figure that sums up others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sum {
    Budget,
    Mean,
    AttributeScore,
    StatsScore,
    Malus,
}

fn row(label: &'static str, value: &dyn ToString, kind: RowKind) -> Row {
    Row { label, value: value.to_string(), kind }
}

impl Sheet {
    pub fn new(player: &Player, t: &Text) -> Self {
        let rating = player.rating();
        let mut sections = vec![identity(player, t), budget(player, t)];
        for group in Group::iter() {
            let mut rows = Vec::new();
            for attribute in group.attributes() {
                let value = player.build.value(attribute);
                rows.push(row((t.attributes)(attribute), &value, RowKind::Gauge(value)));
            }
            rows.push(row(t.mean, &t.tenths(rating.means[group]), RowKind::Sum(Sum::Mean)));
            sections.push(Section { title: (t.groups)(group), step: Some(Step::of(group)), rows });
        }
        sections.push(season(player, t));
        sections.push(scores(player, t));
        Self {
            sections,
            rating: t.tenths(rating.overall),
            verdict: t.verdict_on(player),
            working: working(player, t),
        }
    }

    /// Labels in one column and values in the next, for a fixed-width font.
    pub fn plain_text(&self, t: &Text) -> String {
        let rows = self.sections.iter().flat_map(|section| &section.rows);
        let width = rows.map(|row| row.label.chars().count()).max().unwrap_or(0);
        let line = |label: &str, value: &str| format!("  {label:width$}  {value}\n");
        let mut text = format!("{APP_NAME} · {}\n", t.sheet);
        for section in &self.sections {
            text.extend(["\n", section.title, "\n"]);
            for row in &section.rows {
                text += &line(row.label, &row.value);
            }
        }
        text += &line(t.rating, &format!("{} / 100", self.rating));
        text.extend(["\n", &self.verdict, "\n"]);
        text
    }
}

fn identity(player: &Player, t: &Text) -> Section {
    let Player { identity, build, .. } = player;
    let rows = vec![
        row(t.name, &identity.name(), RowKind::Plain),
        row(t.number, &identity.number(), RowKind::Plain),
        row(t.age, &identity.age(), RowKind::Plain),
        row(t.position, &(t.positions)(build.position()), RowKind::Plain),
        row(t.style, &(t.styles)(player.style()), RowKind::Plain),
    ];
    Section { title: t.identity, step: Some(Step::Identity), rows }
}

fn budget(Player { build, .. }: &Player, t: &Text) -> Section {
    let mut rows = vec![row(t.total, &build.draw().total(), RowKind::Sum(Sum::Budget))];
    rows.extend(
        Group::iter().map(|group| row((t.groups)(group), &build.budget(group), RowKind::Plain)),
    );
    Section { title: t.budget, step: None, rows }
}

fn season(player: &Player, t: &Text) -> Section {
    let rows =
        Stat::iter().map(|stat| row((t.stats)(stat), &player.stats.values()[stat], RowKind::Plain));
    let title = if player.simulated { t.season_simulated } else { t.season_typed };
    Section { title, step: Some(Step::Season), rows: rows.collect() }
}

fn scores(player: &Player, t: &Text) -> Section {
    let rating = player.rating();
    let rows = vec![
        row(t.attribute_score, &t.tenths(rating.attributes), RowKind::Sum(Sum::AttributeScore)),
        row(t.stats_score, &marked(rating.stats, t), RowKind::Sum(Sum::StatsScore)),
        row(t.malus, &marked(rating.malus, t), RowKind::Sum(Sum::Malus)),
    ];
    Section { title: t.scores, step: None, rows }
}

fn marked(Score { points, at_cap }: Score, t: &Text) -> String {
    if at_cap { format!("{points} ({})", t.at_cap) } else { points.to_string() }
}

fn working(player: &Player, t: &Text) -> Vec<String> {
    let (rating, position) = (player.rating(), player.build.position());
    let line = |label: &str, sum: String, result: String| {
        (t.labelled)(label, &format!("{sum} = {result}"))
    };
    let weighted = |points: &dyn Fn(Stat) -> u16, cap: u16, score: Score| {
        let counted = Stat::iter().filter(|stat| points(*stat) > 0);
        let terms =
            counted.map(|stat| format!("{} × {}", points(stat), player.stats.values()[stat]));
        let sum = terms.collect::<Vec<_>>().join(" + ");
        if score.at_cap { format!("min({sum} ; {cap})") } else { sum }
    };

    let mut lines = Vec::new();
    for group in Group::iter() {
        let weight = (t.percent)(weights(position)[group].into());
        let sum = format!("{} ÷ 4 × {weight}", player.build.budget(group));
        lines.push(line((t.groups)(group), sum, t.tenths(rating.shares[group])));
    }
    let attributes = t.tenths(rating.attributes);
    let shares = rating.shares.into_array().map(|share| t.tenths(share)).join(" + ");
    lines.push(line(t.attribute_score, shares, attributes.clone()));
    let earned = weighted(&|stat| stat_points(position, stat), STATS_CAP, rating.stats);
    lines.push(line(t.stats_score, earned, marked(rating.stats, t)));
    let lost = weighted(&malus_points, MALUS_CAP, rating.malus);
    lines.push(line(t.malus, lost, marked(rating.malus, t)));
    let (mark, stats, malus) = (t.decimal_mark, rating.stats.points, rating.malus.points);
    let sum = format!("0{mark}7 × {attributes} + 0{mark}3 × {stats} − {malus}");
    lines.push(line(t.rating, sum, t.tenths(rating.overall)));
    lines
}

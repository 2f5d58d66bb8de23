//! A player's sheet as rows of words. The sheet and the comparison are both made from it.

use strum::IntoEnumIterator;

use super::PlayerText;
use crate::rules::player::{
    Attribute, Build, CappedScore, Draw, Group, Identity, MALUS_CAP, Player, STATS_CAP, Stat,
    malus_points, stat_points, weights,
};

pub struct Section {
    pub title: &'static str,
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    pub label: &'static str,
    pub value: String,
    pub kind: RowKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    Plain,
    /// A value out of 100, which the screen draws as a bar.
    Gauge(u16),
    /// A figure that sums up others.
    Sum,
}

fn row(label: &'static str, value: &dyn ToString, kind: RowKind) -> SheetRow {
    SheetRow { label, value: value.to_string(), kind }
}

/// The identity, the budget, each group and the season.
pub fn sheet_tables(player: &Player, t: &PlayerText) -> Vec<Section> {
    let group = |group: Group| {
        let attribute = |attribute| {
            let value = player.build().value(attribute);
            row((t.attributes)(attribute), &value, RowKind::Gauge(value))
        };
        let mut rows = Vec::from(group.attributes().map(attribute));
        rows.push(row(t.mean, &t.common.tenths(player.rating().means[group]), RowKind::Sum));
        Section { title: (t.groups)(group), rows }
    };
    let mut sections = vec![identity(player, t), budget(player, t)];
    sections.extend(Group::iter().map(group));
    sections.push(season(player, t));
    sections
}

impl PlayerText {
    pub fn total_label(&self, draw: Draw) -> &'static str {
        if draw.is_chosen() { self.total_chosen } else { self.total_drawn }
    }

    /// A score's points, with a note if they have reached the cap.
    pub fn score(&self, CappedScore { points, at_cap }: CappedScore) -> String {
        if at_cap { format!("{points} ({})", self.at_cap) } else { points.to_string() }
    }

    pub fn season_title(&self, player: &Player) -> &'static str {
        if player.simulated() { self.season_simulated } else { self.season_typed }
    }

    /// An attribute's name and value.
    pub fn attribute_of(&self, build: &Build, attribute: Attribute) -> String {
        format!("{} {}", (self.attributes)(attribute), build.value(attribute))
    }
}

pub fn age_or_dash(identity: &Identity) -> String {
    identity.age().map_or_else(|| "–".to_owned(), |age| age.to_string())
}

fn identity(player: &Player, t: &PlayerText) -> Section {
    let identity = player.identity();
    let build = player.build();

    let rows = vec![
        row(t.name, &identity.name(), RowKind::Plain),
        row(t.number, &identity.number(), RowKind::Plain),
        row(t.age, &age_or_dash(identity), RowKind::Plain),
        row(t.position, &(t.positions)(build.position()), RowKind::Plain),
        row(t.style, &(t.styles)(player.style()), RowKind::Plain),
    ];
    Section { title: t.identity, rows }
}

fn budget(player: &Player, t: &PlayerText) -> Section {
    let build = player.build();

    let mut rows = vec![row(t.total_label(build.draw()), &build.draw().total(), RowKind::Sum)];
    rows.extend(
        Group::iter().map(|group| row((t.groups)(group), &build.budget(group), RowKind::Plain)),
    );
    Section { title: t.budget, rows }
}

fn season(player: &Player, t: &PlayerText) -> Section {
    let rows = Stat::iter()
        .map(|stat| row((t.stats)(stat), &player.stats().values()[stat], RowKind::Plain));
    let title = t.season_title(player);
    Section { title, rows: rows.collect() }
}

pub fn sheet_scores(player: &Player, t: &PlayerText) -> Section {
    let rating = player.rating();
    let rows = vec![
        row(t.attribute_score, &t.common.tenths(rating.attributes), RowKind::Sum),
        row(t.stats_score, &t.score(rating.stats), RowKind::Sum),
        row(t.malus, &t.score(rating.malus), RowKind::Sum),
    ];
    Section { title: t.scores, rows }
}

/// The calculations behind the rating, one to a line.
pub fn rating_working(player: &Player, t: &PlayerText) -> Vec<String> {
    let rating = player.rating();
    let position = player.build().position();
    let line = |label: &str, sum: String, result: String| {
        (t.common.labelled)(label, &format!("{sum} = {result}"))
    };
    let weighted = |points: &dyn Fn(Stat) -> u16, cap: u16, score: CappedScore| {
        let counted = Stat::iter().filter(|stat| points(*stat) > 0);
        let terms =
            counted.map(|stat| format!("{} × {}", points(stat), player.stats().values()[stat]));
        let sum = terms.collect::<Vec<_>>().join(" + ");
        if score.at_cap { format!("min({sum} ; {cap})") } else { sum }
    };

    let mut lines = Vec::new();
    for group in Group::iter() {
        let weight = (t.common.percent)(weights(position)[group].into());
        let sum = format!("{} ÷ 4 × {weight}", player.build().budget(group));
        lines.push(line((t.groups)(group), sum, t.common.tenths(rating.shares[group])));
    }
    let attributes = t.common.tenths(rating.attributes);
    let shares = rating.shares.into_array().map(|share| t.common.tenths(share)).join(" + ");
    lines.push(line(t.attribute_score, shares, attributes.clone()));
    let earned = weighted(&|stat| stat_points(position, stat), STATS_CAP, rating.stats);
    lines.push(line(t.stats_score, earned, t.score(rating.stats)));
    let lost = weighted(&malus_points, MALUS_CAP, rating.malus);
    lines.push(line(t.malus, lost, t.score(rating.malus)));
    let mark = t.common.decimal_mark;
    let stats = rating.stats.points;
    let malus = rating.malus.points;
    let sum = format!("0{mark}7 × {attributes} + 0{mark}3 × {stats} − {malus}");
    lines.push(line(t.rating, sum, t.common.tenths(rating.overall)));
    lines
}

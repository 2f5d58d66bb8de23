//! The plain-text sheet: the output that the programming exercise expects. People compare it with
//! their own program's output, so it has ordinary spaces and decimal points in both languages.

use strum::IntoEnumIterator;

use super::PlayerText;
use super::sheet::age_or_dash;
use crate::rules::language::Language;
use crate::rules::player::{Attribute, Group, Player, Stat, Tenths};

/// The labels of one language, padded as the layout needs them.
struct Labels {
    title: &'static str,
    name: &'static str,
    age: &'static str,
    position: &'static str,
    total_drawn: &'static str,
    budgets: &'static str,
    group: fn(Group) -> &'static str,
    attribute: fn(Attribute) -> &'static str,
    mean: &'static str,
    stat: fn(Stat) -> &'static str,
    attribute_score: &'static str,
    stats_score: &'static str,
    malus: &'static str,
    rating: &'static str,
}

const FRENCH: Labels = Labels {
    title: "FICHE JOUEUR",
    name: "Nom",
    age: "Âge",
    position: "Poste",
    total_drawn: "Budget total tiré",
    budgets: "Budgets par groupe",
    group: |group| match group {
        Group::Physical => "PHYSIQUES",
        Group::Technical => "TECHNIQUES",
        Group::Mental => "TACTIQUES",
        Group::General => "GENERAUX",
    },
    attribute: |attribute| match attribute {
        Attribute::Speed => "vit",
        Attribute::Stamina => "end",
        Attribute::Strength => "for",
        Attribute::Agility => "agi",
        Attribute::Accuracy => "pré",
        Attribute::Control => "ctr",
        Attribute::Dribbling => "dri",
        Attribute::Shooting => "tir",
        Attribute::Vision => "vis",
        Attribute::Defence => "def",
        Attribute::Attack => "att",
        Attribute::FairPlay => "fair",
        Attribute::Positioning => "pla",
        Attribute::Pressing => "prs",
        Attribute::LongPassing => "pas",
        Attribute::Aerial => "dua",
    },
    mean: "moy",
    stat: |stat| match stat {
        Stat::Goals => "buts",
        Stat::Assists => "passes",
        Stat::Saves => "arrêts",
        Stat::YellowCards => "CJ",
        Stat::RedCards => "CR",
        Stat::Offsides => "HJ",
    },
    // This label is one column shorter than the next three, as in the exercise.
    attribute_score: "Attributs pondérés ",
    stats_score: "Score statistiques  ",
    malus: "Malus fair-play     ",
    rating: "NOTE GLOBALE        ",
};

const ENGLISH: Labels = Labels {
    title: "PLAYER SHEET",
    name: "Name",
    age: "Age",
    position: "Position",
    total_drawn: "Total budget drawn",
    budgets: "Budgets by group",
    group: |group| match group {
        Group::Physical => "PHYSICAL",
        Group::Technical => "TECHNICAL",
        Group::Mental => "TACTICAL",
        Group::General => "GENERAL",
    },
    attribute: |attribute| match attribute {
        Attribute::Speed => "spd",
        Attribute::Stamina => "sta",
        Attribute::Strength => "str",
        Attribute::Agility => "agi",
        Attribute::Accuracy => "acc",
        Attribute::Control => "ctr",
        Attribute::Dribbling => "dri",
        Attribute::Shooting => "sho",
        Attribute::Vision => "vis",
        Attribute::Defence => "def",
        Attribute::Attack => "att",
        Attribute::FairPlay => "fair",
        Attribute::Positioning => "pos",
        Attribute::Pressing => "prs",
        Attribute::LongPassing => "pas",
        Attribute::Aerial => "aer",
    },
    mean: "avg",
    stat: |stat| match stat {
        Stat::Goals => "goals",
        Stat::Assists => "assists",
        Stat::Saves => "saves",
        Stat::YellowCards => "YC",
        Stat::RedCards => "RC",
        Stat::Offsides => "OFF",
    },
    attribute_score: "Weighted attributes ",
    stats_score: "Statistics score    ",
    malus: "Fair-play deduction ",
    rating: "OVERALL RATING      ",
};

fn short_name(group: Group) -> &'static str {
    match group {
        Group::Physical => "Phys",
        Group::Technical => "Tech",
        Group::Mental => "Tact",
        Group::General => "Gen",
    }
}

fn decimal(Tenths(tenths): Tenths) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

impl PlayerText {
    pub fn plain_sheet(&self, player: &Player) -> String {
        let labels = match self.common.language {
            Language::French => &FRENCH,
            Language::English => &ENGLISH,
        };
        let identity = player.identity();
        let build = player.build();

        let rating = player.rating();
        let draw = build.draw();
        let total = labels.total_drawn;
        let budgets =
            Group::iter().map(|group| format!("{}={}", short_name(group), build.budget(group)));
        let group_line = |group: Group| {
            let values = group
                .attributes()
                .map(|each| format!("{}={}", (labels.attribute)(each), build.value(each)));
            let title = (labels.group)(group);
            let mean = decimal(rating.means[group]);
            format!("-- {title:<10}: {:<29} ({}={mean})", values.join(" "), labels.mean)
        };
        let stats = player
            .stats()
            .values()
            .into_iter()
            .map(|(stat, count)| format!("{}={count}", (labels.stat)(stat)));

        let mut lines = vec![
            format!("{:=^48}", format!(" {} ", labels.title)),
            format!(
                "{}: {}  (#{})   {}: {}   {}: {}",
                labels.name,
                identity.name(),
                identity.number(),
                labels.age,
                age_or_dash(identity),
                labels.position,
                (self.positions)(build.position()),
            ),
            format!("{total} : {} pts", draw.total()),
            format!("{}: {}", labels.budgets, budgets.collect::<Vec<_>>().join("  ")),
        ];
        lines.extend(Group::iter().map(group_line));
        lines.extend([
            format!("Stats: {}", stats.collect::<Vec<_>>().join(", ")),
            "-".repeat(47),
            format!("{}: {}", labels.attribute_score, decimal(rating.attributes)),
            format!("{}: {}", labels.stats_score, rating.stats.points),
            format!("{}: {}", labels.malus, rating.malus.points),
            format!("{}: {} / 100", labels.rating, decimal(rating.overall)),
            format!("Verdict : {}", self.verdict_on(player).replace(['\u{a0}', '\u{202f}'], " ")),
            "=".repeat(48),
        ]);
        lines.join("\n") + "\n"
    }
}

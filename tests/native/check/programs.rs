//! A model of a pupil's player creator, which computes in doubles and prints as C does.

use proptest::prelude::*;
use sur_cent::rules::player::{Position, Stat, malus_points, stat_points, weights};

/// The figures of a sheet. A test changes one, and calls `finish` for those that follow from it.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub position: Position,
    pub weights: [f64; 4],
    pub age: f64,
    pub total: f64,
    pub budgets: [f64; 4],
    pub values: [[f64; 4]; 4],
    pub means: [f64; 4],
    pub stats: [f64; 6],
    pub attribute_score: f64,
    pub stats_score: f64,
    pub malus: f64,
    pub rating: f64,
}

impl Sheet {
    /// All the spare points go to the group `lucky`.
    pub fn new(
        position: Position,
        weights: [f64; 4],
        total: u16,
        lucky: usize,
        stats: [u16; 6],
    ) -> Self {
        let total = f64::from(total);
        let mut budgets = weights.map(|weight| (total * weight / 100.0).floor());
        budgets[lucky] += total - budgets.iter().sum::<f64>();
        let values = budgets.map(|budget| {
            let each = (budget / 4.0).floor();
            [each + 1.0, each - 1.0, each, budget - 3.0 * each]
        });
        let stats = stats.map(f64::from);
        let points = |worth: &dyn Fn(Stat) -> u16| -> f64 {
            let all = [
                Stat::Goals,
                Stat::Assists,
                Stat::Saves,
                Stat::YellowCards,
                Stat::RedCards,
                Stat::Offsides,
            ];
            all.into_iter().zip(stats).map(|(stat, count)| f64::from(worth(stat)) * count).sum()
        };
        let sheet = Self {
            position,
            weights,
            age: 23.0,
            total,
            budgets,
            values,
            means: budgets.map(|budget| budget / 4.0),
            stats,
            attribute_score: 0.0,
            stats_score: points(&|stat| stat_points(position, stat)).min(100.0),
            malus: points(&malus_points).min(30.0),
            rating: 0.0,
        };
        sheet.weighed()
    }

    pub fn usual(position: Position, total: u16, stats: [u16; 6]) -> Self {
        Self::new(position, weights(position).into_array().map(f64::from), total, 3, stats)
    }

    /// Works out the attribute score from the means, and then the rating.
    pub fn weighed(mut self) -> Self {
        self.attribute_score =
            self.means.iter().zip(self.weights).map(|(mean, weight)| mean * weight / 100.0).sum();
        self.rated()
    }

    pub fn rated(mut self) -> Self {
        self.rating =
            (0.7 * self.attribute_score + 0.3 * self.stats_score - self.malus).clamp(0.0, 100.0);
        self
    }

    pub fn print(&self) -> String {
        let Self { age, total, attribute_score, stats_score, malus, rating, .. } = self;
        let position = ["Gardien", "Défenseur", "Milieu", "Attaquant"][self.position as usize];
        let [physical, technical, mental, general] = self.budgets;
        let [goals, assists, saves, yellow, red, offsides] = self.stats;
        let group = |index: usize| {
            let title = ["PHYSIQUES", "TECHNIQUES", "TACTIQUES", "GÉNÉRAUX"][index];
            let [a, b, c, d] = self.values[index];
            format!("-- {title} : a={a} b={b} c={c} d={d} (moy={:.1})\n", self.means[index])
        };
        format!(
            "===== FICHE JOUEUR =====\nNom: Zoé  (#7)   Âge: {age}   Poste: {position}\n\
             Budget total tiré : {total} pts\n\
             Budgets par groupe: Phys={physical}  Tech={technical}  Tact={mental}  Gen={general}\n{}\
             Stats: buts={goals}, passes={assists}, arrêts={saves}, CJ={yellow}, CR={red}, HJ={offsides}\n\
             -----\nAttributs pondérés : {attribute_score:.1}\nScore statistiques : {stats_score}\n\
             Malus fair-play : {malus}\nNOTE GLOBALE : {rating:.1} / 100\nVerdict : Bien.\n=====\n",
            [0, 1, 2, 3].map(group).concat()
        )
    }
}

/// A right sheet. Every position but the goalkeeper has weights that a teacher might have chosen.
pub fn any_sheet() -> impl Strategy<Value = Sheet> {
    let own_weights = [15..=28_u16, 15..=28, 20..=28]
        .prop_filter_map("a weight over 40", |[a, b, c]| {
            (a + b + c >= 60).then(|| [a, b, c, 100 - a - b - c].map(f64::from))
        });
    let stats = [0..15_u16, 0..15, 0..30, 0..9, 0..4, 0..9];
    (0..4_usize, own_weights, 720..=960_u16, 0..4_usize, stats).prop_map(
        |(position, own, total, lucky, stats)| {
            let weights = if position == 0 { [20.0, 15.0, 25.0, 40.0] } else { own };
            Sheet::new(Position::from_repr(position).unwrap(), weights, total, lucky, stats)
        },
    )
}

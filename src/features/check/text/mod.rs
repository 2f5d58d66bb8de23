//! The checks, in French and English.

mod catalogue;
mod en;
mod fr;

use enum_map::EnumMap;

pub use self::catalogue::CheckText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;
use crate::rules::check::{
    Cause, Exchange, Finding, GameRule, Mark, Part, Typed, Untried, Working,
};
use crate::rules::player::{Group, Stat, stat_points};

/// The goals, assists and saves that are suggested for trying a position's formula.
const SEASON_TO_TRY: [(Stat, u16); 3] = [(Stat::Goals, 2), (Stat::Assists, 3), (Stat::Saves, 7)];

pub fn use_text() -> &'static CheckText {
    in_language(&FRENCH, &ENGLISH)
}

impl CheckText {
    /// A figure to at most four decimals, with no zero at its end.
    fn figure(&self, value: f64) -> String {
        let text = format!("{value:.4}");
        let text = if text.contains('.') {
            text.trim_end_matches('0').trim_end_matches('.')
        } else {
            &text
        };
        text.replace('.', self.common.decimal_mark)
    }

    fn figures(&self, values: impl IntoIterator<Item = f64>, between: &str) -> String {
        values.into_iter().map(|value| self.figure(value)).collect::<Vec<_>>().join(between)
    }

    pub fn part(&self, part: Part) -> String {
        let player = self.player;
        match part {
            Part::Identity => player.identity.to_owned(),
            Part::Total => self.total.to_owned(),
            Part::Budgets => self.budgets.to_owned(),
            Part::Attributes(group) => format!("{} ({})", self.attributes, (player.groups)(group)),
            Part::Mean(group) => format!("{} ({})", player.mean, (player.groups)(group)),
            Part::Stats => self.stats.to_owned(),
            Part::AttributeScore => player.attribute_score.to_owned(),
            Part::StatsScore => player.stats_score.to_owned(),
            Part::Malus => player.malus.to_owned(),
            Part::Rating => player.rating.to_owned(),
        }
    }

    /// What was printed, and what was expected in its place.
    pub fn expected(&self, working: &Working) -> String {
        match working {
            Working::Range { value, bounds } => {
                (self.out_of_range)(&self.figure(*value), bounds.min, bounds.max)
            }
            Working::BudgetSum { budgets, total } => {
                (self.wrong_sum)(&self.figure(budgets.values().sum()), &self.figure(*total))
            }
            Working::Shares { total, weights } => {
                let floors = weights.values().map(|weight| (total * weight / 100.0).floor());
                (self.wrong_shares)(&self.figures(floors, " / "))
            }
            Working::Remainder { values: [first, second, third, fourth], budget } => (self
                .wrong_fourth)(
                &self.figure(*fourth),
                &self.figure(budget - first - second - third),
            ),
            Working::Mean { printed, expected, .. } | Working::Sum { printed, expected, .. } => {
                self.compare(*printed, *expected)
            }
        }
    }

    /// If either figure has decimals, both are shown with at least one, as a sheet prints them.
    fn compare(&self, printed: f64, expected: f64) -> String {
        if printed.is_nan() {
            return (self.not_a_number)(&self.figure(expected));
        }
        let has_decimals = printed.fract() != 0.0 || expected.fract() != 0.0;
        let [printed, expected] = [printed, expected].map(|value| {
            let text = self.figure(value);
            if has_decimals && value.fract() == 0.0 {
                format!("{text}{}0", self.common.decimal_mark)
            } else {
                text
            }
        });
        (self.wrong_figure)(&printed, &expected)
    }

    /// The calculation, in figures and signs.
    pub fn working(&self, working: &Working) -> Option<String> {
        let (calculation, result) = match working {
            Working::Range { .. } => return None,
            Working::Shares { total, weights } => {
                let share = |weight: &f64| {
                    let figures =
                        [*total, *weight, total * weight / 100.0].map(|each| self.figure(each));
                    format!("{} × {}\u{a0}% = {}", figures[0], figures[1], figures[2])
                };
                return Some(weights.values().map(share).collect::<Vec<_>>().join("\n"));
            }
            Working::BudgetSum { budgets, .. } => {
                (self.figures(budgets.into_values(), " + "), budgets.values().sum())
            }
            Working::Remainder { values: [first, second, third, _], budget } => (
                self.figures([*budget, *first, *second, *third], " − "),
                budget - first - second - third,
            ),
            Working::Mean { values, .. } => (
                format!("({}) ÷ 4", self.figures(*values, " + ")),
                values.iter().sum::<f64>() / 4.0,
            ),
            Working::Sum { terms, .. } => {
                let products: Vec<_> = terms
                    .iter()
                    .map(|(factor, value)| self.figures([*factor, *value], " × "))
                    .collect();
                let sum = terms.iter().map(|(factor, value)| factor * value).sum();
                (products.join(" + ").replace("+ -1 ×", "−"), sum)
            }
        };
        Some(format!("{calculation} = {}", self.figure(result)))
    }

    pub fn cause(&self, cause: Cause) -> String {
        match cause {
            Cause::OtherPosition(position) => {
                (self.other_position)((self.player.positions)(position))
            }
            _ => (self.causes)(cause).to_owned(),
        }
    }

    /// The remark under a line of the sheet. A line that is plainly right has none.
    pub fn note(&self, part: Part, mark: &Mark) -> Option<String> {
        Some(match mark {
            Mark::Right => return None,
            Mark::RoundedOtherwise(figures) => {
                let sentence =
                    if part == Part::Budgets { self.spare_points } else { self.rounded_otherwise };
                sentence(&self.figures(figures.iter().copied(), " / "))
            }
            Mark::Wrong(mistake) => self.expected(&mistake.working),
            Mark::Follows => self.follows.to_owned(),
            Mark::Missing => (self.missing)(&self.part(part)),
            Mark::Unchecked => self.lacks_a_line.to_owned(),
        })
    }

    pub fn weights_read(&self, weights: EnumMap<Group, f64>) -> String {
        let [first, second, third, fourth] = weights.into_array().map(|weight| self.figure(weight));
        (self.weights)(&[first, second, third].join(", "), &fourth)
    }

    pub fn suggestion(&self, rule: Untried) -> String {
        let Untried::Position(position) = rule else { return (self.suggestions)(rule).to_owned() };
        let score =
            SEASON_TO_TRY.iter().map(|(stat, count)| count * stat_points(position, *stat)).sum();
        (self.try_position)(
            (self.player.positions)(position),
            &self.player.figures_in_words(SEASON_TO_TRY),
            score,
        )
    }

    /// What was typed and answered, one exchange to a line.
    pub fn transcript(&self, exchanges: &[Exchange]) -> String {
        let mut lines = Vec::new();
        for Exchange { prompt, answer } in exchanges {
            lines.extend(
                prompt.new_game.map(|difficulty| (self.game_titles)(difficulty).to_owned()),
            );
            let typed = match prompt.typed {
                Typed::Difficulty(number) => format!("{} {number}", self.difficulty),
                Typed::Guess(number) => format!("{number:>5}"),
            };
            lines.push(format!("{typed} → {}", (self.answers)(*answer)));
        }
        lines.join("\n")
    }

    pub fn finding(&self, finding: &Finding) -> &'static str {
        match finding {
            Finding::Passed => self.right,
            Finding::Failed(_) => self.wrong,
            Finding::Untested => self.unchecked,
        }
    }

    /// The findings as plain text, for a teacher.
    pub fn game_report(&self, n_max: u16, findings: &EnumMap<GameRule, Finding>) -> String {
        let mut lines = vec![format!("{} · {} · N_MAX = {n_max}", self.title, self.guessing)];
        for (rule, finding) in findings {
            lines.push(format!("[{}] {}", self.finding(finding), (self.game_rules)(rule)));
            if let Finding::Failed(exchanges) = finding {
                lines.extend(self.transcript(exchanges).lines().map(|line| format!("    {line}")));
            }
        }
        lines.join("\n")
    }
}

//! Players, in French and English.

mod catalogue;
mod changes;
mod en;
mod exercise;
mod fr;
mod season;
pub mod sheet;
pub mod sheet_screen;

pub use self::catalogue::PlayerText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;
use crate::rules::number::NumberError;
use crate::rules::player::{
    ATTRIBUTE_BOUNDS, Draft, Field, GroupError, Player, Stat, StepError, Verdict,
};

pub fn use_text() -> &'static PlayerText {
    in_language(&FRENCH, &ENGLISH)
}

impl PlayerText {
    pub fn verdict_on(&self, player: &Player) -> String {
        let verdict = Verdict::of(player);
        let level = (self.levels)(player.build().position(), verdict.tier);
        let discipline = if verdict.undisciplined { self.verdict_discipline } else { "" };
        (self.verdict)(level, (self.work_on)(verdict.work_on), discipline)
    }

    pub fn step_error(&self, error: StepError, draft: &Draft) -> String {
        match error {
            StepError::Name(error) => self.common.name_error(error),
            StepError::Number(field, error) => {
                // The draft has no language, so parse again: in English `1,000` is a whole number.
                let reread = field
                    .bounds()
                    .map(|bounds| if field == Field::Age { draft.age_bounds() } else { bounds })
                    .map(|bounds| self.common.read_number(bounds, &draft.text(field)));
                self.common.number_error(reread.and_then(Result::err).unwrap_or(error))
            }
            StepError::Group(_, GroupError::OutOfBounds) => {
                self.common.number_error(NumberError::OutOfRange(ATTRIBUTE_BOUNDS))
            }
            StepError::Group(_, GroupError::OverBudget { take_off }) => {
                (self.over_budget)(take_off)
            }
            StepError::Group(group, GroupError::FourthTooHigh { add }) => {
                (self.fourth_too_high)(add, (self.attributes)(group.derived()))
            }
        }
    }

    /// Figures as "2 goals, 1 assist". Figures of 0 are left out.
    pub fn figures_in_words(&self, stats: impl IntoIterator<Item = (Stat, u16)>) -> String {
        let counted = stats.into_iter().filter(|(_, count)| *count > 0);
        let words = counted
            .map(|(stat, count)| format!("{count} {}", (self.stat_units)(stat, count.into())));
        words.collect::<Vec<_>>().join(", ")
    }
}

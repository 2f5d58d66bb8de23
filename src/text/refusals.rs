//! Why an input was refused.

use super::Text;
use crate::rules::name::{Name, NameError};
use crate::rules::number::NumberError;
use crate::rules::player::{ATTRIBUTE_BOUNDS, Draft, GroupError, StepError};
use crate::save::link::LinkError;

impl Text {
    pub fn number_error(&self, error: NumberError) -> String {
        match error {
            NumberError::Empty => self.number_empty.to_owned(),
            NumberError::NotANumber => self.not_a_number.to_owned(),
            NumberError::NotWhole => self.not_whole.to_owned(),
            NumberError::OutOfRange(bounds) => (self.out_of_range)(bounds.min, bounds.max),
        }
    }

    pub fn name_error(&self, error: NameError) -> String {
        match error {
            NameError::Empty => self.name_empty.to_owned(),
            NameError::TooLong { length } => (self.name_too_long)(length, Name::MAX_LENGTH),
        }
    }

    pub fn club_name_error(&self, error: NameError) -> String {
        match error {
            NameError::Empty => self.five_a_side.club_name_empty.to_owned(),
            NameError::TooLong { .. } => self.name_error(error),
        }
    }

    pub fn link_error(&self, error: LinkError) -> &'static str {
        match error {
            LinkError::Damaged => self.link_damaged,
            LinkError::UnknownVersion => self.link_newer,
        }
    }

    pub fn step_error(&self, error: StepError, draft: &Draft) -> String {
        match error {
            StepError::Name(error) => self.name_error(error),
            StepError::Number(field, error) => {
                // The draft knows no language, and in English `1,000` is a whole number.
                let reread =
                    field.bounds().map(|bounds| self.read_number(bounds, &draft.text(field)));
                self.number_error(reread.and_then(Result::err).unwrap_or(error))
            }
            StepError::Group(_, GroupError::OutOfBounds) => {
                self.number_error(NumberError::OutOfRange(ATTRIBUTE_BOUNDS))
            }
            StepError::Group(_, GroupError::OverBudget { take_off }) => {
                (self.over_budget)(take_off)
            }
            StepError::Group(group, GroupError::FourthTooHigh { add }) => {
                (self.fourth_too_high)(add, (self.attributes)(group.derived()))
            }
        }
    }
}

//! Why an input was refused.

use super::Text;
use crate::rules::name::{Name, NameError};
use crate::rules::number::NumberError;
use crate::rules::player::{ATTRIBUTE_BOUNDS, GroupError, Problem};
use crate::save::link::LinkError;

impl Text {
    pub fn number_error(&self, error: NumberError) -> String {
        match error {
            NumberError::Empty => self.number_empty.to_owned(),
            NumberError::NotANumber => self.not_a_number.to_owned(),
            NumberError::NotWhole => self.not_whole.to_owned(),
            NumberError::OutOfRange(bounds) => {
                self.fill(self.out_of_range, &[&bounds.min, &bounds.max])
            }
        }
    }

    pub fn name_error(&self, error: NameError) -> String {
        match error {
            NameError::Empty => self.name_empty.to_owned(),
            NameError::TooLong { length } => {
                self.fill(self.name_too_long, &[&length, &Name::MAX_LENGTH])
            }
        }
    }

    pub fn link_error(&self, error: LinkError) -> &'static str {
        match error {
            LinkError::Damaged => self.link_damaged,
            LinkError::UnknownVersion => self.link_newer,
        }
    }

    pub fn problem(&self, problem: Problem) -> String {
        match problem {
            Problem::Name(error) => self.name_error(error),
            Problem::Number(_, error) => self.number_error(error),
            Problem::Group(_, GroupError::OutOfBounds) => {
                self.number_error(NumberError::OutOfRange(ATTRIBUTE_BOUNDS))
            }
            Problem::Group(_, GroupError::OverBudget { take_off }) => {
                self.fill(self.over_budget, &[&take_off])
            }
            Problem::Group(group, GroupError::FourthTooHigh { add }) => {
                self.fill(self.fourth_too_high, &[&add, &self.attributes[group.attributes()[3]]])
            }
        }
    }
}

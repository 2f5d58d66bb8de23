//! Why an input was refused.

use super::CommonText;
use crate::rules::name::{Name, NameError};
use crate::rules::number::NumberError;
use crate::storage::LinkError;

impl CommonText {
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

    pub fn link_error(&self, error: LinkError) -> &'static str {
        match error {
            LinkError::Damaged => self.link_damaged,
            LinkError::UnknownVersion => self.link_newer,
        }
    }
}

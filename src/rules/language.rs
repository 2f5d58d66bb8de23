//! The languages that the app speaks.

use strum::{Display, EnumIter, EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Language {
    #[strum(serialize = "fr")]
    French,
    #[strum(serialize = "en")]
    English,
}

//! The order in which the squad is listed.

use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::storage::Setting;

pub const SQUAD_ORDER: Setting<SquadOrder> = Setting::new("squad-order");

#[derive(
    Clone, Copy, Debug, Default, Display, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum SquadOrder {
    #[default]
    Recent,
    Rating,
    Name,
    Position,
}

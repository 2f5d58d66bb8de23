//! The creator's steps, in order.

use super::Group;
use crate::rules::{Keyed, keyed_enum};

keyed_enum! {
    Step {
        Identity = "identity",
        Budget = "budget",
        Physical = "physical",
        Technical = "technical",
        Mental = "mental",
        General = "general",
        Season = "season",
        Sheet = "sheet",
    }
}

impl Step {
    pub fn of(group: Group) -> Self {
        Self::ALL[Self::Physical.index() + group.index()]
    }

    pub fn group(self) -> Option<Group> {
        Group::from_index(self.index().checked_sub(Self::Physical.index())?)
    }

    pub fn previous(self) -> Option<Self> {
        Self::from_index(self.index().checked_sub(1)?)
    }

    pub fn next(self) -> Self {
        Self::from_index(self.index() + 1).unwrap_or(self)
    }
}

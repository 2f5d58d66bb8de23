//! A position, a budget and how it was spent.

use std::cmp::Reverse;

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::{Attribute, Draw, Group, GroupValues, Position, split};
use crate::rules::sort::sort_by_key;

/// The fields are private so that each group adds up to its share of the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Build {
    position: Position,
    draw: Draw,
    groups: EnumMap<Group, GroupValues>,
}

impl Build {
    pub fn even(position: Position, draw: Draw) -> Self {
        Self {
            position,
            draw,
            groups: split(draw.total(), position).map(|_, budget| GroupValues::even(budget)),
        }
    }

    /// Checks sixteen values against the budget, and names the first group that breaks a rule.
    pub fn new(
        position: Position,
        draw: Draw,
        values: EnumMap<Attribute, u16>,
    ) -> Result<Self, Group> {
        let mut build = Self::even(position, draw);
        for group in Group::iter() {
            let [first, second, third, fourth] = group.attributes().map(|each| values[each]);
            build.groups[group] = GroupValues::new(build.budget(group), [first, second, third])
                .ok()
                .filter(|checked| checked.values()[3] == fourth)
                .ok_or(group)?;
        }
        Ok(build)
    }

    /// Replaces a group's values. Does nothing unless they add up to the group's budget.
    pub(super) fn set_group(&mut self, group: Group, values: GroupValues) {
        if values.sum() == self.budget(group) {
            self.groups[group] = values;
        }
    }

    /// Adapts the build to another position or total. Each group gains or loses its points evenly,
    /// so that the player keeps the same strengths.
    pub fn reshaped(self, position: Position, draw: Draw) -> Self {
        let budgets = split(draw.total(), position);
        Self {
            position,
            draw,
            groups: self.groups.map(|group, values| values.resized(budgets[group])),
        }
    }

    /// Adds `gains`, then resizes each group to its budget under `draw`.
    pub fn grown(self, gains: EnumMap<Attribute, u16>, draw: Draw) -> Self {
        let groups = self
            .groups
            .map(|group, values| values.raised(group.attributes().map(|each| gains[each])));
        Self { groups, ..self }.reshaped(self.position, draw)
    }

    /// The same build, with the seed and the `is_chosen` flag of its draw cleared.
    pub fn without_seed(self) -> Self {
        Self { draw: Draw::new(self.draw.total(), 0).unwrap_or(self.draw), ..self }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn draw(&self) -> Draw {
        self.draw
    }

    pub fn budget(&self, group: Group) -> u16 {
        self.groups[group].sum()
    }

    pub fn value(&self, attribute: Attribute) -> u16 {
        self.groups[attribute.group()].values()[attribute.slot()]
    }

    pub fn values(&self) -> EnumMap<Attribute, u16> {
        EnumMap::from_fn(|attribute| self.value(attribute))
    }

    /// From the highest attribute down, in the order of the table on a tie.
    pub fn best_first(&self) -> Vec<Attribute> {
        let mut attributes: Vec<Attribute> = Attribute::iter().collect();
        sort_by_key(&mut attributes, |attribute| Reverse(self.value(*attribute)));
        attributes
    }

    /// The lowest attribute, the first in the table on a tie.
    pub fn weakest(&self) -> Attribute {
        let lowest = Attribute::iter().min_by_key(|attribute| self.value(*attribute));
        lowest.unwrap_or(Attribute::Speed)
    }
}

//! One row's cells, checked by the creator's rules. Nothing is clamped.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::{Column, DateOrder, birth, cell};
use crate::features::player::records::{Look, Pattern};
use crate::rules::calendar::Day;
use crate::rules::colour::Colour;
use crate::rules::name::{Motto, Name, NameError};
use crate::rules::number::{Bounds, NumberError};
use crate::rules::player::{
    ANY_AGE, ATTRIBUTE_BOUNDS, Attribute, Build, Draw, Group, NUMBER_BOUNDS, Position, STAT_BOUNDS,
    Stat, Stats, TOTAL_BOUNDS,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Name(NameError),
    Number(NumberError),
    Date,
    /// The date of birth gives this age.
    Age(u16),
    Position,
    Colour,
    Pattern,
    YesOrNo,
    /// The group's attributes cannot add up to its budget.
    Budget(Group, u16),
    /// The sixteen attributes add up to this, which is no total.
    Sum(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub column: Column,
    pub cause: Cause,
}

/// What a row gives. `None` is a value that is missing, or faulty.
pub(super) struct Values {
    pub name: Option<Name>,
    pub age: Option<u16>,
    pub number: Option<u16>,
    pub position: Option<Position>,
    total: Option<u16>,
    stats: EnumMap<Stat, Option<u16>>,
    attributes: EnumMap<Attribute, Option<u16>>,
    pub club: Option<Name>,
    motto: Option<Motto>,
    colours: [Option<Colour>; 2],
    pattern: Option<Pattern>,
    keepsake: Option<bool>,
    pub faults: Vec<Fault>,
}

struct Reader<'a> {
    /// `None` for a column that the file does not have.
    text_of: &'a dyn Fn(Column) -> Option<&'a str>,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn read<T>(&mut self, column: Column, read: impl Fn(&str) -> Result<T, Cause>) -> Option<T> {
        let text = (self.text_of)(column)?;
        let is_free_text = matches!(column, Column::Club | Column::Motto);
        if cell::is_blank(text) || (!is_free_text && cell::is_unknown(text)) {
            return None;
        }
        read(text).map_err(|cause| self.faults.push(Fault { column, cause })).ok()
    }

    fn number(&mut self, column: Column, bounds: Bounds) -> Option<u16> {
        self.read(column, |text| cell::number(text, bounds).map_err(Cause::Number))
    }

    /// A date of birth is fresher than an age that was typed some months ago.
    fn age(&mut self, order: DateOrder, today: Day) -> Option<u16> {
        if (self.text_of)(Column::Birth).is_none_or(cell::is_unknown) {
            return self.read(Column::Age, |text| cell::age(text).map_err(Cause::Number));
        }
        self.read(Column::Birth, |text| {
            let age = birth::age(text, order, today).ok_or(Cause::Date)?;
            ANY_AGE.check(age).map_err(|_| Cause::Age(age))
        })
    }
}

impl Values {
    pub fn read<'a>(
        name: &str,
        text_of: &'a dyn Fn(Column) -> Option<&'a str>,
        order: DateOrder,
        today: Day,
    ) -> Self {
        let mut cells = Reader { text_of, faults: Vec::new() };
        let name = Name::read(name)
            .map_err(|error| Fault { column: Column::Name, cause: Cause::Name(error) });
        let colour = |text: &str| text.parse::<Colour>().map_err(|_| Cause::Colour);
        Self {
            name: name.map_err(|fault| cells.faults.push(fault)).ok(),
            age: cells.age(order, today),
            number: cells.number(Column::Number, NUMBER_BOUNDS),
            position: cells
                .read(Column::Position, |text| cell::position(text).ok_or(Cause::Position)),
            stats: EnumMap::from_fn(|stat| cells.number(Column::Stat(stat), STAT_BOUNDS)),
            club: cells
                .read(Column::Club, |text| cell::unguarded(text).parse().map_err(Cause::Name)),
            motto: cells
                .read(Column::Motto, |text| cell::unguarded(text).parse().map_err(Cause::Name)),
            colours: [Column::Shirt, Column::Trim].map(|column| cells.read(column, colour)),
            pattern: cells.read(Column::Pattern, |text| cell::pattern(text).ok_or(Cause::Pattern)),
            keepsake: cells
                .read(Column::Keepsake, |text| cell::yes_or_no(text).ok_or(Cause::YesOrNo)),
            total: cells.number(Column::Total, TOTAL_BOUNDS),
            attributes: EnumMap::from_fn(|attribute| {
                cells.number(Column::Attribute(attribute), ATTRIBUTE_BOUNDS)
            }),
            faults: cells.faults,
        }
    }

    /// The row's figures, and those of `kept` where it has none.
    pub fn stats(&self, kept: Stats) -> Stats {
        Stats::new(self.stats.map(|stat, count| count.unwrap_or(kept.values()[stat])))
            .unwrap_or(kept)
    }

    /// The row's look, and that of `kept` where it has none.
    pub fn look(&self, mut kept: Look) -> Look {
        kept.shirt = self.colours[0].unwrap_or(kept.shirt);
        kept.trim = self.colours[1].unwrap_or(kept.trim);
        kept.extras.pattern = self.pattern.unwrap_or(kept.extras.pattern);
        kept.extras.keepsake = self.keepsake.unwrap_or(kept.extras.keepsake);
        kept.extras.club = self.club.clone().or(kept.extras.club);
        kept.extras.motto = self.motto.clone().or(kept.extras.motto);
        kept
    }

    /// `kept` is the player's build so far. It follows a new position or total, unless the row has
    /// other attributes. Those that it lacks share what is left of their group.
    pub fn build(&self, kept: Build) -> Result<Build, Fault> {
        let sum: Option<u16> = self.attributes.values().copied().sum();
        let total = self.total.or(sum).unwrap_or(kept.draw().total());
        let no_total =
            Fault { column: Column::Attribute(Attribute::Speed), cause: Cause::Sum(total) };
        let draw = match Draw::new(total, kept.draw().seed()).ok_or(no_total)? {
            _ if total == kept.draw().total() => kept.draw(),
            draw => draw.chosen(true),
        };
        let reshaped = kept.reshaped(self.position.unwrap_or(kept.position()), draw);
        let is_new = |attribute: &Attribute| {
            self.attributes[*attribute].is_some_and(|value| value != kept.value(*attribute))
        };
        let mut values = reshaped.values();
        let changed = |group: Group| group.attributes().into_iter().rfind(is_new);
        for group in Group::iter().filter(|group| changed(*group).is_some()) {
            let given: u16 =
                group.attributes().iter().filter_map(|each| self.attributes[*each]).sum();
            let mut left = reshaped.budget(group).saturating_sub(given);
            let mut open = group
                .attributes()
                .iter()
                .filter(|each| self.attributes[**each].is_none())
                .map(|_| 1)
                .sum();
            for attribute in group.attributes() {
                values[attribute] = self.attributes[attribute].unwrap_or_else(|| {
                    let share = left.div_ceil(open);
                    left -= share;
                    open -= 1;
                    share
                });
            }
        }
        Build::new(reshaped.position(), draw, values).map_err(|group| Fault {
            column: Column::Attribute(changed(group).unwrap_or(group.derived())),
            cause: Cause::Budget(group, reshaped.budget(group)),
        })
    }
}

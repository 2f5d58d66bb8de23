//! A coach's tools, in words: the preview of an import, and the exported spreadsheet.

mod catalogue;
mod en;
mod export;
mod fr;

pub use self::catalogue::RosterText;
pub(super) use self::en::ENGLISH;
pub(super) use self::fr::FRENCH;
use super::SquadText;
use crate::features::player::records::{Look, SavedPlayer};
use crate::features::squad::roster::workbook::MAX_WORKBOOK_MB;
use crate::features::squad::roster::{
    Cause, Column, Fault, MAX_COLUMNS, MAX_FILE_MB, MAX_ROWS, RosterError,
};
use crate::rules::name::{Motto, Name, NameError};
use crate::rules::player::{ANY_AGE, Player, TOTAL_BOUNDS};

impl SquadText {
    pub fn column(&self, column: Column) -> &'static str {
        match column {
            Column::Name => self.player.name,
            Column::FirstName => self.roster.first_name,
            Column::LastName => self.roster.last_name,
            Column::Age => self.player.age,
            Column::Birth => self.roster.birth,
            Column::Number => self.player.number,
            Column::Position => self.player.position,
            Column::Stat(stat) => (self.player.stats)(stat),
            Column::Club => self.player.club,
            Column::Motto => self.player.motto,
            Column::Shirt => self.roster.shirt_colour,
            Column::Trim => self.roster.trim_colour,
            Column::Pattern => self.player.pattern,
            Column::Keepsake => self.roster.keepsake,
            Column::Total => self.player.budget,
            Column::Attribute(attribute) => (self.player.attributes)(attribute),
        }
    }

    /// What a player has in a column.
    pub fn cell(&self, column: Column, player: &Player, look: &Look) -> String {
        let identity = player.identity();
        let build = player.build();

        match column {
            Column::Name => identity.name().to_owned(),
            Column::FirstName | Column::LastName | Column::Birth => String::new(),
            Column::Age => identity.age().map(|age| age.to_string()).unwrap_or_default(),
            Column::Number => identity.number().to_string(),
            Column::Position => (self.player.positions)(build.position()).to_owned(),
            Column::Stat(stat) => player.stats().values()[stat].to_string(),
            Column::Club => look.extras.club.as_ref().map_or("", Name::as_str).to_owned(),
            Column::Motto => look.extras.motto.as_ref().map_or("", Motto::as_str).to_owned(),
            Column::Shirt => look.shirt.to_string(),
            Column::Trim => look.trim.to_string(),
            Column::Pattern => (self.player.patterns)(look.extras.pattern).to_owned(),
            Column::Keepsake => {
                if look.extras.keepsake { self.roster.yes } else { self.roster.no }.to_owned()
            }
            Column::Total => build.draw().total().to_string(),
            Column::Attribute(attribute) => build.value(attribute).to_string(),
        }
    }

    /// "No. 9 · Forward · 12 years · 27 goals".
    pub fn player_in_brief(&self, player: &Player) -> String {
        let identity = player.identity();
        let build = player.build();

        let parts = [
            (self.roster.shirt_number)(identity.number()),
            (self.player.positions)(build.position()).to_owned(),
            identity.age().map(self.player.years).unwrap_or_default(),
            self.player.figures_in_words(player.stats().values()),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// "Goals 3 → 5, Age 11 → 12". The attributes are named together.
    pub fn differences(&self, saved: &SavedPlayer, player: &Player, look: &Look) -> String {
        let change = |column| {
            let cells =
                [self.cell(column, &saved.player, &saved.look), self.cell(column, player, look)];
            let [before, after] =
                cells.map(|text| if text.is_empty() { "–".to_owned() } else { text });
            (before != after).then(|| format!("{} {before} → {after}", self.column(column)))
        };
        let columns = Column::all().filter(|column| !matches!(column, Column::Attribute(_)));
        let is_rebuilt = saved.player.build().values() != player.build().values();
        let changes = columns
            .filter_map(change)
            .chain(is_rebuilt.then(|| self.roster.attributes_change.to_owned()));
        changes.collect::<Vec<_>>().join(", ")
    }

    /// `heading` is the column's name in the file, if it has one.
    pub fn fault(
        &self,
        row: usize,
        heading: Option<&str>,
        Fault { column, cause }: Fault,
    ) -> String {
        let cause = match cause {
            Cause::Name(NameError::TooLong { length }) if column == Column::Motto => {
                (self.player.too_long)(length, Motto::MAX_LENGTH)
            }
            Cause::Name(error) => self.common.name_error(error),
            Cause::Number(error) => self.common.number_error(error),
            Cause::Date => self.roster.not_a_date.to_owned(),
            Cause::Age(age) => (self.roster.bad_age)(age, ANY_AGE.min, ANY_AGE.max),
            Cause::Position => self.roster.not_a_position.to_owned(),
            Cause::Colour => self.roster.not_a_colour.to_owned(),
            Cause::Pattern => self.roster.not_a_pattern.to_owned(),
            Cause::YesOrNo => self.roster.not_yes_or_no.to_owned(),
            Cause::Budget(group, points) => {
                (self.roster.bad_group)((self.player.groups)(group), points)
            }
            Cause::Sum(sum) => (self.roster.bad_sum)(sum, TOTAL_BOUNDS.min, TOTAL_BOUNDS.max),
        };
        (self.roster.fault)(row, heading.unwrap_or(self.column(column)), &cause)
    }

    pub fn roster_error(&self, error: RosterError) -> String {
        match error {
            RosterError::Unreadable => self.common.file_unreadable.to_owned(),
            RosterError::Workbook => self.roster.is_a_workbook.to_owned(),
            RosterError::LockedWorkbook => self.roster.locked_workbook.to_owned(),
            RosterError::LargeWorkbook => (self.roster.large_workbook)(MAX_WORKBOOK_MB),
            RosterError::NoReader => self.roster.no_reader.to_owned(),
            RosterError::Unseparated => self.roster.unseparated.to_owned(),
            RosterError::Backup => self.roster.is_a_backup.to_owned(),
            RosterError::NotText => self.roster.not_text.to_owned(),
            RosterError::TooLarge => (self.roster.too_large)(MAX_FILE_MB),
            RosterError::TooManyRows => (self.roster.too_many_rows)(MAX_ROWS),
            RosterError::TooManyColumns => (self.roster.too_many_columns)(MAX_COLUMNS),
            RosterError::OpenQuote { row } => (self.roster.open_quote)(row),
            RosterError::Empty => self.roster.no_rows.to_owned(),
        }
    }
}

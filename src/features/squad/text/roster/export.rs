//! The squad as a spreadsheet, and a template for one.

use crate::features::player::records::SavedPlayer;
use crate::features::squad::roster::{Column, guarded};
use crate::features::squad::text::SquadText;
use crate::rules::spreadsheet::write_csv;

impl SquadText {
    pub fn squad_csv<'a>(&self, squad: impl IntoIterator<Item = &'a SavedPlayer>) -> String {
        let row = |SavedPlayer { player, look, .. }: &SavedPlayer| {
            let cell = |column| match (column, self.cell(column, player, look)) {
                (Column::Name | Column::Club | Column::Motto, text) => guarded(&text),
                (_, text) => text,
            };
            exported().map(cell).collect()
        };
        self.csv(exported(), squad.into_iter().map(row))
    }

    /// The name, age, number, position and statistics, with one row to show how.
    pub fn template_csv(&self) -> String {
        let example = self.roster.example_row.split(',').map(str::to_owned).collect();
        self.csv(exported().take_while(|column| *column != Column::Club), [example].into_iter())
    }

    fn csv(
        &self,
        columns: impl Iterator<Item = Column>,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> String {
        let header = columns.map(|column| self.column(column).to_owned()).collect();
        write_csv([header].into_iter().chain(rows), self.common.csv_separator())
    }
}

fn exported() -> impl Iterator<Item = Column> {
    Column::all()
        .filter(|column| !matches!(column, Column::FirstName | Column::LastName | Column::Birth))
}

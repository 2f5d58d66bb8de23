//! What the user has decided in an import's preview.

use std::collections::HashMap;

use enum_map::Enum;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{Column, DateOrder, OrderSign, Row, Spreadsheet};
use crate::rules::player::Draw;
use crate::storage::Id;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Choices {
    /// The totals of new players are drawn from it, so that mending a row draws nothing again.
    pub seed: u64,
    /// One total for every new player, in place of a draw.
    pub total: Option<u16>,
    /// For new players who have none in the file.
    pub age: Option<u16>,
    /// For a column of dates that does not show its own.
    pub date_order: DateOrder,
    /// A column's place, and its place in [`Column::all`] or else nothing, in the order they were set.
    pub columns: Vec<(usize, Option<usize>)>,
    /// Whether the list may lower a saved statistic or age.
    pub takes_figures: bool,
    /// Whether the list may replace a card's club, motto or kit, and renumber most of the cards.
    pub takes_looks: bool,
    /// By the row's number.
    pub rows: HashMap<usize, RowChoices>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct RowChoices {
    /// By the column's place in [`Column::all`].
    mended: HashMap<usize, String>,
    pub is_left_out: bool,
    /// It is a player, though it looked like none.
    pub is_put_back: bool,
    pub target: Option<Target>,
    /// Whether the saved card gets this row's spelling of the name.
    pub takes_name: bool,
}

/// Whom the user says that a row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Target {
    NewPlayer,
    Saved(Id),
}

impl RowChoices {
    pub fn mend(&mut self, column: Column, text: String) {
        self.mended.insert(column.into_usize(), text);
    }

    pub(super) fn mended(&self, column: Column) -> Option<&String> {
        self.mended.get(&column.into_usize())
    }
}

impl Choices {
    pub fn row_mut(&mut self, row: usize) -> &mut RowChoices {
        self.rows.entry(row).or_default()
    }

    /// A saved player is one row's, so any other that was pointed at them lets go.
    pub fn point(&mut self, row: usize, target: Target) {
        if target != Target::NewPlayer {
            for other in self.rows.values_mut() {
                other.target.take_if(|taken| *taken == target);
            }
        }
        self.row_mut(row).target = Some(target);
    }

    pub fn set_column(&mut self, at: usize, column: Option<Column>) {
        self.columns.push((at, column.map(Column::into_usize)));
    }

    /// `table` with the columns as they were corrected.
    pub fn corrected(&self, mut table: Spreadsheet) -> Spreadsheet {
        for (at, column) in &self.columns {
            table.set_column(*at, column.and_then(|place| Column::all().nth(place)));
        }
        table
    }

    /// A cell as the file has it, or as it was mended.
    pub fn text(&self, table: &Spreadsheet, row: &Row, column: Column) -> Option<String> {
        let mended = |column| self.rows.get(&row.number)?.mended(column).cloned();
        mended(column).or_else(|| match column {
            Column::Name => Some(table.name_in(row)),
            // A typed age stands in for the date.
            Column::Birth if mended(Column::Age).is_some() => None,
            _ => table.cell(row, column).map(str::to_owned),
        })
    }

    pub(super) fn order_of(&self, table: &Spreadsheet) -> DateOrder {
        if let OrderSign::Known(order) = table.date_order() { order } else { self.date_order }
    }

    /// What was decided about a row follows it to its new number, and goes if the row has changed.
    pub fn carry_over(&mut self, before: &Spreadsheet, after: &Spreadsheet) {
        let mut places = HashMap::<_, Vec<usize>>::new();
        for row in after.rows.iter().rev() {
            places.entry(&row.cells).or_default().push(row.number);
        }
        let mut decided = std::mem::take(&mut self.rows);
        let mut has_rows_in_common = false;
        for row in &before.rows {
            let Some(number) = places.get_mut(&row.cells).and_then(Vec::pop) else { continue };
            has_rows_in_common = true;
            self.rows.extend(decided.remove(&row.number).map(|choices| (number, choices)));
        }
        let headings =
            |table: &Spreadsheet| (table.header.clone().map(|row| row.cells), table.columns.len());
        if !has_rows_in_common || headings(before) != headings(after) {
            self.columns.clear();
        }
    }

    pub(super) fn draw(&self, row: usize) -> Draw {
        let drawn = Draw::random(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed ^ row as u64));
        let chosen = self.total.and_then(|total| Draw::new(total, drawn.seed()));
        chosen.map_or(drawn, |draw| draw.chosen(true))
    }
}

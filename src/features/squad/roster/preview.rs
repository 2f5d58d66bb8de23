//! What an import would do to the squad, row by row.

use std::collections::{HashMap, HashSet};

use enum_map::EnumMap;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::namesakes::{Marks, doubts, pair_up};
use super::row::Values;
use super::{Cause, Column, Fault, Row, Spreadsheet};
use crate::features::player::records::{Look, SavedPlayer};
use crate::rules::number::NumberError;
use crate::rules::player::{Build, Draw, Identity, NUMBER_BOUNDS, Player, Position, Stats};

/// What the user has decided in the preview. Rows are known by their number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// The totals of new players are drawn from it, so that mending a row draws nothing again.
    pub seed: u64,
    /// One total for every new player, in place of a draw.
    pub total: Option<u16>,
    /// For new players who have none in the file.
    pub age: u16,
    pub mended: HashMap<usize, EnumMap<Column, Option<String>>>,
    pub left_out: HashSet<usize>,
    /// Rows that are not about the saved player of the same name.
    pub namesakes: HashSet<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// `filled_in` are the columns for which the row had no value.
    New {
        player: Player,
        look: Look,
        filled_in: Vec<Column>,
    },
    Updated {
        saved: Box<SavedPlayer>,
        player: Player,
        look: Look,
    },
    Unchanged(Player),
    Faulty(Vec<Fault>),
    LeftOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub row: usize,
    pub name: String,
    /// It updates a saved player who may be another child of that name.
    pub is_doubtful: bool,
    pub fate: Fate,
}

impl Choices {
    /// A cell as the file has it, or as it was mended.
    pub fn text(&self, table: &Spreadsheet, row: &Row, column: Column) -> Option<String> {
        let mended = self.mended.get(&row.number).and_then(|cells| cells[column].clone());
        mended.or_else(|| match column {
            Column::Name => Some(table.name_in(row)),
            _ => table.cell(row, column).map(str::to_owned),
        })
    }

    /// Forgets what was decided about the rows that are no longer as they were.
    pub fn carry_over(&mut self, before: &Spreadsheet, after: &Spreadsheet) {
        let is_same = |row: &usize| before.row(*row) == after.row(*row);
        self.mended.retain(|row, _| is_same(row));
        self.left_out.retain(is_same);
        self.namesakes.retain(is_same);
    }

    fn draw(&self, row: usize) -> Draw {
        let drawn = Draw::random(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed ^ row as u64));
        let chosen = self.total.and_then(|total| Draw::new(total, drawn.seed()));
        chosen.map_or(drawn, |draw| draw.chosen(true))
    }
}

/// `name_key` gives two spellings of a name the same text, which only the browser can do.
pub fn preview(
    table: &Spreadsheet,
    choices: &Choices,
    squad: &[SavedPlayer],
    name_key: &dyn Fn(&str) -> String,
) -> Vec<Entry> {
    let read = |row: &Row| {
        let cells = EnumMap::from_fn(|column| choices.text(table, row, column));
        let name = cells[Column::Name].clone().unwrap_or_default();
        (row.number, Values::read(&name, &|column| cells[column].as_deref().map(str::trim)), name)
    };
    let rows: Vec<_> = table.rows.iter().filter(|row| table.is_a_player(row)).map(read).collect();
    // A row that is left out still stands for its player, whom a namesake must not take.
    let marks = |(row, values, _): &(usize, Values, String)| {
        let name = values.name.as_ref().filter(|_| !choices.namesakes.contains(row))?;
        let stats = Some(values.stats(Stats::default()));
        Some(Marks::new(name.as_str(), name_key).with(
            values.number,
            values.age,
            values.position,
            stats,
        ))
    };
    let ours: Vec<_> = squad.iter().map(|saved| Marks::of(&saved.player, name_key)).collect();
    let theirs: Vec<_> = rows.iter().map(marks).collect();
    let pairs = pair_up(&theirs, &ours);
    let mut doubts = doubts(&theirs, &ours, &pairs).into_iter();

    let worn = squad.iter().map(|saved| saved.player.identity.number());
    let worn: HashSet<u16> =
        worn.chain(rows.iter().filter_map(|(_, values, _)| values.number)).collect();
    let all_numbers = NUMBER_BOUNDS.min..=NUMBER_BOUNDS.max;
    let mut free_numbers =
        all_numbers.clone().filter(|number| !worn.contains(number)).chain(all_numbers.cycle());
    let entry = |((row, values, name), pair): ((usize, Values, String), Option<usize>)| {
        let fate = match pair {
            _ if choices.left_out.contains(&row) => Ok(Fate::LeftOut),
            _ if !values.faults.is_empty() => Ok(Fate::Faulty(values.faults)),
            Some(index) => update(&squad[index], &values),
            None => {
                let number =
                    values.number.or_else(|| free_numbers.next()).unwrap_or(NUMBER_BOUNDS.min);
                create(&values, choices.draw(row), choices.age, number)
            }
        };
        let fate = fate.unwrap_or_else(|fault| Fate::Faulty(vec![fault]));
        let is_doubtful = doubts.next() == Some(true) && matches!(fate, Fate::Updated { .. });
        Entry { row, name, is_doubtful, fate }
    };
    rows.into_iter().zip(pairs).map(entry).collect()
}

fn create(values: &Values, draw: Draw, age: u16, number: u16) -> Result<Fate, Fault> {
    let no_age = Fault { column: Column::Age, cause: Cause::Number(NumberError::Empty) };
    let identity =
        values.name.clone().and_then(|name| Identity::new(name, values.age.unwrap_or(age), number));
    let player = Player {
        identity: identity.ok_or(no_age)?,
        build: values.build(Build::even(values.position.unwrap_or(Position::Midfielder), draw))?,
        stats: values.stats(Stats::default()),
        simulated: false,
    };
    let given = [
        (Column::Age, values.age.is_some()),
        (Column::Number, values.number.is_some()),
        (Column::Position, values.position.is_some()),
    ];
    let filled_in =
        given.into_iter().filter(|(_, is_given)| !is_given).map(|(column, _)| column).collect();
    Ok(Fate::New { player, look: values.look(Look::default()), filled_in })
}

/// The name stays as it is spelt on the card.
fn update(saved: &SavedPlayer, values: &Values) -> Result<Fate, Fault> {
    let Player { identity, build, stats, simulated } = &saved.player;
    let (age, number) =
        (values.age.unwrap_or(identity.age()), values.number.unwrap_or(identity.number()));
    let (new_build, new_stats) = (values.build(*build)?, values.stats(*stats));
    let player = Player {
        identity: Identity::new(identity.to_name(), age, number)
            .unwrap_or_else(|| identity.clone()),
        build: new_build,
        stats: new_stats,
        simulated: *simulated && new_build == *build && new_stats == *stats,
    };
    let look = values.look(saved.look.clone());
    Ok(if player == saved.player && look == saved.look {
        Fate::Unchanged(player)
    } else {
        Fate::Updated { saved: Box::new(saved.clone()), player, look }
    })
}

//! What an import would do to the squad, row by row.

use std::collections::HashSet;

use enum_map::EnumMap;

use super::namesakes::{Marks, better_spelling, doubts, pair_up};
use super::row::Values;
use super::{Cause, Choices, Column, Fault, Omission, Row, RowChoices, Spreadsheet, Target};
use crate::features::player::records::{Look, SavedPlayer};
use crate::rules::calendar::Day;
use crate::rules::name::{Name, NameError};
use crate::rules::player::{Build, Draw, Identity, NUMBER_BOUNDS, Player, Position, Stats};
use crate::storage::Id;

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
    /// By the user.
    LeftOut,
    NotAPlayer(Omission),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub row: usize,
    /// For a row that is no player, all its text.
    pub name: String,
    /// The saved player that it is about.
    pub about: Option<Id>,
    /// That player may be another child.
    pub is_doubtful: bool,
    pub fate: Fate,
}

/// An entry for each row. `name_key` gives two spellings of a name the same text, which only the
/// browser can do.
pub fn preview(
    table: &Spreadsheet,
    choices: &Choices,
    squad: &[SavedPlayer],
    name_key: &dyn Fn(&str) -> String,
    today: Day,
) -> Vec<Entry> {
    let (order, untouched) = (choices.order_of(table), RowChoices::default());
    let of_row = |row: usize| choices.rows.get(&row).unwrap_or(&untouched);
    let read = |row: &Row| {
        let cells = EnumMap::from_fn(|column| choices.text(table, row, column));
        let name = cells[Column::Name].clone().unwrap_or_default();
        let text_of = |column| cells[column].as_deref().map(str::trim);
        (row.number, Values::read(&name, &text_of, order, today), name)
    };
    let (mut rows, mut entries) = (Vec::new(), Vec::new());
    for (row, omission) in table.rows.iter().zip(table.omissions()) {
        match omission.filter(|_| !of_row(row.number).is_put_back).map(Fate::NotAPlayer) {
            Some(fate) => entries.push(Entry {
                row: row.number,
                name: row.text(),
                about: None,
                is_doubtful: false,
                fate,
            }),
            None => rows.push(read(row)),
        }
    }

    // A row that is left out still stands for its player, whom a namesake must not take.
    let marks = |(row, values, _): &(usize, Values, String)| {
        let name = values.name.as_ref().filter(|_| of_row(*row).target.is_none())?;
        let stats = Some(values.stats(Stats::default()));
        Some(Marks::new(name.as_str(), name_key).with(
            values.number,
            values.age,
            values.position,
            stats,
        ))
    };
    let pointed_at = |(row, ..): &(usize, Values, String)| match of_row(*row).target? {
        Target::Saved(id) => squad.iter().position(|saved| saved.id.bits() == id),
        Target::NewPlayer => None,
    };
    let ours: Vec<_> = squad.iter().map(|saved| Marks::of(&saved.player, name_key)).collect();
    let theirs: Vec<_> = rows.iter().map(marks).collect();
    let pairs = pair_up(&theirs, &ours, rows.iter().map(pointed_at).collect());
    let mut doubts = doubts(&theirs, &ours, &pairs).into_iter();

    let worn = squad.iter().map(|saved| saved.player.identity.number());
    let worn: HashSet<u16> =
        worn.chain(rows.iter().filter_map(|(_, values, _)| values.number)).collect();
    let all_numbers = NUMBER_BOUNDS.min..=NUMBER_BOUNDS.max;
    let mut free_numbers =
        all_numbers.clone().filter(|number| !worn.contains(number)).chain(all_numbers.cycle());
    let entry = |((row, values, name), pair): ((usize, Values, String), Option<usize>)| {
        let fate = match pair {
            _ if of_row(row).is_left_out => Ok(Fate::LeftOut),
            _ if !values.faults.is_empty() => Ok(Fate::Faulty(values.faults)),
            Some(index) => update(&squad[index], &values, name_key),
            None => {
                let number =
                    values.number.or_else(|| free_numbers.next()).unwrap_or(NUMBER_BOUNDS.min);
                create(&values, choices.draw(row), choices.age, number)
            }
        };
        let fate = fate.unwrap_or_else(|fault| Fate::Faulty(vec![fault]));
        let is_doubtful = doubts.next() == Some(true) && matches!(fate, Fate::Updated { .. });
        Entry { row, name, about: pair.map(|index| squad[index].id), is_doubtful, fate }
    };
    entries.extend(rows.into_iter().zip(pairs).map(entry));
    entries.sort_unstable_by_key(|entry| entry.row);
    entries
}

fn create(values: &Values, draw: Draw, age: Option<u16>, number: u16) -> Result<Fate, Fault> {
    let identity =
        values.name.clone().and_then(|name| Identity::new(name, values.age.or(age), number));
    let player = Player {
        identity: identity
            .ok_or(Fault { column: Column::Name, cause: Cause::Name(NameError::Empty) })?,
        build: values.build(Build::even(values.position.unwrap_or(Position::Midfielder), draw))?,
        stats: values.stats(Stats::default()),
        simulated: false,
    };
    let given = [
        (Column::Age, values.age.is_some() || age.is_none()),
        (Column::Number, values.number.is_some()),
        (Column::Position, values.position.is_some()),
    ];
    let filled_in =
        given.into_iter().filter(|(_, is_given)| !is_given).map(|(column, _)| column).collect();
    Ok(Fate::New { player, look: values.look(Look::default()), filled_in })
}

fn update(
    saved: &SavedPlayer,
    values: &Values,
    name_key: &dyn Fn(&str) -> String,
) -> Result<Fate, Fault> {
    let Player { identity, build, stats, simulated } = &saved.player;
    let name =
        values.name.as_ref().map(|name| better_spelling(identity.name(), name.as_str(), name_key));
    let name = name.and_then(|name| Name::read(name).ok()).unwrap_or_else(|| identity.to_name());
    let (age, number) = (values.age.or(identity.age()), values.number.unwrap_or(identity.number()));
    let (new_build, new_stats) = (values.build(*build)?, values.stats(*stats));
    let player = Player {
        identity: Identity::new(name, age, number).unwrap_or_else(|| identity.clone()),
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

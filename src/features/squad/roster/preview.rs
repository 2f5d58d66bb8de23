//! What an import would do to the squad, row by row.

use std::collections::HashSet;

use enum_map::EnumMap;

use super::cards::{Defaults, TeamLook, Update, create, update};
use super::matching::{Child, KnownCards, Match, NameKey, find_cards};
use super::namesakes::Marks;
use super::row::Values;
use super::{
    Choices, Column, Entry, Fate, Fault, Lesson, Omission, Protected, RowChoices, Spreadsheet,
};
use crate::features::player::records::SavedPlayer;
use crate::features::squad::records::Meaning;
use crate::rules::calendar::Day;
use crate::rules::player::{NUMBER_BOUNDS, Stats};
use crate::rules::sort::sort_by_key;
use crate::storage::CRC_32;

fn checksum(name_key: &str) -> u32 {
    CRC_32.checksum(name_key.as_bytes())
}

/// An entry for each row.
pub fn preview(
    table: &Spreadsheet,
    choices: &Choices,
    known: &KnownCards,
    name_key: &NameKey,
    today: Day,
) -> Vec<Entry> {
    let untouched = RowChoices::default();
    let order = choices.order_of(table);
    let omissions = table.omissions();
    let positions = table.section_positions(&omissions);
    let mut children = Vec::new();
    let mut entries = Vec::new();
    for ((row, omission), position) in table.rows.iter().zip(omissions).zip(positions) {
        let row_choices = choices.rows.get(&row.number).unwrap_or(&untouched);
        let cells = EnumMap::from_fn(|column| choices.text(table, row, column));
        let name = cells[Column::Name].clone().unwrap_or_default();
        let text_of = |column| cells[column].as_deref().map(str::trim);
        let mut values = Values::read(&name, &text_of, order, today);
        values.position = values.position.or(position);

        let stats = Some(values.stats(Stats::default()));
        let marks =
            Marks::new(&name, name_key).with(values.number, values.age, values.position, stats);
        let listed_key = match row_choices.mended(Column::Name) {
            Some(_) => Marks::new(&table.name_in(row), name_key).name_key().to_owned(),
            None => marks.name_key().to_owned(),
        };
        let has_a_card = known.names_in_squad.contains(&listed_key);
        let remembered =
            if has_a_card { None } else { known.remembered.get(&checksum(&listed_key)).copied() };

        let omission = match (omission, remembered) {
            _ if row_choices.is_put_back => None,
            (Some(Omission::Unlike), _) if has_a_card => None,
            (Some(Omission::Unlike), Some(Meaning::Card(_))) => None,
            (None, Some(Meaning::LeftOut)) => Some(Omission::LeftOutBefore),
            (None, Some(Meaning::LeftOutIfFaulty)) if !values.faults.is_empty() => {
                Some(Omission::LeftOutBefore)
            }
            _ => omission,
        };
        if let Some(omission) = omission {
            entries.push(Entry::omitted(row.number, row.text(), omission));
        } else {
            children.push(Child {
                row: row.number,
                name,
                unused: table.unused_text(row),
                marks,
                listed_key,
                remembered,
                values,
                choices: row_choices,
            });
        }
    }
    entries.extend(entries_of(children, table, choices, known));
    sort_by_key(&mut entries, |entry| entry.row);
    entries
}

/// The team is the cards that the list names. If it names none, a few newcomers join the squad.
fn team_look(
    children: &[Child],
    matches: &[Match],
    choices: &Choices,
    known: &KnownCards,
) -> TeamLook {
    let mut team: Vec<&SavedPlayer> = Vec::new();
    let mut replaced_clubs = HashSet::new();
    for (child, found) in children.iter().zip(matches) {
        let Some(saved) = found.card.map(|place| &known.cards[place]) else { continue };
        team.push(saved);
        if let (Some(listed), Some(on_card)) = (&child.values.club, &saved.look.extras.club)
            && listed != on_card
            && !choices.takes_looks
        {
            replaced_clubs.insert(listed.to_string());
        }
    }
    if team.len() < 2 && children.len() <= known.squad_size {
        team = known.cards[..known.squad_size].iter().collect();
    }
    TeamLook::of(&team, replaced_clubs)
}

/// The rows whose card has another number, if that is so for most cards. The list's numbers are
/// then more likely to be its ranks or its goals.
fn doubtful_renumbering(
    children: &[Child],
    matches: &[Match],
    table: &Spreadsheet,
    known: &KnownCards,
) -> HashSet<usize> {
    let mut numbered = 0;
    let mut changed = HashSet::new();
    for (child, found) in children.iter().zip(matches) {
        if let (Some(number), Some(place)) = (child.values.number, found.card)
            && child.choices.mended(Column::Number).is_none()
            && child.choices.target.is_none()
            && child.remembered.is_none()
        {
            numbered += 1;
            if number != known.cards[place].player.identity().number() {
                changed.insert(child.row);
            }
        }
    }
    let is_doubtful = 2 * changed.len() > numbered && (changed.len() > 1 || table.is_a_message);
    if is_doubtful && !table.has_sure_numbers() { changed } else { HashSet::new() }
}

fn entries_of(
    mut children: Vec<Child>,
    table: &Spreadsheet,
    choices: &Choices,
    known: &KnownCards,
) -> Vec<Entry> {
    let matches = find_cards(&children, known);
    let renumbered = doubtful_renumbering(&children, &matches, table, known);
    if !renumbered.is_empty() && !choices.takes_looks {
        for child in
            children.iter_mut().filter(|child| child.choices.mended(Column::Number).is_none())
        {
            child.values.number = None;
        }
    }
    let team = team_look(&children, &matches, choices, known);
    let worn = known.cards[..known.squad_size].iter().map(|saved| saved.player.identity().number());
    let worn: HashSet<u16> =
        worn.chain(children.iter().filter_map(|child| child.values.number)).collect();
    let all_numbers = NUMBER_BOUNDS.min..=NUMBER_BOUNDS.max;
    let mut free_numbers =
        all_numbers.clone().filter(|number| !worn.contains(number)).chain(all_numbers.cycle());

    let entry = |(mut child, Match { card, question }): (Child, Match)| {
        if card.is_some() && !child.choices.takes_name {
            // The card keeps its name, so the row's may be too long.
            child.values.faults.retain(|fault| fault.column != Column::Name);
        }
        let mut protected = Protected::default();
        let fate = match card {
            _ if child.choices.is_left_out => Ok(Fate::LeftOut),
            _ if !child.values.faults.is_empty() => Ok(Fate::Faulty(child.values.faults.clone())),
            Some(place) => fate_of_card(&child, place, choices, known, &mut protected),
            None => {
                let number = child
                    .values
                    .number
                    .or_else(|| free_numbers.next())
                    .unwrap_or(NUMBER_BOUNDS.min);
                let draw = choices.draw(child.row);
                create(&child.values, &Defaults { draw, age: choices.age, number, team: &team })
            }
        };
        if renumbered.contains(&child.row) {
            protected.look = true;
        }
        let lesson = lesson(&child, card, known);
        Entry {
            row: child.row,
            about: card.map(|place| known.cards[place].id),
            question: if child.choices.is_left_out { None } else { question },
            protected,
            lesson: lesson.map(|lesson| (checksum(&child.listed_key), lesson)),
            fate: fate.unwrap_or_else(|fault| Fate::Faulty(vec![fault])),
            name: child.name,
            unused: child.unused,
        }
    };
    children.into_iter().zip(matches).map(entry).collect()
}

fn fate_of_card(
    child: &Child,
    place: usize,
    choices: &Choices,
    known: &KnownCards,
    protected: &mut Protected,
) -> Result<Fate, Fault> {
    let saved = Box::new(known.cards[place].clone());
    let Update { player, look, protected: kept } =
        update(&saved, &child.values, choices, child.choices)?;
    *protected = kept;
    Ok(if place >= known.squad_size {
        Fate::Restored { saved, player, look }
    } else if player == saved.player && look == saved.look {
        Fate::Unchanged(player)
    } else {
        Fate::Updated { saved, player, look }
    })
}

/// What the user's choices for this row say about its name.
fn lesson(child: &Child, card: Option<usize>, known: &KnownCards) -> Option<Lesson> {
    if child.listed_key.is_empty() || known.names_in_squad.contains(&child.listed_key) {
        return None;
    }
    if child.choices.is_left_out {
        // A child of the squad who is left out once is still in the team.
        let is_in_squad = card.is_some_and(|place| place < known.squad_size);
        let was_faulty = !child.values.faults.is_empty();
        return (!is_in_squad).then_some(Lesson::LeftOut { was_faulty });
    }
    let name_on_card = match card {
        Some(place) if !child.choices.takes_name => known.marks[place].name_key(),
        _ => child.marks.name_key(),
    };
    if name_on_card == child.listed_key {
        return child.remembered.map(|_| Lesson::Forget);
    }
    let is_known =
        card.is_some_and(|place| child.remembered == Some(Meaning::Card(known.cards[place].id)));
    (!is_known).then_some(Lesson::MeansThisCard)
}

//! Which saved player each row is about.

use std::collections::HashMap;

use crate::rules::player::{Player, Position, Stats};

/// What a row or a saved player can be told apart by. A row may lack any of it but the name.
pub(super) struct Marks {
    /// As written; without case, accents or spaces; and with its words in alphabetical order.
    names: [String; 3],
    number: Option<u16>,
    age: Option<u16>,
    position: Option<Position>,
    stats: Option<Stats>,
}

impl Marks {
    pub fn new(name: &str, name_key: &dyn Fn(&str) -> String) -> Self {
        let key = name_key(&name.replace('-', " "));
        let mut words: Vec<&str> = key.split_whitespace().collect();
        if words.is_empty() {
            words.push(name);
        }
        let joined = words.concat();
        words.sort_unstable();
        let names = [name.to_owned(), joined, words.join(" ")];
        Self { names, number: None, age: None, position: None, stats: None }
    }

    pub fn with(
        self,
        number: Option<u16>,
        age: Option<u16>,
        position: Option<Position>,
        stats: Option<Stats>,
    ) -> Self {
        Self { number, age, position, stats, ..self }
    }

    pub fn of(
        Player { identity, build, stats, .. }: &Player,
        name_key: &dyn Fn(&str) -> String,
    ) -> Self {
        let marks = Self::new(identity.name(), name_key);
        marks.with(
            Some(identity.number()),
            Some(identity.age()),
            Some(build.position()),
            Some(*stats),
        )
    }

    /// The marks that a pass compares.
    fn key(
        &self,
        spelling: usize,
        [number, age, position, stats]: [bool; 4],
    ) -> (&str, [Option<u16>; 3], Option<[u16; 6]>) {
        let marks = [
            self.number.filter(|_| number),
            self.age.filter(|_| age),
            self.position.filter(|_| position).map(|each| each as u16),
        ];
        (
            &self.names[spelling],
            marks,
            self.stats.filter(|_| stats).map(|stats| stats.values().into_array()),
        )
    }
}

/// Whether the number, the age, the position and the statistics must agree, from the surest match
/// to the loosest. A position outlasts a birthday.
const PASSES: [[bool; 4]; 8] = [
    [true, true, true, true],
    [true, true, false, false],
    [true, false, false, false],
    [false, true, true, false],
    [false, false, true, false],
    [false, true, false, false],
    [false, false, false, true],
    [false, false, false, false],
];

/// For each row, whether its pair may be another child: several share the name and the number does
/// not say which, or both the number and the age are far from what is saved.
pub(super) fn doubts(
    rows: &[Option<Marks>],
    squad: &[Marks],
    pairs: &[Option<usize>],
) -> Vec<bool> {
    let mut bearers = HashMap::<&str, usize>::new();
    for marks in squad {
        *bearers.entry(&marks.names[2]).or_default() += 1;
    }
    let doubt = |(row, pair): (&Option<Marks>, &Option<usize>)| {
        let (row, saved) = (row.as_ref()?, &squad[(*pair)?]);
        let has_aged = row.age.zip(saved.age).is_some_and(|(now, then)| now.abs_diff(then) > 1);
        Some(row.number != saved.number && (has_aged || bearers[saved.names[2].as_str()] > 1))
    };
    rows.iter().zip(pairs).map(|pair| doubt(pair) == Some(true)).collect()
}

/// For each row, the index of its player in `squad`. Nobody is given to two rows.
pub(super) fn pair_up(rows: &[Option<Marks>], squad: &[Marks]) -> Vec<Option<usize>> {
    let (mut pairs, mut is_taken) = (vec![None; rows.len()], vec![false; squad.len()]);
    for (pass, spelling) in
        PASSES.into_iter().flat_map(|pass| (0..3).map(move |spelling| (pass, spelling)))
    {
        let mut free = HashMap::<_, Vec<usize>>::new();
        for (index, marks) in squad.iter().enumerate().rev().filter(|(index, _)| !is_taken[*index])
        {
            free.entry(marks.key(spelling, pass)).or_default().push(index);
        }
        for (pair, marks) in pairs.iter_mut().zip(rows).filter(|(pair, _)| pair.is_none()) {
            *pair =
                marks.as_ref().and_then(|marks| free.get_mut(&marks.key(spelling, pass))?.pop());
            if let Some(index) = *pair {
                is_taken[index] = true;
            }
        }
    }
    pairs
}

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
        marks.with(Some(identity.number()), identity.age(), Some(build.position()), Some(*stats))
    }

    /// The first and the last letters of the name, in both orders of its words.
    fn ends(&self) -> Vec<String> {
        let ends =
            |name: &String| [name.chars().take(3).collect(), name.chars().rev().take(3).collect()];
        self.names[1..].iter().flat_map(ends).collect()
    }

    /// How many letters apart the names are, if that is few enough to be a slip. Another shirt
    /// number or age, or a figure in the name, tells a brother from a slip.
    fn slips_from(&self, saved: &Self) -> Option<usize> {
        let figures = |marks: &Self| marks.names[1].matches(char::is_numeric).collect::<String>();
        let is_another = self.number.is_some_and(|number| Some(number) != saved.number)
            || self.age.zip(saved.age).is_some_and(|(now, then)| now.abs_diff(then) > 1)
            || figures(self) != figures(saved);
        let slips = (1..3)
            .map(|spelling| strsim::osa_distance(&self.names[spelling], &saved.names[spelling]))
            .min()?;
        let allowed = match self.names[1].chars().count() {
            ..5 => 0,
            5..12 => 1,
            _ => 2,
        };
        (!is_another && slips <= allowed).then_some(slips)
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

/// For each row, whether its pair may be another child: the name is spelt or ordered otherwise,
/// several share it and the number does not say which, or both the number and the age are far from
/// what is saved.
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
        let is_unsure =
            row.number != saved.number && (has_aged || bearers[saved.names[2].as_str()] > 1);
        Some(is_unsure || row.names[1] != saved.names[1])
    };
    rows.iter().zip(pairs).map(|pair| doubt(pair) == Some(true)).collect()
}

/// For each row, the index of its player in `squad`, starting from the `pairs` that the user made.
/// Nobody is given to two rows.
pub(super) fn pair_up(
    rows: &[Option<Marks>],
    squad: &[Marks],
    mut pairs: Vec<Option<usize>>,
) -> Vec<Option<usize>> {
    let mut is_taken = vec![false; squad.len()];
    for pair in &mut pairs {
        pair.take_if(|index| std::mem::replace(&mut is_taken[*index], true));
    }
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
    pair_near_spellings(rows, squad, &mut pairs, &mut is_taken);
    pairs
}

/// Past this many names that start or end alike, none is offered: comparing them all would be slow.
const MOST_CANDIDATES: usize = 50;

fn pair_near_spellings(
    rows: &[Option<Marks>],
    squad: &[Marks],
    pairs: &mut [Option<usize>],
    is_taken: &mut [bool],
) {
    let mut by_end = HashMap::<_, Vec<usize>>::new();
    for (index, marks) in squad.iter().enumerate().filter(|(index, _)| !is_taken[*index]) {
        for end in marks.ends() {
            by_end.entry(end).or_default().push(index);
        }
    }
    for (pair, marks) in pairs.iter_mut().zip(rows).filter(|(pair, _)| pair.is_none()) {
        let Some(marks) = marks else { continue };
        let alike = marks.ends().into_iter().filter_map(|end| by_end.get(&end));
        let candidates = alike.filter(|alike| alike.len() <= MOST_CANDIDATES).flatten().copied();
        let slips = |index: usize| Some((marks.slips_from(&squad[index])?, index));
        *pair = candidates
            .filter(|index| !is_taken[*index])
            .filter_map(slips)
            .min()
            .map(|(_, index)| index);
        if let Some(index) = *pair {
            is_taken[index] = true;
        }
    }
}

/// The name for a card whose row has another. Capitals, or accents that a list has dropped, correct nothing.
pub(super) fn better_spelling<'a>(
    card: &'a str,
    row: &'a str,
    name_key: &dyn Fn(&str) -> String,
) -> &'a str {
    let is_same = Marks::new(card, name_key).names[1] == Marks::new(row, name_key).names[1];
    let is_flat = |word: &&str| word.to_uppercase() == **word || word.to_lowercase() == **word;
    let flat_words = |name: &str| name.split(' ').filter(is_flat).count();
    let accents = |name: &str| name.chars().filter(|letter| !letter.is_ascii()).count();
    if is_same && (flat_words(row) > flat_words(card) || accents(row) < accents(card)) {
        card
    } else {
        row
    }
}

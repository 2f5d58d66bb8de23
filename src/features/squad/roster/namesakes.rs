//! Comparing the names in a list with those on the cards, and telling namesakes apart.

use std::collections::{HashMap, HashSet};

use crate::rules::player::{Player, Position, Stats};
use crate::rules::sort::sort_by;

/// A cell may hold any amount of text, and no name is longer than this.
const LETTERS_COMPARED: usize = 100;

/// What a row or a saved player can be told apart by. A row may lack any of it but the name.
#[derive(Clone)]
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
        let start: String = name.chars().take(LETTERS_COMPARED).collect();
        let key = name_key(&start.replace(['-', ','], " "));
        let mut words: Vec<&str> = key.split_whitespace().collect();
        if words.is_empty() {
            words.push(&start);
        }
        let joined = words.concat();
        sort_by(&mut words, Ord::cmp);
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

    pub fn of(player: &Player, name_key: &dyn Fn(&str) -> String) -> Self {
        let identity = player.identity();

        let marks = Self::new(identity.name(), name_key);
        marks.with(
            Some(identity.number()),
            identity.age(),
            Some(player.build().position()),
            Some(player.stats()),
        )
    }

    /// The first and the last letters of each word of the name.
    fn ends(&self) -> Vec<String> {
        let ends =
            |word: &str| [word.chars().take(3).collect(), word.chars().rev().take(3).collect()];
        self.name_key().split(' ').flat_map(ends).collect()
    }

    /// The name's words, without case or accents and in alphabetical order.
    pub fn name_key(&self) -> &str {
        &self.names[2]
    }

    /// How far apart the names are, if they are close: a slip of a letter or two, or a word more.
    fn distance_to(&self, saved: &Self) -> Option<usize> {
        let figures = |marks: &Self| marks.names[1].matches(char::is_numeric).collect::<String>();
        if figures(self) != figures(saved) {
            return None;
        }
        let slips = (1..3)
            .map(|spelling| strsim::osa_distance(&self.names[spelling], &saved.names[spelling]))
            .min()?;
        let allowed = match self.names[1].chars().count() {
            ..4 => 0,
            4..12 => 1,
            _ => 2,
        };
        let is_close = slips <= allowed || self.is_part_of(saved) || saved.is_part_of(self);
        is_close.then_some(slips)
    }

    /// "Maël" and "Maël T." are parts of "Maël Tessier".
    fn is_part_of(&self, whole: &Self) -> bool {
        let is_in_whole = |word: &str| {
            let is_an_initial = word.chars().count() == 1;
            let mut others = whole.name_key().split(' ');
            others.any(|other| other == word || (is_an_initial && other.starts_with(word)))
        };
        self.name_key().split(' ').all(is_in_whole)
    }

    /// Whether the row has another number, and an age that is years apart. Any other age is enough
    /// if the words are swapped, since Thomas Martin and Martin Thomas may both exist.
    pub fn is_far_from(&self, saved: &Self) -> bool {
        let is_swapped = self.names[1] != saved.names[1];
        let has_another_age = self.age.zip(saved.age).is_some_and(|(now, then)| now != then);
        let has_another_number = self.number.is_some() && self.number != saved.number;
        has_another_number && (self.has_aged(saved) || (is_swapped && has_another_age))
    }

    fn has_aged(&self, saved: &Self) -> bool {
        self.age.zip(saved.age).is_some_and(|(now, then)| now.abs_diff(then) > 1)
    }

    /// The marks that a pass compares.
    fn key(
        &self,
        spelling: usize,
        [number, age, position, stats]: [bool; 4],
    ) -> (&str, [Option<u16>; 3], Option<[u16; 6]>) {
        let marks = [
            if number { self.number } else { None },
            if age { self.age } else { None },
            if position { self.position.map(|each| each as u16) } else { None },
        ];
        (
            &self.names[spelling],
            marks,
            if stats { self.stats.map(|stats| stats.values().into_array()) } else { None },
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

/// For each row, whether its card may be a namesake's. That is so if the number does not confirm
/// the card, and several cards have that name or the age is years apart.
pub(super) fn doubts(
    rows: &[Option<Marks>],
    squad: &[Marks],
    pairs: &[Option<usize>],
) -> Vec<bool> {
    let mut bearers = HashMap::<&str, usize>::new();
    for marks in squad {
        *bearers.entry(marks.name_key()).or_default() += 1;
    }
    let doubt = |(row, pair): (&Option<Marks>, &Option<usize>)| {
        let (Some(row), Some(saved)) = (row, pair.and_then(|index| squad.get(index))) else {
            return false;
        };
        row.number != saved.number && (row.has_aged(saved) || bearers[saved.name_key()] > 1)
    };
    rows.iter().zip(pairs).map(doubt).collect()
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
        if let Some(is_taken) = pair.and_then(|index| is_taken.get_mut(index)) {
            if *is_taken {
                *pair = None;
            }
            *is_taken = true;
        }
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
    pairs
}

/// Past this many names that start or end alike, none is offered: comparing them all would be slow.
const MOST_CANDIDATES: usize = 50;

/// For each row that has no pair, the closest name among the cards that no row has.
pub(super) fn near_cards(
    rows: &[Option<Marks>],
    squad: &[Marks],
    pairs: &[Option<usize>],
) -> Vec<Option<usize>> {
    let taken: HashSet<usize> = pairs.iter().flatten().copied().collect();
    let mut by_end = HashMap::<_, Vec<usize>>::new();
    for (index, marks) in squad.iter().enumerate().filter(|(index, _)| !taken.contains(index)) {
        for end in marks.ends() {
            by_end.entry(end).or_default().push(index);
        }
    }
    let nearest = |marks: &Marks| {
        let alike = marks.ends().into_iter().filter_map(|end| by_end.get(&end));
        let candidates = alike.filter(|alike| alike.len() <= MOST_CANDIDATES).flatten().copied();
        let distance = |index: usize| Some((marks.distance_to(&squad[index])?, index));
        candidates.filter_map(distance).min().map(|(_, index)| index)
    };
    let of_row = |(marks, pair): (&Option<Marks>, &Option<usize>)| match (marks, pair) {
        (Some(marks), None) => nearest(marks),
        _ => None,
    };
    rows.iter().zip(pairs).map(of_row).collect()
}

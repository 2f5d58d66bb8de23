//! Which saved card each row is about.

use std::collections::{HashMap, HashSet};

use super::namesakes::{Marks, doubts, near_cards, pair_up};
use super::row::Values;
use super::{Doubt, Question, RowChoices, Target};
use crate::features::player::records::{DeletedPlayer, PlayerQueries, SavedPlayer};
use crate::features::squad::records::{Meaning, RememberedName};
use crate::storage::{Id, Records};

/// Gives two spellings of a name the same text, which only the browser can do.
pub(super) type NameKey<'a> = dyn Fn(&str) -> String + 'a;

/// The cards that a row may be about, and what the user decided for earlier lists.
pub struct KnownCards {
    /// The squad, then the bin.
    pub(super) cards: Vec<SavedPlayer>,
    pub(super) marks: Vec<Marks>,
    pub(super) squad_size: usize,
    places: HashMap<Id, usize>,
    pub(super) names_in_squad: HashSet<String>,
    pub(super) remembered: HashMap<u32, Meaning>,
}

impl KnownCards {
    pub fn read(records: &impl Records, name_key: &NameKey) -> Self {
        let mut cards = records.squad_by_number();
        let squad_size = cards.len();
        // The bin also holds earlier versions of cards that are still in the squad.
        let in_squad: HashSet<Id> = cards.iter().map(SavedPlayer::original).collect();
        for binned in records.table::<DeletedPlayer>().iter() {
            if !in_squad.contains(&binned.player.original()) {
                cards.push(binned.player.clone());
            }
        }
        let marks: Vec<_> = cards.iter().map(|saved| Marks::of(&saved.player, name_key)).collect();
        let remembered = records.table::<RememberedName>();
        Self {
            places: cards.iter().enumerate().map(|(place, saved)| (saved.id, place)).collect(),
            names_in_squad: marks[..squad_size].iter().map(|it| it.name_key().to_owned()).collect(),
            remembered: remembered.iter().map(|name| (name.checksum, name.meaning)).collect(),
            cards,
            marks,
            squad_size,
        }
    }

    fn question(&self, doubt: Doubt, place: usize) -> Question {
        let saved = &self.cards[place];
        let identity = saved.player.identity();
        Question {
            doubt,
            card: saved.id,
            name: identity.name().to_owned(),
            number: identity.number(),
            age: identity.age(),
        }
    }
}

/// A row that is read as a child.
pub(super) struct Child<'a> {
    pub row: usize,
    /// As it was mended.
    pub name: String,
    pub unused: String,
    pub marks: Marks,
    /// The key of the name as the list has it.
    pub listed_key: String,
    /// What the user decided about that name for an earlier list.
    pub remembered: Option<Meaning>,
    pub values: Values,
    pub choices: &'a RowChoices,
}

/// The card that a row is about, as its place in [`KnownCards`], and any doubt about that.
pub(super) struct Match {
    pub card: Option<usize>,
    pub question: Option<Question>,
}

/// The surest evidence goes first: the user's choice, the same name, a remembered one, the bin.
pub(super) fn find_cards(children: &[Child], known: &KnownCards) -> Vec<Match> {
    let squad = &known.marks[..known.squad_size];
    // A row that is left out still stands for its card, which a namesake must not take.
    let open_marks = |child: &Child| {
        (child.choices.target.is_none() && !child.name.is_empty()).then(|| child.marks.clone())
    };
    let mut rows: Vec<Option<Marks>> = children.iter().map(open_marks).collect();
    let chosen = |child: &Child| match child.choices.target? {
        Target::Saved(id) => known.places.get(&id).copied(),
        Target::NewPlayer => None,
    };
    let mut pairs = pair_up(&rows, squad, children.iter().map(chosen).collect());
    let doubts = doubts(&rows, squad, &pairs);

    let mut taken: HashSet<usize> = pairs.iter().flatten().copied().collect();
    for ((child, marks), pair) in children.iter().zip(&mut rows).zip(&mut pairs) {
        if let (None, Some(_), Some(Meaning::Card(id))) = (&pair, &marks, child.remembered)
            && let Some(&place) = known.places.get(&id)
            && taken.insert(place)
        {
            *pair = Some(place);
            *marks = None;
        }
    }
    let pairs = pair_up(&rows, &known.marks, pairs);
    let near = near_cards(&rows, squad, &pairs);

    let match_at = |index: usize| {
        let ask = |doubt, place| Some(known.question(doubt, place));
        let is_far = |place: usize| {
            rows[index].as_ref().is_some_and(|it| it.is_far_from(&known.marks[place]))
        };
        let card = pairs[index];
        match card {
            _ if children[index].choices.target.is_some() => Match { card, question: None },
            Some(place) if is_far(place) => {
                Match { card: None, question: ask(Doubt::Similar, place) }
            }
            Some(place) if place >= known.squad_size => {
                Match { card, question: ask(Doubt::InBin, place) }
            }
            Some(place) if doubts[index] => Match { card, question: ask(Doubt::Namesake, place) },
            Some(_) => Match { card, question: None },
            None => {
                Match { card, question: near[index].and_then(|place| ask(Doubt::Similar, place)) }
            }
        }
    };
    (0..children.len()).map(match_at).collect()
}

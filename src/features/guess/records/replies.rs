//! Groups a ranking's links by sender.

use std::collections::HashMap;

use super::{Ranking, Score};
use crate::features::guess::link::Challenge;
use crate::features::people::records::Person;
use crate::storage::Id;

/// One row of a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The sender's first result, under their latest name.
    pub link: Challenge,
    /// The indexes of the sender's links in the ranking.
    pub places: Vec<usize>,
    /// Whether the host has taken the sender out of the ranking.
    pub is_out: bool,
}

impl Ranking {
    /// Returns one row per sender, in order of arrival. `people` are matched by any of their ids.
    pub fn replies(&self, people: &[Person]) -> Vec<Reply> {
        let mut rows = Rows::new(people);
        for (place, link) in self.links.iter().enumerate() {
            rows.add(link, place, self.is_out(place));
        }
        rows.replies
    }
}

/// Builds the rows of a ranking, one link at a time.
pub(super) struct Rows<'a> {
    people: &'a [Person],
    pub replies: Vec<Reply>,
    /// The row indexes for each sender id. A backup can give the same id to two children.
    by_sender: HashMap<Id, Vec<usize>>,
}

impl<'a> Rows<'a> {
    pub fn new(people: &'a [Person]) -> Self {
        Self { people, replies: Vec::new(), by_sender: HashMap::new() }
    }

    pub fn add(&mut self, link: &Challenge, place: usize, is_out: bool) {
        if link.sender.score == Score::Host {
            return;
        }
        if let Some(id) = link.sender_id {
            let person = self.people.iter().find(|person| person.answers_to(id));
            let rows = self.by_sender.entry(person.map_or(id, |person| person.id)).or_default();
            let is_theirs =
                |row: &&usize| person.is_some() || is_same_child(&self.replies[**row].link, link);
            if let Some(&row) = rows.iter().find(is_theirs) {
                return self.replies[row].add(link, place, is_out);
            }
            rows.push(self.replies.len());
        }
        self.replies.push(Reply { link: link.clone(), places: vec![place], is_out });
    }
}

impl Reply {
    fn add(&mut self, link: &Challenge, place: usize, is_out: bool) {
        if link.named >= self.link.named {
            self.link.sender.name = link.sender.name.clone();
            self.link.named = link.named;
        }
        self.places.push(place);
        self.is_out |= is_out;
    }
}

/// Two links with the same id come from different children if both the name and the score differ.
fn is_same_child(one: &Challenge, other: &Challenge) -> bool {
    one.sender.score == other.sender.score || one.sender.name.is_like(&other.sender.name)
}

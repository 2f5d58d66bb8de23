//! Adds links to a ranking. An index lets each link be added in constant time.

use std::collections::HashMap;

use super::Ranking;
use super::replies::Rows;
use crate::features::guess::link::Challenge;
use crate::features::people::records::Person;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    Added,
    /// The link's sender is already in the ranking.
    Repeated,
    /// The link came after the ranking closed, or the host took it out.
    SetAside,
}

pub struct Inbox<'a> {
    ranking: &'a mut Ranking,
    /// Maps each [`sender_key`] and [`result_key`] to the index of the first link that has it.
    places: HashMap<String, usize>,
    rows: Rows<'a>,
}

/// Identifies a link by its sender's id and name.
fn sender_key(link: &Challenge) -> Option<String> {
    Some(format!("{} {}", link.sender_id?, link.sender.name))
}

/// Identifies a link by its sender's name and score, for links that have no sender id.
fn result_key(link: &Challenge, has_id: bool) -> String {
    let score = link.sender.score.attempts().unwrap_or(usize::MAX);
    format!("{has_id} {score} {}", link.sender.name)
}

impl<'a> Inbox<'a> {
    /// Indexes a ranking. `people` lets a person on this phone be recognised by any of their ids.
    pub fn new(ranking: &'a mut Ranking, people: &'a [Person]) -> Self {
        let mut inbox = Self { ranking, places: HashMap::new(), rows: Rows::new(people) };
        for place in 0..inbox.ranking.links.len() {
            inbox.index(place);
        }
        inbox
    }

    fn index(&mut self, place: usize) {
        let link = &self.ranking.links[place];
        for key in sender_key(link).into_iter().chain([result_key(link, link.sender_id.is_some())])
        {
            self.places.entry(key).or_insert(place);
        }
        self.rows.add(link, place, false);
    }

    /// Adds a link and returns its index, or `None` if the link is for another puzzle. Only a
    /// sender's first result under each name is kept.
    pub fn add(&mut self, link: &Challenge, seconds: u32) -> Option<usize> {
        if link.puzzle != self.ranking.puzzle {
            return None;
        }
        let keys =
            [sender_key(link).unwrap_or_else(|| result_key(link, true)), result_key(link, false)];
        if let Some(&place) = keys.iter().filter_map(|key| self.places.get(key)).min() {
            // The sender may have gone back to this name, which makes it their latest.
            let known = &mut self.ranking.links[place];
            known.named = known.named.max(link.named);
            return Some(place);
        }
        let place = self.ranking.links.len();
        self.ranking.links.push(link.clone());
        self.ranking.updated = self.ranking.updated.max(seconds);
        self.index(place);
        Some(place)
    }

    /// Like [`Inbox::add`], but sets a new sender aside if the ranking is closed, since the secret
    /// has been shown. The host can put the sender back.
    pub fn receive(&mut self, link: &Challenge, seconds: u32) -> Option<Received> {
        let senders = self.rows.replies.len();
        let place = self.add(link, seconds)?;
        let is_new = self.rows.replies.len() > senders;
        if is_new && self.ranking.is_closed() {
            self.ranking.set_out(place, true);
        }
        Some(if self.ranking.is_out(place) {
            Received::SetAside
        } else if is_new {
            Received::Added
        } else {
            Received::Repeated
        })
    }
}

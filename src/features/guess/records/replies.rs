//! A ranking's links, sender by sender.

use super::{Contender, Person, Ranking, Score};
use crate::features::guess::link::Challenge;

/// One row of a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The sender's first result, under their latest name.
    pub link: Challenge,
    /// Where their links are in the ranking.
    pub places: Vec<usize>,
    /// The host has taken them out.
    pub is_out: bool,
}

impl Ranking {
    /// In the order they first came. The `people` of this phone are known by all their ids.
    pub fn replies(&self, people: &[Person]) -> Vec<Reply> {
        let mut replies: Vec<Reply> = Vec::new();
        for (place, link) in self.links.iter().enumerate() {
            let is_out = self.is_out(place);
            match replies.iter_mut().find(|reply| is_same_sender(&reply.link, link, people)) {
                Some(reply) => {
                    reply.link.sender.name = link.sender.name.clone();
                    reply.places.push(place);
                    reply.is_out |= is_out;
                }
                None if link.sender.score == Score::Host => {}
                None => replies.push(Reply { link: link.clone(), places: vec![place], is_out }),
            }
        }
        replies
    }
}

/// A backup can give one id to two children, so one id with two names and two scores is two people.
fn is_same_sender(one: &Challenge, other: &Challenge, people: &[Person]) -> bool {
    let (Some(id), Some(other_id)) = (one.sender_id, other.sender_id) else { return false };
    let Contender { name, score } = &one.sender;
    (id == other_id && (*score == other.sender.score || name.is_like(&other.sender.name)))
        || people.iter().any(|person| person.answers_to(id) && person.answers_to(other_id))
}

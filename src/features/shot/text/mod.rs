//! Shots, in French and English.

mod catalogue;
mod en;
mod fr;

use std::cmp::Ordering;

pub use self::catalogue::ShotText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use super::link::ShootoutLink;
use crate::context::in_language;
use crate::rules::club::Contest;
use crate::rules::guess::Run;
use crate::rules::player::Build;
use crate::rules::shot::{Habit, SHOOTOUT_SHOTS, Shot, ShotOutcome};
use crate::widgets::text::isolated;

pub fn use_text() -> &'static ShotText {
    in_language(&FRENCH, &ENGLISH)
}

impl ShotText {
    /// Lists the attributes that count in a contest, as in "Shooting 82, Attack 60, Accuracy 75".
    pub fn strengths(&self, contest: Contest, build: &Build) -> String {
        let words =
            |attribute| format!("{}\u{a0}{}", (self.attributes)(attribute), build.value(attribute));
        contest.attributes().map(words).collect::<Vec<_>>().join(", ")
    }

    /// Says where the gap may still be, after a touch that missed.
    pub fn still_open(&self, shot: &Shot) -> String {
        let wide_enough = |run: &Run| run.count() >= shot.gap().width().into();
        match shot.candidates().fitting().filter(wide_enough) {
            Some(run) if shot.keeper().bluffs => (self.unless_bluffed)(run.first, run.last),
            Some(run) => (self.somewhere)(run.first, run.last),
            None => self.bluff_called.to_owned(),
        }
    }

    pub fn ending(&self, shot: &Shot) -> String {
        let verdict =
            if shot.outcome() == Some(ShotOutcome::Goal) { self.goal } else { self.saved };
        let gap = (self.gap_was)(shot.gap().first(), shot.gap().last());
        let bluff = shot.bluffed_at().map(self.bluffed_at);
        [Some(verdict.to_owned()), Some(gap), bluff]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn habit_of(&self, keeper: &str, habit: Habit) -> String {
        (self.leaves_open)(keeper, (self.habits)(habit))
    }

    pub fn friends_score(&self, link: &ShootoutLink) -> String {
        let sender = link.sender.as_ref().map_or_else(|| self.your_friend.to_owned(), isolated);
        (self.scored)(&sender, link.goals, SHOOTOUT_SHOTS)
    }

    /// Returns the headline and whether the player beat the `friend` or, without one, the keeper.
    pub fn verdict(&self, goals: usize, friend: Option<&ShootoutLink>) -> (&'static str, bool) {
        match goals.cmp(&friend.map_or(SHOOTOUT_SHOTS - goals, |link| link.goals)) {
            Ordering::Equal => (self.level, false),
            Ordering::Greater if goals == SHOOTOUT_SHOTS => (self.perfect, true),
            Ordering::Greater => (self.won, true),
            Ordering::Less if friend.is_some() => (self.friend_won, false),
            Ordering::Less => (self.keeper_won, false),
        }
    }
}

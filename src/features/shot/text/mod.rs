//! Shots, in French and English.

mod catalogue;
mod en;
mod fr;

use std::cmp::Ordering;

pub use self::catalogue::ShotText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use super::link::ShootoutLink;
use super::records::{SavedDuel, Seat};
use crate::context::in_language;
use crate::rules::shot::{
    GOALS_TO_WIN, Gap, Keeper, SHOOTOUT_SHOTS, Scenery, Shot, ShotOutcome, Stretch,
};
use crate::rules::sort::sort_by_key;
use crate::widgets::text::isolated;

pub fn use_text() -> &'static ShotText {
    in_language(&FRENCH, &ENGLISH)
}

impl ShotText {
    /// The one sentence that explains a keeper.
    pub fn rule_of(&self, name: &str, keeper: Keeper) -> String {
        match (keeper, keeper.kind()) {
            (Keeper::Habit(habit), _) => (self.leaves_open)(name, (self.habits)(habit)),
            (_, Some(kind)) => (self.rules)(name, kind),
            (Keeper::SilentBluffer(_), None) => self.silent_bluff.to_owned(),
            (_, None) => self.hidden_by_hand.to_owned(),
        }
    }

    /// The rule as it applies to this shot. The reader has no crosses to show at first.
    pub fn rule_in(&self, name: &str, shot: &Shot) -> String {
        match (shot.keeper(), shot.scenery()) {
            (Keeper::Reader, Scenery::Plain) => (self.is_watching)(name),
            (keeper, _) => self.rule_of(name, keeper),
        }
    }

    fn stretches(&self, stretches: &[Stretch]) -> String {
        let words = stretches.iter().map(|each| (self.common.run)(each.first, each.last));
        words.collect::<Vec<_>>().join(", ")
    }

    /// What the scene draws on the net, for someone who cannot see it.
    pub fn scenery(&self, scenery: &Scenery) -> String {
        match scenery {
            Scenery::Plain => String::new(),
            Scenery::Glow(parts) => (self.net_glows)(&self.stretches(parts)),
            Scenery::Wall(wall) => (self.wall_covers)(&self.stretches(&[*wall])),
            Scenery::Expected(aims) => self.crosses(aims),
        }
    }

    pub fn crosses(&self, aims: &[u16]) -> String {
        let mut aims = aims.to_vec();
        sort_by_key(&mut aims, |aim| *aim);
        aims.dedup();
        let words: Vec<String> = aims.iter().map(u16::to_string).collect();
        if words.is_empty() { String::new() } else { (self.crosses_at)(&words.join(", ")) }
    }

    pub fn traces(&self, earlier: &[Gap]) -> String {
        let stretches: Vec<Stretch> = earlier.iter().map(|gap| gap.stretch()).collect();
        if earlier.is_empty() {
            String::new()
        } else {
            (self.earlier_gaps)(&self.stretches(&stretches))
        }
    }

    /// Says where the gap may still be, after a touch that missed.
    pub fn still_open(&self, shot: &Shot) -> String {
        let open = match Stretch::covered_by(&shot.possible_gaps(0))[..] {
            [] => return self.bluff_called.to_owned(),
            [only] if shot.keeper() == Keeper::Slider => (self.has_slid)(only.first, only.last),
            [only] => (self.somewhere)(only.first, only.last),
            ref several => (self.in_one_of)(&self.stretches(several)),
        };
        match Stretch::covered_by(&shot.gaps_if_bluffed())[..] {
            [] => open,
            ref stripes => format!("{open} {}", (self.if_bluffed)(&self.stretches(stripes))),
        }
    }

    pub fn ending(&self, shot: &Shot) -> String {
        let verdict =
            if shot.outcome() == Some(ShotOutcome::Goal) { self.goal } else { self.saved };
        let gap = (self.gap_was)(shot.gap().first(), shot.gap().last());
        match shot.bluffed_touch() {
            Some(touch) => {
                format!("{verdict} {gap} {}", (self.bluffed_at)(touch.aim, touch.gesture))
            }
            None => format!("{verdict} {gap}"),
        }
    }

    pub fn friends_score(&self, link: &ShootoutLink) -> String {
        let sender = link.sender.as_ref().map_or_else(|| self.your_friend.to_owned(), isolated);
        (self.scored)(&sender, link.goals, SHOOTOUT_SHOTS)
    }

    /// Returns the headline and whether the player beat the `friend` or, without one, the keeper.
    pub fn verdict(
        &self,
        goals: usize,
        keeper: &str,
        friend: Option<&ShootoutLink>,
    ) -> (String, bool) {
        match friend.map(|link| goals.cmp(&link.goals)) {
            Some(Ordering::Greater) => (self.won.to_owned(), true),
            Some(Ordering::Equal) => (self.level.to_owned(), false),
            Some(Ordering::Less) => (self.friend_won.to_owned(), false),
            None if goals == SHOOTOUT_SHOTS => (self.perfect.to_owned(), true),
            None if goals >= GOALS_TO_WIN => ((self.beaten)(keeper), true),
            None => ((self.keeper_won)(keeper), false),
        }
    }

    pub fn duel_name(&self, saved: &SavedDuel) -> String {
        match (&saved.friend, saved.seat) {
            (Some(friend), _) => (self.duel_with)(&isolated(friend)),
            (None, Seat::Both) => self.duel_here.to_owned(),
            (None, _) => self.duel_by_link.to_owned(),
        }
    }
}

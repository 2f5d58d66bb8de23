//! What a draft would change in a saved player.

use strum::IntoEnumIterator;

use super::PlayerText;
use crate::rules::player::{Attribute, Draft, Field, Group, GroupState, Player, Stat, Step};
use crate::widgets::text::isolated;

const VALUES_LISTED: usize = 3;

impl PlayerText {
    pub fn step_title(&self, step: Step) -> &'static str {
        match (step, step.group()) {
            (_, Some(group)) => (self.groups)(group),
            (Step::Identity, _) => self.identity,
            (Step::Budget, _) => self.budget,
            (Step::Season, _) => self.season,
            _ => self.sheet,
        }
    }

    /// The list of unsaved changes, for the sheet. `None` if saving would change nothing.
    pub fn unsaved_changes(&self, draft: &Draft, player: &Player) -> Option<String> {
        let changes = self.changes(draft, player);
        (!changes.is_empty()).then(|| (self.not_saved_yet)(&changes.join(", ")))
    }

    /// The list of changes that saving would make, for the creator.
    pub fn pending_changes(&self, draft: &Draft, player: &Player, with_rating: bool) -> String {
        let name = isolated(&player.identity().to_name());
        let mut changes = self.changes(draft, player);
        if changes.is_empty() {
            return (self.editing)(&name);
        }
        if with_rating && let Some(edited) = draft.preview() {
            let [before, after] =
                [player, &edited].map(|each| self.common.tenths(each.rating().overall));
            changes.extend(change(self.rating, &before, &after));
        }
        (self.will_change)(&name, &changes.join(", "))
    }

    /// Why a draft cannot be saved yet.
    pub fn still_to_do(&self, draft: &Draft) -> String {
        let is_waiting = |group: &Group| draft.group_state(*group) != GroupState::Confirmed;
        let groups: Vec<_> = Group::iter().filter(is_waiting).map(self.groups).collect();
        if groups.is_empty() {
            (self.check_first)(self.step_title(draft.furthest_step()))
        } else {
            (self.spend_again)(&groups.join(", "))
        }
    }

    /// Each value that changes. When a section has too many, its steps' titles are listed instead.
    fn changes(&self, draft: &Draft, player: &Player) -> Vec<String> {
        let saved = Draft::of(player);
        let typed = |label, field| change(label, &saved.text(field), &draft.text(field));
        let [before, after] = [&saved, draft].map(|each| (self.positions)(each.position));
        let who = [
            typed(self.name, Field::Name),
            typed(self.age, Field::Age),
            typed(self.number, Field::Number),
            change(self.position, before, after),
            typed(self.budget, Field::Total),
        ];

        let build = draft.build();
        let attribute = |attribute: Attribute| {
            let label = (self.attributes)(attribute);
            let text = if attribute == attribute.group().derived() {
                let [before, after] =
                    [player.build(), build].map(|each| each.value(attribute).to_string());
                if draft.group(attribute.group()).is_ok() {
                    change(label, &before, &after)
                } else {
                    None
                }
            } else {
                typed(label, Field::Attribute(attribute))
            };
            Some((Step::of(attribute.group()), text?))
        };
        let stat = |stat| Some((Step::Season, typed((self.stats)(stat), Field::Stat(stat))?));
        let points = self.listed(Attribute::iter().filter_map(attribute).collect());
        let mut season = self.listed(Stat::iter().filter_map(stat).collect());
        if season.is_empty() && draft.simulated != saved.simulated {
            season.push(self.season.to_owned());
        }
        who.into_iter().flatten().chain(points).chain(season).collect()
    }

    fn listed(&self, changes: Vec<(Step, String)>) -> Vec<String> {
        let is_short = changes.len() <= VALUES_LISTED;
        let words = |(step, text)| if is_short { text } else { self.step_title(step).to_owned() };
        let mut words: Vec<_> = changes.into_iter().map(words).collect();
        words.dedup();
        words
    }
}

fn change(label: &str, before: &str, after: &str) -> Option<String> {
    let [before, after] = [before, after].map(|text| if text.is_empty() { "–" } else { text });
    (before != after).then(|| format!("{label} {before} → {after}"))
}

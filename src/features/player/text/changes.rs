//! What a draft would change in a saved player.

use super::PlayerText;
use crate::rules::player::{Draft, Field, Player, Step};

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

    /// The identity's changes in full, then the other steps by name.
    pub fn unsaved_changes(&self, draft: &Draft, player: &Player) -> String {
        let saved = Draft::of(player);
        let position = |draft: &Draft| (self.positions)(draft.position).to_owned();
        let identity =
            [(self.name, Field::Name), (self.age, Field::Age), (self.number, Field::Number)]
                .map(|(label, field)| (label, saved.text(field), draft.text(field)))
                .into_iter()
                .chain([(self.position, position(&saved), position(draft))])
                .filter(|(_, before, after)| before != after)
                .map(|(label, before, after)| format!("{label} {before} → {after}"));
        let steps =
            draft.steps_changed_from(player).into_iter().filter(|step| *step != Step::Identity);
        let changes: Vec<String> =
            identity.chain(steps.map(|step| self.step_title(step).to_owned())).collect();
        (self.not_saved_yet)(&changes.join(", "))
    }
}

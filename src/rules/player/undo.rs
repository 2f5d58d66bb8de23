//! The creator's undo. An edit keeps only the values that it replaced, so undoing it leaves alone
//! whatever was confirmed since.

use super::{Draft, Draw, Field, Position, Stat, Step};
use crate::rules::season::SeasonsSeen;
use enum_map::EnumMap;
use strum::IntoEnumIterator;

const EDITS_KEPT: usize = 100;

/// Keystrokes or slider moves on one field, this close together, are undone as one.
const SAME_EDIT_SECONDS: u32 = 1;

/// A value of a draft, as it was before an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replaced {
    Typed(Field, Option<String>),
    Position(Position),
    Simulated(bool),
    Draw(Draw),
}

impl Replaced {
    fn is_about_the_same_value(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Typed(one, _), Self::Typed(other, _)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// Where the edit was made.
    pub step: Step,
    /// The field that was typed in. A style, a simulation or a position has none.
    pub field: Option<Field>,
    pub seconds: u32,
    pub changes: Vec<Replaced>,
}

impl Edit {
    /// What must be put back to turn `after` into `before`.
    pub fn changes_between(before: &Draft, after: &Draft) -> Vec<Replaced> {
        let typed = Field::all()
            .filter(|field| before.typed[*field] != after.typed[*field])
            .map(|field| Replaced::Typed(field, before.typed[field].clone()));
        let position =
            (before.position != after.position).then_some(Replaced::Position(before.position));
        let simulated =
            (before.simulated != after.simulated).then_some(Replaced::Simulated(before.simulated));
        let draw = (before.draw != after.draw).then_some(Replaced::Draw(before.draw));
        typed.chain(position).chain(simulated).chain(draw).collect()
    }

    /// Whether this edit, which led to `after`, overwrote hand-set points with one tap.
    fn is_overwrite(&self, after: &Draft) -> bool {
        let mut before = after.clone();
        self.revert(&mut before);
        let was_typed =
            |change: &Replaced| matches!(change, Replaced::Typed(Field::Attribute(_), Some(_)));
        self.field.is_none() && before.preset().is_none() && self.changes.iter().any(was_typed)
    }

    fn moves_points(&self) -> bool {
        self.changes.iter().any(|change| {
            matches!(
                change,
                Replaced::Typed(Field::Attribute(_), _) | Replaced::Position(_) | Replaced::Draw(_)
            )
        })
    }

    fn revert(&self, draft: &mut Draft) {
        for change in self.changes.iter().cloned() {
            match change {
                Replaced::Typed(field, typed) => draft.typed[field] = typed,
                Replaced::Position(position) => draft.position = position,
                Replaced::Simulated(simulated) => draft.simulated = simulated,
                Replaced::Draw(draw) => draft.draw = draw,
            }
        }
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        match self.field {
            Some(_) => {
                self.field == next.field && self.seconds.abs_diff(next.seconds) <= SAME_EDIT_SECONDS
            }
            // Trying one style after another is one edit, so undo leads to the player's own points.
            None => self.is_a_style() && next.is_a_style() && self.step == next.step,
        }
    }

    fn is_a_style(&self) -> bool {
        let sets_an_attribute =
            |change: &Replaced| matches!(change, Replaced::Typed(Field::Attribute(_), _));
        self.field.is_none() && self.changes.iter().all(sets_an_attribute)
    }
}

/// A draft's undo history, with the seasons and figures that it has shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Oldest first.
    pub edits: Vec<Edit>,
    pub seasons: SeasonsSeen,
    /// The figures that were typed before the season was simulated.
    pub own_figures: Option<Box<EnumMap<Stat, String>>>,
}

impl History {
    pub fn record(&mut self, edit: Edit) {
        match self.edits.last_mut() {
            _ if edit.changes.is_empty() => {}
            Some(last) if last.is_continued_by(&edit) => {
                last.seconds = edit.seconds;
                for change in edit.changes {
                    if !last.changes.iter().any(|earlier| earlier.is_about_the_same_value(&change))
                    {
                        last.changes.push(change);
                    }
                }
            }
            _ => self.edits.push(edit),
        }
        if self.edits.len() > EDITS_KEPT {
            self.edits.remove(0);
        }
    }

    /// Whether the last edit of the points was a tap on `step` that overwrote hand-set points.
    pub fn has_own_points(&self, step: Step, draft: &Draft) -> bool {
        let last = self.edits.iter().rfind(|edit| edit.moves_points());
        last.is_some_and(|edit| edit.step == step && edit.is_overwrite(draft))
    }

    /// Takes back the last edit of the points, whatever else has changed since.
    pub fn bring_back_points(&mut self, draft: &mut Draft) {
        if let Some(place) = self.edits.iter().rposition(Edit::moves_points) {
            self.edits.remove(place).revert(draft);
        }
    }

    /// Notes the typed figures, if the edit from `before` to `after` replaced them by a simulation.
    pub fn keep_own_figures(&mut self, before: &Draft, after: &Draft) {
        if after.simulated && !before.simulated {
            let is_typed = Stat::iter().any(|stat| before.typed(Field::Stat(stat)).is_some());
            let figures = || Box::new(EnumMap::from_fn(|stat| before.text(Field::Stat(stat))));
            self.own_figures = is_typed.then(figures);
        }
    }

    /// Takes back the last edit, and gives the step on which it was made.
    pub fn undo(&mut self, draft: &mut Draft) -> Option<Step> {
        let edit = self.edits.pop()?;
        edit.revert(draft);
        Some(edit.step)
    }
}

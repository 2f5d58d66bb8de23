//! The creator's undo. An edit keeps only the values that it replaced, so undoing it leaves alone
//! whatever was confirmed since.

use super::{Draft, Field, Position, Step};

const EDITS_KEPT: usize = 100;

/// Keystrokes or slider moves on one field, this close together, are undone as one.
const SAME_EDIT_SECONDS: u32 = 1;

/// A value of a draft, as it was before an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Typed(Field, Option<String>),
    Position(Position),
    Simulated(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// Where the edit was made.
    pub step: Step,
    /// The field that was typed in. A style, a simulation or a position has none.
    pub field: Option<Field>,
    pub seconds: u32,
    pub changes: Vec<Change>,
}

impl Edit {
    /// What must be put back to turn `after` into `before`.
    pub fn changes_between(before: &Draft, after: &Draft) -> Vec<Change> {
        let typed = Field::all()
            .filter(|field| before.typed[*field] != after.typed[*field])
            .map(|field| Change::Typed(field, before.typed[field].clone()));
        let position =
            (before.position != after.position).then_some(Change::Position(before.position));
        let simulated =
            (before.simulated != after.simulated).then_some(Change::Simulated(before.simulated));
        typed.chain(position).chain(simulated).collect()
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        self.field.is_some()
            && self.field == next.field
            && self.seconds.abs_diff(next.seconds) <= SAME_EDIT_SECONDS
    }
}

/// The edits of one draft, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub edits: Vec<Edit>,
}

impl History {
    pub fn record(&mut self, edit: Edit) {
        match self.edits.last_mut() {
            _ if edit.changes.is_empty() => {}
            Some(last) if last.is_continued_by(&edit) => last.seconds = edit.seconds,
            _ => self.edits.push(edit),
        }
        if self.edits.len() > EDITS_KEPT {
            self.edits.remove(0);
        }
    }

    /// Takes back the last edit, and gives the step on which it was made.
    pub fn undo(&mut self, draft: &mut Draft) -> Option<Step> {
        let edit = self.edits.pop()?;
        for change in edit.changes {
            match change {
                Change::Typed(field, typed) => draft.typed[field] = typed,
                Change::Position(position) => draft.position = position,
                Change::Simulated(simulated) => draft.simulated = simulated,
            }
        }
        Some(edit.step)
    }
}

//! A half-made player, or unfinished changes to the saved player with the same id.

use super::player::{read_basis, write_basis};
use super::{Fault, Fields, Look, SavedPlayer, Writer};
use crate::rules::Keyed;
use crate::rules::player::{Draft, Field};
use crate::save::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedDraft {
    pub id: Id,
    pub draft: Draft,
    pub look: Look,
}

impl SavedDraft {
    pub fn of(saved: &SavedPlayer) -> Self {
        Self { id: saved.id, draft: Draft::of(&saved.player), look: saved.look }
    }

    pub(super) fn read(fields: Fields) -> Result<Self, Fault> {
        let (position, draw) = read_basis(fields)?;
        let mut draft = Draft::new(draw);
        draft.position = position;
        draft.reached = fields.choice("reached")?;
        draft.confirmed_for =
            fields.array("confirmed_for")?.map(|budget| (budget > 0).then_some(budget));
        for field in Field::all() {
            if fields.has(field.key()) {
                draft.set(field, fields.text(field.key())?.to_owned());
            }
        }
        draft.simulated = fields.flag("simulated")?;
        Ok(Self { id: fields.id("id")?, draft, look: Look::read(fields)? })
    }

    pub(super) fn write(&self, out: &mut Writer) {
        let draft = &self.draft;
        write_basis(draft.position, draft.draw, out);
        out.text("reached", draft.reached.key())
            .flag("simulated", draft.simulated)
            .smalls("confirmed_for", &draft.confirmed_for.map(|budget| budget.unwrap_or(0)));
        for field in Field::all() {
            if let Some(typed) = draft.typed(field) {
                out.text(field.key(), typed);
            }
        }
        self.look.write(out);
    }
}

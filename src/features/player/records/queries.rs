//! Looking up players, and what goes with them.

use std::rc::Rc;

use super::{
    CURRENT_DRAFT, CardCareers, DeletedPlayer, Honours, PreviousPhotos, SavedDraft, SavedHistory,
    SavedPlayer,
};
use crate::rules::player::{CareerFigure, CareerFigures, History, Step, add_figures};
use crate::storage::{Id, Records, Table};

pub trait PlayerQueries: Records {
    fn player(&self, id: Id) -> Option<SavedPlayer> {
        self.get(id)
    }

    fn players(&self) -> Rc<Table<SavedPlayer>> {
        self.table()
    }

    /// As a coach lists them.
    fn squad_by_number(&self) -> Vec<SavedPlayer> {
        let mut squad = self.players().to_vec();
        squad.sort_unstable_by_key(|saved| (saved.player.identity.number(), saved.id));
        squad
    }

    /// That it is an edit is not stored: it is one for as long as its player is in the squad.
    fn draft(&self, id: Id) -> Option<SavedDraft> {
        let mut saved: SavedDraft = self.get(id)?;
        saved.draft.is_edit = self.has::<SavedPlayer>(id);
        Some(saved)
    }

    fn drafts(&self) -> Rc<Table<SavedDraft>> {
        self.table()
    }

    /// What the creator works on: the draft, or else the saved player reopened.
    fn open_draft(&self, id: Id) -> Option<SavedDraft> {
        self.draft(id).or_else(|| Some(SavedDraft::of(&self.player(id)?)))
    }

    /// The edits made to a draft.
    fn history(&self, draft: Id) -> History {
        self.get::<SavedHistory>(draft).map(|saved| saved.history).unwrap_or_default()
    }

    fn deleted_player(&self, id: Id) -> Option<DeletedPlayer> {
        self.get(id)
    }

    /// In every club together.
    fn career_of(&self, saved: &SavedPlayer) -> CareerFigures {
        let clubs = self.table::<CardCareers>();
        let figures = clubs.iter().filter_map(|club| club.cards.get(&saved.original()).copied());
        figures.fold(CareerFigures::default(), add_figures)
    }

    fn honours_of(&self, saved: &SavedPlayer) -> Honours {
        let career = self.career_of(saved);
        Honours { titles: career[CareerFigure::Titles], awards: career[CareerFigure::Awards] }
    }

    fn previous_photo(&self, player: Id) -> Option<Id> {
        Some(self.get::<PreviousPhotos>(player)?.last.photo)
    }
}

impl<T: Records> PlayerQueries for T {}

/// The step that the creator shows when an address asks for `wanted`.
pub fn allowed_step(records: &impl Records, wanted: Option<Step>) -> Step {
    let Some(open) = records.setting(CURRENT_DRAFT).and_then(|id| records.open_draft(id)) else {
        return Step::Identity;
    };
    // Only a saved player has a sheet, and unsaved changes resume one step short of it.
    let has_sheet =
        records.player(open.id).is_some() && (wanted.is_some() || records.draft(open.id).is_none());
    let last = if has_sheet { Step::Sheet } else { Step::Season };
    wanted.unwrap_or(last).min(last).min(open.draft.furthest_step())
}

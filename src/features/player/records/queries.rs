//! Looking up players, and what goes with them.

use std::rc::Rc;

use super::{CardCareers, DeletedPlayer, PreviousPhotos, SavedDraft, SavedHistory, SavedPlayer};
use crate::rules::club::{Training, starting_level};
use crate::rules::player::{
    CareerFigures, ClubEdition, History, Overall, Step, Tenths, add_figures,
};
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records, Table};

pub trait PlayerQueries: Records {
    fn player(&self, id: Id) -> Option<SavedPlayer> {
        self.get(id)
    }

    fn players(&self) -> Rc<Table<SavedPlayer>> {
        self.table()
    }

    /// The players, sorted by shirt number.
    fn squad_by_number(&self) -> Vec<SavedPlayer> {
        let mut squad = self.players().to_vec();
        sort_by_key(&mut squad, |saved| (saved.player.identity().number(), saved.id));
        squad
    }

    /// The stored draft. Its `is_edit` is not stored: it is true while the player is in the squad.
    fn draft(&self, id: Id) -> Option<SavedDraft> {
        let mut saved: SavedDraft = self.get(id)?;
        saved.draft.is_edit = self.has::<SavedPlayer>(id);
        Some(saved)
    }

    fn drafts(&self) -> Rc<Table<SavedDraft>> {
        self.table()
    }

    /// The stored draft, or else a new draft made from the saved player.
    fn open_draft(&self, id: Id) -> Option<SavedDraft> {
        self.draft(id).or_else(|| Some(SavedDraft::of(&self.player(id)?)))
    }

    /// The edits made to a draft.
    fn history(&self, draft: Id) -> History {
        self.get::<SavedHistory>(draft).map(|saved| saved.history).unwrap_or_default()
    }

    /// The squad and the bin. A match may have been played by someone who is now in either.
    fn players_and_binned(&self) -> Vec<SavedPlayer> {
        let mut everyone = self.players().to_vec();
        everyone.extend(self.table::<DeletedPlayer>().iter().map(|binned| binned.player.clone()));
        everyone
    }

    fn deleted_player(&self, id: Id) -> Option<DeletedPlayer> {
        self.get(id)
    }

    /// A player's career figures, summed over all clubs.
    fn career_of(&self, saved: &SavedPlayer) -> CareerFigures {
        let clubs = self.table::<CardCareers>();
        let figures = clubs.iter().filter_map(|club| club.cards.get(&saved.original()).copied());
        figures.fold(CareerFigures::default(), add_figures)
    }

    /// The card's club edition, once it has played a league match.
    fn edition_of(&self, saved: &SavedPlayer) -> Option<ClubEdition> {
        let id = saved.original();
        let shape = saved.player.build();
        let untrained = Training::from_level(starting_level(shape.draw()));
        let clubs = self.table::<CardCareers>();
        let trainings = clubs
            .iter()
            .filter(|club| club.cards.contains_key(&id))
            .map(|club| club.training.get(&id).copied().unwrap_or(untrained));
        let best = trainings.max_by_key(|training| training.level())?;
        Some(ClubEdition { trained: best.build(&shape), career: self.career_of(saved) })
    }

    /// What cards are ranked by: the overall, then the rating. A keepsake shows neither.
    fn merit_of(&self, saved: &SavedPlayer) -> Option<(Option<Overall>, Tenths)> {
        let overall = self.edition_of(saved).map(|edition| edition.overall());
        Some((overall, saved.shown_rating()?))
    }

    fn previous_photo(&self, player: Id) -> Option<Id> {
        Some(self.get::<PreviousPhotos>(player)?.photo)
    }
}

impl<T: Records> PlayerQueries for T {}

/// The step to show for the draft or player `id`, when the address asks for `wanted`.
pub fn allowed_step(records: &impl Records, id: Id, wanted: Option<Step>) -> Step {
    let Some(open) = records.open_draft(id) else { return Step::Identity };
    // Only a saved player has a sheet. Unsaved changes resume at the season step at most.
    let has_sheet =
        records.player(id).is_some() && (wanted.is_some() || records.draft(id).is_none());
    let last = if has_sheet { Step::Sheet } else { Step::Season };
    wanted.unwrap_or(last).min(last).min(open.draft.furthest_step())
}

//! The manager's commands between matches.

use super::Store;
use crate::rules::club::{Badge, Entrant};
use crate::rules::player::Stats;
use crate::save::{Id, Kind, Now, Record, SavedClub};

impl SavedClub {
    /// The `chosen` club, or else the first. A phone has several only after an import.
    pub fn current<'a>(
        clubs: impl IntoIterator<Item = &'a Self>,
        chosen: Option<Id>,
    ) -> Option<&'a Self> {
        clubs.into_iter().min_by_key(|club| (Some(club.id) != chosen, club.id))
    }
}

impl Store {
    pub(super) fn clubs(&self) -> Vec<SavedClub> {
        self.all(Kind::Club).filter_map(Record::try_as_club).collect()
    }

    pub fn club(&self) -> Option<SavedClub> {
        SavedClub::current(&self.clubs(), self.settings().club).cloned()
    }

    /// Whether the club has been founded, and has begun no league match.
    pub(super) fn has_idle_club(&self) -> bool {
        self.club().is_some_and(|club| {
            club.finishes.is_empty() && club.match_ids().all(|id| self.saved_match(id).is_none())
        })
    }

    /// Does nothing if another tab has just founded one.
    pub fn found_club(&self, id: Id, badge: Badge, now: Now) {
        if self.club().is_none() {
            self.put(Record::Club(SavedClub::new(id, badge, now.seconds)));
            self.change_settings(|settings| settings.club = Some(id));
        }
    }

    pub fn change_club(&self, now: Now, change: impl FnOnce(&mut SavedClub)) {
        let Some(before) = self.club() else { return };
        let mut club = before.clone();
        change(&mut club);
        if club != before {
            club.saved = now.seconds.max(before.saved.saturating_add(1));
            self.put(Record::Club(club));
        }
    }

    /// Changes the line-up as it is on show. It is then all picked, so that nobody else moves.
    fn change_line_up(&self, now: Now, change: impl FnOnce(&mut [Option<Id>])) {
        let squad = self.players();
        self.change_club(now, |club| {
            club.picks = club.line_up(&squad).map(|saved| Some(saved?.id));
            change(&mut club.picks);
        });
    }

    pub fn swap_places(&self, one: usize, other: usize, now: Now) {
        self.change_line_up(now, |picks| picks.swap(one, other));
    }

    pub fn pick_player(&self, place: usize, id: Id, now: Now) {
        self.change_line_up(now, |picks| match picks.iter().position(|pick| *pick == Some(id)) {
            Some(already) => picks.swap(place, already),
            None => picks[place] = Some(id),
        });
    }

    /// Gives each of `cards` the figures of the season that has just ended, if one has.
    pub fn put_season_on_cards(&self, cards: &[Id], now: Now) {
        let Some(club) = self.club() else { return };
        let league = club.league(&club.played(&|id| self.saved_match(id)));
        if league.finish().is_none() {
            return;
        }
        for totals in league.totals().iter().filter(|totals| totals.club == Entrant::OWN) {
            let id = Id::of_card(&totals.player).filter(|id| cards.contains(id));
            if let (Some(card), Ok(stats)) =
                (id.and_then(|id| self.player(id)), Stats::new(totals.stats))
            {
                self.update_player(card.id, card.player.with_stats(stats), card.look, now);
            }
        }
    }
}

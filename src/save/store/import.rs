//! Merges a backup into the store. Nothing already there is lost, a second time changes nothing,
//! and only what storage has accepted is reported.

use std::collections::{HashMap, HashSet};

use strum::IntoEnumIterator;

use super::Store;
use super::import_clubs::{merge_club, merge_match, merge_rivalry};
use super::import_people::{Owners, merge_people};
use super::storage::StorageFull;
use crate::save::{
    CRC_32, DeletedPlayer, GameOwner, Id, Key, Kind, Now, Outcome, Ranking, Record, Results,
    SavedDraft, SavedGame, SavedPlayer, Setting, days_left,
};

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub players: usize,
    /// Players replaced by a later edit of the same version.
    pub updated: usize,
    /// Players edited on both phones, now here twice.
    pub both_versions: usize,
    pub deleted: usize,
    pub drafts: usize,
    pub games_in_progress: usize,
    pub results: usize,
    pub people: usize,
    /// Rankings that are new here, or have more replies.
    pub rankings: usize,
    /// Clubs that are new here, or further on.
    pub clubs: usize,
    pub matches: usize,
    /// Records against friends that are new here, or have more matches.
    pub rivalries: usize,
    pub settings: usize,
    pub photos: usize,
    /// Records that were not reached, because storage was full.
    pub left_out: usize,
    /// Photos that the browser refused to store.
    pub photos_refused: usize,
}

/// An import under way. It goes a few records at a time, so that the page can show its progress.
pub struct Import<'a> {
    /// Kind by kind: a game needs its result to be in, and a draft its player.
    queue: std::vec::IntoIter<&'a Record>,
    now: Now,
    report: ImportReport,
    their_players: HashMap<Id, &'a SavedPlayer>,
    owners: Owners,
    /// As in `counted`, a game is known by its owner here and its id.
    their_games: HashSet<(GameOwner, Id)>,
    /// The games that had a result here before the import.
    counted: HashSet<(GameOwner, Id)>,
    /// Every version that a player of this phone has or had.
    versions: HashSet<u32>,
    /// The work in this phone's drafts, whatever their ids.
    drafts: HashSet<String>,
    /// If so, the file's club is the one to show.
    has_idle_club: bool,
}

impl Store {
    /// A whole import, at once.
    pub fn import(&self, records: &[Record], now: Now) -> ImportReport {
        let mut import = Import::new(self, records, now);
        import.advance(self, records.len());
        import.report()
    }
}

impl<'a> Import<'a> {
    pub fn new(store: &Store, records: &'a [Record], now: Now) -> Self {
        let of_kind = |kind| records.iter().filter(move |record| record.key().kind() == kind);
        let mut import = Self {
            queue: Kind::iter().flat_map(of_kind).collect::<Vec<_>>().into_iter(),
            now,
            report: ImportReport::default(),
            their_players: HashMap::new(),
            their_games: HashSet::new(),
            owners: Owners::default(),
            counted: HashSet::new(),
            has_idle_club: false,
            versions: HashSet::new(),
            drafts: store.drafts().iter().map(work_in).collect(),
        };
        match merge_people(store, records, now, &mut import.report) {
            Ok(owners) => import.owners = owners,
            Err(StorageFull) => import.report.left_out = import.queue.by_ref().count(),
        }
        for results in store.all(Kind::Results).filter_map(Record::try_as_results) {
            import.counted.extend(results.outcomes.iter().map(|each| (results.owner, each.id)));
        }
        for record in records {
            match record {
                Record::Player(saved) => _ = import.their_players.insert(saved.id, saved),
                Record::Setting(Setting::Club, _) => import.has_idle_club = store.has_idle_club(),
                Record::Game(saved) => {
                    import.their_games.insert((import.owners.here(saved.owner, store), saved.id));
                }
                _ => {}
            }
        }
        for saved in store.players() {
            import.versions.insert(saved.version());
            import.versions.extend(saved.ancestors);
        }
        import
    }

    pub fn records_left(&self) -> usize {
        self.queue.len()
    }

    pub fn report(&self) -> ImportReport {
        self.report
    }

    /// Merges up to `count` more records. The first one that storage refuses ends the import.
    pub fn advance(&mut self, store: &Store, count: usize) {
        for _ in 0..count {
            let Some(record) = self.queue.next() else { return };
            if self.merge(store, record).is_err() {
                self.report.left_out = 1 + self.queue.by_ref().count();
            }
        }
    }

    fn merge(&mut self, store: &Store, record: &Record) -> Result<(), StorageFull> {
        match record {
            Record::Setting(Setting::Club, _) if self.has_idle_club => {
                store.try_put(record.clone())
            }
            Record::Setting(..) if store.get(record.key()).is_none() => {
                store.try_put(record.clone()).map(|()| self.report.settings += 1)
            }
            Record::Setting(..)
            | Record::Person(_)
            | Record::Undo(..)
            | Record::PreviousPhoto(_)
            | Record::LastImport(_) => Ok(()),
            Record::Results(theirs) => self.merge_results(store, theirs),
            Record::Game(theirs) => {
                let owner = self.owners.here(theirs.owner, store);
                self.merge_game(store, &SavedGame { owner, ..theirs.clone() })
            }
            Record::Ranking(theirs) => self.merge_ranking(store, theirs),
            Record::Player(theirs) => self.merge_player(store, theirs),
            Record::Deleted(theirs) => self.merge_deleted(store, theirs),
            Record::Draft(theirs) => self.merge_draft(store, theirs),
            Record::Club(theirs) => merge_club(store, theirs, &mut self.report),
            Record::Match(theirs) => merge_match(store, theirs, &mut self.report),
            Record::Rivalry(theirs) => merge_rivalry(store, theirs, &mut self.report),
        }
    }

    /// A result on this phone stands. So does a game under way here, if all that the file has of it
    /// is a result.
    fn merge_results(&mut self, store: &Store, theirs: &Results) -> Result<(), StorageFull> {
        let owner = self.owners.here(theirs.owner, store);
        let only_here =
            |id| store.game_of(owner, id).filter(|_| !self.their_games.contains(&(owner, id)));
        let is_new = |outcome: &&Outcome| {
            !self.counted.contains(&(owner, outcome.id))
                && !only_here(outcome.id).is_some_and(|ours| ours.is_under_way())
        };
        let new: Vec<Outcome> = theirs.outcomes.iter().filter(is_new).copied().collect();
        let mut results = store.results(owner, theirs.month);
        let added = results.merge(&new);
        if added > 0 {
            store.try_put(Record::Results(results))?;
        }
        // A puzzle that was only looked at here must not be dealt now that it has a result.
        for looked_at in new.iter().filter_map(|outcome| only_here(outcome.id)) {
            store.remove(Key::Game(owner, looked_at.id));
        }
        self.report.results += added;
        Ok(())
    }

    /// Of two unfinished games, the one further on stands.
    fn merge_game(&mut self, store: &Store, theirs: &SavedGame) -> Result<(), StorageFull> {
        let progress = |saved: &SavedGame| (saved.game.is_over(), saved.game.guesses().len());
        let ours_stands = |ours: SavedGame| {
            ours.game.is_over()
                || ours.game.puzzle() != theirs.game.puzzle()
                || progress(&ours) >= progress(theirs)
        };
        if self.counted.contains(&(theirs.owner, theirs.id))
            || store.game_of(theirs.owner, theirs.id).is_some_and(ours_stands)
        {
            return Ok(());
        }
        if let Some(results) = store.results_counting(theirs, self.now) {
            store.try_put(Record::Results(results))?;
            self.report.results += 1;
        }
        store.try_put(Record::Game(theirs.clone()))?;
        self.report.games_in_progress += usize::from(!theirs.game.is_over());
        Ok(())
    }

    fn merge_ranking(&mut self, store: &Store, theirs: &Ranking) -> Result<(), StorageFull> {
        let ours = store.ranking(theirs.id);
        let mut merged = ours.clone().unwrap_or_else(|| theirs.clone());
        merged.merge(theirs);
        if ours.as_ref() != Some(&merged) {
            store.try_put(Record::Ranking(merged))?;
            self.report.rankings += 1;
        }
        Ok(())
    }

    fn merge_player(&mut self, store: &Store, theirs: &SavedPlayer) -> Result<(), StorageFull> {
        if self.versions.contains(&theirs.version()) {
            return Ok(());
        }
        let put = |id| store.try_put(Record::Player(SavedPlayer { id, ..theirs.clone() }));
        let id = theirs.id;
        match store.player(id) {
            None => {
                set_draft_aside(store, id)?;
                put(id)?;
                if store
                    .deleted_player(id)
                    .is_some_and(|ours| ours.player == *theirs && ours.draft.is_none())
                {
                    store.remove(Key::Deleted(id));
                }
                self.report.players += 1;
            }
            Some(ours) if ours.player == theirs.player && ours.look == theirs.look => {}
            Some(ours)
                if theirs.ancestors.contains(&ours.version()) && store.draft(id).is_none() =>
            {
                put(id)?;
                store.remove(Key::Undo(id));
                self.report.updated += 1;
            }
            Some(_) => {
                put(store.free_id(id.derived(theirs.version())))?;
                self.report.both_versions += 1;
            }
        }
        Ok(())
    }

    /// A deletion on the other phone deletes nothing here.
    fn merge_deleted(&mut self, store: &Store, theirs: &DeletedPlayer) -> Result<(), StorageFull> {
        let id = theirs.player.id;
        let is_here = store.player(id).is_some()
            || store.deleted_player(id).is_some()
            || self.versions.contains(&theirs.player.version());
        if !is_here && days_left(theirs.removed, self.now) > 0 {
            store.try_put(Record::Deleted(Box::new(theirs.clone())))?;
            self.report.deleted += 1;
        }
        Ok(())
    }

    /// A draft that would hide other work comes in beside it, under an id of its own.
    fn merge_draft(&mut self, store: &Store, theirs: &SavedDraft) -> Result<(), StorageFull> {
        let work = work_in(theirs);
        let beside =
            theirs.id.derived(CRC_32.checksum(Record::Draft(theirs.clone()).to_json().as_bytes()));
        let finished = |id| store.player(id).or_else(|| Some(store.deleted_player(id)?.player));
        let base = self.their_players.get(&theirs.id).copied();
        // The player that it led to is here: made from it, or saved again since it was begun.
        let is_finished = finished(theirs.id).is_some_and(|ours| match base {
            None => ours.player.build.draw().seed() == theirs.draft.draw.seed(),
            Some(base) => ours.player != base.player && ours.ancestors.contains(&base.version()),
        });
        if is_finished
            || self.drafts.contains(&work)
            || store.draft(beside).is_some()
            || finished(beside).is_some()
        {
            return Ok(());
        }
        let is_free = store.draft(theirs.id).is_none()
            && store.player(theirs.id).is_none_or(|ours| Some(&ours) == base);
        let id = if is_free { theirs.id } else { beside };
        store.try_put(Record::Draft(SavedDraft { id, ..theirs.clone() }))?;
        self.drafts.insert(work);
        self.report.drafts += 1;
        Ok(())
    }
}

/// A draft's text, without its id.
fn work_in(saved: &SavedDraft) -> String {
    Record::Draft(SavedDraft { id: Id::from_bits(0), ..saved.clone() }).to_json()
}

/// This phone's draft of a player who was finished elsewhere would replace them once completed.
fn set_draft_aside(store: &Store, id: Id) -> Result<(), StorageFull> {
    let Some(draft) = store.draft(id) else { return Ok(()) };
    let aside = store.free_id(id);
    store.try_put(Record::Draft(SavedDraft { id: aside, ..draft }))?;
    store.discard_draft(id);
    if store.settings().creator == Some(id) {
        store.change_settings(|settings| settings.creator = Some(aside));
    }
    Ok(())
}

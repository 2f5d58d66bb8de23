//! The export, import and erase jobs. They outlive the settings screen, which is rebuilt if an
//! import changes the language. A status reports only what was really stored or erased.

use std::collections::HashSet;

use js_sys::JsString;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::file::{Backup, Export};
use super::format::BackupError;
use super::merge::{ImportReport, merge_records};
use super::protection::LAST_BACKUP;
use super::{all_kinds, file};
use crate::browser::share::Shared;
use crate::browser::{clock, files, page, photos, session, share};
use crate::context::{Saves, on_erasure, use_feature_context, use_router, use_saves};
use crate::features::player;
use crate::route::Route;
use crate::storage::{Contents, Id, Receipt, unused_ids};

/// How many photos an import stores between two updates of its progress.
const BATCH: usize = 100;

/// The state of the backup jobs, shared through the context.
#[derive(Clone, Copy)]
pub struct Backups {
    job: Action<Job, BackupStatus>,
    worker: Worker,
}

#[derive(Clone)]
enum Job {
    Export,
    Import(File),
    /// Redoes the last import without matching people by name.
    ImportWithoutNameMatches,
    Erase,
}

/// What a job needs while it runs.
#[derive(Clone, Copy)]
struct Worker {
    saves: Saves,
    per_cent: RwSignal<usize>,
    /// The files of the last export, kept for the share button.
    ready: StoredValue<Vec<File>, LocalStorage>,
    /// The last import and its undo receipt, kept while the user can reject its matches by name.
    guessed: StoredValue<Option<(Backup, Receipt)>, LocalStorage>,
}

#[derive(Clone, PartialEq)]
pub enum BackupStatus {
    Exporting { per_cent: usize },
    Exported(Exported),
    ExportFailed,
    Importing { per_cent: usize },
    Imported { report: Box<ImportReport>, photos_refused: usize },
    ImportFailed(BackupError),
    Erasing,
    Erased,
    ErasedButPhotos,
}

impl BackupStatus {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Exporting { .. } | Self::Importing { .. } | Self::Erasing)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Exported {
    pub delivery: Delivery,
    pub files: usize,
    pub photos: usize,
    pub photos_missing: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// The download was started. A page cannot tell whether the file was saved.
    Downloaded,
    /// An installed iOS app cannot download, and sharing needs a fresh tap.
    ReadyToShare,
    Shared,
    ShareFailed,
}

pub fn use_backups() -> Backups {
    use_feature_context(Backups::new)
}

impl Backups {
    fn new() -> Self {
        let router = use_router();
        let ready = StoredValue::new_local(Vec::new());
        let guessed = StoredValue::new_local(None);
        let worker = Worker { saves: use_saves(), per_cent: RwSignal::new(0), ready, guessed };
        let job = Action::new_local(move |job: &Job| worker.run(job.clone()));
        let forget = move || {
            job.clear();
            ready.set_value(Vec::new());
            guessed.set_value(None);
        };
        on_erasure(Callback::new(move |()| forget()));
        // A job's result is kept until the user leaves the settings screen.
        Effect::new(move |was_in_settings: Option<bool>| {
            let is_in_settings = router.current() == Route::Settings;
            if was_in_settings == Some(true) && !job.pending().get_untracked() {
                forget();
            }
            is_in_settings
        });
        Self { job, worker }
    }

    pub fn status(self) -> Option<BackupStatus> {
        let per_cent = self.worker.per_cent.get();
        match self.job.input().get() {
            Some(Job::Export) => Some(BackupStatus::Exporting { per_cent }),
            Some(Job::Import(_) | Job::ImportWithoutNameMatches) => {
                Some(BackupStatus::Importing { per_cent })
            }
            Some(Job::Erase) => Some(BackupStatus::Erasing),
            None => self.job.value().get(),
        }
    }

    fn is_running(self) -> bool {
        self.job.input().read().is_some()
    }

    /// Starts a job unless another is running, so that an erasure never interrupts an import.
    fn begin(self, job: Job) {
        if !self.is_running() {
            self.worker.per_cent.set(0);
            self.job.dispatch_local(job);
        }
    }

    pub fn export(self) {
        self.begin(Job::Export);
    }

    pub fn import(self, file: File) {
        self.begin(Job::Import(file));
    }

    pub fn refuse_name_matches(self) {
        self.begin(Job::ImportWithoutNameMatches);
    }

    pub fn erase(self) {
        self.begin(Job::Erase);
    }

    pub fn exported_files(self) -> Vec<File> {
        self.worker.ready.get_value()
    }

    pub fn share_export(self) {
        let sharing = share::files(&self.worker.ready.read_value());
        spawn_local(async move {
            let delivery = match share::outcome(sharing).await {
                Shared::Done => Delivery::Shared,
                Shared::Cancelled => Delivery::ReadyToShare,
                Shared::Refused | Shared::Unavailable => Delivery::ShareFailed,
            };
            if delivery == Delivery::Shared {
                self.worker.note_backup();
            }
            if let Some(BackupStatus::Exported(exported)) = &mut *self.job.value().write() {
                exported.delivery = delivery;
            }
        });
    }
}

impl Worker {
    async fn run(self, job: Job) -> BackupStatus {
        let guessed = self.guessed.write_value().take();
        match job {
            Job::Export => {
                self.write_files().await.map_or(BackupStatus::ExportFailed, BackupStatus::Exported)
            }
            Job::Import(picked) => match file::read(&picked).await {
                Ok(backup) => self.merge(backup, None).await,
                Err(error) => BackupStatus::ImportFailed(error),
            },
            Job::ImportWithoutNameMatches => match guessed {
                Some((backup, first_try)) => self.merge(backup, Some(first_try)).await,
                None => BackupStatus::ImportFailed(BackupError::Unreadable),
            },
            Job::Erase => {
                self.saves.erase();
                session::clear();
                photos::clear()
                    .await
                    .map_or(BackupStatus::ErasedButPhotos, |()| BackupStatus::Erased)
            }
        }
    }

    async fn write_files(self) -> Option<Exported> {
        let contents = self.saves.read(|store| Contents::read(store, &all_kinds()));
        let export = file::write(&contents, |per_cent| self.per_cent.set(per_cent)).await;
        let Export { files, photos, photos_missing } = export.ok()?;
        self.ready.set_value(files.clone());
        let delivery = if share::must_share_files() && share::takes_files(&files) {
            Delivery::ReadyToShare
        } else {
            files.iter().try_for_each(files::download).ok()?;
            self.note_backup();
            Delivery::Downloaded
        };
        Some(Exported { delivery, files: files.len(), photos, photos_missing })
    }

    /// Records the date of the backup. The backup is made even if storage is too full for this.
    fn note_backup(self) {
        _ = self.saves.try_change(|store| store.set(LAST_BACKUP, Some(clock::now().day)));
    }

    /// Imports a backup. Given a `first_try`, undoes that import and matches nobody by name.
    async fn merge(self, backup: Backup, first_try: Option<Receipt>) -> BackupStatus {
        let Backup { records, photos } = &backup;
        let show =
            |done: usize| self.per_cent.set(done * 100 / (photos.len() + records.0.len()).max(1));
        // Photos are stored first, so that a card never looks for a photo that is not stored yet.
        let StoredPhotos { added, mut refused } = store_missing(photos, &show).await;
        show(photos.len());
        page::yield_to_browser().await;

        let merged = self.saves.try_change(|store| {
            if let Some(receipt) = &first_try {
                store.undo(receipt);
            }
            merge_records(store, records, first_try.is_none(), clock::now())
        });
        let (mut report, receipt) = match merged {
            Ok(merged) => merged,
            Err(refusal) => {
                player::sweep_photos(self.saves);
                return BackupStatus::ImportFailed(refusal.into());
            }
        };

        // The photo of a skipped player is unused. Used photos are stored again, since another tab
        // may have deleted them as unused before their records were saved.
        let ids = photos.iter().map(|(id, _)| *id).collect();
        let unused: HashSet<Id> =
            self.saves.read(|store| unused_ids(store, ids)).into_iter().collect();
        if refused.is_empty() && !added.is_empty() {
            let used: Vec<_> =
                photos.iter().filter(|(id, _)| !unused.contains(id)).cloned().collect();
            refused = store_missing(&used, &|_| ()).await.refused;
        }
        player::sweep_photos(self.saves);
        let photos_refused = refused.iter().filter(|id| !unused.contains(id)).count();
        if photos_refused > 0 {
            self.saves.report_unsaved_photo();
        }
        let photos =
            added.iter().filter(|id| !unused.contains(id) && !refused.contains(id)).count();
        report.players.photos = photos;
        if !report.people.guessed.is_empty() {
            self.guessed.set_value(Some((backup, receipt)));
        }
        BackupStatus::Imported { report: Box::new(report), photos_refused }
    }
}

struct StoredPhotos {
    added: Vec<Id>,
    refused: Vec<Id>,
}

/// Stores the photos that are not in the database yet.
async fn store_missing(photos: &[(Id, JsString)], on_progress: &dyn Fn(usize)) -> StoredPhotos {
    let mut added = Vec::new();
    let mut refused = Vec::new();
    if photos.is_empty() {
        return StoredPhotos { added, refused };
    }
    let here: Option<HashSet<Id>> = photos::ids().await.ok().map(HashSet::from_iter);
    let mut is_working = here.is_some();
    let here = here.unwrap_or_default();
    for (index, batch) in photos.chunks(BATCH).enumerate() {
        on_progress(index * BATCH);
        let batch: Vec<_> = batch.iter().filter(|(id, _)| !here.contains(id)).cloned().collect();
        // After one failure the database is skipped, since each attempt could take seconds.
        is_working = is_working && photos::put(&batch).await.is_ok();
        let ids = batch.iter().map(|(id, _)| *id);
        if is_working {
            added.extend(ids);
        } else {
            refused.extend(ids);
            photos::keep_in_memory(&batch);
        }
    }
    StoredPhotos { added, refused }
}

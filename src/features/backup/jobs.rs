//! Export, import and erase. They belong to the app and not to their screen, which an import can
//! rebuild by changing the language. A status tells only what has really been stored or erased.

use std::collections::HashSet;

use js_sys::JsString;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::file::{Backup, Export};
use super::format::BackupError;
use super::{all_kinds, file};
use crate::browser::share::Shared;
use crate::browser::{clock, files, page, photos, session, share};
use crate::context::{Saves, use_feature_context, use_router, use_saves};
use crate::features::{guess, player};
use crate::route::Route;
use crate::storage::{Contents, Id, Import, ImportReport, Receipt, unused_ids};

/// An import shows its progress after this many photos.
const BATCH: usize = 100;

/// The feature's context.
#[derive(Clone, Copy)]
pub struct Backups {
    job: Action<Job, BackupStatus>,
    worker: Worker,
}

#[derive(Clone)]
enum Job {
    Export,
    Import(File),
    /// The last import over again, with its guesses refused.
    ImportApart,
    Erase,
}

/// What a job needs while it runs.
#[derive(Clone, Copy)]
struct Worker {
    saves: Saves,
    per_cent: RwSignal<usize>,
    /// The export that waits for a tap to be shared.
    ready: StoredValue<Vec<File>, LocalStorage>,
    /// The last import, for as long as its guesses can be refused.
    guessed: StoredValue<Option<(Backup, Receipt)>, LocalStorage>,
}

#[derive(Clone, PartialEq)]
pub enum BackupStatus {
    Exporting { per_cent: usize },
    Exported(Exported),
    ExportFailed,
    Importing { per_cent: usize },
    Imported { report: ImportReport, photos_refused: usize },
    ImportFailed(BackupError),
    Erasing,
    Erased,
    ErasedButPhotos,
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
        let (router, ready) = (use_router(), StoredValue::new_local(Vec::new()));
        let guessed = StoredValue::new_local(None);
        let worker = Worker { saves: use_saves(), per_cent: RwSignal::new(0), ready, guessed };
        let job = Action::new_local(move |job: &Job| worker.run(job.clone()));
        // A result waits for the player to see it, and goes when they leave its screen.
        Effect::new(move |was_in_settings: Option<bool>| {
            let is_in_settings = router.visit().route == Route::Settings;
            if was_in_settings == Some(true) && !job.pending().get_untracked() {
                job.clear();
                ready.set_value(Vec::new());
                guessed.set_value(None);
            }
            is_in_settings
        });
        Self { job, worker }
    }

    pub fn status(self) -> Option<BackupStatus> {
        let per_cent = self.worker.per_cent.get();
        match self.job.input().get() {
            Some(Job::Export) => Some(BackupStatus::Exporting { per_cent }),
            Some(Job::Import(_) | Job::ImportApart) => Some(BackupStatus::Importing { per_cent }),
            Some(Job::Erase) => Some(BackupStatus::Erasing),
            None => self.job.value().get(),
        }
    }

    pub fn is_running(self) -> bool {
        self.job.input().read().is_some()
    }

    /// One job runs at a time, so that an erasure never lands in the middle of an import.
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

    pub fn refuse_guesses(self) {
        self.begin(Job::ImportApart);
    }

    pub fn erase(self) {
        self.begin(Job::Erase);
    }

    pub fn share_export(self) {
        let sharing = share::files(&self.worker.ready.read_value());
        spawn_local(async move {
            let delivery = match share::outcome(sharing).await {
                Shared::Done => Delivery::Shared,
                Shared::Cancelled => Delivery::ReadyToShare,
                Shared::Refused | Shared::Unavailable => Delivery::ShareFailed,
            };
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
            Job::ImportApart => match guessed {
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
        let delivery = if share::must_share_files() && share::takes_files(&files) {
            self.ready.set_value(files.clone());
            Delivery::ReadyToShare
        } else {
            files.iter().try_for_each(files::download).ok()?;
            Delivery::Downloaded
        };
        Some(Exported { delivery, files: files.len(), photos, photos_missing })
    }

    /// With the receipt of a `first_try`, that one is undone and this one makes no guess.
    async fn merge(self, backup: Backup, first_try: Option<Receipt>) -> BackupStatus {
        let Backup { records, photos } = &backup;
        let show =
            |done: usize| self.per_cent.set(done * 100 / (photos.len() + records.len()).max(1));
        // Photos first: a card then never looks for one that is still on its way.
        let StoredPhotos { added, mut refused } = store_missing(photos, &show).await;
        show(photos.len());
        page::breathe().await;

        let merged = self.saves.try_change(|store| {
            let mut import = Import::new(records, clock::now());
            if let Some(receipt) = &first_try {
                store.take_back(receipt);
                import.may_guess = false;
            }
            import.run(store, &all_kinds())
        });
        let (mut report, receipt) = match merged {
            Ok(merged) => merged,
            Err(refusal) => {
                player::face::sweep_photos(self.saves);
                return BackupStatus::ImportFailed(refusal.into());
            }
        };

        // A skipped player may have come with a photo. And until its record was in, a photo could
        // be swept by another tab.
        let ids = photos.iter().map(|(id, _)| *id).collect();
        let unused: HashSet<Id> =
            self.saves.read(|store| unused_ids(store, ids)).into_iter().collect();
        if refused.is_empty() && !added.is_empty() {
            let used: Vec<_> =
                photos.iter().filter(|(id, _)| !unused.contains(id)).cloned().collect();
            refused = store_missing(&used, &|_| ()).await.refused;
        }
        player::face::sweep_photos(self.saves);
        let photos_refused = refused.iter().filter(|id| !unused.contains(id)).count();
        if photos_refused > 0 {
            self.saves.report_unsaved_photo();
        }
        let photos =
            added.iter().filter(|id| !unused.contains(id) && !refused.contains(id)).count();
        report.add(player::face::PHOTOS_ADDED, photos);
        if guess::face::has_guessed(&report) {
            self.guessed.set_value(Some((backup, receipt)));
        }
        BackupStatus::Imported { report, photos_refused }
    }
}

struct StoredPhotos {
    added: Vec<Id>,
    refused: Vec<Id>,
}

/// Stores the photos that are not here yet.
async fn store_missing(photos: &[(Id, JsString)], on_progress: &dyn Fn(usize)) -> StoredPhotos {
    let (mut added, mut refused) = (Vec::new(), Vec::new());
    if photos.is_empty() {
        return StoredPhotos { added, refused };
    }
    let here: Option<HashSet<Id>> = photos::ids().await.ok().map(HashSet::from_iter);
    let mut is_working = here.is_some();
    let here = here.unwrap_or_default();
    for (index, batch) in photos.chunks(BATCH).enumerate() {
        on_progress(index * BATCH);
        let batch: Vec<_> = batch.iter().filter(|(id, _)| !here.contains(id)).cloned().collect();
        // After one failure the database is left alone: each try could take seconds.
        is_working = is_working && photos::put(&batch).await.is_ok();
        if is_working { &mut added } else { &mut refused }.extend(batch.iter().map(|(id, _)| *id));
        if !is_working {
            photos::keep_in_memory(&batch);
        }
    }
    StoredPhotos { added, refused }
}

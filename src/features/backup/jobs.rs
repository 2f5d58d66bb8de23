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
use crate::browser::{clock, files, page, photos, share};
use crate::context::{Saves, use_feature_context, use_router, use_saves};
use crate::features::player;
use crate::route::Route;
use crate::storage::{Contents, Id, Import, ImportReport, unused_ids};

/// An import shows its progress after this many photos or records.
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
    Erase,
}

/// What a job needs while it runs.
#[derive(Clone, Copy)]
struct Worker {
    saves: Saves,
    per_cent: RwSignal<usize>,
    /// The export that waits for a tap to be shared.
    ready: StoredValue<Vec<File>, LocalStorage>,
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
        let worker = Worker { saves: use_saves(), per_cent: RwSignal::new(0), ready };
        let job = Action::new_local(move |job: &Job| worker.run(job.clone()));
        // A result waits for the player to see it, and goes when they leave its screen.
        Effect::new(move |was_in_settings: Option<bool>| {
            let is_in_settings = router.visit().route == Route::Settings;
            if was_in_settings == Some(true) && !job.pending().get_untracked() {
                job.clear();
                ready.set_value(Vec::new());
            }
            is_in_settings
        });
        Self { job, worker }
    }

    pub fn status(self) -> Option<BackupStatus> {
        let per_cent = self.worker.per_cent.get();
        match self.job.input().get() {
            Some(Job::Export) => Some(BackupStatus::Exporting { per_cent }),
            Some(Job::Import(_)) => Some(BackupStatus::Importing { per_cent }),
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
        match job {
            Job::Export => {
                self.write_files().await.map_or(BackupStatus::ExportFailed, BackupStatus::Exported)
            }
            Job::Import(picked) => match file::read(&picked).await {
                Ok(backup) => self.merge(backup).await,
                Err(error) => BackupStatus::ImportFailed(error),
            },
            Job::Erase => {
                self.saves.erase();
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

    async fn merge(self, Backup { records, photos }: Backup) -> BackupStatus {
        let total = (photos.len() + records.len()).max(1);
        let show = |done: usize| self.per_cent.set(done * 100 / total);
        // Photos first: a card then never looks for one that is still on its way.
        let StoredPhotos { added, mut refused } = store_missing(&photos, &show).await;

        let mut import =
            self.saves.read(|store| Import::new(store, &all_kinds(), &records, clock::now()));
        while import.records_left() > 0 {
            show(total - import.records_left());
            page::breathe().await;
            self.saves.change(|store| import.advance(store, BATCH));
        }

        // A skipped player may have come with a photo. And until its record was in, a photo could
        // be swept by another tab.
        let ids = photos.iter().map(|(id, _)| *id).collect();
        let unused: HashSet<Id> =
            self.saves.read(|store| unused_ids(store, ids)).into_iter().collect();
        if refused.is_empty() && !added.is_empty() {
            let used: Vec<_> = photos.into_iter().filter(|(id, _)| !unused.contains(id)).collect();
            refused = store_missing(&used, &|_| ()).await.refused;
        }
        player::face::sweep_photos(self.saves);
        let photos_refused = refused.iter().filter(|id| !unused.contains(id)).count();
        if photos_refused > 0 {
            self.saves.report_unsaved_photo();
        }
        let photos =
            added.iter().filter(|id| !unused.contains(id) && !refused.contains(id)).count();
        import.report.add(player::face::PHOTOS_ADDED, photos);
        BackupStatus::Imported { report: import.report, photos_refused }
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

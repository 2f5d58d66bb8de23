//! Export, import and erase. They belong to the app and not to their screen, which an import can
//! rebuild by changing the language. A status tells only what has really been stored or erased.

use std::collections::HashSet;

use js_sys::JsString;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::{Router, Saves};
use crate::browser::backup_file::{self, Backup};
use crate::browser::share::{self, Shared};
use crate::browser::{clock, files, page, photos};
use crate::route::Route;
use crate::save::backup::BackupError;
use crate::save::{Id, Import, ImportReport, Store};

/// An import shows its progress after this many photos or records.
const BATCH: usize = 100;

#[derive(Clone, Copy)]
pub struct Backups {
    saves: Saves,
    status: RwSignal<Option<BackupStatus>>,
    /// The export that waits for a tap to be shared.
    ready: StoredValue<Vec<File>, LocalStorage>,
}

#[derive(Clone, PartialEq)]
pub enum BackupStatus {
    Exporting { per_cent: usize },
    Exported(Exported),
    ExportFailed,
    Importing { per_cent: usize },
    Imported(ImportReport),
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
    expect_context()
}

impl Backups {
    pub(super) fn new(saves: Saves, router: Router) -> Self {
        let backups =
            Self { saves, status: RwSignal::new(None), ready: StoredValue::new_local(Vec::new()) };
        // A result waits for the player to see it, and goes when they leave its screen.
        Effect::new(move |was_in_settings: Option<bool>| {
            let is_in_settings = router.visit().route == Route::Settings;
            if was_in_settings == Some(true) && !untrack(|| backups.is_running()) {
                backups.status.set(None);
                backups.ready.set_value(Vec::new());
            }
            is_in_settings
        });
        backups
    }

    pub fn status(self) -> Option<BackupStatus> {
        self.status.get()
    }

    pub fn is_running(self) -> bool {
        use BackupStatus::{Erasing, Exporting, Importing};
        matches!(*self.status.read(), Some(Exporting { .. } | Importing { .. } | Erasing))
    }

    /// One job runs at a time, so that an erasure never lands in the middle of an import.
    fn run(self, first: BackupStatus, job: impl Future<Output = BackupStatus> + 'static) {
        if !self.is_running() {
            self.status.set(Some(first));
            spawn_local(async move { self.status.set(Some(job.await)) });
        }
    }

    pub fn export(self) {
        self.run(BackupStatus::Exporting { per_cent: 0 }, async move {
            self.write_files().await.map_or(BackupStatus::ExportFailed, BackupStatus::Exported)
        });
    }

    async fn write_files(self) -> Option<Exported> {
        let on_progress = |per_cent| self.status.set(Some(BackupStatus::Exporting { per_cent }));
        let export =
            backup_file::write(&self.saves.read(Store::contents), on_progress).await.ok()?;
        let backup_file::Export { files, photos, photos_missing } = export;
        let delivery = if share::must_share_files() && share::takes_files(&files) {
            self.ready.set_value(files.clone());
            Delivery::ReadyToShare
        } else {
            files.iter().try_for_each(files::download).ok()?;
            Delivery::Downloaded
        };
        Some(Exported { delivery, files: files.len(), photos, photos_missing })
    }

    pub fn share_export(self) {
        let sharing = share::files(&self.ready.read_value());
        spawn_local(async move {
            let delivery = match share::outcome(sharing).await {
                Shared::Done => Delivery::Shared,
                Shared::Cancelled => Delivery::ReadyToShare,
                Shared::Refused | Shared::Unavailable => Delivery::ShareFailed,
            };
            if let Some(BackupStatus::Exported(exported)) = &mut *self.status.write() {
                exported.delivery = delivery;
            }
        });
    }

    pub fn import(self, file: File) {
        self.run(BackupStatus::Importing { per_cent: 0 }, async move {
            match backup_file::read(&file).await {
                Ok(backup) => BackupStatus::Imported(self.merge(backup).await),
                Err(error) => BackupStatus::ImportFailed(error),
            }
        });
    }

    async fn merge(self, Backup { records, photos }: Backup) -> ImportReport {
        let total = (photos.len() + records.len()).max(1);
        let show = |done: usize| {
            self.status.set(Some(BackupStatus::Importing { per_cent: done * 100 / total }));
        };
        // Photos first: a card then never looks for one that is still on its way.
        let StoredPhotos { added, mut refused } = store_missing(&photos, &show).await;

        let mut import = self.saves.read(|store| Import::new(store, &records, clock::now()));
        while import.records_left() > 0 {
            show(total - import.records_left());
            page::breathe().await;
            self.saves.change(|store| import.advance(store, BATCH));
        }

        // A skipped player may have come with a photo. And until its record was in, a photo could
        // be swept by another tab.
        let ids = photos.iter().map(|(id, _)| *id).collect();
        let unused: HashSet<Id> =
            self.saves.read(|store| store.unused_photos(ids)).into_iter().collect();
        if refused.is_empty() && !added.is_empty() {
            let used: Vec<_> = photos.into_iter().filter(|(id, _)| !unused.contains(id)).collect();
            refused = store_missing(&used, &|_| ()).await.refused;
        }
        self.saves.sweep_photos();
        let photos_refused = refused.iter().filter(|id| !unused.contains(id)).count();
        if photos_refused > 0 {
            self.saves.report_unsaved_photo();
        }
        let photos =
            added.iter().filter(|id| !unused.contains(id) && !refused.contains(id)).count();
        ImportReport { photos, photos_refused, ..import.report() }
    }

    pub fn erase(self) {
        self.run(BackupStatus::Erasing, async move {
            self.saves.erase();
            photos::clear().await.map_or(BackupStatus::ErasedButPhotos, |()| BackupStatus::Erased)
        });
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

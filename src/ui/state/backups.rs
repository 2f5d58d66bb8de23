//! Export, import and erase. They belong to the app and not to their screen, which an import can
//! rebuild by changing the language.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::{Router, Saves};
use crate::browser::backup_file::{self, Backup};
use crate::browser::{clock, files, photos};
use crate::save::backup::BackupError;
use crate::save::{Report, Store};

#[derive(Clone, Copy)]
pub struct Backups {
    saves: Saves,
    status: RwSignal<Option<BackupStatus>>,
}

#[derive(Clone, PartialEq)]
pub enum BackupStatus {
    Exported,
    ExportFailed,
    Importing,
    Imported(Report),
    ImportFailed(BackupError),
    Erased,
}

pub fn use_backups() -> Backups {
    expect_context()
}

impl Backups {
    pub(super) fn new(saves: Saves, router: Router) -> Self {
        let status = RwSignal::new(None);
        Effect::watch(move || router.visit(), move |_, _, _| status.set(None), false);
        Self { saves, status }
    }

    pub fn status(self) -> Option<BackupStatus> {
        self.status.get()
    }

    pub fn export(self) {
        let contents = self.saves.change(Store::contents);
        spawn_local(async move {
            let done = backup_file::write(&contents).await.and_then(|file| files::download(&file));
            self.status
                .set(Some(done.map_or(BackupStatus::ExportFailed, |()| BackupStatus::Exported)));
        });
    }

    pub fn import(self, file: File) {
        self.status.set(Some(BackupStatus::Importing));
        spawn_local(async move {
            let status = match backup_file::read(&file).await {
                Ok(backup) => BackupStatus::Imported(self.merge(backup).await),
                Err(error) => BackupStatus::ImportFailed(error),
            };
            self.status.set(Some(status));
        });
    }

    async fn merge(self, Backup { records, mut photos }: Backup) -> Report {
        let here = photos::ids().await.unwrap_or_default();
        photos.retain(|(id, _)| !here.contains(id));
        // Photos first: a card then never looks for one that is still on its way.
        if photos::put(&photos).await.is_err() {
            self.saves.report_failure();
        }
        let mut report = self.saves.change(|store| store.import(&records, clock::now()));
        // A skipped version of a player may have come with a photo of its own.
        let added = photos.iter().map(|(id, _)| *id).collect();
        report.photos = photos.len() - self.saves.change(|store| store.unused_photos(added)).len();
        self.saves.sweep_photos();
        report
    }

    pub fn erase(self) {
        self.saves.change(Store::erase);
        self.saves.sweep_photos();
        self.status.set(Some(BackupStatus::Erased));
    }
}

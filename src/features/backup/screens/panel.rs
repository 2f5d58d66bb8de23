//! The buttons that export, import and erase.

use leptos::prelude::*;

use super::protection::ProtectionStatus;
use crate::browser::{files, share};
use crate::context::{use_dialog, use_saves};
use crate::features::backup::jobs::{BackupStatus, Delivery, Exported, use_backups};
use crate::features::backup::text::{BackupText, use_text};
use crate::features::people;
use crate::route::Route;
use crate::widgets::{Button, CopyButton, Feedback, FileButton, Glyph, Link, Message};

/// The largest backup that can be copied as text. A clipboard or a note may not hold more.
const MAX_COPIED_BYTES: f64 = 1e6;

#[component]
pub fn BackupPanel() -> impl IntoView {
    let backups = use_backups();
    let dialog = use_dialog();
    let t = use_text();
    // The only reader of signals that outlive this screen, since they never forget a reader.
    let status = Memo::new(move |_| backups.status());
    let message = Memo::new(move |_| status.get().map(|status| message(status, t)));
    let is_running =
        Memo::new(move |_| status.read().as_ref().is_some_and(BackupStatus::is_running));
    let can_share = move || match status.get() {
        Some(BackupStatus::Exported(export)) => export.delivery != Delivery::Downloaded,
        _ => false,
    };
    let is_downloaded = move || match status.get() {
        Some(BackupStatus::Exported(export)) => export.delivery == Delivery::Downloaded,
        _ => false,
    };
    let guess = move || match status.get()? {
        BackupStatus::Imported { report, .. } => people::guess_in_words(&report.people),
        _ => None,
    };
    let saves = use_saves();
    let lone_player = move || match status.get()? {
        BackupStatus::Imported { report, .. }
            if report.guess.games + report.guess.results > 0 && guess().is_none() =>
        {
            people::lone_player_in_words(saves)
        }
        _ => None,
    };
    view! {
        <section class="panel stack">
            <h2>{t.common.backup}</h2>
            <p class="muted">{t.backup_intro}</p>
            <ProtectionStatus />
            <Button
                label=t.export
                glyph=Glyph::DOWNLOAD
                attr:data-testid="export"
                on:click=move |_| backups.export()
            />
            <Show when=can_share>
                <Button
                    label=t.send_backup
                    glyph=Glyph::SHARE
                    class="button primary"
                    on:click=move |_| backups.share_export()
                />
            </Show>
            // The field has no `accept` filter, since a messaging app may have renamed the file.
            <FileButton
                name="import"
                label=t.import
                glyph=Glyph::UPLOAD
                disabled=is_running
                on_pick=Callback::new(move |file| backups.import(file))
            />
            <Feedback message />
            <Show when=is_downloaded><NoFileCame /></Show>
            <Show when=move || guess().is_some()>
                <div class="notice">
                    <p prop:textContent=move || guess().unwrap_or_default()></p>
                    <Button label=t.someone_else on:click=move |_| backups.refuse_name_matches() />
                </div>
            </Show>
            <Show when=move || lone_player().is_some()>
                <div class="notice">
                    <p prop:textContent=move || lone_player().unwrap_or_default()></p>
                    <Link to=Route::People label=t.someone_else />
                </div>
            </Show>
        </section>
        <Button
            label=t.erase
            glyph=Glyph::DELETE
            class="button danger"
            attr:disabled=move || is_running.get()
            on:click=move |_| dialog.confirm(t.erase_question, t.erase, move || backups.erase())
        />
    }
}

/// Offers other ways to save the backup, since an in-app browser may silently drop a download.
#[component]
fn NoFileCame() -> impl IntoView {
    let backups = use_backups();
    let t = use_text();
    let is_open = RwSignal::new(false);
    let can_share = share::takes_files(&backups.exported_files());
    let text = LocalResource::new(move || async move {
        let [file] = &backups.exported_files()[..] else { return None };
        if !is_open.get() || file.size() > MAX_COPIED_BYTES {
            return None;
        }
        files::text(file).await.ok().map(String::from)
    });
    let copy = move || {
        let text = text.get().flatten()?;
        Some(view! { <small>{t.paste_into_a_file}</small> <CopyButton label=t.copy_backup text /> })
    };
    view! {
        <details class="no-file" on:toggle=move |_| is_open.set(true)>
            <summary>{t.no_file_came}</summary>
            <div class="stack">
                <p>{t.built_in_browser}</p>
                <Show when=move || can_share>
                    <Button label=t.send_backup glyph=Glyph::SHARE on:click=move |_| backups.share_export() />
                </Show>
                {copy}
            </div>
        </details>
    }
}

fn message(status: BackupStatus, t: &BackupText) -> Message {
    match status {
        BackupStatus::Exporting { per_cent } => Message::Status((t.exporting)(per_cent)),
        BackupStatus::Exported(exported) => export_message(exported, t),
        BackupStatus::ExportFailed => Message::Error(t.common.export_failed.to_owned()),
        BackupStatus::Importing { per_cent } => Message::Status((t.importing)(per_cent)),
        BackupStatus::Imported { report, photos_refused } => {
            let text = t.import_report(&report, photos_refused);
            if photos_refused == 0 { Message::Status(text) } else { Message::Error(text) }
        }
        BackupStatus::ImportFailed(error) => Message::Error(t.import_error(&error)),
        BackupStatus::Erasing => Message::Status(t.erasing.to_owned()),
        BackupStatus::Erased => Message::Status(t.erased.to_owned()),
        BackupStatus::ErasedButPhotos => Message::Error(t.erased_but_photos.to_owned()),
    }
}

fn export_message(
    Exported { delivery, files, photos, photos_missing }: Exported,
    t: &BackupText,
) -> Message {
    let mut sentences = match delivery {
        Delivery::Downloaded if photos_missing > 0 => Vec::new(),
        Delivery::Downloaded => vec![t.exported.to_owned()],
        Delivery::ReadyToShare => vec![t.backup_ready.to_owned()],
        Delivery::Shared => vec![t.backup_sent.to_owned()],
        Delivery::ShareFailed => vec![t.send_failed.to_owned()],
    };
    if photos_missing > 0 {
        sentences.push((t.photos_left_out)(photos_missing, photos));
    }
    if files > 1 {
        sentences.push((t.exported_in_parts)(files));
    }
    if photos_missing > 0 || delivery == Delivery::ShareFailed {
        Message::Error(sentences.join(" "))
    } else {
        Message::Status(sentences.join(" "))
    }
}

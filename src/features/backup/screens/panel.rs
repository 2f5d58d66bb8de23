//! The buttons that export, import and erase.

use leptos::prelude::*;

use crate::context::{use_dialog, use_saves};
use crate::features::backup::jobs::{BackupStatus, Delivery, Exported, use_backups};
use crate::features::backup::text::{BackupText, use_text};
use crate::features::guess;
use crate::route::Route;
use crate::widgets::{Button, Feedback, FileButton, Glyph, Link, Message};

#[component]
pub fn BackupPanel() -> impl IntoView {
    let (backups, dialog, t) = (use_backups(), use_dialog(), use_text());
    let message = Memo::new(move |_| backups.status().map(|status| message(status, t)));
    let is_running = Memo::new(move |_| backups.is_running());
    let can_share = move || match backups.status() {
        Some(BackupStatus::Exported(export)) => export.delivery != Delivery::Downloaded,
        _ => false,
    };
    let guess = move || match backups.status()? {
        BackupStatus::Imported { report, .. } => guess::face::guess_in_words(&report),
        _ => None,
    };
    let saves = use_saves();
    let lone_player = move || match backups.status()? {
        BackupStatus::Imported { report, .. }
            if guess::face::has_added_games(&report) && guess().is_none() =>
        {
            guess::face::lone_player_in_words(saves)
        }
        _ => None,
    };
    view! {
        <section class="panel stack">
            <h2>{t.common.backup}</h2>
            <p class="muted">{t.backup_intro}</p>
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
            // No `accept`: a messenger may have renamed the file.
            <FileButton
                name="import"
                label=t.import
                glyph=Glyph::UPLOAD
                disabled=is_running
                on_pick=Callback::new(move |file| backups.import(file))
            />
            <Feedback message />
            <Show when=move || guess().is_some()>
                <div class="notice">
                    <p prop:textContent=move || guess().unwrap_or_default()></p>
                    <Button label=t.someone_else on:click=move |_| backups.refuse_guesses() />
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
    sentences.extend((photos_missing > 0).then(|| (t.photos_left_out)(photos_missing, photos)));
    sentences.extend((files > 1).then(|| (t.exported_in_parts)(files)));
    if photos_missing > 0 || delivery == Delivery::ShareFailed {
        Message::Error(sentences.join(" "))
    } else {
        Message::Status(sentences.join(" "))
    }
}

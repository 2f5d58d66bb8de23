//! The buttons that export, import and erase.

use leptos::prelude::*;

use crate::save::backup::MAX_FILE_MB;
use crate::text::Text;
use crate::ui::state::{BackupStatus, screen_memo, use_backups, use_dialog, use_text};
use crate::ui::widgets::{Button, Feedback, FileButton, Glyph, Message};

#[component]
pub fn BackupPanel() -> impl IntoView {
    let (backups, dialog, t) = (use_backups(), use_dialog(), use_text());
    let message = screen_memo(move || backups.status().map(|status| message(status, t)));
    view! {
        <section class="panel stack">
            <h2>{t.backup}</h2>
            <p class="muted">{(t.backup_intro)(MAX_FILE_MB)}</p>
            <Button
                label=t.export
                glyph=Glyph::DOWNLOAD
                attr:data-testid="export"
                on:click=move |_| backups.export()
            />
            // No `accept`: a messenger may have renamed the file.
            <FileButton
                name="import"
                label=t.import
                glyph=Glyph::UPLOAD
                on_pick=Callback::new(move |file| backups.import(file))
            />
            <Feedback message />
        </section>
        <Button
            label=t.erase
            glyph=Glyph::DELETE
            class="button danger"
            on:click=move |_| dialog.confirm(t.erase_question, t.erase, move || backups.erase())
        />
    }
}

fn message(status: BackupStatus, t: &Text) -> Message {
    match status {
        BackupStatus::Exported => Message::Status(t.exported.to_owned()),
        BackupStatus::ExportFailed => Message::Error(t.export_failed.to_owned()),
        BackupStatus::Importing => Message::Status(t.importing.to_owned()),
        BackupStatus::Imported(report) => Message::Status(t.import_report(report)),
        BackupStatus::ImportFailed(error) => Message::Error(t.import_error(&error)),
        BackupStatus::Erased => Message::Status(t.erased.to_owned()),
    }
}

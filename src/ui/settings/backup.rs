//! Export, import and erase.

use web_sys::File;

use crate::browser::backup_file::{self, Backup};
use crate::browser::{clock, files, photos, task};
use crate::save::backup::MAX_FILE_MB;
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Feedback, FileButton, Glyph};

#[component]
pub fn BackupPanel() -> View {
    let app = use_app();
    let t = app.text();
    // It belongs to the app: an import or an erasure may change the language, and so the screen.
    let feedback = app.backup_feedback;
    let on_import = move |file| {
        feedback.give(Ok(t.importing.to_owned()));
        task::spawn(async move { feedback.give(import(app, file).await) });
    };
    let erase = move || {
        app.save().erase();
        app.sweep_photos();
        feedback.give(Ok(app.text().erased.to_owned()));
    };
    view! {
        <section class="panel stack">
            <h2>{t.backup}</h2>
            <p class="muted">{t.fill(t.backup_intro, &[&MAX_FILE_MB])}</p>
            <Button
                label=t.export
                glyph=Glyph::DOWNLOAD
                test_id="export"
                on_press=move || export(app, feedback)
            />
            // No `accept`: a messenger may have renamed the file.
            <FileButton
                name="import"
                label=t.import
                glyph=Glyph::UPLOAD
                on_pick=Box::new(on_import)
            />
            {feedback}
        </section>
        <Button
            label=t.erase
            glyph=Glyph::DELETE
            class="button danger"
            on_press=move || app.ask(t.erase_question, t.erase, erase)
        />
    }
}

fn export(app: App, feedback: Feedback) {
    let t = app.text();
    task::spawn(async move {
        let done = backup_file::write(app.store()).await.and_then(|file| files::download(&file));
        feedback.give(done.map(|()| t.exported.to_owned()).map_err(|_| t.export_failed.to_owned()));
    });
}

async fn import(app: App, file: File) -> Result<String, String> {
    let read = backup_file::read(&file).await;
    let Backup { records, mut photos } = read.map_err(|error| app.text().import_error(&error))?;
    let here = photos::ids().await;
    photos.retain(|(id, _)| !here.contains(id));
    // Photos first: a card then never looks for one that is still on its way.
    if !photos::put(&photos).await {
        app.storage_failed.set(true);
    }
    let mut report = app.save().import(&records, clock::now());
    // A skipped version of a player may have come with a photo of its own.
    let unused = app.store().unused(photos.iter().map(|(id, _)| *id).collect());
    report.photos = photos.len() - unused.len();
    app.sweep_photos();
    Ok(app.text().import_report(report))
}

//! Shows whether the saves are safe, and how to protect them on an iPhone.

use leptos::prelude::*;

use crate::browser::{locale, page};
use crate::context::{use_router, use_saves};
use crate::features::backup::protection::{INSTALL_ADVISED, LAST_BACKUP, use_protection};
use crate::features::backup::text::use_text;
use crate::route::Route;
use crate::storage::Records;
use crate::widgets::{Glyph, IconButton, Link};

#[component]
pub fn ProtectionStatus() -> impl IntoView {
    let saves = use_saves();
    let protection = use_protection();
    let t = use_text();
    let is_protected = Memo::new(move |_| protection.is_protected());
    let needs_installing = move || page::is_ios() && is_protected.get() == Some(false);
    let state = move || match is_protected.get() {
        None => "",
        Some(true) => t.protected,
        Some(false) if needs_installing() => t.safari_may_erase,
        Some(false) => t.not_protected,
    };
    let last_backup = move || match saves.setting(LAST_BACKUP) {
        Some(day) => (t.last_backup)(&locale::day_name(day, t.common.language)),
        None => t.no_backup_yet.to_owned(),
    };
    view! {
        <p data-testid="protection">
            <b prop:textContent=state></b> " " <span prop:textContent=last_backup></span>
        </p>
        <ol class="steps" hidden=move || !needs_installing()>
            {t.install_steps.map(|step| view! { <li>{step}</li> })}
        </ol>
    }
}

/// Advises installing the app. The notice shows until it is closed, and never during a game.
#[component]
pub fn InstallAdvice() -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let protection = use_protection();
    let t = use_text();
    let is_due = move || {
        protection.needs_installing()
            && protection.has_something_to_lose()
            && !saves.setting(INSTALL_ADVISED)
            && matches!(router.current(), Route::Home | Route::Squad | Route::Club)
    };
    let close = move |_| saves.set(INSTALL_ADVISED, true);
    view! {
        <Show when=is_due>
            <div class="notice" data-testid="install-advice">
                <p>{t.install_advice}</p>
                <Link to=Route::Settings label=t.show_me_how on:click=close />
                <IconButton label=t.common.close glyph=Glyph::CLOSE on:click=close />
            </div>
        </Show>
    }
}

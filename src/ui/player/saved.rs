//! The sheet of a player in the squad.

use super::editor::start_new_player;
use super::sheet::PlayerSheet;
use crate::route::Route;
use crate::save::{Id, Look, SavedPlayer, link};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Screen};

#[component]
pub fn SavedSheet(id: Id, back: Route) -> View {
    let app = use_app();
    let t = app.text();
    let screen = move || {
        let Some(SavedPlayer { player, look, .. }) = app.store().player(id) else {
            app.restart_at(Route::Squad);
            return View::empty();
        };
        view! {
            <Screen title=t.sheet class="wide" back=back.clone()>
                <PlayerSheet player editable=Some(id) look />
                <div class="actions">
                    <NewPlayerButton />
                </div>
            </Screen>
        }
    };
    // A new look only repaints the card, so that its controls keep the focus.
    let figures = move || {
        app.store().player(id).map(|saved| link::player::code(&saved.player, Look::default()))
    };
    keyed(move || figures().unwrap_or_default(), screen)
}

#[component]
pub fn NewPlayerButton() -> View {
    let app = use_app();
    view! {
        <Button
            label=app.text().new_player
            class="button primary"
            test_id="new-player"
            on_press=move || start_new_player(app)
        />
    }
}

//! A player who came in a link.

use super::sheet::PlayerSheet;
use crate::browser::clock;
use crate::route::Route;
use crate::save::{Record, SavedPlayer, link};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, DeadEnd, Link, Screen};

#[component]
pub fn SharedSheet(code: String) -> View {
    let app = use_app();
    let t = app.text();
    let (player, look) = match link::player::read(&code) {
        Ok(read) => read,
        Err(error) => return view! { <DeadEnd title=t.sheet reason=t.link_error(error) /> },
    };
    let shown = player.clone();
    let twin =
        move |player: &_| app.store().players().into_iter().find(|saved| saved.player == *player);
    let offer = if let Some(SavedPlayer { id, .. }) = twin(&player) {
        view! { <Link to=Route::Sheet(id) label=t.already_in_squad class="button primary" /> }
    } else {
        let add = move || {
            // Another tab may have added them since.
            let saved = twin(&player).unwrap_or_else(|| {
                SavedPlayer::new(app.new_id(), player.clone(), look, clock::now().seconds)
            });
            let id = saved.id;
            app.save().put(&Record::Player(saved));
            app.go(Route::Sheet(id));
        };
        view! { <Button label=t.add_to_squad class="button primary" on_press=add /> }
    };
    view! {
        <Screen title=t.shared_sheet class="wide">
            <PlayerSheet player=shown editable=None look />
            <div class="actions">{offer}</div>
        </Screen>
    }
}

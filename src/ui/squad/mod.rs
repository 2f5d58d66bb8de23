//! The saved players.

use crate::route::Route;
use crate::rules::order::sort_by;
use crate::rules::player::Step;
use crate::save::{Id, SavedPlayer};
use crate::ui::player::{edit_player, start_new_player};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Glyph, IconButton, Screen};

mod bin;
use self::bin::Bin;

#[component]
pub fn Squad() -> View {
    let app = use_app();
    let t = app.text();
    let bin = Bin::new(app);
    let rows = move || {
        let mut players = app.store().players();
        if players.is_empty() {
            return view! { <p class="muted">{t.squad_empty}</p> };
        }
        sort_by(&mut players, |one, other| one.saved > other.saved);
        view! { <ul class="squad">{players.iter().map(|saved| row(app, saved, bin)).collect::<View>()}</ul> }
    };
    view! {
        <Screen title=t.squad class="wide">
            {rows}
            <div class="actions">
                {bin}
                <Button label=t.new_player class="button primary" test_id="new-player" on_press=move || start_new_player(app) />
            </div>
        </Screen>
    }
}

fn row(app: App, SavedPlayer { id, player, .. }: &SavedPlayer, bin: Bin) -> View {
    let (id, name, t): (Id, _, _) = (*id, player.identity.name(), app.text());
    let about = |action: &str| t.fill(t.labelled, &[&action, &name]);
    view! {
        <li class="panel" data-testid="squad-row">
            <a href=Route::Sheet(id).href()>
                <bdi>{name}</bdi>
                <small>{t.positions[player.build.position()]} " · " {t.tenths(player.rating().overall)}</small>
            </a>
            <div>
                <IconButton label=about(t.edit) glyph=Glyph::EDIT on_press=move || edit_player(app, id, Step::Identity) />
                <IconButton label=about(t.delete) glyph=Glyph::DELETE on_press=move || bin.delete(id) />
            </div>
        </li>
    }
}

//! One player of the squad, and the choice of two to compare.

use super::bin::Bin;
use crate::route::Route;
use crate::rules::player::Step;
use crate::save::{Id, SavedPlayer};
use crate::ui::card::Card;
use crate::ui::player::edit_player;
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Glyph, IconButton};

#[component]
pub fn Row(saved: SavedPlayer, bin: Bin, picked: Picked) -> View {
    let SavedPlayer { id, player, look, .. } = saved;
    let app = use_app();
    let (t, name) = (app.text(), player.identity.name());
    let about = |action: &str| t.fill(t.labelled, &[&action, &name]);
    view! {
        <article data-testid="squad-row">
            <a href=move || picked.destination(id).href()>
                {Card::lazy(t, player.clone(), look)}
                <bdi>{name}</bdi>
                " "
                <small>
                    {t.positions[player.build.position()]} " · " {t.tenths(player.rating().overall)}
                </small>
            </a>
            <div>
                <Button
                    label=about(t.compare)
                    glyph=Glyph::COMPARE
                    class="icon-only"
                    pressed=Box::new(move || picked.first.get() == Some(id))
                    on_press=move || picked.toggle(id)
                />
                <IconButton
                    label=about(t.edit)
                    glyph=Glyph::EDIT
                    on_press=move || edit_player(app, id, Step::Identity)
                />
                <IconButton
                    label=about(t.delete)
                    glyph=Glyph::DELETE
                    on_press=move || bin.delete(id)
                />
            </div>
        </article>
    }
}

/// The first of two players to compare. Picking the second opens the comparison.
#[derive(Clone, Copy)]
pub struct Picked {
    app: App,
    /// Every row asks who is picked, so the answer comes from the list and not from storage.
    players: Memo<Vec<SavedPlayer>>,
    first: RwSignal<Option<Id>>,
}

impl Picked {
    pub fn new(app: App, players: Memo<Vec<SavedPlayer>>) -> Self {
        Self { app, players, first: RwSignal::new(None) }
    }

    fn player(self) -> Option<SavedPlayer> {
        let id = self.first.get()?;
        self.players.read().iter().find(|saved| saved.id == id).cloned()
    }

    /// Where a tap on a player's card leads.
    fn destination(self, id: Id) -> Route {
        match self.player() {
            Some(first) if first.id != id => Route::Compare(first.id, id),
            _ => Route::Sheet(id),
        }
    }

    fn toggle(self, id: Id) {
        match self.player() {
            Some(first) if first.id == id => self.first.set(None),
            Some(first) => self.app.go(Route::Compare(first.id, id)),
            None => self.first.set(Some(id)),
        }
    }
}

impl IntoView for Picked {
    fn into_view(self) -> View {
        let t = self.app.text();
        let prompt = move |saved: SavedPlayer| {
            view! {
                <div class="notice">
                    <p>{t.pick_second} " " <bdi>{saved.player.identity.name()}</bdi></p>
                    <Button label=t.cancel on_press=move || self.first.set(None) />
                </div>
            }
        };
        view! { <div role="status">{move || self.player().map(prompt)}</div> }
    }
}

//! A player as a small card: a face, a name and an overall, in the colours of their frame.

use leptos::prelude::*;

use super::crest::Jersey;
use crate::context::{Saves, use_saves};
use crate::features::club::records::card_of;
use crate::features::player::card::Photo;
use crate::features::player::face::Portrait;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Badge, Footballer};
use crate::rules::player::Overall;

/// A player's overall. `None` for a keepsake, which never shows a number.
pub fn shown_overall(saves: Saves, player: &Footballer) -> Option<Overall> {
    let card = card_of(player).and_then(|id| saves.player(id));
    let is_keepsake = card.is_some_and(|card| card.look.extras.keepsake);
    (!is_keepsake).then(|| player.overall())
}

#[component]
pub fn MiniCard(
    player: Footballer,
    badge: Badge,
    /// Marks that go over the card.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let saves = use_saves();
    let kit = [badge.shirt, badge.trim];
    let overall = shown_overall(saves, &player);
    let photo = card_of(&player).and_then(|id| saves.player(id)?.look.photo);
    let picture = match (photo, player.face) {
        (Some(id), _) => view! { <Photo id /> }.into_any(),
        (None, Some(face)) => view! { <Portrait face kit /> }.into_any(),
        (None, None) => view! { <Jersey colours=kit number=player.number /> }.into_any(),
    };
    let frame = overall.map_or("keepsake", |overall| overall.frame().into());
    view! {
        <span class="mini-card" data-frame=frame>
            {picture}
            <bdi prop:textContent=player.name.short()></bdi> " "
            {overall.map(|overall| view! { <b>{overall.to_string()}</b> })}
            {children.map(|children| children())}
        </span>
    }
}

//! One player of the squad.

use leptos::prelude::*;

use super::bin::Bin;
use super::picker::Picker;
use crate::context::use_saves;
use crate::features::player::buttons::EditButton;
use crate::features::player::card::{LazyCard, Subject};
use crate::features::player::records::SavedPlayer;
use crate::features::squad::text::use_text;
use crate::rules::player::Step;
use crate::widgets::{Glyph, IconButton, aria_flag};

#[component]
pub fn SquadRow(record: SavedPlayer, bin: Bin, picker: Picker) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let subject = untrack(|| Subject::of(&record, &saves));
    let SavedPlayer { id, player, .. } = record;
    let name = player.identity().name().to_owned();
    let position = (t.player.positions)(player.build().position());
    let caption = match subject.headline(t.player) {
        Some(headline) => format!("{position} · {headline}"),
        None => position.to_owned(),
    };
    view! {
        <article data-testid="squad-row">
            <a href=move || picker.destination(id).href()>
                <LazyCard subject />
                <bdi>{name.clone()}</bdi>
                " "
                <small>{caption}</small>
            </a>
            <div>
                <IconButton
                    label=(t.common.labelled)(t.compare, &name)
                    glyph=Glyph::COMPARE
                    attr:aria-pressed=move || aria_flag(picker.is_first(id))
                    on:click=move |_| picker.toggle(id)
                />
                <EditButton id step=Step::Identity subject=name.clone() />
                <IconButton
                    label=(t.common.labelled)(t.common.delete, &name)
                    glyph=Glyph::DELETE
                    on:click=move |_| bin.delete(id)
                />
            </div>
        </article>
    }
}

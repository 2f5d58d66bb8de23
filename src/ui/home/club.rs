//! The way in to five-a-side: the club, and its next match.

use leptos::prelude::*;

use crate::route::Route;
use crate::rules::club::Badge;
use crate::text::isolated;
use crate::ui::state::{use_saves, use_text};
use crate::ui::widgets::{Crest, Glyph, Icon, Keyed};

#[component]
pub fn ClubDoor() -> impl IntoView {
    let (saves, words) = (use_saves(), use_text().five_a_side);
    let news = move || {
        let club = saves.club()?;
        let next = club.next_match(&club.played(&|id| saves.saved_match(id)))?;
        let has_begun = saves.matches().contains_key(&next.id);
        let opponent = isolated(&next.opponent.badge.name);
        Some((club.badge, if has_begun { words.under_way } else { words.next_up }(&opponent)))
    };
    let face = move |news: Option<(Badge, String)>| {
        let (emblem, title, pitch) = if let Some((badge, next)) = news {
            let name = badge.name.to_string();
            (view! { <Crest badge /> }.into_any(), name, next)
        } else {
            let cup = view! { <Icon glyph=Glyph::CUP /> }.into_any();
            (cup, words.title.to_owned(), words.pitch.to_owned())
        };
        view! { {emblem} <b><bdi>{title}</bdi></b> <span>{pitch}</span> }
    };
    view! { <a class="door" href=Route::Club.href()><Keyed value=news children=face /></a> }
}

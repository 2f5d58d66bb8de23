//! The chosen cards as pictures.
//!
//! A hundred canvases would pass what a phone allows. So the cards are drawn one at a time, and
//! each is kept as a JPEG, which goes into a PDF or the printer's file as it is.

use std::collections::HashMap;

use leptos::prelude::*;

use crate::browser::{page, pixels};
use crate::context::use_saves;
use crate::features::player::card;
use crate::features::player::card::{Picture, Subject};
use crate::features::player::records::SavedPlayer;
use crate::features::squad::text::use_text;
use crate::storage::Id;

/// Each picture, with the player as they were when it was drawn.
pub type Pictures = HashMap<Id, (SavedPlayer, Picture)>;

pub fn picture_of<'a>(pictures: &'a Pictures, saved: &SavedPlayer) -> Option<&'a Picture> {
    pictures.get(&saved.id).filter(|(drawn, _)| drawn == saved).map(|(_, picture)| picture)
}

/// Keeps drawing whichever chosen card has no picture. The resource says whether the browser refused.
pub fn use_pictures(
    chosen: Memo<Vec<SavedPlayer>>,
) -> (RwSignal<Pictures, LocalStorage>, LocalResource<bool>) {
    let saves = use_saves();
    let t = use_text();
    let pictures = RwSignal::new_local(Pictures::new());

    // It gives `None` once the screen has gone.
    let next = move || {
        let chosen = chosen.try_read_untracked()?;
        let pictures = pictures.try_read_untracked()?;
        chosen.iter().find(|saved| picture_of(&pictures, saved).is_none()).cloned()
    };
    let draw_all = move || async move {
        let mut is_working = pixels::survive_encoding().await;
        while is_working && let Some(saved) = next() {
            match card::picture(&untrack(|| Subject::of(&saved, &saves)), t.player).await {
                Some(picture) => {
                    _ = pictures.try_update(|pictures| pictures.insert(saved.id, (saved, picture)));
                }
                None => is_working = false,
            }
            page::yield_to_browser().await;
        }
        !is_working
    };
    let has_failed = LocalResource::new(move || {
        chosen.track();
        draw_all()
    });
    (pictures, has_failed)
}

//! Picks a photo for the card. The photo is saved at once, and again after each reframing. The
//! photo that it replaces can be restored.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlImageElement};

use super::framer::Framer;
use crate::browser::images::{Frame, ImageError};
use crate::browser::photos::DatabaseError;
use crate::browser::{clock, images, page, photos, pixels};
use crate::context::{Saves, use_saves};
use crate::features::player::commands::{cancel_photo, replace_photo, restyle};
use crate::features::player::records::{Look, PlayerQueries, SavedPlayer};
use crate::features::player::sweep_photos;
use crate::features::player::text::sheet_screen::{SheetText, use_text};
use crate::storage::Id;
use crate::widgets::{Button, Feedback, FileButton, Glyph, Message};

/// Faces are more often high in a picture than low.
const FIRST_FRAME: Frame = Frame { zoom: 0, across: 50, down: 35 };

/// A picture that is being framed, and the commands on it.
#[derive(Clone, Copy)]
struct Framing {
    player: Id,
    picture: RwSignal<Option<HtmlImageElement>, LocalStorage>,
    frame: RwSignal<Frame>,
    message: RwSignal<Option<Message>>,
    /// Shared with the pending writes, which may finish after the screen is closed.
    photos: StoredValue<ArcStoredValue<Photos>>,
    saves: Saves,
    t: &'static SheetText,
}

#[derive(Clone, Copy, Default)]
struct Photos {
    /// The player's photo before the picture was picked.
    original: Option<Id>,

    /// The last framing saved. The next framing replaces it, and it is not kept for undo.
    saved: Option<Id>,
    /// The framing being stored. An older write that finishes later is ignored.
    storing: Option<Id>,
}

#[component]
pub fn PhotoPicker(id: Id, look: Signal<Look>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let picture = RwSignal::new_local(None);
    let frame = RwSignal::new(FIRST_FRAME);
    let message = RwSignal::new(None);
    let framing =
        Framing { player: id, picture, frame, message, photos: StoredValue::default(), saves, t };
    let opening = Action::new_local(move |file: &File| framing.open(file.clone()));
    let previous = move || saves.previous_photo(id);
    view! {
        <FileButton
            name="photo"
            label=t.add_photo
            glyph=Glyph::PHOTO
            accept="image/*"
            on_pick=Callback::new(move |file| _ = opening.dispatch_local(file))
        />
        <Feedback message />
        <Show when=move || picture.read().is_some()>
            <Framer picture frame on_change=move || framing.save()>
                <Button label=t.common.cancel on:click=move |_| framing.cancel() />
                <Button label=t.common.done glyph=Glyph::CHECK on:click=move |_| framing.finish() />
            </Framer>
            <small>{t.photo_note}</small>
        </Show>
        <Show when=move || look.read().photo.is_some()>
            <Button
                label=t.remove_photo
                glyph=Glyph::DELETE
                on:click=move |_| framing.replace(None)
            />
        </Show>
        <Show when=move || previous().is_some() && picture.read().is_none()>
            <Button
                label=t.previous_photo
                glyph=Glyph::UNDO
                on:click=move |_| framing.replace(previous())
            />
        </Show>
    }
}

impl Framing {
    async fn open(self, file: File) {
        let opened = match images::open(&file).await {
            Ok(image) if pixels::survive_encoding().await => Ok(image),
            Ok(_) => Err(self.t.player.pixels_scrambled.to_owned()),
            Err(ImageError::NotAnImage) => Err(self.t.not_an_image.to_owned()),
            Err(ImageError::TooLarge) => {
                Err((self.t.image_too_large)(images::MAX_FILE_MB, images::MAX_MEGAPIXELS))
            }
        };
        match opened {
            _ if self.picture.is_disposed() => {}
            Err(reason) => self.fail(reason),
            Ok(image) => {
                if self.picture.read_untracked().is_none() {
                    let original = untrack(|| self.saves.player(self.player))
                        .and_then(|player| player.look.photo);

                    self.photos.get_value().set_value(Photos { original, ..Photos::default() });
                }
                self.picture.set(Some(image));
                self.frame.set(FIRST_FRAME);
                self.save();
                request_animation_frame(|| _ = page::focus(".framer input"));
            }
        }
    }

    fn save(self) {
        let Some(image) = self.picture.get_untracked() else { return };
        let Some(jpeg) = images::jpeg(&image, self.frame.get_untracked()) else {
            return self.fail(self.t.player.pixels_scrambled.to_owned());
        };
        let photo = self.saves.new_id();
        let shared = self.photos.get_value();
        shared.write_value().storing = Some(photo);
        spawn_local(async move {
            let batch = [(photo, jpeg)];
            let stored = photos::put(&batch).await;
            if shared.read_value().storing != Some(photo) {
                return;
            }
            // With no database, keep the photo in memory, unless it would replace a stored photo.
            let is_for_the_visit = stored == Err(DatabaseError::Unavailable) && {
                let had = shared.read_value().original;
                had.is_none_or(|had| photos::in_memory(had).is_some())
            };
            if is_for_the_visit {
                photos::keep_in_memory(&batch);
            } else if stored.is_err() {
                if shared.read_value().saved.is_none() {
                    self.picture.try_set(None);
                }
                return self.fail(self.t.photo_refused.to_owned());
            }
            let earlier_framing = shared.write_value().saved.replace(photo);
            self.attach(photo, earlier_framing, stored.is_ok());
        });
    }

    /// Puts `photo` on the player. Unused photos are not deleted yet, as Cancel may need them.
    fn attach(self, photo: Id, earlier_framing: Option<Id>, is_stored: bool) {
        self.saves.change(|store| {
            let current = store.player(self.player).and_then(|player| player.look.photo);
            if current.is_some() && current == earlier_framing {
                restyle(store, self.player, clock::now(), |look| look.photo = Some(photo));
            } else {
                replace_photo(store, self.player, Some(photo), clock::now());
            }
        });
        let is_unsaved = self.saves.read(|store| store.is_unsaved::<SavedPlayer>(self.player));
        if !is_stored {
            self.saves.report_unsaved_photo();
        }
        let is_lost = !is_stored || is_unsaved;
        self.message.try_set(is_lost.then(|| Message::Error(self.t.photo_not_stored.to_owned())));
    }

    fn finish(self) {
        self.picture.set(None);
        sweep_photos(self.saves);
    }

    fn cancel(self) {
        let Photos { original, saved, .. } = self.close();
        if saved.is_some() {
            self.saves.change(|store| cancel_photo(store, self.player, original, clock::now()));
            sweep_photos(self.saves);
        }
    }

    fn replace(self, photo: Option<Id>) {
        // Cancel any framing first, so that the original is the photo kept for undo.
        if self.picture.read().is_some() {
            self.cancel();
        }
        self.close();
        self.saves.change(|store| replace_photo(store, self.player, photo, clock::now()));
        sweep_photos(self.saves);
    }

    fn close(self) -> Photos {
        self.picture.set(None);
        self.message.set(None);
        std::mem::take(&mut self.photos.get_value().write_value())
    }

    fn fail(self, reason: String) {
        self.message.try_set(Some(Message::Error(reason)));
    }
}

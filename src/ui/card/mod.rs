//! The player card. One drawing serves the screen and the saved image, so they always match.

mod paint;
pub mod radar;
mod save_image;

pub use save_image::SaveImage;

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlCanvasElement, HtmlImageElement};

use crate::browser::canvas::{self, Pen};
use crate::browser::{events, photos, task};
use crate::rules::player::{Group, Player, Tier};
use crate::save::{Id, Look};
use crate::text::Text;
use crate::ui::prelude::*;

/// Pixels to a unit of the card, which is 360 units wide.
pub const PREVIEW_SCALE: u16 = 1;
pub const FULL_SCALE: u16 = 3;

type Subject = Rc<dyn Fn() -> Option<(Player, Look)>>;

#[derive(Clone)]
pub struct Card {
    canvas: HtmlCanvasElement,
    /// Fires after each painting.
    painted: Trigger,
}

impl Card {
    /// A card that is painted again whenever `subject` changes.
    pub fn new(
        t: &'static Text,
        scale: u16,
        subject: impl Fn() -> Option<(Player, Look)> + 'static,
    ) -> Self {
        let card = Self::blank();
        card.follow(t, scale, Rc::new(subject));
        card
    }

    /// A card in a long list. It holds pixels only while it is near the viewport.
    pub fn lazy(t: &'static Text, player: Player, look: Look) -> Self {
        let (card, is_near) = (Self::blank(), RwSignal::new(false));
        _ = card.canvas.set_attribute("aria-label", &describe(&player, t));
        events::on_visibility(&card.canvas, move |near| is_near.set(near));
        card.follow(
            t,
            PREVIEW_SCALE,
            Rc::new(move || is_near.get().then(|| (player.clone(), look))),
        );
        card
    }

    fn blank() -> Self {
        let canvas =
            view! { <canvas class="card" role="img" width="5" height="7" /> }.first_element();
        Self { canvas, painted: Trigger::new() }
    }

    fn follow(&self, t: &'static Text, scale: u16, subject: Subject) {
        let Self { canvas, painted } = self.clone();
        let mut photo = Photo::new();
        let waiting = Rc::new(Cell::new(None));
        watch(move || {
            let Some((player, look)) = subject() else {
                waiting.take();
                canvas::resize(&canvas, [5, 7]);
                return;
            };
            _ = canvas.set_attribute("aria-label", &describe(&player, t));
            waiting.set(Some((player, look, photo.ready(look.photo).cloned())));
            // The slider or the screen answers first. The card follows, with the latest subject
            // only.
            let (canvas, waiting) = (canvas.clone(), Rc::clone(&waiting));
            events::after_paint(move || {
                if let Some((player, look, photo)) = waiting.take()
                    && let Some(pen) = Pen::new(&canvas, paint::SIZE, scale)
                {
                    paint::paint(&pen, &player, look, photo.as_ref(), t);
                    painted.notify();
                }
            });
        });
    }
}

impl IntoView for Card {
    fn into_view(self) -> View {
        View::of(self.canvas.into())
    }
}

/// A card's photo, fetched when it is first asked for.
struct Photo {
    id: Option<Id>,
    image: HtmlImageElement,
    loaded: Trigger,
}

impl Photo {
    fn new() -> Self {
        let (image, loaded) = (HtmlImageElement::new().unwrap_throw(), Trigger::new());
        events::on(&image, "load", move |_: Event| loaded.notify());
        Self { id: None, image, loaded }
    }

    /// The caller runs again when the picture arrives. One that is missing or damaged never does.
    fn ready(&mut self, wanted: Option<Id>) -> Option<&HtmlImageElement> {
        self.loaded.track();
        let id = wanted?;
        if self.id.replace(id) != wanted {
            let image = self.image.clone();
            task::spawn(async move {
                if let Some(photo) = photos::get(id).await {
                    _ = js_sys::Reflect::set(&image, &"src".into(), &photo);
                }
            });
        }
        (self.image.natural_width() > 0).then_some(&self.image)
    }
}

fn describe(player: &Player, t: &Text) -> String {
    let rating = player.rating();
    let means =
        Group::ALL.map(|group| [t.groups[group], " ", &t.tenths(rating.means[group])].concat());
    let (overall, tier) = (t.tenths(rating.overall), t.tiers[Tier::of(rating.overall)]);
    t.fill(
        t.card_of,
        &[&player.identity.name(), &t.styles[player.style()], &overall, &tier, &means.join(", ")],
    )
}

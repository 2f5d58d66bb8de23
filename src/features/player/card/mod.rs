//! The player card. One drawing serves the screen and the saved image, so they always match.

mod backdrop;
mod honours;
mod paint;
mod picture;
mod shirt;

use leptos::html::Canvas;
use leptos::prelude::*;

use web_sys::HtmlImageElement;

pub use self::picture::{PIXELS, Picture, picture};
use super::records::{Honours, Look, PlayerQueries, SavedPlayer};
use super::text::{PlayerText, use_text};
use crate::browser::canvas::Pen;
use crate::browser::{canvas, images, page, photos};
use crate::rules::player::{CareerFigure, Player, Tier};
use crate::storage::{Id, Records};
use crate::widgets::{use_canvas, use_near_viewport};

/// Pixels per unit of the card, which is 360 units wide.
pub const PREVIEW_SCALE: u16 = 1;
pub const FULL_SCALE: u16 = 3;

#[derive(Clone, PartialEq)]
pub struct Subject {
    pub player: Player,
    pub look: Look,
    pub honours: Honours,
}

impl Subject {
    /// A player who is not in the squad, and so has no career.
    pub fn new(player: Player, look: Look) -> Self {
        Self { player, look, honours: Honours::default() }
    }

    pub fn of(saved: &SavedPlayer, records: &impl Records) -> Self {
        let honours = records.honours_of(saved);
        Self { player: saved.player.clone(), look: saved.look.clone(), honours }
    }
}

#[component]
pub fn Card(
    #[prop(into)] subject: Signal<Option<Subject>>,
    #[prop(default = PREVIEW_SCALE)] scale: u16,
    /// While this is false the card holds no pixels.
    #[prop(into, default = true.into())]
    is_wanted: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<Canvas>,
    /// Repaints the card when triggered.
    #[prop(optional)]
    repaint: Trigger,
    #[prop(optional, into)] on_paint: Option<Callback<()>>,
) -> impl IntoView {
    let t = use_text();
    let shown = Memo::new(move |_| if is_wanted.get() { subject.get() } else { None });
    let wanted = Memo::new(move |_| shown.read().as_ref()?.look.photo);
    // A photo that is missing or damaged never loads, and the card shows its shirt.
    let photo = LocalResource::new(move || {
        let id = wanted.get();
        async move { load_photo(id?).await }
    });

    let pixels_lost = use_canvas(node_ref);

    let paint = move || {
        let canvas = node_ref.get_untracked()?;
        let Some(subject) = shown.get_untracked() else {
            canvas::resize(&canvas, canvas::EMPTY);
            return None;
        };
        let pen = Pen::new(&canvas, paint::SIZE, scale)?;
        paint::paint(&pen, &subject, photo.get_untracked().flatten().as_ref(), t);
        on_paint.map(|on_paint| on_paint.run(()))
    };
    // Paint after the next frame, so that input stays responsive and changes are batched.
    let is_stale = StoredValue::new(false);
    Effect::new(move || {
        shown.with(|_| (photo.track(), repaint.track(), pixels_lost.track()));
        is_stale.set_value(true);
        page::after_paint(move || {
            if is_stale.try_update_value(std::mem::take) == Some(true) {
                paint();
            }
        });
    });

    let label = move || subject.read().as_ref().map(|subject| describe(subject, t));
    view! {
        <canvas node_ref=node_ref class="card" role="img" aria-label=label width="5" height="7" />
    }
}

/// A card in a long list. It holds pixels only while it is near the viewport.
#[component]
pub fn LazyCard(subject: Subject) -> impl IntoView {
    let node_ref = NodeRef::<Canvas>::new();
    let is_near = use_near_viewport(node_ref);
    view! { <Card subject=Some(subject) is_wanted=is_near node_ref /> }
}

async fn load_photo(id: Id) -> Option<HtmlImageElement> {
    images::load(&photos::get(id).await.ok()??).await.ok()
}

/// All that the card shows, in words.
pub fn describe(Subject { player, look, honours }: &Subject, t: &PlayerText) -> String {
    let mut details = vec![(t.styles)(player.style()).to_owned()];
    if !look.extras.keepsake {
        let overall = player.rating().overall;
        details.extend([
            (t.out_of_100)(&t.common.tenths(overall)),
            (t.tiers)(Tier::of(overall)).to_owned(),
        ]);
    }
    let best = player.build().best_first().into_iter().take(3);
    details.extend(best.map(|attribute| t.attribute_of(&player.build(), attribute)));
    let figures = player.key_stats().into_iter();
    details.extend(
        figures.map(|(stat, count)| format!("{count} {}", (t.stat_units)(stat, count.into()))),
    );
    let won = [(CareerFigure::Titles, honours.titles), (CareerFigure::Awards, honours.awards)];
    let won = won.into_iter().filter(|(_, count)| *count > 0);
    details.extend(
        won.map(|(figure, count)| format!("{count} {}", (t.career_units)(figure, count.into()))),
    );
    details.extend(look.extras.club.as_ref().map(ToString::to_string));
    details.extend(look.extras.motto.as_ref().map(|motto| (t.quoted)(motto.as_str())));
    (t.card_of)(player.identity().name(), &details.join(", "))
}

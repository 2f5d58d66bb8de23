//! A finished player's sheet: the card and what to do with it, then a door to each of the rest.

mod career;
mod details;
mod framer;
mod kit;
mod photo;
mod save_image;
mod saved;
mod shared;
mod verdict;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use strum::IntoEnumIterator;

use self::career::CareerPanel;
use self::details::ExerciseSheet;
use self::kit::Kit;
use self::photo::PhotoPicker;
use self::save_image::{Handover, SaveImage};
pub use self::saved::SavedSheet;
pub use self::shared::{ExampleSheet, SharedSheet};
use self::verdict::{Scores, VerdictPanel};
use crate::browser::history;
use crate::context::use_saves;
use crate::features::player::buttons::EditButton;
use crate::features::player::card::{Card, FULL_SCALE, Subject};
use crate::features::player::link::player_code;
use crate::features::player::records::{Look, PlayerQueries};
use crate::features::player::text::use_text;
use crate::route::Route;
use crate::rules::player::{Player, Step};
use crate::storage::Id;
use crate::widgets::text::APP_NAME;
use crate::widgets::{Fold, Glyph, Icon, Keyed, QrButton, ShareLink};

/// Past this, the card has begun to leave the screen.
const SCROLLED_PX: f64 = 80.0;

#[component]
fn PlayerSheet(
    player: Player,
    /// A new look only repaints the card, so that the controls that change it keep the focus.
    #[prop(into)]
    look: Signal<Look>,
    /// The id under which the player is saved, if they are.
    #[prop(optional)]
    id: Option<Id>,
    /// The exercise's sheet comes first, and open.
    #[prop(optional)]
    is_example: bool,
) -> impl IntoView {
    let t = use_text();
    let (name, season) = (player.identity.name().to_owned(), t.season_title(&player));
    let player = StoredValue::new(player);
    let saves = use_saves();
    let honours = Memo::new(move |_| Some(saves.honours_of(&saves.player(id?)?)));
    let subject = Signal::derive(move || {
        let honours = honours.get().unwrap_or_default();
        Some(Subject { player: player.get_value(), look: look.get(), honours })
    });
    let link = move || {
        let (player, look) = (player.read_value(), look.get());
        let rating = if look.extras.keepsake {
            String::new()
        } else {
            format!(" · {} / 100", t.common.tenths(player.rating().overall))
        };
        (player_code(&player, &look), format!("{}{rating} · {APP_NAME}", player.identity.name()))
    };
    let share_link = move |(code, message)| {
        view! { <ShareLink route=Route::SharedPlayer(code) message label=t.share_link has_qr_code=false /> }
    };
    let qr_code = |(code, _)| view! { <QrButton link=history::address_of(&Route::SharedPlayer(code).href()) /> };
    let (canvas, painted, repaint) = (NodeRef::new(), Trigger::new(), Trigger::new());
    let is_scrolled = RwSignal::new(false);
    _ = use_event_listener(window(), ev::scroll, move |_| {
        let is_past = window().scroll_y().is_ok_and(|y| y > SCROLLED_PX);
        if is_past != is_scrolled.get_untracked() {
            is_scrolled.set(is_past);
        }
    });
    // A keepsake's rating shows only to someone who asks.
    let is_keepsake = move || look.read().extras.keepsake;
    let verdict = move || view! { <VerdictPanel player=player.get_value() /> };
    let scores = move || view! { <Scores player=player.get_value() /> };
    let exercise = move || view! { <ExerciseSheet player=player.get_value() is_open=is_example /> };
    let name = StoredValue::new(name);
    let image = move |way| view! { <SaveImage canvas painted repaint name=name.get_value() way /> };
    view! {
        <div class="sheet">
            {is_example.then(exercise)}
            <div class="showcase" data-scrolled=move || is_scrolled.get()>
                <Card subject scale=FULL_SCALE node_ref=canvas repaint on_paint=move || painted.notify() />
            </div>
            <div class="stack">
                <div class="tools sharing card-tools">
                    {id.map(|id| view! { <PhotoPicker id look /> })}
                    <Keyed value=link children=share_link />
                    {image(Handover::Download)}
                </div>
                <Show when=move || !is_keepsake()>{verdict()}</Show>
                {id.map(|id| view! { <CareerPanel id /> <div class="stack tools"><Kit id look /></div> })}
                {(!is_example).then(exercise)}
                <Fold title=if id.is_some() { t.more } else { t.more_sharing } class="tools more">
                    <div class="stack">
                        {id.map(|id| view! { <EditSteps id season /> })}
                        <div class="sharing">{image(Handover::Share)} <Keyed value=link children=qr_code /></div>
                        {id.map(|_| view! { <SquadLink /> })}
                    </div>
                </Fold>
                <Show when=is_keepsake fallback=scores>
                    <Fold title=t.rating><div class="stack">{verdict()} {scores()}</div></Fold>
                </Show>
            </div>
        </div>
    }
}

/// A way into each step of the creator.
#[component]
fn EditSteps(id: Id, season: &'static str) -> impl IntoView {
    let t = use_text();
    let button = move |step| {
        let subject = if step == Step::Season { season } else { t.step_title(step) };
        view! { <EditButton id step subject label=t.step_title(step) /> }
    };
    view! {
        <div class="edit-steps" role="group" aria-label=t.edit>
            <b aria-hidden="true"><Icon glyph=Glyph::EDIT /> {t.edit}</b>
            {Step::iter().filter(|step| *step != Step::Sheet).map(button).collect_view()}
        </div>
    }
}

/// It says that the player is saved, unless storage has refused something.
#[component]
fn SquadLink() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let label = move || if saves.is_losing_data() { t.common.squad } else { t.in_squad };
    view! {
        <a class="in-squad" href=Route::Squad.href()>
            <Icon glyph=Glyph::SQUAD />
            <span prop:textContent=label></span>
        </a>
    }
}

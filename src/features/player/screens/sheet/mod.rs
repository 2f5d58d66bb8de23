//! A finished player's sheet: the card and its actions, then folds for the details.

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
use strum::IntoEnumIterator;

use self::career::CareerPanel;
use self::details::ExerciseSheet;
use self::kit::Kit;
use self::photo::PhotoPicker;
use self::save_image::{Handover, SaveImage};
pub use self::saved::SavedSheet;
pub use self::shared::{ExampleSheet, SharedSheet};
use self::verdict::{Scores, VerdictPanel};
use crate::browser::events::listen;
use crate::browser::history;
use crate::context::use_saves;
use crate::features::player::buttons::EditButton;
use crate::features::player::card::{Card, FULL_SCALE, Subject};
use crate::features::player::link::player_code;
use crate::features::player::records::{Look, PlayerQueries};
use crate::features::player::text::sheet_screen::use_text;
use crate::route::Route;
use crate::rules::player::{Player, Step};
use crate::storage::Id;
use crate::widgets::text::APP_NAME;
use crate::widgets::{Fold, Glyph, Icon, QrButton, ShareLink};

/// Past this scroll offset, the card has begun to leave the screen.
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
    /// For the example player, the exercise's sheet comes first and is unfolded.
    #[prop(optional)]
    is_example: bool,
) -> impl IntoView {
    let t = use_text();
    let name = player.identity().name().to_owned();
    let season = t.player.season_title(&player);
    let player = StoredValue::new(player);
    let saves = use_saves();
    let honours = Memo::new(move |_| Some(saves.honours_of(&saves.player(id?)?)));
    let subject = Signal::derive(move || {
        let honours = honours.get().unwrap_or_default();
        Some(Subject { player: player.get_value(), look: look.get(), honours })
    });
    // Signals, so that the buttons are not rebuilt mid-tap when that tap also saves a motto.
    let route = Signal::derive(move || {
        Route::SharedPlayer(player_code(&player.read_value(), &look.read()))
    });
    let address = Signal::derive(move || history::address_of(&route.read().href()));
    let message = Signal::derive(move || {
        let player = player.read_value();
        let rating = if look.read().extras.keepsake {
            String::new()
        } else {
            format!(" · {} / 100", t.common.tenths(player.rating().overall))
        };
        format!("{}{rating} · {APP_NAME}", player.identity().name())
    });
    let canvas = NodeRef::new();
    let painted = Trigger::new();
    let repaint = Trigger::new();
    let is_scrolled = RwSignal::new(false);
    listen(window(), ev::scroll, move |_| {
        let is_past = window().scroll_y().is_ok_and(|y| y > SCROLLED_PX);
        if is_past != is_scrolled.get_untracked() {
            is_scrolled.set(is_past);
        }
    });
    // A keepsake's rating is hidden in a fold.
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
                    <ShareLink route message label=t.share_link has_qr_code=false />
                    {image(Handover::Download)}
                </div>
                <Show when=move || !is_keepsake()>{verdict()}</Show>
                {id.map(|id| view! { <CareerPanel id /> <div class="stack tools"><Kit id look /></div> })}
                {(!is_example).then(exercise)}
                <Fold title=if id.is_some() { t.more } else { t.more_sharing } class="tools more">
                    <div class="stack">
                        {id.map(|id| view! { <EditSteps id season /> })}
                        <div class="sharing">{image(Handover::Share)} <QrButton link=address /></div>
                        {id.map(|_| view! { <SquadLink /> })}
                    </div>
                </Fold>
                <Show when=is_keepsake fallback=scores>
                    <Fold title=t.player.rating><div class="stack">{verdict()} {scores()}</div></Fold>
                </Show>
            </div>
        </div>
    }
}

/// A button to edit each step of the creator.
#[component]
fn EditSteps(id: Id, season: &'static str) -> impl IntoView {
    let t = use_text();
    let button = move |step| {
        let subject = if step == Step::Season { season } else { t.player.step_title(step) };
        view! { <EditButton id step subject label=t.player.step_title(step) /> }
    };
    view! {
        <div class="edit-steps" role="group" aria-label=t.player.edit>
            <b aria-hidden="true"><Icon glyph=Glyph::EDIT /> {t.player.edit}</b>
            {Step::iter().filter(|step| *step != Step::Sheet).map(button).collect_view()}
        </div>
    }
}

/// The link to the squad. Its label says that the player is saved, unless a write has failed.
#[component]
fn SquadLink() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let label = move || if saves.is_losing_data() { t.common.squad } else { t.in_squad };
    view! {
        <a class="in-squad" href=Route::Squad.href()>
            <Icon glyph=Glyph::SQUAD />
            <span prop:textContent=label></span>
        </a>
    }
}

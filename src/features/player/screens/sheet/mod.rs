//! A finished player's sheet: the card and its actions, then folds for the details.

mod career;
mod details;
mod face;
mod framer;
mod kit;
mod photo;
mod save_image;
mod saved;
mod shared;
mod verdict;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use self::career::CareerPanel;
use self::details::ExerciseSheet;
use self::face::FaceButton;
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
use crate::features::player::records::Look;
use crate::features::player::text::sheet_screen::use_text;
use crate::route::Route;
use crate::rules::player::{ClubEdition, Player, Step};
use crate::storage::Id;
use crate::widgets::{Fold, Glyph, Icon, IconButton, QrButton, ShareLink, aria_flag};

#[component]
fn PlayerSheet(
    player: Player,
    /// A new look only repaints the card, so that the controls that change it keep the focus.
    #[prop(into)]
    look: Signal<Look>,
    #[prop(optional, into)] edition: MaybeProp<ClubEdition>,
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
    let is_turned = RwSignal::new(false);
    let subject = Memo::new(move |_| Subject {
        edition: edition.get(),
        is_turned: is_turned.get(),
        ..Subject::new(player.get_value(), look.get())
    });
    // Signals, so that the buttons are not rebuilt mid-tap when that tap also saves a motto.
    let route = Signal::derive(move || Route::SharedPlayer(player_code(&subject.read())));
    let address = Signal::derive(move || history::address_of(&route.read().href()));
    let message = Signal::derive(move || subject.read().message(t.player));
    let canvas = NodeRef::new();
    let painted = Trigger::new();
    let repaint = Trigger::new();
    // A keepsake's rating is hidden in a fold.
    let is_keepsake = move || look.read().extras.keepsake;
    let verdict = move || view! { <VerdictPanel player=player.get_value() is_on_the_card=!untrack(is_keepsake) /> };
    let has_two_sides = move || edition.get().is_some() && !is_keepsake();
    let career = move || {
        let edition = edition.get()?;
        Some(
            view! { <CareerPanel edition is_keepsake=is_keepsake() attr:hidden=move || is_turned.get() /> },
        )
    };
    // The exercise's figures stay in the page while the club's side is on show.
    let is_club_side = move || subject.read().club_side().is_some();
    let scores = move || view! { <Scores player=player.get_value() /> };
    let exercise = move || view! { <ExerciseSheet player=player.get_value() is_open=is_example /> };
    let name = StoredValue::new(name);
    let image = move |way| view! { <SaveImage canvas painted repaint name=name.get_value() way /> };
    view! {
        <div class="sheet">
            {is_example.then(exercise)}
            <div class="showcase" data-turned=move || is_turned.get()>
                <Card subject=Signal::derive(move || Some(subject.get())) scale=FULL_SCALE node_ref=canvas repaint on_paint=move || painted.notify() />
                <Show when=has_two_sides>
                    <IconButton
                        label=t.turn_over
                        glyph=Glyph::TURN
                        attr:aria-pressed=move || aria_flag(is_turned.get())
                        on:click=move |_| is_turned.set(!is_turned.get())
                    />
                </Show>
            </div>
            <div class="stack">
                <Show when=move || !is_keepsake()><div hidden=is_club_side>{verdict()}</div></Show>
                <div class="tools sharing card-tools">
                    {id.map(|id| view! { <FaceButton id look /> <PhotoPicker id look /> })}
                    <ShareLink route message label=t.share_link has_qr_code=false />
                    {image(Handover::Download)}
                </div>
                {career}
                {id.map(|id| view! { <div class="stack tools"><Kit id look /></div> })}
                {(!is_example).then(exercise)}
                <Fold title=if id.is_some() { t.more } else { t.more_sharing } class="tools more">
                    <div class="stack">
                        {id.map(|id| view! { <EditSteps id season /> })}
                        <div class="sharing">{image(Handover::Share)} <QrButton link=address /></div>
                        {id.map(|_| view! { <SquadLink /> })}
                    </div>
                </Fold>
                <Show when=is_keepsake fallback=move || view! { <div hidden=is_club_side>{scores()}</div> }>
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

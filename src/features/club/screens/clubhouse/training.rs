//! Each player's drill, and the points that wait for the manager.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::{clock, page};
use crate::context::use_saves;
use crate::features::club::commands::{choose_drill, set_manual_training, train_team};
use crate::features::club::records::{ClubQueries, Rise, SavedClub, Teammate};
use crate::features::club::screens::new_frames::NewFrames;
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Drill, Footballer, Talent};
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records};
use crate::widgets::{Button, Checkbox, Feedback, Message, aria_flag};

/// The drills, starting with the one that suits the player's position, then all-round training.
#[component]
pub fn DrillChoice(club: Id, teammate: Teammate) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let player = teammate.key;
    let talent = saves
        .get::<SavedClub>(club)
        .and_then(|club| Some(club.growth.members.get(&player)?.talent));
    if talent == Some(Talent::Veteran) {
        return view! { <p class="muted">{(t.talent_effects)(Talent::Veteran)}</p> }.into_any();
    }
    let chosen =
        Memo::new(move |_| saves.get::<SavedClub>(club)?.drills.chosen.get(&player).copied());
    let advised = Some(Drill::for_position(teammate.shape.position()));
    let mut drills: Vec<Option<Drill>> = Drill::iter().map(Some).chain([None]).collect();
    sort_by_key(&mut drills, |drill| *drill != advised);
    let button = move |drill| {
        view! {
            <Button
                label=(t.drills)(drill)
                attr:aria-pressed=move || aria_flag(chosen.get() == drill)
                on:click=move |_| saves.change(|store| choose_drill(store, club, player, drill, clock::now()))
            />
        }
    };
    view! {
        <fieldset class="drills">
            <legend>{t.training}</legend>
            <div>{drills.into_iter().map(button).collect_view()}</div>
            <small role="status" prop:textContent=move || (t.drill_effects)(chosen.get())></small>
        </fieldset>
    }
    .into_any()
}

#[component]
pub fn TrainingSwitch(club: Id) -> impl IntoView {
    let saves = use_saves();
    let checked =
        Memo::new(move |_| saves.get::<SavedClub>(club).is_some_and(|club| !club.drills.is_manual));
    let on_change = Callback::new(move |is_automatic: bool| {
        saves.change(|store| set_manual_training(store, club, !is_automatic, clock::now()));
    });
    view! { <Checkbox name="trains_itself" checked on_change>{use_text().trains_itself}</Checkbox> }
}

/// Spends everyone's points. It shows only while there are some.
#[component]
pub fn TrainButton(club: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let trainees = Memo::new(move |_| {
        let club = saves.get::<SavedClub>(club);
        let trainees = club.map(|club| club.trainees(&saves.played(&club), &saves.players()));
        trainees.into_iter().flatten().map(|(each, _)| each.footballer).collect::<Vec<Footballer>>()
    });
    let message = RwSignal::new(None);
    let cards = RwSignal::new(Vec::new());
    let train = move |_| {
        let before = trainees.get();
        saves.change(|store| train_team(store, club));
        let Some(club) = saves.get::<SavedClub>(club) else { return };
        let news = (t.team_trained)(club.team(&saves.players()).overall());
        message.set(Some(Message::of_saving(saves, news, t.common)));
        let rises = Rise::since(&saves, &club, &before);
        cards.set(rises.iter().filter_map(|rise| rise.card_with_new_frame(&saves)).collect());
        // The pressed button disappears, so the focus moves to the next action.
        page::focus_in_place("[data-testid=kick-off]");
    };
    view! {
        <Show when=move || !trainees.read().is_empty()>
            <Button label=t.train_team attr:data-testid="auto-train" on:click=train />
        </Show>
        <Feedback message />
        <NewFrames cards />
    }
}

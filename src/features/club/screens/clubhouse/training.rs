//! Spending the points that matches have earned: a drill for each player, or one tap for all.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::page;
use crate::context::use_saves;
use crate::features::club::commands::{auto_train, train};
use crate::features::club::records::{ClubQueries, MemberKey, SavedClub, Teammate};
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::Drill;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Feedback, Keyed, Message, aria_flag};

#[component]
pub fn TrainingPanel(club: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let trainees = Memo::new(move |_| {
        let club = saves.get::<SavedClub>(club);
        club.map(|club| club.trainees(&saves.played(&club), &saves.players())).unwrap_or_default()
    });
    let picked = RwSignal::new(None::<MemberKey>);
    let message = RwSignal::new(None);
    let current = Memo::new(move |_| {
        let trainees = trainees.read();
        trainees
            .iter()
            .find(|(each, _)| Some(each.key) == picked.get())
            .or(trainees.first())
            .cloned()
    });
    // The pressed button disappears, so the focus moves to the next action.
    let report = move |news: String| {
        message.set(Some(Message::of_saving(saves, news, t.common)));
        request_animation_frame(|| {
            _ = page::focus_in_place(".drills button")
                || page::focus_in_place("[data-testid=kick-off]");
        });
    };
    let on_drill = Callback::new(move |(key, drill, news)| {
        saves.change(|store| train(store, club, key, drill));
        report(news);
    });
    let train_all = move |_| {
        saves.change(|store| auto_train(store, club));
        let level = saves.get::<SavedClub>(club).map(|club| club.team(&saves.players()).level());
        report(level.map(t.team_trained).unwrap_or_default());
    };
    let chip = move |(Teammate { key, footballer, .. }, points): (Teammate, u16)| {
        let is_current = move || current.read().as_ref().is_some_and(|(each, _)| each.key == key);
        view! {
            <button type="button" class="button" aria-pressed=move || aria_flag(is_current()) on:click=move |_| picked.set(Some(key))>
                <bdi>{footballer.name.short()}</bdi>
                <small>{format!("+{points}")}</small>
            </button>
        }
    };
    view! {
        <Show when=move || current.read().is_some()>
            <section class="panel stack training">
                <header>
                    <h2>{t.training}</h2>
                    <Button label=t.auto_train attr:data-testid="auto-train" on:click=train_all />
                </header>
                // On a short screen the drills would push the next match out of view.
                <details open=page::is_tall()>
                <summary>{t.choose_drills}</summary>
                <div class="trainees">
                    <For each=move || trainees.get() key=|(each, points)| (each.key, each.footballer.name.short(), *points) children=chip />
                </div>
                <Keyed value=move || current.get() let:trainee>
                    {trainee.map(|(teammate, points)| view! { <Drills teammate points on_drill /> })}
                </Keyed>
                </details>
            </section>
        </Show>
        <Feedback message />
    }
}

/// A button for each drill, with its effect on the pitch and this player's gains.
#[component]
fn Drills(
    teammate: Teammate,
    points: u16,
    on_drill: Callback<(MemberKey, Drill, String)>,
) -> impl IntoView {
    let t = use_text();
    let Teammate { key, shape, training, footballer, .. } = teammate;
    let name = isolated(&footballer.name);
    let level = training.level() + points;
    let button = |drill| {
        let after = training.after(&shape, points, Some(drill)).build(&shape);
        let news = (t.player_trained)(&name, level);
        view! {
            <button type="button" class="button" on:click=move |_| on_drill.run((key, drill, news.clone()))>
                <b>{(t.drills)(drill)}</b> " "
                <span>{(t.drill_effects)(drill)}</span> " "
                <small>{t.gains(&footballer.build, &after)}</small>
            </button>
        }
    };
    let question = (t.which_drill)(&name, (t.player.positions)(shape.position()));
    view! {
        <div class="drills" role="group" aria-label=question.clone()>
            <p aria-hidden="true">{question.clone()}</p>
            {Drill::iter().map(button).collect_view()}
        </div>
    }
}

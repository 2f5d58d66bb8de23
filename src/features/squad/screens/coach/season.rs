//! A match's figures for the whole squad, entered by − and +.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::clock;
use crate::context::{use_dialog, use_saves};
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::features::squad::commands::{add_pending, save_pending};
use crate::features::squad::records::{PENDING, Pending};
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::rules::player::{STAT_BOUNDS, Stat};
use crate::storage::{Id, Records};
use crate::widgets::{Button, Feedback, Glyph, IconButton, Message, Screen, ShowMore, aria_flag};

/// A row has twelve buttons, so the screen opens on a few and `ShowMore` asks for the rest.
const FIRST_ROWS: usize = 4;

#[component]
pub fn MatchFigures() -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let words = t.roster;
    let rows_wanted = RwSignal::new(FIRST_ROWS);
    let report = RwSignal::new(None);
    let squad = Memo::new(move |_| {
        let label = |saved: SavedPlayer| {
            (saved.id, saved.player.identity().number(), saved.player.identity().name().to_owned())
        };
        saves.squad_by_number().into_iter().map(label).collect::<Vec<_>>()
    });
    let rows = move || squad.read().iter().take(rows_wanted.get()).cloned().collect::<Vec<_>>();
    let waiting = Memo::new(move |_| {
        saves.setting(PENDING).players().filter(|id| saves.has::<SavedPlayer>(*id)).count()
    });
    let message = Signal::derive(move || match waiting.get() {
        0 => report.get(),
        count => Some(Message::Status((words.to_save)(count))),
    });
    let save_all = move |_| {
        let count = waiting.get();
        saves.change(|store| save_pending(store, clock::now()));
        report.set(Some(Message::of_saving(saves, (words.cards_saved)(count), t.common)));
    };
    let discard = move |_| {
        report.set(None);
        dialog.confirm(words.discard_question, t.player.discard_changes, move || {
            saves.set(PENDING, Pending::default());
        });
    };
    view! {
        <Screen title=words.season_title back=Route::Squad class="wide">
            <p
                class="muted"
                prop:textContent=move || {
                    if squad.read().is_empty() { t.squad_empty } else { words.season_intro }
                }
            ></p>
            <ul class="tallies">
                <For
                    each=rows
                    key=Clone::clone
                    children=|(id, number, name)| view! { <PlayerTally id number name /> }
                />
            </ul>
            <ShowMore rows_wanted count=Signal::derive(move || squad.read().len()) />
            <div class="actions">
                <Feedback message />
                <div class="row">
                    <Button
                        label=t.player.discard_changes
                        attr:disabled=move || waiting.get() == 0
                        on:click=discard
                    />
                    <Button
                        label=words.save
                        class="button primary"
                        attr:disabled=move || waiting.get() == 0
                        on:click=save_all
                    />
                </div>
            </div>
        </Screen>
    }
}

#[component]
fn PlayerTally(id: Id, number: u16, name: String) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let figures = Memo::new(move |_| {
        let stats = saves.player(id).map(|saved| saved.player.stats()).unwrap_or_default();
        let pending = saves.setting(PENDING);
        (pending.added_to(id, stats), pending.of(id))
    });
    let stepper = |stat: Stat| {
        let count = move || figures.read().0[stat];
        let step = move || match figures.read().1[stat] {
            0 => String::new(),
            step => format!("{step:+}").replace('-', "−"),
        };
        let subject = format!("{name}, {}", (t.player.stats)(stat));
        let button = |label: fn(&str) -> String, glyph, step, limit| {
            view! {
                <IconButton
                    label=label(&subject)
                    glyph
                    attr:data-repeats=true
                    attr:aria-disabled=move || aria_flag(count() == limit)
                    on:click=move |_| saves.change(|store| add_pending(store, id, stat, step))
                />
            }
        };
        view! {
            <div>
                <small>{(t.roster.stats)(stat)} " " <em prop:textContent=step></em></small>
                {button(t.player.one_less, Glyph::MINUS, -1, STAT_BOUNDS.min)}
                <b aria-live="polite" prop:textContent=move || count().to_string()></b>
                {button(t.player.one_more, Glyph::PLUS, 1, STAT_BOUNDS.max)}
            </div>
        }
    };
    let steppers = Stat::iter().map(stepper).collect_view();
    view! {
        <li>
            <h2>
                <small>{number}</small>
                " "
                <bdi>{name}</bdi>
            </h2>
            {steppers}
        </li>
    }
}

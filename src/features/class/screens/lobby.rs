//! The lobby of a hosted game, shown between two players: link, replies, ranking and next player.

use leptos::prelude::*;

use super::ranking::ClassRanking;
use super::replies::{FixRanking, PasteReplies};
use super::search::ClassSearch;
use crate::browser::locale::Collator;
use crate::browser::{clock, history, page};
use crate::context::{use_dialog, use_router, use_saves};
use crate::features::class::commands::{deal_to_guest, set_ranking_closed};
use crate::features::class::records::HIDE_NAMES;
use crate::features::class::text::use_class_text;
use crate::features::guess::commands::drop_guest;
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{GuessQueries, Score};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::use_text;
use crate::features::people::records::{GameOwner, PeopleQueries};
use crate::features::people::screens::{NameForm, by_name};
use crate::route::Route;
use crate::rules::name::Name;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Fold, Link, QrPicture, Screen, ShareLink};

/// The history entry's note once the phone is being passed round, which keeps that fold open.
const PASSING: &str = "passing";

/// The lobby shows the secret only once the ranking is closed, since the class may be looking.
#[component]
pub fn Lobby(id: Id, link: Challenge) -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let words = use_class_text();
    let host = link.sender.name.clone();
    let puzzle = link.puzzle;
    let is_drawn = untrack(|| saves.ranking(id)).is_some_and(|ranking| ranking.is_drawn);
    let is_closed =
        Memo::new(move |_| saves.ranking(id).is_some_and(|ranking| ranking.is_closed()));
    let has_replies =
        Memo::new(move |_| saves.ranking(id).is_some_and(|ranking| ranking.links.len() > 1));
    let set_closed = move |is_closed| {
        saves.change(|store| set_ranking_closed(store, id, is_closed, clock::now()));
        page::focus("h1");
    };
    let close = move |_| {
        let question =
            match saves.game_of(GameOwner::Guest, id).filter(|saved| !saved.game.is_over()) {
                Some(unfinished) => (words.close_on_guest)(&isolated(&unfinished.name)),
                None => words.close_question.to_owned(),
            };
        dialog.confirm(&question, words.close_ranking, move || set_closed(true));
    };
    let name = isolated(&host);
    let origin = if is_drawn { words.was_drawn.to_owned() } else { (words.has_picked)(&name) };
    let route = Route::Challenge(link.code());
    let message = (words.host_message)(&name);
    let address = history::address_of(&route.href());
    let invitation = move || {
        view! {
            <section class="invitation">
                <h2>{words.or_share}</h2>
                <QrPicture link=address.clone() />
                <ShareLink route=route.clone() message=message.clone() label=words.send_link qr_label=words.full_screen />
            </section>
        }
    };
    let rules = format!("{origin} {}", t.rules_of(puzzle.setup()));
    let other_ways = move || {
        view! {
            <PassThePhone id host=is_drawn.then(|| host.clone()) />
            <Fold title=words.replies_by_chat><PasteReplies id /></Fold>
            <small>{rules.clone()}</small>
        }
    };
    let closed_game = move || {
        view! {
            <ClassSearch id puzzle />
            <small>{words.late_replies}</small>
            <Button label=words.reopen on:click=move |_| set_closed(false) />
        }
    };
    let next_game = || view! { <Link to=Route::Host(None) label=words.another_secret class="button primary" /> };
    view! {
        <Screen title=words.host_title class="wide split group-game">
            <div class="stack">
                <Show when=move || !is_closed.get() fallback=closed_game>{invitation()}</Show>
            </div>
            <div class="stack">
                <LatestReply id />
                <ClassRanking id />
                <Show when=move || !is_closed.get()>{other_ways()}</Show>
                <FixRanking id />
                <Link to=Route::Host(None) label=words.another_secret class="button quiet" attr:hidden=is_closed />
            </div>
            <Show when=move || is_drawn || has_replies.get() || is_closed.get()>
                <div class="actions">
                    <Show when=move || !is_closed.get() fallback=next_game>
                        <button type="button" class="button" class:primary=has_replies on:click=close>{words.close_ranking}</button>
                    </Show>
                </div>
            </Show>
        </Screen>
    }
}

/// Shows the count of replies and the latest sender, so a host sees that a scanned code counted.
#[component]
fn LatestReply(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let words = use_class_text();
    let line = move || {
        let replies = saves.ranking(id)?.replies(&saves.people());
        let latest = replies.last()?;
        let aside = replies.iter().filter(|reply| reply.is_out).count();
        let is_named = !latest.is_out && !saves.setting(HIDE_NAMES);
        let parts = [
            Some((t.together.reply_count)(replies.len() - aside)),
            (aside > 0).then(|| (words.set_aside)(aside)),
            is_named.then(|| (words.latest_reply)(&isolated(&latest.link.sender.name))),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    };
    view! { <p class="status" prop:textContent=move || line().unwrap_or_default()></p> }
}

#[component]
fn PassThePhone(
    id: Id,
    /// The host's name, if the secret was drawn and so the host may play.
    host: Option<Name>,
) -> impl IntoView {
    let saves = use_saves();
    let tab = use_tab();
    let t = use_text();
    let words = use_class_text();
    let router = use_router();
    let host = StoredValue::new(host);
    let pass_to = move |name, person| {
        saves.change(|store| deal_to_guest(store, id, name, person, clock::now()))?;
        router.set_note(PASSING.to_owned());
        tab.lobby.set(None);
        Ok(())
    };
    // This phone's people each get a button, so their names need no typing.
    let collator = StoredValue::new_local(Collator::new(t.common.language));
    let yet_to_play = move || {
        let mut links = saves.ranking(id).map(|all| all.links).unwrap_or_default();
        links.retain(|link| link.sender.score != Score::Host || host.read_value().is_none());
        let has_sent = |name: &Name| links.iter().any(|link| link.sender.name.is_like(name));
        let mut people = by_name(&saves.people(), &collator.read_value());
        let host = host
            .get_value()
            .filter(|host| !has_sent(host) && !people.iter().any(|person| person.is_called(host)));
        people.retain(|person| {
            !has_sent(&person.name)
                && !links.iter().filter_map(|link| link.sender_id).any(|id| person.answers_to(id))
        });
        let people = people.into_iter().map(|person| (person.name, Some(person.id)));
        host.map(|name| (name, None)).into_iter().chain(people).collect::<Vec<_>>()
    };
    let button = move |(name, person): (Name, Option<Id>)| {
        view! { <Button label=isolated(&name) on:click=move |_| _ = pass_to(name.clone(), person) /> }
    };
    let is_free = move || saves.game_of(GameOwner::Guest, id).is_none();
    let is_in_use = router.note() == PASSING || !untrack(is_free);
    view! {
        <Fold title=words.pass_the_phone attr:open=is_in_use><div class="stack">
            <Show when=is_free fallback=move || view! { <Unfinished id /> }>
                <div class="row">
                    <For each=yet_to_play key=|(name, person)| (*person, name.to_string()) children=button />
                </div>
                <NameForm
                    field="player"
                    label=words.who_is_next
                    submit=t.play
                    on_name=Callback::new(move |name| pass_to(name, None))
                />
            </Show>
        </div></Fold>
    }
}

/// Offers to resume or drop a guest's unfinished game.
#[component]
fn Unfinished(id: Id) -> impl IntoView {
    let saves = use_saves();
    let tab = use_tab();
    let dialog = use_dialog();
    let words = use_class_text();
    let name = move || {
        saves.game_of(GameOwner::Guest, id).map(|saved| isolated(&saved.name)).unwrap_or_default()
    };
    let drop_it = move |_| {
        let question = (words.drop_question)(&name());
        dialog.confirm(&question, words.drop_game, move || {
            saves.change(|store| drop_guest(store, id));
        });
    };
    view! {
        <p prop:textContent=move || (words.has_not_finished)(&name())></p>
        <div class="row">
            <Button label=words.drop_game on:click=drop_it />
            <Button label=words.carry_on class="button primary" on:click=move |_| tab.lobby.set(None) />
        </div>
    }
}

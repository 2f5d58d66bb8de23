//! A host's replies: a pasted chat, and corrections to the rows that came of it.

use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::locale::Collator;
use crate::context::use_saves;
use crate::features::guess::commands::{ChatReport, join_replies, receive_chat, set_replies_out};
use crate::features::guess::records::{GuessQueries, HIDE_NAMES, Reply};
use crate::features::guess::text::{use_class_text, use_text};
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Alert, Button, Checkbox, Feedback, Fold, Form, Glyph, Message, Refusal};

#[component]
pub fn PasteReplies(id: Id) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let words = use_class_text();
    let (chat, message) = (RwSignal::new(String::new()), RwSignal::new(None));
    let add = move || {
        let report = saves.change(|store| receive_chat(store, id, &chat.read(), clock::now()));
        if report == ChatReport::default() {
            message.set(None);
            return Err(Refusal {
                field: Some("replies"),
                message: words.no_reply_found.to_owned(),
            });
        }
        message.set(Some(Message::of_saving(saves, words.chat_report(report), t.common)));
        // A link that is cut stays, to be mended.
        if report.damaged == 0 {
            chat.set(String::new());
        }
        Ok(())
    };
    view! {
        <Form on_submit=add class="panel stack">
            <label for="replies">{words.paste_replies}</label>
            <textarea
                id="replies"
                name="replies"
                rows="2"
                autocomplete="off"
                spellcheck="false"
                prop:value=chat
                on:input=move |event| chat.set(event_target_value(&event))
            />
            <Alert field="replies" />
            <button type="submit" class="button">{words.add_replies}</button>
            <Feedback message />
        </Form>
    }
}

#[component]
pub fn FixRanking(id: Id) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let (words, collator) =
        (use_class_text(), StoredValue::new_local(Collator::new(t.common.language)));
    // By name, which puts a player's two rows side by side.
    let replies = move |is_out: bool| {
        let mut replies =
            saves.ranking(id).map(|all| all.replies(&saves.people())).unwrap_or_default();
        replies.retain(|reply| reply.is_out == is_out);
        let compare = |one: &Reply, other: &Reply| {
            collator
                .read_value()
                .compare(one.link.sender.name.as_str(), other.link.sender.name.as_str())
        };
        replies.sort_by(compare);
        replies
    };
    // A row is known by the place of its first link.
    let ticks = RwSignal::new(Vec::<usize>::new());
    let ticked = move || {
        let mut ticked = replies(false);
        ticked.retain(|reply| ticks.read().contains(&reply.places[0]));
        ticked
    };
    // With the names hidden, nothing on show may tie one to a score.
    let is_hidden = move || saves.setting(HIDE_NAMES);
    let label = move |Reply { link, .. }: &Reply| {
        let name = isolated(&link.sender.name);
        if is_hidden() { name } else { format!("{name} · {}", t.attempts_of(link.sender.score)) }
    };
    let row = move |reply: Reply| {
        let (place, label) = (reply.places[0], label(&reply));
        let on_change = Callback::new(move |is_ticked: bool| {
            ticks.write().retain(|other| *other != place);
            ticks.write().extend(is_ticked.then_some(place));
        });
        let checked = Signal::derive(move || ticks.read().contains(&place));
        view! { <Checkbox name="reply" checked on_change>{label}</Checkbox> }
    };
    let join = move |_| {
        let ticked = ticked();
        saves.change(|store| join_replies(store, id, &ticked));
        ticks.set(Vec::new());
    };
    let remove = move |_| {
        let places: Vec<_> = ticked().into_iter().flat_map(|reply| reply.places).collect();
        saves.change(|store| set_replies_out(store, id, &places, true));
        ticks.set(Vec::new());
    };
    let way_back = move |reply: Reply| {
        let label = (t.common.labelled)(words.put_back, &label(&reply));
        let put_back =
            move |_| saves.change(|store| set_replies_out(store, id, &reply.places, false));
        view! { <Button label glyph=Glyph::UNDO on:click=put_back /> }
    };
    let key = move |reply: &Reply| (reply.places.clone(), is_hidden());
    view! {
        <Show when=move || !replies(false).is_empty() || !replies(true).is_empty()>
            <Fold title=words.fix_ranking>
                <div class="stack">
                    <small>{words.how_to_fix}</small>
                    <div><For each=move || replies(false) key children=row /></div>
                    <div class="row">
                        <Button label=words.join attr:disabled=move || { ticked().len() < 2 } on:click=join />
                        <Button label=words.take_out attr:disabled=move || ticked().is_empty() on:click=remove />
                    </div>
                    <For each=move || replies(true) key children=way_back />
                </div>
            </Fold>
        </Show>
    }
}

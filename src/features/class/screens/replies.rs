//! The forms with which a host pastes a chat of replies and corrects the ranking.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::locale::Collator;
use crate::context::use_saves;
use crate::features::class::commands::{
    ChatReport, ChatTooLong, MAX_CHAT_LENGTH, join_replies, receive_chat, set_replies_out,
};
use crate::features::class::records::{HIDE_NAMES, Namesakes};
use crate::features::class::text::use_class_text;
use crate::features::guess::records::{GuessQueries, Reply};
use crate::features::guess::text::use_text;
use crate::features::people::records::PeopleQueries;
use crate::rules::sort::sort_by;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{
    Alert, Button, Checkbox, Feedback, Fold, Form, FormState, Glyph, Message, Refusal,
};

#[component]
pub fn PasteReplies(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let words = use_class_text();
    let chat = RwSignal::new(String::new());
    let message = RwSignal::new(None);
    let form = FormState::default();
    let too_long = move || {
        message.set(None);
        Refusal { field: Some("replies"), message: (words.chat_too_long)(MAX_CHAT_LENGTH / 1000) }
    };
    // An oversized text is blocked before it enters the field, where layout would take seconds.
    let check_length = move |event: ev::InputEvent| {
        if event.data().is_some_and(|text| text.chars().count() > MAX_CHAT_LENGTH) {
            event.prevent_default();
            form.show(Err(too_long()));
        }
    };
    let add = move || {
        let report = saves.change(|store| receive_chat(store, id, &chat.read(), clock::now()));
        let report = report.map_err(|ChatTooLong| too_long())?;
        if report == ChatReport::default() {
            message.set(None);
            return Err(Refusal {
                field: Some("replies"),
                message: words.no_reply_found.to_owned(),
            });
        }
        let text = words.chat_report(&report);
        if report.damaged.is_empty() {
            message.set(Some(Message::of_saving(saves, text, t.common)));
            chat.set(String::new());
        } else {
            // The chat stays in the field, so that the host can fix the damaged link.
            message.set(Some(Message::Error(text)));
        }
        Ok(())
    };
    view! {
        <Form on_submit=add state=form class="stack">
            <label for="replies">{words.paste_replies}</label>
            <textarea
                id="replies"
                name="replies"
                rows="2"
                autocomplete="off"
                spellcheck="false"
                prop:value=chat
                on:beforeinput=check_length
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
    let saves = use_saves();
    let t = use_text();
    let words = use_class_text();
    let collator = StoredValue::new_local(Collator::new(t.common.language));
    // Replies are sorted by name, which puts a player's duplicate rows side by side.
    let replies = move |is_out: bool| {
        let mut replies =
            saves.ranking(id).map(|all| all.replies(&saves.people())).unwrap_or_default();
        replies.retain(|reply| reply.is_out == is_out);
        let compare = |one: &Reply, other: &Reply| {
            collator
                .read_value()
                .compare(one.link.sender.name.as_str(), other.link.sender.name.as_str())
        };
        sort_by(&mut replies, compare);
        replies
    };
    // A ticked row is identified by the index of its first link.
    let ticks = RwSignal::new(Vec::<usize>::new());
    let ticked = move || {
        let mut ticked = replies(false);
        ticked.retain(|reply| ticks.read().contains(&reply.places[0]));
        ticked
    };
    // While names are hidden in the ranking, this list must not show a score beside a name.
    let is_hidden = move || saves.setting(HIDE_NAMES);
    let namesakes = Memo::new(move |_| {
        let everyone = [replies(false), replies(true)].concat();
        Namesakes::among(everyone.iter().map(|reply| &reply.link.sender.name))
    });
    let label = move |Reply { link, .. }: &Reply| {
        let number = namesakes.read().number_of(&link.sender.name, link.sender_id);
        let name = words.pupil(&isolated(&link.sender.name), number);
        if is_hidden() { name } else { format!("{name} · {}", t.attempts_of(link.sender.score)) }
    };
    let row = move |reply: Reply| {
        let place = reply.places[0];
        let label = label(&reply);
        let on_change = Callback::new(move |is_ticked: bool| {
            ticks.write().retain(|other| *other != place);
            if is_ticked {
                ticks.write().push(place);
            }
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
    let key = move |reply: &Reply| (reply.places.clone(), label(reply));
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

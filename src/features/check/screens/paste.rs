//! The check of a player creator: its output is pasted, and each sheet in it is marked.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::CheckResult;
use super::marked_sheet::{FirstMistake, SheetLines};
use crate::browser::{page, session};
use crate::features::check::text::use_text;
use crate::rules::check::{LONGEST_OUTPUT, MarkedSheet, mark, read_sheets, untried};
use crate::rules::player::Player;
use crate::widgets::Keyed;

/// The keys under which this tab keeps the pasted text, and whether it has been checked.
const OUTPUT: &str = "check-output";
const IS_CHECKED: &str = "check-done";

#[component]
pub fn SheetCheck() -> impl IntoView {
    let t = use_text();
    let output = RwSignal::new(session::get(OUTPUT).unwrap_or_default());
    let is_checked = RwSignal::new(session::get(IS_CHECKED).as_deref() == Some("true"));
    let set_checked = move |value: bool| {
        session::set(IS_CHECKED, &value.to_string());
        is_checked.set(value);
    };
    let on_input = move |event| {
        let text = event_target_value(&event);
        session::set(OUTPUT, &text);
        set_checked(false);
        output.set(text);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        set_checked(true);
        request_animation_frame(|| _ = page::focus(".check-result"));
    };
    let outcome = move |has_result: bool| {
        if has_result { report(&output.read()) } else { example(t.like_this) }
    };
    view! {
        <form class="stack" on:submit=submit>
            <div class="output">
                <label for="sheet"><b>{t.paste_output}</b></label>
                <small id="sheet-note">{t.paste_note}</small>
                <textarea
                    id="sheet"
                    name="sheet"
                    data-testid="sheet"
                    aria-describedby="sheet-note"
                    wrap="off"
                    spellcheck="false"
                    prop:value=move || output.get()
                    on:input=on_input
                ></textarea>
            </div>
            <button type="submit" class="button primary">{t.check}</button>
        </form>
        <div class="stack"><Keyed value=move || is_checked.get() children=outcome /></div>
    }
}

fn example(introduction: &'static str) -> AnyView {
    let sheet = Player::reference().map(|player| use_text().player.plain_sheet(&player));
    view! { <p class="muted">{introduction}</p> <pre class="panel" translate="no">{sheet}</pre> }
        .into_any()
}

fn unreadable(reason: String) -> AnyView {
    let t = use_text();
    view! {
        <CheckResult value="unreadable" headline=t.no_sheet />
        <p class="alert" role="alert">{reason}</p>
        {example(t.like_this)}
    }
    .into_any()
}

fn report(output: &str) -> AnyView {
    let t = use_text();
    if output.chars().nth(LONGEST_OUTPUT).is_some() {
        return unreadable((t.too_long)(LONGEST_OUTPUT / 1000));
    }
    let sheets: Vec<MarkedSheet> = read_sheets(output).into_iter().map(mark).collect();
    if sheets.is_empty() {
        return unreadable(t.what_to_paste.to_owned());
    }
    let count = sheets.len();
    let first_wrong = sheets.iter().position(|sheet| sheet.first_mistake().is_some());
    let title = |index: usize| (count > 1).then(|| (t.sheet_number)(index + 1, count));
    let summary = if let Some(index) = first_wrong {
        view! {
            <CheckResult value="wrong" headline=t.has_mistake />
            <FirstMistake sheet=sheets[index].clone() title=title(index) />
        }
        .into_any()
    } else {
        let is_complete = sheets.iter().all(MarkedSheet::is_complete);
        let headline = if is_complete { (t.all_right)(count) } else { t.right_but_incomplete };
        view! { <CheckResult value="right" headline /> }.into_any()
    };
    let next = first_wrong.is_none().then(|| what_to_try(&sheets));
    let lines = |(index, sheet)| view! { <SheetLines sheet title=title(index) /> };
    view! { {summary} {sheets.into_iter().enumerate().map(lines).collect_view()} {next} }.into_any()
}

fn what_to_try(sheets: &[MarkedSheet]) -> AnyView {
    let t = use_text();
    let rules = untried(sheets);
    let title = if rules.is_empty() { t.all_tried } else { t.try_next };
    let items = rules.into_iter().map(|rule| view! { <li>{t.suggestion(rule)}</li> });
    view! { <section class="panel stack"><h2>{title}</h2> <ul class="to-try">{items.collect_view()}</ul></section> }
        .into_any()
}

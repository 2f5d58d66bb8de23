//! Importing a roster: a preview that can be corrected, and one button that applies it.

use std::collections::HashMap;

use leptos::prelude::*;

use super::columns::Columns;
use super::entry::RosterRow;
use super::headline::Counts;
use super::omitted::OmittedRows;
use super::questions::{ChildQuestions, Overrides};
use super::roster_draft::{Answers, RosterDraft};
use super::source::Source;
use crate::browser::{clock, page, session};
use crate::context::{use_router, use_saves};
use crate::features::squad::commands::import_roster;
use crate::features::squad::records::ONE_TOTAL;
use crate::features::squad::roster::{Entry, Fate, Spreadsheet};
use crate::features::squad::screens::figures_waiting::FiguresWaiting;
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::storage::Store;
use crate::widgets::{
    Button, Checkbox, Form, FormState, Keyed, Refusal, Screen, Submit, TextField,
};

#[component]
pub fn RosterImport() -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let words = t.roster;
    let form = FormState::default();
    let sheet = RosterDraft::open();
    let apply = move || {
        let refuse = |message: &str| Err(Refusal { field: None, message: message.to_owned() });
        sheet.parse();
        let counts = Counts::of(sheet);
        let Counts { new, faulty, .. } = counts;
        let table = sheet.table.get();
        if let Some(error) = sheet.error() {
            return refuse(&t.roster_error(error));
        } else if table.rows.is_empty() {
            return refuse(words.pick_first);
        } else if !table.has_names() {
            return refuse(words.which_names);
        } else if counts.in_words(t).is_none() {
            return refuse(words.nobody);
        } else if !table.questions.is_empty() {
            page::focus(".column-question button");
            return refuse(words.answer_first);
        } else if faulty > 0 {
            page::focus("[data-value=faulty] :is(input, select)");
            return refuse(&(words.mend_first)(faulty));
        }
        let [age, total] = sheet.answers.read().checked(t);
        let total = age.and(total)?;
        let id = saves.new_id();
        let import = |store: &Store| {
            import_roster(store, sheet.entries.get(), id, clock::now());
            if new > 0 {
                store.set(ONE_TOTAL, total);
            }
        };
        // Where nothing can ever be stored, the cards can still be printed during the visit.
        if saves.is_blocked() {
            saves.change(import);
        } else if saves.try_change(import).is_err() {
            return refuse(words.no_room);
        }
        session::clear();
        router.go(Route::Squad);
        Ok(())
    };
    let found = move |table: Option<Spreadsheet>| table.map(|_| view! { <Preview sheet /> });
    view! {
        <Screen title=words.import back=Route::Squad class="import">
            <Form state=form on_submit=apply on:click=move |_| form.clear()>
                <FiguresWaiting />
                <Source sheet form />
                <Keyed value=move || sheet.rows_read() children=found />
                <Submit label=words.apply />
            </Form>
        </Screen>
    }
}

#[component]
fn Preview(sheet: RosterDraft) -> impl IntoView {
    let t = use_text();
    let RosterDraft { table, choices, answers, entries, .. } = sheet;
    let words = t.roster;
    let counts = Memo::new(move |_| Counts::of(sheet));
    let headline = move || {
        if !table.read().has_names() {
            return words.which_names.to_owned();
        }
        counts.get().in_words(t).unwrap_or_else(|| words.nobody.to_owned())
    };
    let lacks_ages = Memo::new(move |_| {
        let lacks_age = |entry: &Entry| matches!(&entry.fate, Fate::New { player, .. } if player.identity().age().is_none());
        entries.read().iter().any(lacks_age) || !answers.read().age.is_empty()
    });
    let leave_faults_out = move |_| {
        let entries = entries.get();
        let mut choices = choices.write();
        for entry in entries.iter().filter(|entry| matches!(entry.fate, Fate::Faulty(_))) {
            choices.row_mut(entry.row).is_left_out = true;
        }
    };
    let field = move |name, label, part: fn(&mut Answers) -> &mut String| {
        let value = Signal::derive(move || part(&mut answers.get()).clone());
        view! { <TextField name label value on_input=Callback::new(move |text| *part(&mut answers.write()) = text) /> }
    };
    let has_one_total = Signal::derive(move || answers.read().has_one_total);
    view! {
        <h2 class="found" role="status" tabindex="-1" prop:textContent=headline></h2>
        <div class="stack">
            <ChildQuestions sheet />
            <Overrides sheet counts />
            <Columns sheet />
        </div>
        <Show when=move || { counts.get().new > 0 || has_one_total.get() }>
            <div class="panel stack">
                <Checkbox
                    name="one_total"
                    checked=has_one_total
                    on_change=Callback::new(move |is_on| answers.write().has_one_total = is_on)
                >
                    <span>{words.one_total} <small>{words.one_total_note}</small></span>
                </Checkbox>
                <Show when=move || has_one_total.get()>
                    {field("total", words.total, |answers| &mut answers.total)}
                </Show>
            </div>
        </Show>
        <Show when=move || lacks_ages.get()>{field("age", words.usual_age, |answers| &mut answers.age)}</Show>
        <Show when=move || { counts.get().faulty > 1 }>
            <Button label=words.leave_faults_out on:click=leave_faults_out />
        </Show>
        <Show when=move || table.read().has_names()>
            <PlayerRows sheet />
            <OmittedRows sheet />
        </Show>
    }
}

/// Each row follows a signal of its own. If all followed the one list, a change would wake them all,
/// and leaving the screen would take a time that grows with the square of the rows.
#[component]
fn PlayerRows(sheet: RosterDraft) -> impl IntoView {
    let signals = StoredValue::new(HashMap::<usize, ArcRwSignal<Entry>>::new());
    let rows = move || {
        let entries = sheet.entries.read();
        let mut signals = signals.write_value();
        let players = entries.iter().filter(|entry| !matches!(entry.fate, Fate::NotAPlayer(_)));
        let follow = |entry: &Entry| {
            let signal =
                signals.entry(entry.row).or_insert_with(|| ArcRwSignal::new(entry.clone()));
            if *signal.read_untracked() != *entry {
                signal.set(entry.clone());
            }
            (entry.row, signal.clone())
        };
        players.map(follow).collect::<Vec<_>>()
    };
    view! {
        <ol class="roster">
            <For each=rows key=|(row, _)| *row children=move |(_, entry)| view! { <RosterRow sheet entry /> } />
        </ol>
    }
}

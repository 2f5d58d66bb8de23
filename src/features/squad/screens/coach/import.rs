//! Importing a roster: a preview that can be corrected, and one button that applies it.

use leptos::prelude::*;
use rand::Rng;

use super::columns::Columns;
use super::entry::{RosterDraft, RosterRow};
use super::source::Source;
use crate::browser::locale::Collator;
use crate::browser::{clock, entropy, page};
use crate::context::{use_router, use_saves};
use crate::features::player::records::PlayerQueries;
use crate::features::squad::commands::import_roster;
use crate::features::squad::roster::{Choices, Column, Fate, Spreadsheet, preview};
use crate::features::squad::screens::figures_waiting::FiguresWaiting;
use crate::features::squad::text::{SquadText, use_text};
use crate::route::Route;
use crate::rules::number::Bounds;
use crate::rules::player::{AGE_BOUNDS, TOTAL_BOUNDS};
use crate::widgets::{
    Button, Checkbox, Form, FormState, Keyed, Refusal, Screen, Submit, TextField,
};

const USUAL_AGE: u16 = 12;
const MIDDLE_TOTAL: u16 = TOTAL_BOUNDS.min.midpoint(TOTAL_BOUNDS.max);

/// What is asked about the new players, as it is typed.
#[derive(Clone, Copy)]
struct Answers {
    age: RwSignal<String>,
    has_one_total: RwSignal<bool>,
    total: RwSignal<String>,
}

impl Answers {
    fn checked(self, t: &SquadText) -> Result<(u16, Option<u16>), Refusal> {
        let read = |field, bounds: Bounds, typed: RwSignal<String>| {
            let number = t.common.read_number(bounds, &typed.read());
            number.map_err(|error| Refusal {
                field: Some(field),
                message: t.common.number_error(error),
            })
        };
        let total = self.has_one_total.get().then(|| read("total", TOTAL_BOUNDS, self.total));
        Ok((read("age", AGE_BOUNDS, self.age)?, total.transpose()?))
    }
}

#[component]
pub fn RosterImport() -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let (words, form, tables_read) = (t.roster, FormState::default(), RwSignal::new(0_usize));
    let table = RwSignal::new(Spreadsheet::default());
    let choices = RwSignal::new(Choices { seed: entropy::rng().next_u64(), ..Choices::default() });
    let answers = Answers {
        age: RwSignal::new(USUAL_AGE.to_string()),
        has_one_total: RwSignal::new(false),
        total: RwSignal::new(MIDDLE_TOTAL.to_string()),
    };
    let on_table = Callback::new(move |new: Option<Spreadsheet>| {
        let mut new = new.unwrap_or_default();
        let before = table.get();
        if new.header == before.header
            && new.header.is_some()
            && new.columns.len() == before.columns.len()
        {
            new.columns.clone_from(&before.columns);
        }
        choices.write().carry_over(&before, &new);
        table.set(new);
        *tables_read.write() += 1;
        form.clear();
    });
    let entries = Memo::new(move |_| {
        let (age, total) = answers.checked(t).unwrap_or((USUAL_AGE, None));
        let (squad, collator) = (saves.squad_by_number(), Collator::new(t.common.language));
        preview(&table.read(), &Choices { total, age, ..choices.get() }, &squad, &|name| {
            collator.search_key(name)
        })
    });
    let sheet = RosterDraft { table, choices, entries };

    let apply = move || {
        let refuse = |message: String| Err(Refusal { field: None, message });
        let [new, updated, _, faulty] = counts(sheet);
        match faulty {
            _ if table.read().rows.is_empty() => refuse(words.pick_first.to_owned()),
            _ if !table.read().has_names() => refuse(words.which_names.to_owned()),
            0 => {
                answers.checked(t)?;
                if new + updated > 0 {
                    let id = saves.new_id();
                    saves.change(|store| import_roster(store, entries.get(), id, clock::now()));
                }
                router.go(Route::Squad);
                Ok(())
            }
            _ => {
                page::focus("[data-value=faulty] :is(input, select)");
                refuse((words.mend_first)(faulty))
            }
        }
    };
    let found =
        move |_| (!table.read().rows.is_empty()).then(|| view! { <Preview sheet answers /> });
    view! {
        <Screen title=words.import back=Route::Squad class="import">
            <Form state=form on_submit=apply on:click=move |_| form.clear()>
                <FiguresWaiting />
                <Source on_table />
                <Keyed value=move || tables_read.get() children=found />
                <Submit label=words.apply />
            </Form>
        </Screen>
    }
}

/// How many rows are new, updated, unchanged and faulty.
fn counts(sheet: RosterDraft) -> [usize; 4] {
    let mut counts = [0; 4];
    for entry in sheet.entries.read().iter() {
        match entry.fate {
            Fate::New { .. } => counts[0] += 1,
            Fate::Updated { .. } => counts[1] += 1,
            Fate::Unchanged(_) => counts[2] += 1,
            Fate::Faulty(_) => counts[3] += 1,
            Fate::LeftOut => {}
        }
    }
    counts
}

#[component]
fn Preview(sheet: RosterDraft, answers: Answers) -> impl IntoView {
    let (t, RosterDraft { table, choices, entries }) = (use_text(), sheet);
    let words = t.roster;
    let counts = Memo::new(move |_| counts(sheet));
    let headline = move || {
        let parts = counts.get().into_iter().zip([
            words.new_count,
            words.updated_count,
            words.unchanged_count,
            words.faulty_count,
        ]);
        let parts: Vec<_> =
            parts.filter(|(count, _)| *count > 0).map(|(count, words)| words(count)).collect();
        if !table.read().has_names() {
            words.which_names.to_owned()
        } else if parts.is_empty() {
            words.nobody.to_owned()
        } else {
            parts.join(", ")
        }
    };
    let skipped = Memo::new(move |_| {
        let table = table.read();
        let rows: Vec<_> = table
            .rows
            .iter()
            .filter(|row| !table.is_a_player(row))
            .map(|row| row.number.to_string())
            .collect();
        if rows.is_empty() { String::new() } else { (words.skipped)(rows.len(), &rows.join(", ")) }
    });
    let lacks_ages = Memo::new(move |_| {
        let lacks_age = |fate: &Fate| match fate {
            Fate::New { filled_in, .. } => filled_in.contains(&Column::Age),
            _ => false,
        };
        entries.read().iter().any(|entry| lacks_age(&entry.fate))
            || t.common.read_number(AGE_BOUNDS, &answers.age.read()).is_err()
    });
    let leave_faults_out = move |_| {
        let faulty: Vec<_> = entries
            .read()
            .iter()
            .filter(|entry| matches!(entry.fate, Fate::Faulty(_)))
            .map(|entry| entry.row)
            .collect();
        choices.write().left_out.extend(faulty);
    };
    let field = move |name, label, value: RwSignal<String>| {
        view! { <TextField name label value on_input=Callback::new(move |text| value.set(text)) /> }
    };
    let rows = move || entries.read().iter().map(|entry| entry.row).collect::<Vec<_>>();
    view! {
        <h2 class="found" role="status" prop:textContent=headline></h2>
        <div class="stack">
            <Columns table />
        </div>
        <Show when=move || { counts.get()[0] > 0 || answers.has_one_total.get() }>
            <div class="panel stack">
                <Checkbox
                    name="one_total"
                    checked=answers.has_one_total
                    on_change=Callback::new(move |is_on| answers.has_one_total.set(is_on))
                >
                    <span>{words.one_total} <small>{words.one_total_note}</small></span>
                </Checkbox>
                <Show when=move || {
                    answers.has_one_total.get()
                }>{field("total", words.total, answers.total)}</Show>
            </div>
        </Show>
        <Show when=move || lacks_ages.get()>{field("age", words.usual_age, answers.age)}</Show>
        <Show when=move || { counts.get()[3] > 1 }>
            <Button label=words.leave_faults_out on:click=leave_faults_out />
        </Show>
        <ol class="roster">
            <For each=rows key=|row| *row let:row>
                <RosterRow sheet row />
            </For>
        </ol>
        <small prop:textContent=move || skipped.get()></small>
    }
}

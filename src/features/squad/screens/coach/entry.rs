//! One row of an import's preview, where it can be mended or left out.

use std::collections::HashSet;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::locale;
use crate::features::squad::roster::{Choices, Column, Entry, Fate, Fault, Spreadsheet};
use crate::features::squad::text::{SquadText, use_text};
use crate::rules::player::Position;
use crate::widgets::{Button, Glyph, IconButton, Keyed, Select, aria_flag};

/// What the pencil opens.
const IDENTITY: [Column; 4] = [Column::Name, Column::Age, Column::Number, Column::Position];

/// An import that is being prepared.
#[derive(Clone, Copy)]
pub struct RosterDraft {
    pub table: RwSignal<Spreadsheet>,
    pub choices: RwSignal<Choices>,
    /// In the order of their rows.
    pub entries: Memo<Vec<Entry>>,
}

impl RosterDraft {
    fn entry(self, row: usize) -> Option<Entry> {
        let entries = self.entries.read();
        entries.get(entries.binary_search_by_key(&row, |entry| entry.row).ok()?).cloned()
    }

    fn text(self, row: usize, column: Column) -> String {
        let table = self.table.read_untracked();
        table
            .row(row)
            .and_then(|row| self.choices.read_untracked().text(&table, row, column))
            .unwrap_or_default()
    }

    fn mend(self, row: usize, column: Column, text: &str) {
        self.choices.write().mended.entry(row).or_default()[column] = Some(locale::composed(text));
    }

    fn describe(self, row: usize, fault: Fault, t: &SquadText) -> String {
        let table = self.table.read_untracked();
        let heading = table.header.as_ref().and_then(|header| table.cell(header, fault.column));
        t.fault(row, heading.filter(|text| !text.is_empty()), fault)
    }
}

fn toggle(rows: &mut HashSet<usize>, row: usize) {
    if !rows.remove(&row) {
        rows.insert(row);
    }
}

/// A row's state, as a word for styles and tests and as a word for people, then its details.
fn summary(fate: &Fate, t: &SquadText) -> (&'static str, &'static str, String) {
    let words = t.roster;
    match fate {
        Fate::New { player, filled_in, .. } if filled_in.is_empty() => {
            ("new", words.new, t.player_in_brief(player))
        }
        Fate::New { player, filled_in, .. } => {
            let columns: Vec<_> =
                filled_in.iter().map(|column| t.column(*column).to_lowercase()).collect();
            (
                "new",
                words.new,
                format!(
                    "{}\n{}",
                    t.player_in_brief(player),
                    (words.filled_in)(&columns.join(", "))
                ),
            )
        }
        Fate::Updated { saved, player, look } => {
            ("updated", words.updated, t.differences(saved, player, look))
        }
        Fate::Unchanged(player) => ("unchanged", words.unchanged, t.player_in_brief(player)),
        Fate::Faulty(_) => ("faulty", words.faulty, String::new()),
        Fate::LeftOut => ("left-out", words.left_out, String::new()),
    }
}

#[component]
pub fn RosterRow(sheet: RosterDraft, row: usize) -> impl IntoView {
    let t = use_text();
    let entry = Memo::new(move |_| sheet.entry(row));
    let name = move || entry.read().as_ref().map(|entry| entry.name.clone()).unwrap_or_default();
    let summary = Memo::new(move |_| {
        entry.read().as_ref().map(|entry| summary(&entry.fate, t)).unwrap_or_default()
    });
    let is_open = RwSignal::new(false);
    // A field stays once its fault is mended, since it is still being typed in.
    let fields = Memo::new(move |before: Option<&Vec<Column>>| {
        let faulty: Vec<_> = faults(entry).iter().map(|fault| fault.column).collect();
        let is_shown = |column: &Column| {
            faulty.contains(column)
                || (is_open.get() && IDENTITY.contains(column))
                || before.is_some_and(|before| before.contains(column))
        };
        Column::all().filter(is_shown).collect()
    });
    let has_panel = Memo::new(move |had: Option<&bool>| {
        let is_needed = !fields.read().is_empty() || is_doubtful(entry) || had == Some(&true);
        is_needed && summary.read().0 != "left-out"
    });
    let is_left_out = move || summary.read().0 == "left-out";
    let of_row = (t.roster.row)(row);
    view! {
        <li data-testid="roster-row" data-value=move || summary.read().0>
            <p>
                <bdi prop:textContent=name></bdi>
                " "
                <em prop:textContent=move || summary.read().1></em>
                <small prop:textContent=move || summary.read().2.clone()></small>
            </p>
            <IconButton
                label=(t.common.labelled)(t.player.edit, &of_row)
                glyph=Glyph::EDIT
                on:click=move |_| is_open.set(true)
            />
            <IconButton
                label=(t.common.labelled)(t.roster.leave_out, &of_row)
                glyph=Glyph::CLOSE
                attr:aria-pressed=move || aria_flag(is_left_out())
                on:click=move |_| toggle(&mut sheet.choices.write().left_out, row)
            />
            <Keyed value=move || has_panel.get() let:has_panel>
                {has_panel.then(|| view! { <Mending sheet row entry fields /> })}
            </Keyed>
        </li>
    }
}

fn is_doubtful(entry: Memo<Option<Entry>>) -> bool {
    entry.read().as_ref().is_some_and(|entry| entry.is_doubtful)
}

fn faults(entry: Memo<Option<Entry>>) -> Vec<Fault> {
    match &*entry.read() {
        Some(Entry { fate: Fate::Faulty(faults), .. }) => faults.clone(),
        _ => Vec::new(),
    }
}

#[component]
fn Mending(
    sheet: RosterDraft,
    row: usize,
    entry: Memo<Option<Entry>>,
    fields: Memo<Vec<Column>>,
) -> impl IntoView {
    let t = use_text();
    let field = move |column: Column| {
        let (id, text) =
            (format!("row_{row}_{}", enum_map::Enum::into_usize(column)), sheet.text(row, column));
        let fault = Memo::new(move |_| {
            let fault = faults(entry).into_iter().find(|fault| fault.column == column);
            fault.map(|fault| sheet.describe(row, fault, t)).unwrap_or_default()
        });
        let control = if column == Column::Position {
            let options: Vec<_> = [text]
                .into_iter()
                .chain(Position::iter().map(|each| (t.player.positions)(each).to_owned()))
                .collect();
            let texts = options.clone();
            let on_change =
                Callback::new(move |index: usize| sheet.mend(row, column, &texts[index]));
            view! { <Select name=id.clone() label=t.player.position options selected=0_usize on_change /> }
                .into_any()
        } else {
            view! {
                <div class="field">
                    <label for=id.clone()>{t.column(column)}</label>
                    <input
                        type="text"
                        id=id.clone()
                        dir="auto"
                        autocomplete="off"
                        aria-describedby=format!("{id}_fault")
                        aria-invalid=move || aria_flag(!fault.read().is_empty())
                        prop:value=text
                        on:input=move |event| sheet.mend(row, column, &event_target_value(&event))
                    />
                </div>
            }
            .into_any()
        };
        view! {
            <div>
                {control}
                <p id=format!("{id}_fault") class="alert" prop:textContent=move || fault.get()></p>
            </div>
        }
    };
    let is_matched = move || {
        matches!(
            entry.read().as_ref().map(|entry| &entry.fate),
            Some(Fate::Updated { .. } | Fate::Unchanged(_))
        )
    };
    let is_namesake = move || sheet.choices.read().namesakes.contains(&row);
    view! {
        <div class="mending">
            <For
                each=move || fields.get()
                key=|column| enum_map::Enum::into_usize(*column)
                children=field
            />
            <p class="flag" hidden=move || !is_doubtful(entry)>{t.roster.same_child}</p>
            <Show when=move || is_matched() || is_namesake()>
                <Button
                    label=t.roster.another_child
                    attr:aria-pressed=move || aria_flag(is_namesake())
                    on:click=move |_| toggle(&mut sheet.choices.write().namesakes, row)
                />
            </Show>
        </div>
    }
}

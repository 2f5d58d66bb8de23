//! One row of an import's preview, where it can be mended or left out.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::roster_draft::RosterDraft;
use crate::browser::locale::Collator;
use crate::browser::{locale, page};
use crate::context::use_saves;
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::features::squad::roster::{Cause, Column, Entry, Fate, Fault, Target};
use crate::features::squad::text::{SquadText, use_text};
use crate::rules::name::{Name, NameError};
use crate::rules::player::Position;
use crate::rules::sort::sort_by;
use crate::storage::Id;
use crate::widgets::{Button, Checkbox, Glyph, IconButton, Keyed, Select, aria_flag};

/// What the pencil opens.
const IDENTITY: [Column; 4] = [Column::Name, Column::Age, Column::Number, Column::Position];

impl RosterDraft {
    fn text(self, row: usize, column: Column) -> String {
        let table = self.table.read_untracked();
        table
            .row(row)
            .and_then(|row| self.choices.read_untracked().text(&table, row, column))
            .unwrap_or_default()
    }

    fn mend(self, row: usize, column: Column, text: &str) {
        self.choices.write().row_mut(row).mend(column, locale::composed(text));
    }

    fn describe(self, row: usize, fault: Fault, t: &SquadText) -> String {
        let table = self.table.read_untracked();
        let heading = table.header.as_ref().and_then(|header| table.cell(header, fault.column));
        t.fault(row, heading.filter(|text| !text.is_empty()), fault)
    }
}

/// What the row has and the card does not get: a spelling, a lower figure, an unread cell.
fn notes(entry: &Entry, t: &SquadText) -> String {
    let mut notes = Vec::new();
    if let Fate::Unchanged(player) | Fate::Updated { player, .. } | Fate::Restored { player, .. } =
        &entry.fate
        && player.identity().name() != entry.name
    {
        notes.push((t.roster.on_card)(player.identity().name()));
    }
    if !entry.protected.figures.is_empty() {
        let columns: Vec<_> =
            entry.protected.figures.iter().map(|it| t.column(*it).to_lowercase()).collect();
        notes.push((t.roster.lower_in_list)(&columns.join(", ")));
    }
    if !entry.unused.is_empty() {
        notes.push((t.roster.not_used)(&entry.unused));
    }
    notes.join("\n")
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
        Fate::Restored { player, .. } => ("restored", words.restored, t.player_in_brief(player)),
        Fate::Unchanged(player) => ("unchanged", words.unchanged, t.player_in_brief(player)),
        Fate::Faulty(_) => ("faulty", words.faulty, String::new()),
        Fate::LeftOut | Fate::NotAPlayer(_) => ("left-out", words.left_out, String::new()),
    }
}

#[component]
pub fn RosterRow(sheet: RosterDraft, #[prop(into)] entry: Signal<Entry>) -> impl IntoView {
    let row = entry.read_untracked().row;
    let t = use_text();
    let name = move || entry.read().name.clone();
    let summary = Memo::new(move |_| summary(&entry.read().fate, t));
    let details = move || {
        let lines = [summary.read().2.clone(), notes(&entry.read(), t)];
        lines.join("\n").trim().to_owned()
    };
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
        let is_needed = !fields.read().is_empty() || had == Some(&true);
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
                <small prop:textContent=details></small>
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
                on:click=move |_| sheet.choices.write().row_mut(row).is_left_out ^= true
            />
            <Keyed value=move || has_panel.get() let:has_panel>
                {has_panel.then(|| view! { <Mending sheet row entry fields is_open /> })}
            </Keyed>
        </li>
    }
}

fn faults(entry: Signal<Entry>) -> Vec<Fault> {
    if let Fate::Faulty(faults) = &entry.read().fate { faults.clone() } else { Vec::new() }
}

#[component]
fn Mending(
    sheet: RosterDraft,
    row: usize,
    entry: Signal<Entry>,
    fields: Memo<Vec<Column>>,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let t = use_text();
    let field = move |column: Column| {
        let id = format!("row_{row}_{}", enum_map::Enum::into_usize(column));
        let text = sheet.text(row, column);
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
                        prop:value=move || if column == Column::Name { entry.read().name.clone() } else { text.clone() }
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
    let short_name = move || {
        let is_too_long = |fault: &Fault| {
            fault.column == Column::Name
                && matches!(fault.cause, Cause::Name(NameError::TooLong { .. }))
        };
        let table = sheet.table.read_untracked();
        if faults(entry).iter().any(is_too_long) { table.short_name(table.row(row)?) } else { None }
    };
    let offer = move |name: Option<Name>| {
        let name = name?;
        let label = (t.roster.use_name)(name.as_str());
        let take = move |_| {
            sheet.mend(row, Column::Name, name.as_str());
            page::focus_in_place(".found");
        };
        Some(view! { <Button label on:click=take /> })
    };
    view! {
        <div class="mending">
            <For
                each=move || fields.get()
                key=|column| enum_map::Enum::into_usize(*column)
                children=field
            />
            <Keyed value=short_name children=offer />
            <Show when=move || is_open.get()><WhichChild sheet entry /></Show>
        </div>
    }
}

/// Points a row at any child of the squad, or at none.
#[component]
fn WhichChild(sheet: RosterDraft, entry: Signal<Entry>) -> impl IntoView {
    let saves = use_saves();
    let row = entry.read_untracked().row;
    let t = use_text();
    let mut squad = untrack(|| saves.squad_by_number());
    let collator = Collator::new(t.common.language);
    sort_by(&mut squad, |one, other| {
        collator.compare(one.player.identity().name(), other.player.identity().name())
    });
    let label = |saved: &SavedPlayer| {
        let identity = &saved.player.identity();
        format!("{} · {}", identity.name(), (t.roster.shirt_number)(identity.number()))
    };
    let options: Vec<_> =
        [t.roster.a_new_player.to_owned()].into_iter().chain(squad.iter().map(label)).collect();
    let ids = StoredValue::new(
        [None].into_iter().chain(squad.iter().map(|saved| Some(saved.id))).collect::<Vec<_>>(),
    );
    let selected = Memo::new(move |_| {
        ids.read_value().iter().position(|id| *id == entry.read().about).unwrap_or(0)
    });
    let point = move |id: Option<Id>| {
        let target = id.map_or(Target::NewPlayer, Target::Saved);
        sheet.choices.write().point(row, target);
    };
    let takes_name = Signal::derive(move || {
        sheet.choices.read().rows.get(&row).is_some_and(|choices| choices.takes_name)
    });
    let take_name =
        Callback::new(move |is_on| sheet.choices.write().row_mut(row).takes_name = is_on);
    let on_change = Callback::new(move |index: usize| point(ids.read_value()[index]));
    view! {
        {(!squad.is_empty()).then(|| view! {
            <div class="which-child">
                <Select name=format!("row_{row}_player") label=t.roster.which_child options selected on_change />
            </div>
        })}
        <Show when=move || entry.read().about.is_some()>
            <Checkbox name="take_name" checked=takes_name on_change=take_name>{t.roster.take_name}</Checkbox>
        </Show>
    }
}

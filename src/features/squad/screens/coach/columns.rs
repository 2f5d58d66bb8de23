//! Which column was read as what, and the way to correct it.

use leptos::html::Details;
use leptos::prelude::*;

use super::roster_draft::RosterDraft;
use crate::features::squad::roster::{Column, ColumnQuestion, OrderSign};
use crate::features::squad::text::use_text;
use crate::widgets::{Button, Fold, Select};

/// A cell is cut to this many characters when it stands for its column.
const SAMPLE_LENGTH: usize = 24;

#[component]
pub fn Columns(sheet: RosterDraft) -> impl IntoView {
    let table = sheet.table;
    let t = use_text();
    let short = |text: &str| text.chars().take(SAMPLE_LENGTH).collect::<String>();
    let first = table.read_untracked();
    let heading = |at: usize| {
        let written = first.header.as_ref().map(|header| short(header.cell(at)));
        written.filter(|text| !text.is_empty()).unwrap_or_else(|| (t.roster.column_number)(at + 1))
    };
    let is_used = |at: &usize| first.columns[*at].is_some() || first.samples(*at).next().is_some();
    let used: Vec<_> =
        (0..first.columns.len()).filter(is_used).map(|at| (at, heading(at))).collect();
    let read_as = move |at: usize| table.read().columns.get(at).copied().flatten();
    let name_of =
        move |column: Option<Column>| column.map_or(t.roster.ignored, |column| t.column(column));
    let choices = || [None].into_iter().chain(Column::all().map(Some));

    let chip = |(at, heading): (usize, String)| {
        view! {
            <li data-ignored=move || read_as(at).is_none()>
                <bdi>{heading}</bdi> " → " <b prop:textContent=move || name_of(read_as(at))></b>
            </li>
        }
    };
    let select = |(at, heading): (usize, String)| {
        let label = first
            .samples(at)
            .next()
            .map_or(heading.clone(), |sample| format!("{heading} ({})", short(sample)));
        let options = choices().map(|column| name_of(column).to_owned()).collect();
        let selected =
            Signal::derive(move || choices().position(|each| each == read_as(at)).unwrap_or(0));
        let on_change = Callback::new(move |index| {
            sheet.choices.write().set_column(at, choices().nth(index).flatten());
        });
        view! { <Select name=format!("column_{at}") label options selected on_change /> }
    };
    let question = |ColumnQuestion { at, meanings }| {
        let answer = move |column: Option<Column>| {
            let label = column.map_or(t.roster.something_else, |column| t.column(column));
            view! { <Button label on:click=move |_| sheet.choices.write().set_column(at, column) /> }
        };
        let samples: Vec<_> = first.samples(at).take(3).map(short).collect();
        let text = (t.roster.what_is_column)(&heading(at), &samples.join(", "));
        view! {
            <Show when=move || table.read().questions.iter().any(|open| open.at == at)>
                <div class="notice question column-question">
                    <p>{text.clone()}</p>
                    {meanings.iter().copied().map(Some).chain([None]).map(answer).collect_view()}
                </div>
            </Show>
        }
    };
    let questions = first.questions.iter().copied().map(question).collect_view();
    let is_order_unclear = move || table.read().date_order() == OrderSign::Unclear;
    let order = move || (t.roster.date_orders)(sheet.choices.read().date_order);
    let other_order =
        move |_| sheet.choices.update(|choices| choices.date_order = choices.date_order.other());
    let chips = used.iter().cloned().map(chip).collect_view();
    let selects = used.into_iter().map(select).collect_view();
    let fold = NodeRef::<Details>::new();
    let is_guessed = first.header.is_none() && first.columns.len() > 1 && !first.is_a_message;
    let needs_help = is_guessed || !first.has_names();
    fold.on_load(move |fold| fold.set_open(needs_help));
    view! {
        {questions}
        <Show when=is_order_unclear>
            <div class="notice">
                <p prop:textContent=order></p>
                <Button label=t.roster.other_order on:click=other_order />
            </div>
        </Show>
        <small hidden=move || !table.read().has_bare_years()>{t.roster.age_from_year}</small>
        <ul class="chips" hidden=first.is_a_message aria-label=t.roster.columns>{chips}</ul>
        <Fold title=t.roster.correct_columns node_ref=fold><div class="pairs">{selects}</div></Fold>
    }
}

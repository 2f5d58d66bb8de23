//! The rows that were not read as players. One tap puts any back.

use leptos::prelude::*;

use super::roster_draft::RosterDraft;
use crate::features::squad::roster::{Fate, Omission};
use crate::features::squad::text::use_text;
use crate::widgets::Button;

#[component]
pub fn OmittedRows(sheet: RosterDraft) -> impl IntoView {
    let t = use_text();
    let omitted = Memo::new(move |_| {
        let entries = sheet.entries.read();
        let omitted = entries.iter().filter_map(|entry| match entry.fate {
            Fate::NotAPlayer(omission) => Some((entry.row, entry.name.clone(), omission)),
            _ => None,
        });
        omitted.collect::<Vec<_>>()
    });
    let line = move |(row, text, omission): (usize, String, Omission)| {
        let of_row = (t.roster.row)(row);
        view! {
            <li data-value="left-out">
                <p><bdi>{text}</bdi> <small>{format!("{of_row} · {}", (t.roster.omissions)(omission))}</small></p>
                <Button
                    label=t.roster.put_back
                    attr:aria-label=(t.common.labelled)(t.roster.put_back, &of_row)
                    on:click=move |_| sheet.choices.write().row_mut(row).is_put_back = true
                />
            </li>
        }
    };
    view! {
        <section class="omitted" hidden=move || omitted.read().is_empty()>
            <h2>{t.roster.not_players}</h2>
            <ol class="roster">
                <For each=move || omitted.get() key=|(row, _, omission)| (*row, *omission) children=line />
            </ol>
        </section>
    }
}

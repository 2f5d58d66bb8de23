//! A finished player's sheet.

use super::edit_player;
use super::kit::Kit;
use crate::route::Route;
use crate::rules::player::Player;
use crate::save::{Id, Look, link};
use crate::text::sheet::{Row, RowKind, Section, Sheet};
use crate::text::{APP_NAME, Text};
use crate::ui::card::{Card, FULL_SCALE, SaveImage};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, CopyButton, Glyph, Icon, IconButton, ShareLink};

#[component]
pub fn PlayerSheet(
    player: Player,
    /// The id under which the player is saved, if they are.
    editable: Option<Id>,
    look: Look,
) -> View {
    let app = use_app();
    let t = app.text();
    // A saved player's look is changed from this screen.
    let look = memo(move || {
        editable.and_then(|id| app.store().player(id)).map_or(look, |saved| saved.look)
    });
    let sheet = Sheet::new(&player, t);
    let message = format!("{} · {} / 100 · {APP_NAME}", player.identity.name(), sheet.rating);
    let (shown, linked) = (player.clone(), player.clone());
    let card = Card::new(t, FULL_SCALE, move || Some((shown.clone(), look.get())));
    let link = move || {
        let route = Route::SharedPlayer(link::player::code(&linked, look.get()));
        view! { <ShareLink route message=message.clone() /> }
    };
    let plain_text = sheet.plain_text(t);
    let sections: View =
        sheet.sections.into_iter().map(|each| section(each, editable, t)).collect();
    let working: View = sheet.working.into_iter().map(|line| view! { <li>{line}</li> }).collect();
    view! {
        <div class="sheet">
            <div class="showcase">
                {card.clone()}
                <div class="stack tools">
                    {editable.map(|_| view! { <SquadLink /> })}
                    <SaveImage card name=player.identity.name() />
                    {editable.map(|id| view! { <Kit id /> })}
                    {keyed(move || format!("{}{}", look.get().shirt, look.get().trim), link)}
                </div>
            </div>
            {sections}
            <section class="panel rating">
                <h2>{t.rating}</h2>
                <p class="numeral" data-testid="rating">{sheet.rating} <small>" / 100"</small></p>
                <p data-testid="verdict">{sheet.verdict}</p>
                <details>
                    <summary>{t.working}</summary>
                    <ul>{working}</ul>
                </details>
            </section>
            <section class="panel stack tools">
                <CopyButton label=t.copy_sheet text=plain_text />
                <Button label=t.print glyph=Glyph::PRINT on_press=|| _ = window().print() />
            </section>
        </div>
    }
}

/// It says that the player is saved, unless storage has refused something.
#[component]
fn SquadLink() -> View {
    let app = use_app();
    let t = app.text();
    let label = move || if app.is_losing_data() { t.squad } else { t.in_squad }.to_owned();
    view! { <a class="kept" href=Route::Squad.href()><Icon glyph=Glyph::SQUAD /> {label}</a> }
}

fn section(Section { title, step, rows }: Section, editable: Option<Id>, t: &Text) -> View {
    let edit = step.zip(editable).map(|(step, id)| {
        let app = use_app();
        let label = t.fill(t.labelled, &[&t.edit, &title]);
        view! { <IconButton label glyph=Glyph::EDIT on_press=move || edit_player(app, id, step) /> }
    });
    view! {
        <section class="panel">
            <h2>{title}</h2>
            {edit}
            <dl>{rows.into_iter().map(row).collect::<View>()}</dl>
        </section>
    }
}

fn row(Row { label, value, kind }: Row) -> View {
    let (class, gauge, test_id) = match kind {
        RowKind::Plain => ("", 0, None),
        RowKind::Gauge(value) => ("gauge", value, None),
        RowKind::Sum(test_id) => ("total", 0, test_id),
    };
    view! {
        <div class=class style:--value=gauge>
            <dt>{label}</dt>
            <dd data-testid=test_id><bdi>{value}</bdi></dd>
        </div>
    }
}

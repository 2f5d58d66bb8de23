//! A finished player's sheet.

mod framer;
mod kit;
mod photo;
mod save_image;
mod saved;
mod shared;

use leptos::prelude::*;

use self::kit::Kit;
use self::save_image::SaveImage;
pub use self::saved::SavedSheet;
pub use self::shared::SharedSheet;
use crate::route::Route;
use crate::rules::player::Player;
use crate::save::{Id, Look, link};
use crate::text::APP_NAME;
use crate::text::sheet::{Row, RowKind, Section, Sheet, Sum};
use crate::ui::state::{screen_memo, use_saves, use_text};
use crate::ui::widgets::card::{Card, FULL_SCALE, Subject};
use crate::ui::widgets::{Button, CopyButton, EditButton, Glyph, Icon, Keyed, ShareLink};

#[component]
fn PlayerSheet(
    player: Player,
    /// A new look only repaints the card, so that the controls that change it keep the focus.
    #[prop(into)]
    look: Signal<Look>,
    /// The id under which the player is saved, if they are.
    #[prop(optional)]
    id: Option<Id>,
) -> impl IntoView {
    let t = use_text();
    let sheet = Sheet::new(&player, t);
    let name = player.identity.name().to_owned();
    let message = format!("{name} · {} / 100 · {APP_NAME}", sheet.rating);
    let player = StoredValue::new(player);
    let subject =
        Signal::derive(move || Some(Subject { player: player.get_value(), look: look.get() }));
    let code = move || link::player::code(&player.read_value(), look.get());
    let (canvas, painted, repaint) = (NodeRef::new(), Trigger::new(), Trigger::new());

    let plain_text = sheet.plain_text(t);
    let section = |section| view! { <SheetSection section id /> };
    let working = sheet.working.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <div class="sheet">
            <div class="showcase">
                <Card
                    subject
                    scale=FULL_SCALE
                    node_ref=canvas
                    repaint
                    on_paint=move || painted.notify()
                />
                <div class="stack tools">
                    {id.map(|_| view! { <SquadLink /> })}
                    <SaveImage canvas painted repaint name />
                    {id.map(|id| view! { <Kit id look /> })}
                    <Keyed value=code let:code>
                        <ShareLink route=Route::SharedPlayer(code) message=message.clone() />
                    </Keyed>
                </div>
            </div>
            {sheet.sections.into_iter().map(section).collect_view()}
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
                <Button label=t.print glyph=Glyph::PRINT on:click=|_| _ = window().print() />
            </section>
        </div>
    }
}

/// It says that the player is saved, unless storage has refused something.
#[component]
fn SquadLink() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let label = screen_memo(move || if saves.is_losing_data() { t.squad } else { t.in_squad });
    view! {
        <a class="in-squad" href=Route::Squad.href()>
            <Icon glyph=Glyph::SQUAD />
            <span prop:textContent=move || label.get()></span>
        </a>
    }
}

#[component]
fn SheetSection(section: Section, id: Option<Id>) -> impl IntoView {
    let Section { title, step, rows } = section;
    view! {
        <section class="panel">
            <h2>{title}</h2>
            {id.zip(step).map(|(id, step)| view! { <EditButton id step subject=title /> })}
            <dl>{rows.into_iter().map(row).collect_view()}</dl>
        </section>
    }
}

fn row(Row { label, value, kind }: Row) -> impl IntoView {
    let (class, gauge, test_id) = match kind {
        RowKind::Plain => ("", 0, None),
        RowKind::Gauge(value) => ("gauge", value, None),
        RowKind::Sum(sum) => ("total", 0, test_id(sum)),
    };
    view! {
        <div class=class style:--value=gauge.to_string()>
            <dt>{label}</dt>
            <dd data-testid=test_id><bdi>{value}</bdi></dd>
        </div>
    }
}

fn test_id(sum: Sum) -> Option<&'static str> {
    match sum {
        Sum::Budget => Some("budget-total"),
        Sum::Mean => None,
        Sum::AttributeScore => Some("score-attributes"),
        Sum::StatsScore => Some("score-stats"),
        Sum::Malus => Some("malus"),
    }
}

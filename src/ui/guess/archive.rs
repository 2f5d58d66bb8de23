//! Past daily puzzles, a month at a time.

use leptos::prelude::*;

use crate::browser::locale;
use crate::route::Route;
use crate::rules::calendar::Month;
use crate::rules::guess::Daily;
use crate::save::{Id, Outcome};
use crate::ui::state::{use_clock, use_saves, use_text};
use crate::ui::widgets::{Glyph, IconButton, Keyed, Screen};

#[component]
pub fn Archive() -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let month = RwSignal::new(untrack(|| clock.today().month()));
    let turn_to = move |wanted: Month| {
        month.set(wanted.min(clock.today().month()).max(Daily::FIRST.day().month()));
    };
    let days = move || -> Vec<(Daily, Option<Outcome>)> {
        let open = month.get().days().filter(|day| *day <= clock.today()).filter_map(Daily::on);
        open.map(|daily| (daily, saves.outcomes().of_game(Id::of_daily(daily)))).collect()
    };
    let tile = move |(daily, outcome): (Daily, Option<Outcome>)| {
        let result = outcome.map_or_else(|| t.play.to_owned(), |outcome| t.result(outcome.won_in));
        let href = Route::Daily(Some(daily.day())).href();
        view! {
            <a class="button" href=href data-played=outcome.is_some()>
                {daily.day().day_of_month().to_string()} " " <small>{result}</small>
            </a>
        }
    };
    let month_name = move || locale::month_name(month.get(), t.language);
    view! {
        <Screen title=t.past_puzzles>
            <p class="muted">{t.past_note}</p>
            <div class="month">
                <IconButton
                    label=t.earlier
                    glyph=Glyph::BACK
                    attr:data-repeats=""
                    on:click=move |_| turn_to(month.get().previous())
                />
                <h2 aria-live="polite" prop:textContent=month_name></h2>
                <IconButton
                    label=t.later
                    glyph=Glyph::FORWARD
                    attr:data-repeats=""
                    on:click=move |_| turn_to(month.get().next())
                />
            </div>
            <div class="days">
                <Keyed value=days let:days>{days.into_iter().map(tile).collect_view()}</Keyed>
            </div>
        </Screen>
    }
}

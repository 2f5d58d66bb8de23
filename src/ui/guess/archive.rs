//! Past daily puzzles, a month at a time.

use crate::browser::{clock, locale};
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::rules::guess::Daily;
use crate::save::Id;
use crate::ui::prelude::*;
use crate::ui::widgets::{Glyph, IconButton, Screen};

#[component]
pub fn Archive() -> View {
    let app = use_app();
    let (t, today) = (app.text(), clock::now().day);
    // The first of the month on show.
    let month = RwSignal::new(today.first_of_month());
    let turn_to = move |day: Day| {
        month.set(day.min(today).max(Daily::FIRST.day()).first_of_month());
    };
    let tiles = move || {
        let first = month.get();
        let results = app.store().results(&first.month());
        let days = (0..31)
            .map(|days| first.plus(days))
            .filter(|day| day.first_of_month() == first && *day <= today);
        let tile = |daily: Daily| {
            let outcome = results.outcomes.iter().find(|outcome| outcome.id == Id::of_daily(daily));
            view! {
                <a
                    class="button"
                    href=Route::Daily(Some(daily.day())).href()
                    data-played=outcome.is_some()
                >
                    {daily.day().date().2.to_string()}
                    " "
                    <small>
                        {outcome.map_or_else(|| t.play.to_owned(), |outcome| t.result(outcome.won_in))}
                    </small>
                </a>
            }
        };
        days.filter_map(Daily::on).map(tile).collect::<View>()
    };
    view! {
        <Screen title=t.past_puzzles>
            <p class="muted">{t.past_note}</p>
            <div class="month">
                <IconButton
                    label=t.earlier
                    glyph=Glyph::BACK
                    on_press=move || turn_to(month.get().previous())
                />
                <h2 aria-live="polite">{move || locale::month_name(month.get(), t.language)}</h2>
                <IconButton
                    label=t.later
                    glyph=Glyph::FORWARD
                    on_press=move || turn_to(month.get().plus(31))
                />
            </div>
            <div class="days">{tiles}</div>
        </Screen>
    }
}

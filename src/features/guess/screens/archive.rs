//! Past daily puzzles: a month on a calendar, and the last week in a row.

use leptos::prelude::*;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::browser::locale;
use crate::context::{Saves, use_router, use_saves, use_today};
use crate::features::guess::records::{GameId, GuessQueries, Outcome, Outcomes};
use crate::features::guess::text::review::{ReviewText, use_text};
use crate::features::people::screens::WhoIsPlaying;
use crate::route::Route;
use crate::rules::calendar::{Day, Month};
use crate::rules::guess::{Daily, Mode};
use crate::storage::Id;
use crate::widgets::{Glyph, Icon, IconButton, Link, Screen};

#[derive(Clone, Copy, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
enum Mark {
    Won,
    WonLate,
    Lost,
    Begun,
}

impl Mark {
    fn of(daily: Daily, outcomes: &Outcomes, saves: Saves) -> Option<Self> {
        let id = Id::of_daily(daily);
        match outcomes.of_game(id) {
            Some(Outcome { won_in: None, .. }) => Some(Self::Lost),
            Some(Outcome { mode: Mode::Daily, .. }) => Some(Self::Won),
            Some(_) => Some(Self::WonLate),
            None => saves.game(id)?.is_under_way().then_some(Self::Begun),
        }
    }

    fn glyph(self) -> Glyph {
        match self {
            Self::Won => Glyph::CHECK,
            Self::WonLate => Glyph::CLOCK,
            Self::Lost => Glyph::CLOSE,
            Self::Begun => Glyph::PAUSE,
        }
    }

    fn words(self, t: &ReviewText) -> &'static str {
        match self {
            Self::Won => t.day_won,
            Self::WonLate => t.day_won_late,
            Self::Lost => t.game.no_win,
            Self::Begun => t.day_begun,
        }
    }
}

/// Shows the calendar of `month`, or of the current month if none is given.
#[component]
pub fn Archive(month: Option<Month>) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let today = use_today();
    let t = use_text();
    let nearest =
        move |month: Month| month.min(today.get().month()).max(Daily::FIRST.day().month());
    let month = RwSignal::new(untrack(|| nearest(month.unwrap_or(today.get().month()))));
    let arrow = move |label, glyph, turn: fn(Month) -> Month| {
        let turn_page = move |_| {
            month.set(nearest(turn(month.get())));
            router.amend(Route::Archive(Some(month.get())));
        };
        let is_at_end = Memo::new(move |_| nearest(turn(month.get())) == month.get());
        view! {
            <IconButton
                label
                glyph
                attr:data-repeats=""
                attr:aria-disabled=move || is_at_end.get().then_some("true")
                on:click=turn_page
            />
        }
    };
    let days = move || {
        let outcomes = saves.outcomes();
        let today = today.get();
        let mark = |day| Daily::on(day).and_then(|daily| Mark::of(daily, &outcomes, saves));
        month.get().days().map(|day| (day, mark(day), today)).collect::<Vec<_>>()
    };
    let key = move |mark: Mark| {
        view! {
            <span data-value=mark.into_str()>
                <Icon glyph=mark.glyph() />
                {mark.words(t)}
            </span>
        }
    };
    let is_todays_open = move || {
        Daily::on(today.get())
            .is_some_and(|daily| saves.outcomes().of_game(Id::of_daily(daily)).is_none())
    };
    let weekday = |name| view! { <small aria-hidden="true">{name}</small> };
    let month_name = move || locale::month_name(month.get(), t.common.language);
    view! {
        <Screen title=t.common.past_puzzles class="archive">
            <WhoIsPlaying />
            <div class="month">
                {arrow(t.earlier, Glyph::BACK, Month::previous)}
                <h2 aria-live="polite" prop:textContent=month_name></h2>
                {arrow(t.later, Glyph::FORWARD, Month::next)}
            </div>
            <div class="days">
                {t.weekdays.map(weekday).collect_view()}
                <For each=days key=Clone::clone let((day, mark, today))>
                    {square(day, mark, today, t)}
                </For>
            </div>
            <p class="day-key" aria-hidden="true">
                {Mark::iter().map(key).collect_view()}
            </p>
            <small>{t.past_note}</small>
            <Show when=is_todays_open>
                <div class="actions"><Link to=Route::Daily(None) label=t.play_today class="button primary" /></div>
            </Show>
        </Screen>
    }
}

/// The last seven days, each with what became of its puzzle.
#[component]
pub fn Week() -> impl IntoView {
    let saves = use_saves();
    let today = use_today();
    let t = use_text();
    let days = move || {
        let outcomes = saves.outcomes();
        let today = today.get();
        let mut days: Vec<Day> =
            std::iter::successors(Some(today), |day| Some(day.previous())).take(7).collect();
        days.reverse();
        let cell = |day: Day| {
            let daily = Daily::on(day);
            let mark = daily.and_then(|daily| Mark::of(daily, &outcomes, saves));
            view! {
                <a
                    href=daily.map(|_| Route::Daily(Some(day)).href())
                    data-value=mark.map(|mark| mark.into_str())
                    aria-current=(day == today).then_some("date")
                >
                    {t.weekdays[usize::from(day.day_of_week())]} " "
                    {mark.map(|mark| view! { <Icon glyph=mark.glyph() /> })}
                    <span class="visually-hidden">{mark.map_or(t.day_not_played, |mark| mark.words(t))}</span>
                </a>
            }
        };
        days.into_iter().map(cell).collect_view()
    };
    view! { <nav class="days week" aria-label=t.this_week>{days}</nav> }
}

fn square(day: Day, mark: Option<Mark>, today: Day, t: &ReviewText) -> AnyView {
    let number = day.day_of_month().to_string();
    let column = (day.day_of_week() + 1).to_string();
    if day > today || Daily::on(day).is_none() {
        return view! { <span style:--column=column>{number}</span> }.into_any();
    }
    view! {
        <a
            href=Route::Daily(Some(day)).href()
            style:--column=column
            data-value=mark.map(|mark| mark.into_str())
            aria-current=(day == today).then_some("date")
        >
            {number} " " {mark.map(|mark| view! { <Icon glyph=mark.glyph() /> })}
            <span class="visually-hidden">{mark.map_or(t.game.play, |mark| mark.words(t))}</span>
        </a>
    }
    .into_any()
}

//! Games whose puzzle comes from the address: the daily puzzle and challenges.

use super::Table;
use super::setup::{NameField, known_name, name_or_refusal};
use super::versus::Versus;
use crate::browser::{clock, events};
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Puzzle};
use crate::save::link::Challenge;
use crate::save::{Id, Rival, SavedGame};
use crate::ui::prelude::*;
use crate::ui::widgets::{DeadEnd, Form, Link, Screen, Submit};

/// Without a day, the puzzle in hand.
#[component]
pub fn DailyPuzzle(day: Option<Day>) -> View {
    let app = use_app();
    let (t, now) = (app.text(), clock::now());
    let daily = day.map_or_else(|| app.store().daily_in_hand(now), Daily::on);
    // A game begun before the clock went back is still the player's.
    let is_open =
        |daily: &Daily| daily.day() <= now.day || app.store().daily_game(daily.day()).is_some();
    let Some(daily) = daily.filter(is_open) else {
        return view! { <DeadEnd title=t.daily_title reason=t.no_such_puzzle /> };
    };
    if day.is_none() {
        follow_midnight(app, daily);
    }
    view! {
        <Invitation title=t.daily_title id=Id::of_daily(daily) puzzle=daily.puzzle() rival=None />
    }
}

/// When the date changes, a game on screen moves to its own address and `#/daily` to the new day.
fn follow_midnight(app: App, daily: Daily) {
    let check = move || {
        // Taken before the early return, so that any change to the store checks the date again.
        let (now, store) = (clock::now(), app.store());
        if now.day == daily.day() || untrack(|| app.route()) != Route::Daily(None) {
            return;
        }
        if store.daily_game(daily.day()).is_some_and(|saved| saved.has_begun(now)) {
            app.settle_on(Route::Daily(Some(daily.day())));
        } else {
            app.restart_at(Route::Daily(None));
        }
    };
    watch(check);
    events::every_second(check);
}

#[component]
pub fn ChallengeLink(code: String) -> View {
    let app = use_app();
    let t = app.text();
    match Challenge::read(&code) {
        Ok(challenge) => {
            let id = app.store().seat_for(&challenge);
            view! {
                <Invitation
                    title=t.challenge
                    id
                    puzzle=challenge.puzzle
                    rival=Some(challenge.sender)
                />
            }
        }
        Err(error) => view! { <DeadEnd title=t.challenge reason=t.link_error(error) /> },
    }
}

/// Resumes the game or starts it, asking for a name only if none is known.
#[component]
fn Invitation(title: &'static str, id: Id, puzzle: Puzzle, rival: Option<Rival>) -> View {
    let app = use_app();
    let (t, now) = (app.text(), clock::now());
    let stored = app.store().game(id);
    let is_stored = stored.is_some();
    let begun = stored.filter(|saved| saved.has_begun(now));
    let start = move |name| SavedGame::new(id, name, puzzle, clock::now());
    if let Some(mut fresh) = begun.or_else(|| known_name(app).ok().map(start)) {
        if !is_stored
            && let Some(counted) =
                app.store().outcomes().into_iter().find(|counted| counted.id == id)
        {
            let own = Rival { name: fresh.name, won_in: counted.won_in };
            return view! { <AlreadyPlayed title own rival /> };
        }
        // A player who opens their own link is not their own rival.
        let is_own = |sender: &Rival| fresh.game.is_over() && *sender == fresh.as_rival();
        fresh.rival = rival.filter(|sender| !is_own(sender)).or(fresh.rival.clone());
        app.save().put_game(&fresh, now);
        return view! { <Table fresh /> };
    }
    let enter = Callback::new(move |()| name_or_refusal(app).map(|_| app.restart_at(app.route())));
    let greeting = rival.map(|rival| {
        view! { <h2><bdi>{rival.name.as_str()}</bdi> " " {t.challenged_by}</h2> }
    });
    let setup = puzzle.setup();
    view! {
        <Screen title>
            <Form on_submit=enter>
                {greeting}
                <p>
                    {t.fill(t.puzzle_rules, &[&setup.max(), &setup.attempts()])} " "
                    {t.variant_pitches[setup.variant()]}
                </p>
                <NameField />
                <Submit label=t.play />
            </Form>
        </Screen>
    }
}

/// A game so old that only its result is kept. Its secret is known, so it is not dealt again.
#[component]
fn AlreadyPlayed(title: &'static str, own: Rival, rival: Option<Rival>) -> View {
    let t = use_text();
    view! {
        <Screen title>
            <p class="panel">{t.fill(t.daily_done, &[&t.result(own.won_in)])}</p>
            {rival.map(|rival| view! { <Versus own rival /> })}
            <div class="actions"><Link to=Route::Home label=t.home class="button primary" /></div>
        </Screen>
    }
}

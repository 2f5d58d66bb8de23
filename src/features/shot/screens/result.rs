//! The result of a shoot-out, and the link that shares it.

use leptos::prelude::*;

use super::Actor;
use super::ladder::{go_and_meet, ladder_buttons};
use super::tally::tally;
use crate::context::{use_router, use_saves};
use crate::features::people::records::PeopleQueries;
use crate::features::player::face::{Expression, Portrait};
use crate::features::shot::link::ShootoutLink;
use crate::features::shot::records::{SavedShootout, ShootoutQueries};
use crate::features::shot::sounds::MuteButton;
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::shot::{GOALS_TO_WIN, SHOOTOUT_SHOTS};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Glyph, Link, Screen, ShareLink};

#[component]
pub fn ShootoutResult(record: SavedShootout, friend: Option<ShootoutLink>) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let goals = record.shootout.goals();
    let kind = record.shootout.kind();
    let keeper = Actor::of_ladder(kind, t);
    let expression = if goals >= GOALS_TO_WIN { Expression::Sorry } else { Expression::Glad };
    let (headline, is_won) = t.verdict(goals, &keeper.name, friend.as_ref());
    let ladder = saves.ladder();
    let best = saves.best_shootout(kind).unwrap_or_else(|| record.clone());
    let tries = saves.shootouts().iter().filter(|saved| saved.shootout.kind() == kind).count();
    let remark = if best.shootout.goals() < GOALS_TO_WIN {
        t.goals_to_win.to_owned()
    } else if best.id == record.id && tries > 1 {
        t.new_best.to_owned()
    } else {
        (t.best)(best.shootout.goals(), SHOOTOUT_SHOTS)
    };
    let next = ladder.after(&record.shootout);
    let next_label =
        if next == kind { t.again.to_owned() } else { (t.meet)((t.keeper_names)(next)) };
    let label = if record.is_from_a_link() { t.send_score } else { t.challenge };
    let share = ShootoutLink::of(&record, saves.owner_name()).map(|link| {
        let route = Route::Shootout(Some(link.code()));
        let message = (t.message)(goals, SHOOTOUT_SHOTS);
        view! { <ShareLink route message label /> }
    });
    let playing = saves.playing_on_shared_phone();
    let next_person = playing.is_some().then(|| {
        view! { <Button label=t.someone_else glyph=Glyph::PERSON on:click=move |_| router.go(Route::People) /> }
    });
    view! {
        <Screen
            title=t.title
            subtitle=playing.map(|person| isolated(&person.name))
            class="shootout-result"
            tools=|| view! { <MuteButton /> }
        >
            <section class="outcome" data-value=if is_won { "won" } else { "lost" }>
                <Portrait face=keeper.face kit=keeper.kit expression />
                <h2 tabindex="-1" data-first-focus>{headline}</h2>
                {friend.map(|friend| view! { <p class="friends-score">{t.friends_score(&friend)} " " {(t.you_scored)(goals)}</p> })}
                <b class="numeral" data-testid="final-score">{format!("{goals}–{}", SHOOTOUT_SHOTS - goals)}</b>
                {tally(record.shootout.shots())}
                <p>{remark}</p>
            </section>
            {ladder_buttons(ladder, false)}
            {share}
            {next_person}
            <div class="row">
                <Link to=Route::Duel(None) label=t.play_a_duel glyph=Glyph::COMPARE />
                <Link to=Route::Club label=t.whole_match glyph=Glyph::CUP />
            </div>
            <div class="actions">
                <Button label=next_label class="button primary" attr:data-testid="new-game" on:click=move |_| go_and_meet(saves, router, next) />
            </div>
        </Screen>
    }
}

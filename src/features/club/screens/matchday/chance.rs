//! The goal shown when play stops for a shot: aimed in the user's match, watched in a replay.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::club::commands::aim_shot;
use crate::features::club::records::WATCH_ONLY;
use crate::features::club::text::{ClubText, use_text};
use crate::features::shot::screens::{GoalMouth, ShotBrief, ShotHint, TakeShot};
use crate::rules::club::{Chance, Event, Match, Side};
use crate::storage::{Id, Records};
use crate::widgets::Checkbox;
use crate::widgets::text::isolated;

fn brief(game: &Match, Chance { event, shot }: &Chance, t: &ClubText) -> ShotBrief {
    let Event { minute, contest, player, opponent, .. } = *event;
    let shooter = game.player(Side::Home, player, minute);
    let keeper = game.player(Side::Away, opponent, minute);
    let was_shown =
        |earlier: &&Chance| earlier.event.minute < minute && earlier.shot.outcome().is_some();
    let earlier: Vec<_> =
        game.chances().iter().filter(was_shown).map(|earlier| earlier.shot.gap()).collect();
    ShotBrief {
        occasion: format!("{minute}′ · {}", (t.takes)(contest, &isolated(&shooter.name))),
        scorer: shooter.name.to_string(),
        reason: (t.against_keeper)(
            &t.shot.strengths(contest, &shooter.build),
            contest.opposing_skill(&keeper.build.values()),
        ),
        keeper_kit: game.kit(Side::Away)[0],
        advice: (!earlier.is_empty()).then(|| t.keeper_report(&keeper.name, shot.keeper())),
        earlier,
    }
}

#[component]
pub fn OwnChance(
    id: Id,
    game: Memo<Match>,
    chance: Chance,
    on_done: Callback<()>,
    children: Children,
) -> impl IntoView {
    let saves = use_saves();
    let minute = chance.event.minute;
    let brief = brief(&game.read(), &chance, use_text());
    let shot =
        Memo::new(move |_| game.read().chance(minute).unwrap_or_else(|| chance.clone()).shot);
    let on_aim = Callback::new(move |(touch, at)| {
        saves.change(|store| aim_shot(store, id, minute, touch, at));
    });
    view! { <TakeShot shot brief on_aim on_done>{children()}</TakeShot> }
}

#[component]
pub fn ReplayedChance(game: Memo<Match>, chance: Chance, touches: Signal<usize>) -> impl IntoView {
    let ShotBrief { occasion, scorer, keeper_kit: kit, earlier, .. } =
        brief(&game.read(), &chance, use_text());
    let shot = Memo::new(move |_| chance.shot.clone().after(touches.get()));
    view! {
        <div class="shot replayed" aria-hidden="true">
            <p class="centred">{occasion}</p>
            <GoalMouth shot scorer kit earlier />
            <ShotHint shot advice=None />
        </div>
    }
}

pub fn aim_setting() -> AnyView {
    let saves = use_saves();
    let t = use_text();
    let checked = Signal::derive(move || !saves.setting(WATCH_ONLY));
    let on_change = Callback::new(move |aims: bool| saves.set(WATCH_ONLY, !aims));
    view! { <Checkbox name="aim_shots" checked on_change>{t.aim_in_matches}</Checkbox> }.into_any()
}

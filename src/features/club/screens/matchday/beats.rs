//! A match's log, paced for watching: about a minute for both halves, or half of that when the
//! player takes part and the build-up is left out.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::scene::Scene;
use crate::features::club::text::ClubText;
use crate::rules::club::{Booking, ContestOutcome, Event, HALF_TIME, Match, Side, Zone, score};

#[derive(Clone, Copy, PartialEq)]
pub enum Highlight {
    Play,
    Goal(Side),
    Card(Booking),
}

/// One step of the animation, shown for about a second.
#[derive(Clone, PartialEq)]
pub struct Beat {
    pub minute: u16,
    pub score: EnumMap<Side, u16>,
    /// The commentary. `None` during a shot, and while the players walk back after a goal.
    pub line: Option<String>,
    pub moment: Highlight,
    pub scene: Scene,
    pub milliseconds: u16,
    /// Set on the beats of a shot that can be aimed: the number of touches that a replay has shown.
    pub touches: Option<usize>,
    /// Whether the beat is left out while the player aims and keeps goal.
    pub is_build_up: bool,
}

/// The beats from the end of the `watched` minutes to the next whistle.
pub fn beats(game: &Match, watched: u16, is_replay: bool, t: &ClubText) -> Vec<Beat> {
    let events = game.events();
    let chances = game.chances();
    let threats = game.threats();
    let played_shots = game.played_shots();
    let mut beats = Vec::new();
    for (index, (event, line)) in events.iter().zip(t.commentate(game, &events)).enumerate() {
        let before = &events[..index];
        let so_far = &events[..=index];
        let pause = |line: Option<String>| Beat {
            minute: event.minute,
            score: score(before),
            milliseconds: if line.is_some() { 1100 } else { 500 },
            is_build_up: line.is_none(),
            line,
            moment: Highlight::Play,
            scene: Scene::at_kick_off(game, before),
            touches: None,
        };
        match before.last() {
            None => beats.extend(
                [Some(t.whistle.to_owned()), t.surprise(game)]
                    .into_iter()
                    .flatten()
                    .map(Some)
                    .map(pause),
            ),
            Some(last) if last.minute <= HALF_TIME && event.minute > HALF_TIME => {
                beats.push(pause(Some(t.second_half.to_owned())));
                let lines = Side::iter().filter_map(|side| t.change(game, side));
                beats.extend(lines.map(Some).map(pause));
            }
            Some(last) if last.is_goal() => beats.push(pause(None)),
            Some(_) => {}
        }
        let can_be_played = chances.iter().any(|chance| chance.event == *event)
            || threats.iter().any(|threat| threat.event == *event);
        let aimed = played_shots.iter().find(|(of, _)| of == event).map(|(_, shot)| shot);
        let on_goal = |touches, is_over, milliseconds| Beat {
            touches: Some(touches),
            score: score(if is_over { so_far } else { before }),
            milliseconds,
            scene: Scene::after(game, before),
            is_build_up: false,
            ..pause(None)
        };
        match aimed.map(|shot| shot.aims().len()) {
            Some(last) if is_replay => {
                beats.extend((1..=last).map(|touch| {
                    on_goal(touch, touch == last, if touch == last { 2000 } else { 1200 })
                }));
            }
            // Always add exactly one beat, so that aiming a shot does not shift the indices.
            _ if can_be_played && !is_replay => beats.push(on_goal(0, false, 0)),
            _ => {}
        }
        beats.push(Beat {
            minute: event.minute,
            score: score(so_far),
            line: Some(line),
            moment: moment(event),
            scene: Scene::after(game, so_far),
            milliseconds: if aimed.is_some() { 700 } else { duration(event) },
            touches: None,
            is_build_up: is_build_up(event),
        });
    }
    let minute = game.last_minute();
    beats.push(Beat {
        minute,
        score: score(&events),
        line: Some(
            if minute == HALF_TIME { t.half_time_whistle } else { t.final_whistle }.to_owned(),
        ),
        moment: Highlight::Play,
        scene: Scene::at_kick_off(game, &events),
        milliseconds: 1000,
        touches: None,
        is_build_up: false,
    });
    beats.retain(|beat| beat.minute > watched);
    beats
}

/// Whether an event is neither a shot, nor the move that leads to a shot, nor a booking.
fn is_build_up(event: &Event) -> bool {
    let leads_nowhere = match event.contest.zone() {
        Zone::Back => true,
        Zone::Middle => matches!(event.outcome, ContestOutcome::Lost | ContestOutcome::Offside),
        Zone::Front => false,
    };
    leads_nowhere && event.booking().is_none()
}

fn moment(event: &Event) -> Highlight {
    match event.booking() {
        Some(booking) => Highlight::Card(booking),
        None if event.is_goal() => Highlight::Goal(event.side),
        None => Highlight::Play,
    }
}

fn duration(event: &Event) -> u16 {
    match (event.contest.zone(), event.outcome) {
        (Zone::Front, ContestOutcome::Won) => 1900,
        (_, ContestOutcome::Fouled(Some(_))) => 1500,
        (Zone::Front, _) => 1100,
        (Zone::Middle, _) => 850,
        (Zone::Back, _) => 800,
    }
}

//! A marked sheet: its first mistake, and its lines.

use leptos::prelude::*;

use crate::features::check::text::use_text;
use crate::rules::check::{Cause, Mark, MarkedSheet, Part};
use crate::rules::player::{Position, Stat, malus_points};
use crate::widgets::{Glyph, Icon};

#[component]
pub fn FirstMistake(sheet: MarkedSheet, title: Option<String>) -> impl IntoView {
    let t = use_text();
    let (part, mistake) = sheet.first_mistake()?;
    let hint =
        mistake.cause.map(|cause: Cause| view! { <p><b>{t.hint}</b> " " {t.cause(cause)}</p> });
    Some(view! {
        <section class="panel first-mistake" data-testid="first-mistake" data-value=hook_value(part, &sheet)>
            <small>{t.first_mistake} {title.map(|title| format!(" · {title}"))}</small>
            <h3>{t.part(part)}</h3>
            <p>{t.expected(&mistake.working)}</p>
            {t.working(&mistake.working).map(|working| view! { <p class="calculation">{working}</p> })}
            {hint}
        </section>
    })
}

fn hook_value(part: Part, sheet: &MarkedSheet) -> &'static str {
    let is_in_range =
        |stat: Stat| sheet.printed.stats[stat].is_none_or(|count| (0.0..1000.0).contains(&count));
    match part {
        Part::Identity => "identity",
        Part::Total => "total",
        Part::Budgets => "budgets",
        Part::Attributes(_) => "attributes",
        Part::Mean(_) => "mean",
        Part::AttributeScore => "score-attributes",
        // A statistic that is out of range goes under the score that it feeds.
        Part::Stats
            if sheet
                .printed
                .stats
                .iter()
                .any(|(stat, _)| malus_points(stat) > 0 && !is_in_range(stat)) =>
        {
            "malus"
        }
        Part::Stats | Part::StatsScore => "score-stats",
        Part::Malus => "malus",
        Part::Rating => "rating",
    }
}

/// How much a mark needs the pupil's attention. A line with two marks shows the more urgent.
fn urgency(mark: &Mark) -> u8 {
    match mark {
        Mark::Right | Mark::RoundedOtherwise(_) => 0,
        Mark::Unchecked => 1,
        Mark::Missing => 2,
        Mark::Follows => 3,
        Mark::Wrong(_) => 4,
    }
}

#[component]
pub fn SheetLines(sheet: MarkedSheet, title: Option<String>) -> impl IntoView {
    let t = use_text();
    // A group's mean is on the line of its attributes.
    let lines = sheet.marks.chunk_by(|_, (next, _)| matches!(next, Part::Mean(_)));
    let lines: Vec<_> = lines.map(|marks| line(&sheet, marks)).collect();
    let weights = sheet.weights.filter(|_| sheet.printed.position != Some(Position::Goalkeeper));
    view! {
        <section class="panel marked">
            {title.map(|title| view! { <h3>{title}</h3> })}
            <ol>{lines}</ol>
            {weights.map(|weights| view! { <p>{t.weights_read(weights)}</p> })}
        </section>
    }
}

fn line(sheet: &MarkedSheet, marks: &[(Part, Mark)]) -> AnyView {
    let t = use_text();
    let Some((_, worst)) = marks.iter().max_by_key(|(_, mark)| urgency(mark)) else {
        return ().into_any();
    };
    let (value, glyph, label) = match worst {
        Mark::Right | Mark::RoundedOtherwise(_) => ("right", Glyph::CHECK, t.right),
        Mark::Wrong(_) => ("wrong", Glyph::CLOSE, t.wrong),
        Mark::Follows => ("follows", Glyph::FORWARD, t.follows),
        Mark::Missing | Mark::Unchecked => ("unchecked", Glyph::HELP, t.unchecked),
    };
    let text = sheet.printed.lines.get(&marks[0].0).cloned();
    // A line that is missing altogether is named once.
    let marks = if text.is_some() { marks } else { &marks[..1] };
    let notes: Vec<String> = marks.iter().filter_map(|(part, mark)| t.note(*part, mark)).collect();
    view! {
        <li data-mark=value>
            <i role="img" aria-label=label><Icon glyph /></i>
            <code translate="no" prop:textContent=text.unwrap_or_else(|| "…".to_owned())></code>
            {(!notes.is_empty()).then(|| view! { <small>{notes.join(" ")}</small> })}
        </li>
    }
    .into_any()
}

//! The test of a guessing program: the app says what to type, and the pupil taps the answer.

use enum_map::EnumMap;
use leptos::prelude::*;

use super::CheckResult;
use crate::browser::{page, session};
use crate::context::use_dialog;
use crate::features::check::text::use_text;
use crate::rules::check::{
    Answer, Exchange, Finding, GameRule, N_MAX_BOUNDS, Progress, Prompt, Typed, test_guessing,
};
use crate::rules::guess::N_MAX;
use crate::widgets::{Button, CopyButton, Form, Glyph, Icon, Keyed, Refusal, TextField};

/// The key under which this tab keeps the test.
const KEY: &str = "check-guessing";

#[derive(Clone, PartialEq)]
struct Test {
    n_max: u16,
    answers: Vec<Answer>,
}

impl Test {
    fn stored() -> Option<Self> {
        let text = session::get(KEY)?;
        let mut words = text.split(' ');
        let n_max = N_MAX_BOUNDS.read(words.next()?).ok()?;
        Some(Self { n_max, answers: words.map_while(|word| word.parse().ok()).collect() })
    }

    fn text(&self) -> String {
        let answers: Vec<&str> = self.answers.iter().map(<&str>::from).collect();
        format!("{} {}", self.n_max, answers.join(" "))
    }
}

#[component]
pub fn GuessingTest() -> impl IntoView {
    let test = RwSignal::new(Test::stored());
    let set_test = Callback::new(move |next: Option<Test>| {
        session::set(KEY, &next.as_ref().map(Test::text).unwrap_or_default());
        test.set(next);
        request_animation_frame(|| _ = page::focus_in_place(".columns h2"));
    });
    let step = move |test: Option<Test>| {
        let Some(test) = test else { return view! { <Start set_test /> }.into_any() };
        match test_guessing(test.n_max, &test.answers) {
            Progress::Asking { prompt, so_far } => {
                view! { <Question test prompt so_far set_test /> }.into_any()
            }
            Progress::Finished(findings) => view! { <Report test findings set_test /> }.into_any(),
        }
    };
    view! { <Keyed value=move || test.get() children=step /> }
}

#[component]
fn Start(set_test: Callback<Option<Test>>) -> impl IntoView {
    let t = use_text();
    let typed = RwSignal::new(N_MAX.to_string());
    let start = move || {
        let n_max = t.common.read_number(N_MAX_BOUNDS, &typed.read()).map_err(|error| Refusal {
            field: Some("n_max"),
            message: t.common.number_error(error),
        })?;
        set_test.run(Some(Test { n_max, answers: Vec::new() }));
        Ok(())
    };
    let rules = EnumMap::<GameRule, ()>::default()
        .into_iter()
        .map(|(rule, ())| view! { <li>{(t.game_rules)(rule)}</li> });
    view! {
        <Form on_submit=start class="stack">
            <h2 tabindex="-1">{t.how_it_works}</h2>
            <TextField name="n_max" label=t.n_max value=typed on_input=Callback::new(move |text| typed.set(text)) />
            <button type="submit" class="button primary">{t.start}</button>
        </Form>
        <section class="panel stack">
            <h3>{t.what_is_checked}</h3>
            <ul class="to-try">{rules.collect_view()}</ul>
        </section>
    }
}

#[component]
fn Question(
    test: Test,
    prompt: Prompt,
    so_far: Vec<Exchange>,
    set_test: Callback<Option<Test>>,
) -> impl IntoView {
    let t = use_text();
    let (before, task, number, answers): (_, _, _, &[Answer]) = match prompt.typed {
        Typed::Difficulty(number) => {
            (Some(t.launch), t.type_difficulty, number, &[Answer::Refused, Answer::Started])
        }
        Typed::Guess(number) => {
            let answers = &[
                Answer::TooLow,
                Answer::TooHigh,
                Answer::Refused,
                Answer::Found,
                Answer::Lost,
                Answer::AlreadyOver,
            ];
            // A game that has just begun cannot be over already.
            let count = answers.len() - usize::from(prompt.new_game.is_some());
            (prompt.new_game.map(t.new_game), t.type_guess, number, &answers[..count])
        }
    };
    let button = |answer: &Answer| {
        let mut next = test.clone();
        next.answers.push(*answer);
        let name: &str = answer.into();
        view! {
            <Button label=(t.answers)(*answer) attr:value=name on:click=move |_| set_test.run(Some(next.clone())) />
        }
    };
    view! {
        <section class="panel stack question">
            <h2 tabindex="-1">
                {before.map(|before| view! { <em>{before}</em> " " })}
                {task} " " <b class="numeral">{number.to_string()}</b>
            </h2>
            <p>{t.what_did_it_answer}</p>
            <div class="answers">{answers.iter().map(button).collect_view()}</div>
        </section>
        <div class="stack">
            <Corrections test=test.clone() set_test />
            {(!so_far.is_empty()).then(|| view! { <pre class="panel">{t.transcript(&so_far)}</pre> })}
        </div>
    }
}

/// The buttons that take back the last answer, and that start the test again.
#[component]
fn Corrections(test: Test, set_test: Callback<Option<Test>>) -> impl IntoView {
    let dialog = use_dialog();
    let t = use_text();
    let mut earlier = test;
    let has_answers = earlier.answers.pop().is_some();
    let earlier = has_answers.then_some(earlier);
    let start_again = move |_| {
        dialog.confirm(t.start_again_question, t.start_again, move || _ = set_test.try_run(None));
    };
    view! {
        <div class="row">
            <Button label=t.take_back glyph=Glyph::UNDO on:click=move |_| set_test.run(earlier.clone()) />
            {has_answers.then(|| view! { <Button label=t.start_again on:click=start_again /> })}
        </div>
    }
}

#[component]
fn Report(
    test: Test,
    findings: EnumMap<GameRule, Finding>,
    set_test: Callback<Option<Test>>,
) -> impl IntoView {
    let t = use_text();
    let is_right = findings.values().all(|finding| *finding == Finding::Passed);
    let (value, headline) =
        if is_right { ("right", t.game_is_right) } else { ("wrong", t.game_is_wrong) };
    let text = t.game_report(test.n_max, &findings);
    let line = |(rule, finding): (GameRule, Finding)| {
        let (mark, glyph) = match finding {
            Finding::Passed => ("right", Glyph::CHECK),
            Finding::Failed(_) => ("wrong", Glyph::CLOSE),
            Finding::Untested => ("unchecked", Glyph::HELP),
        };
        let evidence = match &finding {
            Finding::Failed(exchanges) => Some(
                view! { <small>{(t.game_hints)(rule)}</small> <pre>{t.transcript(exchanges)}</pre> },
            ),
            _ => None,
        };
        view! {
            <li data-mark=mark>
                <i role="img" aria-label=t.finding(&finding)><Icon glyph /></i>
                <span>{(t.game_rules)(rule)}</span>
                {evidence}
            </li>
        }
    };
    view! {
        <div class="stack">
            <CheckResult value headline />
            <section class="panel marked"><ol>{findings.into_iter().map(line).collect_view()}</ol></section>
        </div>
        <div class="stack">
            <CopyButton label=t.copy_report text class="button primary" />
            <Corrections test set_test />
        </div>
    }
}

//! What an import leaves the user to decide about saved cards. None of it has to be answered.

use leptos::prelude::*;

use super::headline::Counts;
use super::roster_draft::RosterDraft;
use crate::browser::page;
use crate::features::squad::roster::{Choices, Doubt, Question, Target};
use crate::features::squad::text::use_text;
use crate::widgets::{Button, Checkbox};

/// More would bury the rows. Each answer brings up the next question.
const QUESTIONS_SHOWN: usize = 5;

#[component]
pub fn ChildQuestions(sheet: RosterDraft) -> impl IntoView {
    let open = Memo::new(move |_| {
        let entries = sheet.entries.read();
        let open = entries
            .iter()
            .filter_map(|entry| Some((entry.row, entry.name.clone(), entry.question.clone()?)));
        open.take(QUESTIONS_SHOWN).collect::<Vec<_>>()
    });
    view! {
        <For
            each=move || open.get()
            key=Clone::clone
            children=move |(row, listed, question)| view! { <ChildQuestion sheet row listed question /> }
        />
    }
}

#[derive(Clone, Copy)]
enum Answer {
    ThisCard,
    ThisCardRenamed,
    NewCard,
    LeaveOut,
}

#[component]
fn ChildQuestion(
    sheet: RosterDraft,
    row: usize,
    listed: String,
    question: Question,
) -> impl IntoView {
    let t = use_text();
    let words = t.roster;
    let Question { doubt, card, name, number, age } = question;
    let mut details = vec![(words.shirt_number)(number)];
    details.extend(age.map(t.player.years));
    let on_card = format!("{name} ({})", details.join(", "));
    let text = match doubt {
        Doubt::InBin => (words.is_in_bin)(&on_card),
        _ => (words.is_it)(&format!("{listed} ({})", (words.row)(row)), &on_card),
    };
    // The first answer is what happens if none is given.
    let answers = match doubt {
        Doubt::InBin => vec![
            (words.bring_back, Answer::ThisCard),
            (words.new_card, Answer::NewCard),
            (words.leave_out, Answer::LeaveOut),
        ],
        Doubt::Namesake => {
            vec![(words.same_child, Answer::ThisCard), (words.another_child, Answer::NewCard)]
        }
        Doubt::Similar if listed == name => {
            vec![(words.another_child, Answer::NewCard), (words.same_child, Answer::ThisCard)]
        }
        Doubt::Similar => vec![
            (words.another_child, Answer::NewCard),
            (words.same_child_same_name, Answer::ThisCard),
            (words.same_child_new_name, Answer::ThisCardRenamed),
        ],
    };
    let by_default = (words.by_default)(&answers[0].0.to_lowercase());
    let give = move |answer: Answer| {
        sheet.choices.update(|choices| match answer {
            Answer::ThisCard => choices.point(row, Target::Saved(card)),
            Answer::ThisCardRenamed => {
                choices.point(row, Target::Saved(card));
                choices.row_mut(row).takes_name = true;
            }
            Answer::NewCard => choices.point(row, Target::NewPlayer),
            Answer::LeaveOut => choices.row_mut(row).is_left_out = true,
        });
        page::focus_in_place(".found");
    };
    let button = |(label, answer)| view! { <Button label on:click=move |_| give(answer) /> };
    view! {
        <div class="notice question" data-testid="roster-question">
            <p>{text} <small>{by_default}</small></p>
            {answers.into_iter().map(button).collect_view()}
        </div>
    }
}

/// The switches that let the list replace what the cards have. Each shows only if it would.
#[component]
pub fn Overrides(sheet: RosterDraft, counts: Memo<Counts>) -> impl IntoView {
    let words = use_text().roster;
    let switch = move |name, label, note: Signal<String>, flag: fn(&mut Choices) -> &mut bool| {
        let checked = Signal::derive(move || *flag(&mut sheet.choices.get()));
        let on_change = Callback::new(move |is_on| *flag(&mut sheet.choices.write()) = is_on);
        view! {
            <div class="panel">
                <Checkbox name checked on_change>
                    <span>{label} <small prop:textContent=move || note.get()></small></span>
                </Checkbox>
            </div>
        }
    };
    let figures = Signal::derive(move || (words.lower_figures)(counts.get().lower_figures));
    let looks = Signal::derive(move || (words.other_looks)(counts.get().other_looks));
    view! {
        <Show when=move || { counts.get().lower_figures > 0 }>
            {switch("take_figures", words.take_figures, figures, |choices| &mut choices.takes_figures)}
        </Show>
        <Show when=move || { counts.get().other_looks > 0 }>
            {switch("take_looks", words.take_looks, looks, |choices| &mut choices.takes_looks)}
        </Show>
    }
}

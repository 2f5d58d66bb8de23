//! One form and one list, written as Leptos's book would have it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

#[component]
fn Guesses() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let guesses = RwSignal::new(Vec::<(usize, u8)>::new());
    let refused = RwSignal::new(false);
    let attempts_left = Memo::new(move |_| 8_usize.saturating_sub(guesses.read().len()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let guess = typed.get().trim().parse();
        refused.set(guess.is_err());
        if let Ok(guess) = guess {
            guesses.update(|guesses| guesses.push((guesses.len(), guess)));
        }
    };
    view! {
        <form on:submit=submit>
            <label>"Your guess" <input name="guess" bind:value=typed /></label>
            <button type="submit" disabled=move || attempts_left.get() == 0>"Guess"</button>
            <Show when=move || refused.get()>
                <p role="alert">"That is not a number."</p>
            </Show>
        </form>
        <p>{attempts_left} " attempts left"</p>
        <ul>
            <For each=move || guesses.get() key=|(index, _)| *index let:entry>
                <li>{entry.1}</li>
            </For>
        </ul>
    }
}

fn main() {
    mount_to_body(Guesses);
}

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

#[component]
fn Guesses() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let guesses = RwSignal::new(Vec::<String>::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        guesses.write().push(typed.get());
    };
    view! {
        <form on:submit=submit>
            <input name="name" prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
            <button type="submit">"Guess"</button>
        </form>
        <ul>{move || guesses.get().into_iter().map(|guess| view! { <li>{guess}</li> }).collect_view()}</ul>
    }
}

fn main() {
    mount_to_body(Guesses);
}

//! One club, one kit or the keepsake option, for many players at once.

use leptos::prelude::*;

use super::chooser::{Chooser, Selection};
use crate::browser::{clock, locale};
use crate::context::use_saves;
use crate::features::player::card::{Card, Subject};
use crate::features::player::records::Look;
use crate::features::squad::commands::restyle_all;
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::rules::colour::Colour;
use crate::rules::name::{Name, NameError};
use crate::widgets::{
    Checkbox, Choice, ColourButton, Feedback, Form, InputMode, Message, Refusal, Screen, Select,
    Submit, TextField,
};

/// In the order of the list that offers them.
const KEEPSAKE: [Option<bool>; 3] = [None, Some(true), Some(false)];

/// `None` leaves each player's own as it is.
#[derive(Clone, Default, PartialEq)]
struct Changes {
    club: Option<String>,
    /// Its colours and its pattern.
    kit: Option<Look>,
    keepsake: Option<bool>,
}

impl Changes {
    fn club(&self) -> Result<Option<Name>, NameError> {
        Name::read_optional(&locale::normalize_name(self.club.as_deref().unwrap_or_default()))
    }

    fn apply(&self, look: &mut Look) {
        if let (Some(_), Ok(club)) = (&self.club, self.club()) {
            look.extras.club = club;
        }
        if let Some(kit) = &self.kit {
            look.shirt = kit.shirt;
            look.trim = kit.trim;
            look.extras.pattern = kit.extras.pattern;
        }
        look.extras.keepsake = self.keepsake.unwrap_or(look.extras.keepsake);
    }
}

#[component]
pub fn TeamKit() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let selection = Selection::new();
    let words = t.roster;
    let changes = RwSignal::new(Changes::default());
    let message = RwSignal::new(None);
    // The first chosen player stands for the others, in the fields and on the card.
    let subject = Memo::new(move |_| {
        let first = selection.chosen.read().first().cloned()?;
        let mut look = first.look;
        changes.read().apply(&mut look);
        Some(Subject::new(first.player, look))
    });
    let look = move || subject.get().map(|subject| subject.look).unwrap_or_default();
    let change = move |change: &dyn Fn(&mut Changes)| {
        changes.update(change);
        message.set(None);
    };
    let change_kit = move |restyle: &dyn Fn(&mut Look)| {
        let mut kit = look();
        restyle(&mut kit);
        change(&|changes| changes.kit = Some(kit.clone()));
    };
    let club = Signal::derive(move || {
        changes
            .get()
            .club
            .unwrap_or_else(|| look().extras.club.map(|club| club.to_string()).unwrap_or_default())
    });
    let apply = move || {
        let ids: Vec<_> = selection.chosen.read().iter().map(|saved| saved.id).collect();
        let wanted = changes.get();
        wanted.club().map_err(|error| Refusal {
            field: Some("club"),
            message: t.common.name_error(error),
        })?;
        if ids.is_empty() || wanted == Changes::default() {
            let message = if ids.is_empty() { words.choose_someone } else { words.tick_something };
            return Err(Refusal { field: None, message: message.to_owned() });
        }
        saves.change(|store| restyle_all(store, &ids, clock::now(), &|look| wanted.apply(look)));
        message.set(Some(Message::of_saving(saves, (words.cards_saved)(ids.len()), t.common)));
        Ok(())
    };
    let same_club = Callback::new(move |is_on: bool| {
        let club = club.get();
        change(&|changes| changes.club = is_on.then(|| club.clone()));
    });
    let set_club = Callback::new(move |text: String| change(&|all| all.club = Some(text.clone())));
    let same_kit = Callback::new(move |is_on: bool| {
        let kit = is_on.then(look);
        change(&|changes| changes.kit.clone_from(&kit));
    });
    let colour = move |label, part: fn(&mut Look) -> &mut Colour| {
        let value = Signal::derive(move || *part(&mut look()));
        let on_pick = Callback::new(move |colour| change_kit(&|kit| *part(kit) = colour));
        view! { <ColourButton label value on_pick /> }
    };
    let has_club = Signal::derive(move || changes.read().club.is_some());
    let has_kit = Signal::derive(move || changes.read().kit.is_some());
    let selected = Signal::derive(move || {
        KEEPSAKE.iter().position(|each| *each == changes.read().keepsake).unwrap_or(0)
    });
    let on_change = Callback::new(move |at: usize| change(&|all| all.keepsake = KEEPSAKE[at]));
    let options = words.keepsake_options.map(str::to_owned).to_vec();
    view! {
        <Screen title=words.kit_title back=Route::Squad class="team-kit">
            <Form on_submit=apply>
                <Chooser selection />
                <Card subject />
                <Checkbox name="same_club" checked=has_club on_change=same_club>
                    {words.same_club}
                </Checkbox>
                <TextField
                    name="club"
                    label=t.player.club
                    value=club
                    mode=InputMode::Text
                    on_input=set_club
                />
                <Checkbox name="same_kit" checked=has_kit on_change=same_kit>
                    {words.same_kit}
                </Checkbox>
                <div class="row">
                    {colour(t.player.shirt, |kit| &mut kit.shirt)} {colour(t.player.trim, |kit| &mut kit.trim)}
                </div>
                <Choice
                    name="pattern"
                    legend=t.player.pattern
                    label=t.player.patterns
                    value=move || look().extras.pattern
                    on_change=move |pattern| change_kit(&|kit| kit.extras.pattern = pattern)
                />
                <Select name="keepsake" label=t.player.rating options selected on_change />
                <Submit label=words.apply_kit>
                    <Feedback message />
                </Submit>
            </Form>
        </Screen>
    }
}

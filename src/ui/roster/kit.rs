//! One club, one kit or the keepsake option, for many players at once.

use leptos::prelude::*;

use super::chooser::{Chooser, Selection};
use crate::browser::{clock, locale};
use crate::route::Route;
use crate::rules::name::{Name, NameError};
use crate::save::Look;
use crate::ui::state::{use_saves, use_text};
use crate::ui::widgets::card::{Card, Subject};
use crate::ui::widgets::{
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
            (look.shirt, look.trim, look.extras.pattern) =
                (kit.shirt, kit.trim, kit.extras.pattern);
        }
        look.extras.keepsake = self.keepsake.unwrap_or(look.extras.keepsake);
    }
}

#[component]
pub fn TeamKit() -> impl IntoView {
    let (saves, t, selection) = (use_saves(), use_text(), Selection::new());
    let (words, changes, message) =
        (t.roster, RwSignal::new(Changes::default()), RwSignal::new(None));
    // The first chosen player stands for the others, in the fields and on the card.
    let subject = Memo::new(move |_| {
        let first = selection.chosen.read().first().cloned()?;
        let mut look = first.look;
        changes.read().apply(&mut look);
        Some(Subject { player: first.player, look })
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
        wanted
            .club()
            .map_err(|error| Refusal { field: Some("club"), message: t.name_error(error) })?;
        if ids.is_empty() || wanted == Changes::default() {
            let message = if ids.is_empty() { words.choose_someone } else { words.tick_something };
            return Err(Refusal { field: None, message: message.to_owned() });
        }
        saves.change(|store| store.restyle_all(&ids, clock::now(), &|look| wanted.apply(look)));
        message.set(Some(Message::of_saving(saves, (words.cards_saved)(ids.len()), t)));
        Ok(())
    };
    view! {
        <Screen title=words.kit_title back=Route::Squad class="team-kit">
            <Form on_submit=apply>
                <Chooser selection />
                <Card subject />
                <Checkbox
                    name="same_club"
                    checked=Signal::derive(move || changes.read().club.is_some())
                    on_change=Callback::new(move |is_on: bool| {
                        let club = club.get();
                        change(&|changes| changes.club = is_on.then(|| club.clone()));
                    })
                >
                    {words.same_club}
                </Checkbox>
                <TextField
                    name="club"
                    label=t.club
                    value=club
                    mode=InputMode::Text
                    on_input=Callback::new(move |text: String| change(
                        &|changes| changes.club = Some(text.clone()),
                    ))
                />
                <Checkbox
                    name="same_kit"
                    checked=Signal::derive(move || changes.read().kit.is_some())
                    on_change=Callback::new(move |is_on| {
                        if is_on {
                            change_kit(&|_| ())
                        } else {
                            change(&|changes| changes.kit = None)
                        }
                    })
                >
                    {words.same_kit}
                </Checkbox>
                <div class="row">
                    <ColourButton
                        label=t.shirt
                        value=Signal::derive(move || look().shirt)
                        on_pick=Callback::new(move |colour| change_kit(&|kit| kit.shirt = colour))
                    />
                    <ColourButton
                        label=t.trim
                        value=Signal::derive(move || look().trim)
                        on_pick=Callback::new(move |colour| change_kit(&|kit| kit.trim = colour))
                    />
                </div>
                <Choice
                    name="pattern"
                    legend=t.pattern
                    label=t.patterns
                    value=move || look().extras.pattern
                    on_change=move |pattern| change_kit(&|kit| kit.extras.pattern = pattern)
                />
                <Select
                    name="keepsake"
                    label=t.rating
                    options=words.keepsake_options.map(str::to_owned).to_vec()
                    selected=Signal::derive(move || {
                        KEEPSAKE
                            .iter()
                            .position(|each| *each == changes.read().keepsake)
                            .unwrap_or(0)
                    })
                    on_change=Callback::new(move |index: usize| change(
                        &|changes| changes.keepsake = KEEPSAKE[index],
                    ))
                />
                <Submit label=words.apply_kit>
                    <Feedback message />
                </Submit>
            </Form>
        </Screen>
    }
}

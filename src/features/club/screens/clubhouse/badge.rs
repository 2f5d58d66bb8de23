//! The fields for a club's name and colours, under a preview of the crest.

use leptos::prelude::*;

use crate::browser::{clock, locale};
use crate::context::Saves;
use crate::features::club::commands::found_club;
use crate::features::club::screens::crest::Crest;
use crate::features::club::text::{ClubText, use_text};
use crate::features::player::records::{Look, PlayerQueries};
use crate::rules::club::{Badge, Rival};
use crate::rules::colour::Colour;
use crate::rules::name::Name;
use crate::widgets::{ColourButton, InputMode, Refusal, TextField};

const BLUE_AND_GOLD: [Colour; 2] = [Colour([0x1d, 0x4e, 0xd8]), Colour([0xff, 0xd2, 0x3f])];
const RED_AND_WHITE: [Colour; 2] = [Colour([0xd6, 0x28, 0x28]), Colour([0xff; 3])];

#[derive(Clone, Copy)]
pub struct TypedBadge {
    name: RwSignal<String>,
    /// The club's name before this edit. `None` for a new club.
    first_name: StoredValue<Option<Name>>,
    colours: [RwSignal<Colour>; 2],
    t: &'static ClubText,
}

impl TypedBadge {
    fn new(name: String, colours: [Colour; 2]) -> Self {
        Self {
            name: RwSignal::new(name),
            first_name: StoredValue::new(None),
            colours: colours.map(RwSignal::new),
            t: use_text(),
        }
    }

    /// Blank fields for another club, in colours that differ from the first club's default.
    pub fn blank() -> Self {
        Self::new(String::new(), RED_AND_WHITE)
    }

    pub fn of(badge: &Badge) -> Self {
        let typed = Self::new(badge.name.to_string(), [badge.shirt, badge.trim]);
        typed.first_name.set_value(Some(badge.name.clone()));
        typed
    }

    /// Fields prefilled from the latest card's club name and kit, or else with `name`.
    pub fn suggested(saves: Saves, name: &str) -> Self {
        let latest = untrack(|| saves.players().iter().max_by_key(|saved| saved.saved).cloned());
        let look = latest.map(|saved| saved.look).unwrap_or_default();
        let plain = Look::default();
        let kit = Some([look.shirt, look.trim]).filter(|kit| *kit != [plain.shirt, plain.trim]);
        let name = look.extras.club.as_ref().map_or(name, Name::as_str);
        Self::new(name.to_owned(), kit.unwrap_or(BLUE_AND_GOLD))
    }

    pub fn checked(self) -> Result<Badge, Refusal> {
        let name = Name::read(&locale::normalize_name(&self.name.read())).map_err(|error| {
            let message = self.t.club_name_error(error);
            Refusal { field: Some("club"), message }
        })?;
        // A rival's name is refused, unless the club already has that name.
        if Rival::is_named(&name) && self.first_name.read_value().as_ref() != Some(&name) {
            return Err(Refusal { field: Some("club"), message: self.t.rivals_name.to_owned() });
        }
        let [shirt, trim] = self.colours.map(|colour| colour.get());
        Ok(Badge { name, shirt, trim })
    }

    pub fn found_club(self, saves: Saves) -> Result<(), Refusal> {
        let badge = self.checked()?;
        let id = saves.new_id();
        saves.change(|store| found_club(store, id, badge, clock::now()));
        Ok(())
    }

    fn preview(self) -> Option<Badge> {
        let [shirt, trim] = self.colours.map(|colour| colour.get());
        let name = Name::read(&self.name.read()).or_else(|_| Name::read("?")).ok()?;
        Some(Badge { name, shirt, trim })
    }
}

#[component]
pub fn BadgeFields(typed: TypedBadge) -> impl IntoView {
    let TypedBadge { name, colours: [shirt, trim], t, .. } = typed;
    let picker = |label, value: RwSignal<Colour>| {
        let on_pick = Callback::new(move |colour| value.set(colour));
        view! { <ColourButton label value on_pick /> }
    };
    view! {
        <div class="crest-preview">
            {move || typed.preview().map(|badge| view! { <Crest badge /> })}
        </div>
        <TextField
            name="club"
            label=t.club_name
            value=name
            on_input=Callback::new(move |text| name.set(text))
            mode=InputMode::Text
        />
        <div class="row">{picker(t.player.shirt, shirt)} {picker(t.player.trim, trim)}</div>
    }
}

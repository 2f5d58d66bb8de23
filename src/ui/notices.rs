//! What the player should know whatever the screen: trouble with saves, and updates.

use web_sys::Event;

use crate::browser::{events, page};
use crate::route::Route;
use crate::save::Setting;
use crate::ui::prelude::*;
use crate::ui::widgets::{Action, Button, Glyph, IconButton, Link};

/// Reading every record can wait until the first screen is up.
const DAMAGE_CHECK_DELAY_MS: i32 = 300;

#[component]
pub fn Notices() -> View {
    view! {
        <div class="notices" role="status">
            <NotKept />
            <Damaged />
            <Update />
        </div>
    }
}

#[component]
fn Notice(text: String, #[prop(into)] on_close: Action, children: View) -> View {
    view! {
        <div class="notice">
            <p>{text}</p>
            {children}
            <IconButton label=use_text().close glyph=Glyph::CLOSE on_press=on_close />
        </div>
    }
}

#[component]
fn NotKept() -> View {
    let app = use_app();
    let t = app.text();
    let closed = RwSignal::new(false);
    let notice = move || {
        view! {
            <Notice text=t.not_kept.to_owned() on_close=move || closed.set(true)>
                <Link to=Route::Settings label=t.backup />
            </Notice>
        }
    };
    when(move || app.is_losing_data() && !closed.get(), notice)
}

#[component]
fn Damaged() -> View {
    let app = use_app();
    let t = app.text();
    let news = RwSignal::new(String::new());
    events::after(DAMAGE_CHECK_DELAY_MS, move || {
        let damage = app.store().damage();
        if damage.records > 0
            && app.store().setting(Setting::DamageSeen) != Some(damage.records.to_string())
        {
            news.try_set(
                t.fill(if damage.newer { t.from_newer } else { t.damaged }, &[&damage.records]),
            );
        }
    });
    let close = move || {
        app.save().set_setting(Setting::DamageSeen, &app.store().damage().records.to_string());
        news.set(String::new());
    };
    let notice = move || {
        view! {
            <Notice text=news.get() on_close=close>
                <Link to=Route::Settings label=t.backup />
            </Notice>
        }
    };
    when(move || !news.get().is_empty(), notice)
}

/// `page/offline.js` finds the update and applies it.
#[component]
fn Update() -> View {
    let app = use_app();
    let t = app.text();
    let offered = RwSignal::new(page::has_root_attribute("data-update"));
    events::on_window("sur-cent:update-ready", move |_: Event| offered.set(true));
    let notice = move || {
        view! {
            <Notice text=t.update_ready.to_owned() on_close=move || offered.set(false)>
                <Button label=t.update on_press=|| events::send("sur-cent:reload") />
            </Notice>
        }
    };
    // Updating reloads the page, which would lose whatever is only in memory.
    when(move || offered.get() && !app.is_losing_data(), notice)
}

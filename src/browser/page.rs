//! The document: its attributes, focus and scrolling.

use std::time::Duration;

use js_sys::{Promise, Reflect};
use leptos::prelude::{document, event_target, request_animation_frame, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, FocusOptions, HtmlElement, HtmlInputElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element()
        && root.get_attribute(name).as_deref() != Some(value)
    {
        _ = root.set_attribute(name, value);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first match, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// As [`focus`], without scrolling.
pub fn focus_in_place(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Scrolls just enough to show the first match.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        reveal_element(&element);
    }
}

pub fn reveal_element(element: &HtmlElement) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn scroll() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

pub fn scroll_to(y: f64) {
    window().scroll_to_with_x_and_y(0.0, y);
}

pub fn has_root_attribute(name: &str) -> bool {
    document().document_element().is_some_and(|root| root.has_attribute(name))
}

/// Takes away the page's shell, and tells the scripts in `page/` that the app is running.
pub fn mark_started() {
    if let Some(shell) = find("#shell") {
        shell.remove();
    }
    set_root_attribute("data-started", "");
    if let Some(root) = document().document_element() {
        _ = root.remove_attribute("data-failure");
    }
}

/// Sends an event to the scripts in `page/`.
pub fn send_event(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// Runs `task` once the next frame is painted. The screen may be gone by then, so `task` must use
/// the screen's signals through `try_*`.
pub fn after_paint(task: impl FnOnce() + 'static) {
    let task: Box<dyn FnOnce()> = Box::new(task);
    request_animation_frame(move || set_timeout(task, Duration::ZERO));
}

/// Resolves after the tasks that effects have just given to [`after_paint`].
pub async fn next_paint() {
    yield_to_browser().await;
    let painted =
        Promise::new(&mut |resolve, _| after_paint(move || _ = resolve.call0(&JsValue::NULL)));
    _ = JsFuture::from(painted).await;
}

/// Lets the page paint and answer taps in the middle of a long job.
pub async fn yield_to_browser() {
    _ = JsFuture::from(pause(Duration::ZERO)).await;
}

pub fn pause(duration: Duration) -> Promise {
    Promise::new(&mut |resolve, _| set_timeout(move || _ = resolve.call0(&JsValue::NULL), duration))
}

/// Selects all the text of the field that `event` happened on.
pub fn select_text(event: &Event) {
    event_target::<HtmlInputElement>(event).select();
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// Whether the app was opened from an iOS home screen, in which case links open elsewhere.
pub fn is_installed_on_ios() -> bool {
    navigator_has("standalone")
}

/// Whether the app was opened from a home screen, and not in a browser tab.
pub fn is_installed() -> bool {
    is_installed_on_ios() || matches_media("(display-mode: standalone)")
}

/// Whether this is an iPhone or an iPad. An iPad claims to be a Mac, but has a touch screen.
pub fn is_ios() -> bool {
    let navigator = window().navigator();
    let browser = navigator.user_agent().unwrap_or_default();
    let is_ipad = browser.contains("Macintosh") && navigator.max_touch_points() > 1;
    browser.contains("iPhone") || browser.contains("iPad") || is_ipad
}

pub fn is_tall() -> bool {
    matches_media("(min-height: 700px)")
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub(super) fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

/// Does nothing where the browser cannot vibrate, as on an iPhone, or before the page's first tap.
pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    let was_tapped = Reflect::get(&navigator, &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if navigator_has("vibrate") && was_tapped.is_ok_and(|was_tapped| was_tapped.is_truthy()) {
        navigator.vibrate_with_duration(milliseconds);
    }
}

/// Whether the network is up, or a service worker has the app's files.
pub fn can_download() -> bool {
    let navigator = window().navigator();
    let worker = Reflect::get(&navigator, &"serviceWorker".into());
    let controller = worker.and_then(|worker| Reflect::get(&worker, &"controller".into()));
    navigator.on_line() || controller.is_ok_and(|controller| controller.is_truthy())
}

use leptos::mount::mount_to_body;
use sur_cent::app::{App, warm_up};

fn main() {
    // The console gets the cause of a panic. `page/failure.js` tells the player.
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        warm_up().await;
        mount_to_body(App);
    });
}

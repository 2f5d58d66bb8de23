use leptos::mount::mount_to_body;
use sur_cent::ui::App;

fn main() {
    // The console gets the cause of a panic. `page/failure.js` tells the player.
    console_error_panic_hook::set_once();
    mount_to_body(App);
}

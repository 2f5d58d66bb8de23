fn main() {
    leptos::mount::mount_to_body(sur_cent::ui::start);
}

//! What changes the records. Each command reads them as they are stored now.

mod bin;
mod drafts;
mod players;

pub use self::bin::{delete_for_good, delete_player, restore_player};
pub use self::drafts::{
    bring_back_points, confirm_steps, discard_draft, edit_draft, put_draft, save_draft, see_season,
    undo_edit,
};
pub use self::players::{
    cancel_photo, free_player_id, mark_twins, replace_photo, restyle, update_player,
};

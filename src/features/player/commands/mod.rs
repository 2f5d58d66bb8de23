//! The commands that change players' records. Each command reads the latest stored state.

mod bin;
mod drafts;
mod photos;
mod players;

pub use self::bin::{
    bin_version, delete_for_good, delete_player, remove_expired, replace_from_link, restore_player,
};
pub use self::drafts::{
    bring_back_points, confirm_steps, discard_draft, edit_draft, put_draft, save_draft, see_season,
    undo_edit,
};
pub use self::photos::{cancel_photo, replace_photo};
pub use self::players::{free_player_id, replace_player, restyle, update_player};

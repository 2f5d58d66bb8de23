//! Training, and the careers on the cards.

use std::collections::BTreeMap;

use crate::features::club::records::{
    Career, ClubQueries, Drills, Member, MemberKey, SavedClub, Teammate,
};
use crate::features::player::records::{CardCareers, DeletedPlayer, PlayerQueries, SavedPlayer};
use crate::rules::club::Drill;
use crate::rules::player::CareerFigure;
use crate::storage::{Id, Now, Records, Store};

/// Sets the drill that a player does from now on. `None` is all-round training.
pub fn choose_drill(store: &Store, club: Id, player: MemberKey, drill: Option<Drill>, now: Now) {
    change_drills(store, club, now, |drills| match drill {
        Some(drill) => _ = drills.chosen.insert(player, drill),
        None => _ = drills.chosen.remove(&player),
    });
}

/// Makes points wait for the manager after a match, or not.
pub fn set_manual_training(store: &Store, club: Id, is_manual: bool, now: Now) {
    change_drills(store, club, now, |drills| drills.is_manual = is_manual);
}

fn change_drills(store: &Store, club: Id, now: Now, change: impl FnOnce(&mut Drills)) {
    let Some(mut club) = store.get::<SavedClub>(club) else { return };
    change(&mut club.drills);
    club.drills.decided = now.seconds.max(club.drills.decided.saturating_add(1));
    store.put(&club);
}

/// Spends everyone's points, each on their own drill.
pub fn train_team(store: &Store, club: Id) {
    let Some(mut club) = store.get::<SavedClub>(club) else { return };
    let trainees = club.trainees(&store.played(&club), &store.players());
    for (Teammate { key, shape, training, .. }, points) in trainees {
        let drill = club.drills.chosen.get(&key).copied();
        let member = club.growth.members.entry(key).or_insert(Member::at_level(training.start()));
        member.training = training.after(&shape, points, drill);
    }
    store.put(&club);
    write_card_careers(store, club.id);
}

/// Counts a league match on the cards, and trains the team unless the manager wants to choose.
pub(super) fn grow_after_match(store: &Store, club: Id) {
    if store.get::<SavedClub>(club).is_some_and(|club| club.drills.is_manual) {
        write_card_careers(store, club);
    } else {
        train_team(store, club);
    }
}

/// Drops the members whose cards were deleted for good, to keep the club's record small.
pub(super) fn forget_deleted_cards(store: &Store, club: &mut SavedClub) {
    let mut known: Vec<_> = club.teammates(&store.players()).iter().map(|each| each.key).collect();
    let binned = store.table::<DeletedPlayer>();
    // An unreadable card still has its key in storage, and so counts as existing.
    let stored = store.keys::<SavedPlayer>();
    known.extend(
        binned.iter().map(|each| each.player.original()).chain(stored).map(MemberKey::Player),
    );
    let exists = |key: &MemberKey| matches!(key, MemberKey::Reserve(_)) || known.contains(key);
    club.growth.members.retain(|key, _| exists(key));
    club.drills.chosen.retain(|key, _| exists(key));
}

/// Rewrites the club's [`CardCareers`] from its own totals, so a second call changes nothing. A
/// card that has played only in a set-aside career gets that career's figures.
pub fn write_card_careers(store: &Store, club: Id) {
    let Some(club) = store.get::<SavedClub>(club) else { return };
    let squad = store.players_and_binned();
    let current = club.growth_with(&store.played(&club), &squad);
    let growth_of = |career: Career| career.club.growth_with(&career.played(), &squad);
    let set_aside = store.other_careers(club.id).into_iter().map(|other| growth_of(other.career));
    let mut cards = BTreeMap::new();
    let mut training = BTreeMap::new();
    for (key, member) in [current].into_iter().chain(set_aside).flat_map(|growth| growth.members) {
        if let MemberKey::Player(id) = key
            && member.earned.figures[CareerFigure::Matches] > 0
        {
            cards.entry(id).or_insert(member.earned.figures);
            training.entry(id).or_insert(member.training);
        }
    }
    if cards.is_empty() {
        store.remove::<CardCareers>(club.id);
    } else {
        store.put(&CardCareers { club: club.id, cards, training });
    }
}

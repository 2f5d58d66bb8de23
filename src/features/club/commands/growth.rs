//! Training, and the careers on the cards.

use std::collections::BTreeMap;

use crate::features::club::records::{Career, ClubQueries, Member, MemberKey, SavedClub, Teammate};
use crate::features::player::records::{CardCareers, DeletedPlayer, PlayerQueries, SavedPlayer};
use crate::rules::club::Drill;
use crate::rules::player::CareerFigure;
use crate::storage::{Id, Records, Store};

/// Spends all of one player's points on a drill.
pub fn train(store: &Store, club: Id, player: MemberKey, drill: Drill) {
    spend_points(store, club, Some((player, drill)));
}

/// Spends everyone's points evenly.
pub fn auto_train(store: &Store, club: Id) {
    spend_points(store, club, None);
}

fn spend_points(store: &Store, club: Id, choice: Option<(MemberKey, Drill)>) {
    let Some(mut club) = store.get::<SavedClub>(club) else { return };
    let squad = store.players();
    for (Teammate { key, shape, training, .. }, points) in
        club.trainees(&store.played(&club), &squad)
    {
        if choice.is_none_or(|(player, _)| player == key) {
            let member =
                club.growth.members.entry(key).or_insert(Member::at_level(training.start()));
            member.training = training.after(&shape, points, choice.map(|(_, drill)| drill));
        }
    }
    store.put(&club);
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
    club.growth
        .members
        .retain(|key, _| matches!(key, MemberKey::Reserve(_)) || known.contains(key));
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
    for (key, member) in [current].into_iter().chain(set_aside).flat_map(|growth| growth.members) {
        if let MemberKey::Player(id) = key
            && member.earned.figures[CareerFigure::Matches] > 0
        {
            cards.entry(id).or_insert(member.earned.figures);
        }
    }
    if cards.is_empty() {
        store.remove::<CardCareers>(club.id);
    } else {
        store.put(&CardCareers { club: club.id, cards });
    }
}

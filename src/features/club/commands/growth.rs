//! Training, recruits, and the careers on the cards.

use crate::features::club::records::{
    ClubQueries, Member, MemberKey, Origin, RECRUITS_KEPT, SavedClub, Teammate, card_of,
};
use crate::features::player::commands::restore_player;
use crate::features::player::records::{
    CardCareers, DeletedPlayer, Extras, Look, PlayerQueries, SavedPlayer,
};
use crate::rules::club::{Drill, Footballer, ROUNDS, Side, recruits};
use crate::rules::player::{CareerFigure, Draw, Identity, Player, Stats};
use crate::storage::{CRC_32, Id, Now, Records, Store};

const RECRUIT_AGE: u16 = 17;

/// Gives each club of version 2 its players' levels, before a new card could count as one of them.
pub fn migrate_clubs(store: &Store) {
    for club in store.table::<SavedClub>().iter().filter(|club| club.growth.since.is_none()) {
        store.put(&club.clone().migrated(store.players().iter()));
        write_card_careers(store, club.id);
    }
}

/// Spends all of one player's points on a drill.
pub fn train(store: &Store, club: Id, player: MemberKey, drill: Drill) {
    spend_points(store, club, Some((player, drill)));
}

/// Spends everyone's points evenly.
pub fn auto_train(store: &Store, club: Id) {
    spend_points(store, club, None);
}

fn spend_points(store: &Store, club: Id, choice: Option<(MemberKey, Drill)>) {
    let Some(club) = store.get::<SavedClub>(club) else { return };
    let squad = store.players();
    let mut club = club.migrated(squad.iter());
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

/// The three on offer, from a season's last match until one is signed or the next season begins.
pub fn recruits_on_offer(records: &impl Records, club: &SavedClub) -> Vec<Footballer> {
    let (played, id) = (records.played(club), club.recruit_id());
    let is_open =
        played.len() == ROUNDS && !club.growth.members.contains_key(&MemberKey::Player(id));
    let Some(last) = played.last().filter(|_| is_open) else { return Vec::new() };
    let level = last.replay.game.team(Side::Home).level();
    let with_id = |recruit| Footballer { card: Some(id.bits()), ..recruit };
    recruits(club.id.bits(), club.season_number(), level, &club.growth.recruits)
        .into_iter()
        .map(with_id)
        .collect()
}

/// The recruit who leaves if another is signed.
pub fn recruit_to_release(club: &SavedClub, squad: &[SavedPlayer]) -> Option<Teammate> {
    let mut recruits = club.teammates(squad);
    recruits.retain(|teammate| teammate.origin == Origin::Recruit);
    let is_full = recruits.len() >= RECRUITS_KEPT;
    recruits.into_iter().min_by_key(|teammate| teammate.training.level()).filter(|_| is_full)
}

pub fn sign_recruit(store: &Store, club: Id, recruit: &Footballer, now: Now) {
    let Some(club) = store.get::<SavedClub>(club) else { return };
    let squad = store.players();
    let mut club = club.migrated(squad.iter());
    if !recruits_on_offer(store, &club).contains(recruit) {
        return;
    }
    let leaving = recruit_to_release(&club, &squad);
    let stays = |teammate: &Teammate| {
        teammate.origin == Origin::Recruit && Some(teammate) != leaving.as_ref()
    };
    let staying: Vec<_> =
        club.teammates(&squad).iter().filter(|each| stays(each)).map(Teammate::id).collect();
    // Those who have a card by now need nothing more than it.
    club.growth.recruits.retain(|each| staying.contains(&card_of(each)));
    club.growth.recruits.push(recruit.clone());
    club.growth.recruits.sort_by_key(|recruit| recruit.card);
    club.growth.members.insert(
        MemberKey::Player(club.recruit_id()),
        Member::at_level(recruit.build.draw().total()),
    );
    let id = club.recruit_id();
    keep_place(&mut club, id, &squad, now);
    store.put(&club);
}

/// Picks a recruit for the place that they have, if any, since cards choose their places first.
fn keep_place(club: &mut SavedClub, id: Id, squad: &[SavedPlayer], now: Now) {
    let before = club.clone();
    if let Some(place) = club.line_up(squad, &[]).iter().position(|each| each.id() == Some(id)) {
        club.picks[place] = Some(id);
        club.date_changes(&before, now.seconds);
    }
}

/// Forgets the recruits who have left and the cards that are gone for good, so that a club stays small.
pub(super) fn forget_those_who_left(store: &Store, club: &mut SavedClub) {
    let mut known: Vec<_> = club.teammates(&store.players()).iter().map(|each| each.key).collect();
    let binned = store.table::<DeletedPlayer>();
    // A card that cannot be read is not gone.
    let stored = store.keys::<SavedPlayer>();
    known.extend(
        binned.iter().map(|each| each.player.original()).chain(stored).map(MemberKey::Player),
    );
    club.growth
        .members
        .retain(|key, _| matches!(key, MemberKey::Reserve(_)) || known.contains(key));
}

/// The card takes the recruit's id, and so their place, their level and their career.
pub fn make_recruits_card(store: &Store, club: Id, id: Id, now: Now) {
    if store.deleted_player(id).is_some() {
        return restore_player(store, id);
    }
    let Some(mut club) = store.get::<SavedClub>(club).filter(|_| store.player(id).is_none()) else {
        return;
    };
    keep_place(&mut club, id, &store.players(), now);
    store.put(&club);
    let Some(recruit) = club.growth.recruits.iter().find(|recruit| card_of(recruit) == Some(id))
    else {
        return;
    };
    // A seed of its own keeps its link from being taken for a version of another recruit.
    let seed = CRC_32.checksum(&id.bits().to_be_bytes());
    let Some(draw) = Draw::new(recruit.build.draw().total(), seed) else { return };
    let build = recruit.build.reshaped(recruit.build.position(), draw);
    let identity = Identity::new(recruit.name.clone(), Some(RECRUIT_AGE), recruit.number);
    let Some(player) =
        identity.and_then(|identity| Player::new(identity, build, Stats::default(), false))
    else {
        return;
    };
    let extras = Extras { club: Some(club.badge.name), ..Extras::default() };
    let look = Look { shirt: club.badge.shirt, trim: club.badge.trim, photo: None, extras };
    store.put(&SavedPlayer::new(id, player, look, now.seconds));
}

/// Copies the club's own count, so that writing it again changes nothing.
pub fn write_card_careers(store: &Store, club: Id) {
    let Some(club) = store.get::<SavedClub>(club) else { return };
    let members = club.growth_with(&store.played(&club), &store.players()).members;
    let career = |(key, member): (MemberKey, Member)| match key {
        MemberKey::Player(id) if member.earned.figures[CareerFigure::Matches] > 0 => {
            Some((id, member.earned.figures))
        }
        _ => None,
    };
    let careers =
        CardCareers { club: club.id, cards: members.into_iter().filter_map(career).collect() };
    if careers.cards.is_empty() {
        store.remove::<CardCareers>(club.id);
    } else {
        store.put(&careers);
    }
}

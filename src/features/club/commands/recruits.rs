//! Signing a recruit, and making their card.

use crate::features::club::records::{
    ClubQueries, MemberKey, Origin, SavedClub, Teammate, card_of, recruit_id, recruit_seed,
};
use crate::features::player::commands::restore_player;
use crate::features::player::records::{Extras, Look, PlayerQueries, SavedPlayer};
use crate::rules::club::{Footballer, ROUNDS, Recruit, Side, recruits};
use crate::rules::player::{Draw, Identity, Player, Position, Stats};
use crate::storage::{Id, Now, Records, Store};

const RECRUIT_AGE: u16 = 17;

/// The three recruits on offer after a season, until a signing or the next season's offer.
pub fn recruits_on_offer(records: &impl Records, club: &SavedClub) -> Vec<Recruit> {
    let offer = match records.played(club).get(ROUNDS - 1) {
        Some(last) => new_offer(club, last.replay.game.team(Side::Home).level()),
        None => club.growth.offer.clone(),
    };
    let is_taken = offer
        .iter()
        .filter_map(|recruit| card_of(&recruit.player))
        .any(|id| club.growth.signed_from(id).is_some());
    if is_taken { Vec::new() } else { offer }
}

fn new_offer(club: &SavedClub, level: u16) -> Vec<Recruit> {
    let mut offer = recruits(club.id.bits(), club.season_number(), level, &club.growth.recruits);
    for Recruit { player: recruit, .. } in &mut offer {
        let id = recruit_id(club.offer_id(), recruit.name.as_str(), recruit.build.position());
        recruit.card = id.map(Id::bits);
    }
    offer
}

/// Who would go to the bench if `recruit` were signed: the weakest player in the recruit's position.
/// A card is spared as long as a reserve plays, in any position.
pub fn replaced_by(club: &SavedClub, squad: &[SavedPlayer], recruit: &Recruit) -> Option<Teammate> {
    let five = club.line_up(squad);
    let is_a_reserve = |each: &Teammate| matches!(each.key, MemberKey::Reserve(_));
    let has_reserve = five.iter().any(is_a_reserve);
    let first_to_go = |(each, role): &(Teammate, Position)| {
        let is_spared = has_reserve && each.origin != Origin::Recruit && !is_a_reserve(each);
        let is_elsewhere = *role != recruit.player.build.position();
        let is_in_goal = *role == Position::Goalkeeper;
        (is_spared, is_elsewhere, is_in_goal, !is_a_reserve(each), each.training.level())
    };
    five.into_iter()
        .zip(club.tactics.formation.roles())
        .min_by_key(first_to_go)
        .map(|(each, _)| each)
}

/// Signs a recruit who is on offer, and puts them in the five.
pub fn sign_recruit(store: &Store, club: Id, recruit: &Recruit, now: Now) {
    let Some(mut club) = store.get::<SavedClub>(club) else { return };
    let Some(id) = card_of(&recruit.player) else { return };
    if !recruits_on_offer(store, &club).contains(recruit) {
        return;
    }
    let squad = store.players();
    let replaced = replaced_by(&club, &squad, recruit).map(|teammate| teammate.id);
    let five = club.line_up(&squad).map(|teammate| Some(teammate.id));
    club.growth.add_recruit(&recruit.player, recruit.talent);
    let before = club.clone();
    club.picks = five.map(|pick| if pick == replaced { Some(id) } else { pick });
    club.benched.extend(replaced);
    club.date_changes(&before, now.seconds);
    store.put(&club);
}

/// Pins a recruit to their current place, if any. Otherwise a card could take that place.
fn keep_place(club: &mut SavedClub, id: Id, squad: &[SavedPlayer], now: Now) {
    let before = club.clone();
    let line_up = club.line_up(squad);
    let Some(place) = line_up.iter().position(|each| each.id == id) else { return };
    // A reserve who was picked for that place becomes the pick for their new place.
    if let Some(moved) = line_up.iter().position(|each| Some(each.id) == club.picks[place]) {
        club.picks[moved] = club.picks[place];
    }
    club.picks[place] = Some(id);
    club.date_changes(&before, now.seconds);
}

/// Makes a recruit's card. It reuses their id, so it keeps their place, level and career.
pub fn make_recruits_card(store: &Store, club: Id, id: Id, now: Now) {
    if store.deleted_player(id).is_some() {
        return restore_player(store, id);
    }
    if store.player(id).is_some() {
        return;
    }
    let Some(mut club) = store.get::<SavedClub>(club) else { return };
    let recruit = club.growth.recruits.iter().find(|recruit| card_of(recruit) == Some(id));
    let Some(player) = recruit.and_then(|recruit| as_player(recruit, id)) else { return };
    let face = recruit.and_then(|recruit| recruit.face);
    keep_place(&mut club, id, &store.players(), now);
    store.put(&club);
    let extras = Extras { club: Some(club.badge.name), face, ..Extras::default() };
    let look = Look { shirt: club.badge.shirt, trim: club.badge.trim, photo: None, extras };
    store.put(&SavedPlayer::new(id, player, look, now.seconds));
}

fn as_player(recruit: &Footballer, id: Id) -> Option<Player> {
    let draw = Draw::new(recruit.build.draw().total(), recruit_seed(id))?;
    let build = recruit.build.reshaped(recruit.build.position(), draw);
    let identity = Identity::new(recruit.name.clone(), Some(RECRUIT_AGE), recruit.number)?;
    Player::new(identity, build, Stats::default(), false)
}

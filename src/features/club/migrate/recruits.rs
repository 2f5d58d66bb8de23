//! Version 3 gave all three recruits of an offer the same id. Two phones may therefore have
//! different recruits under one id, and a phone that merged them holds both as one player.

use crate::features::club::commands::write_card_careers;
use crate::features::club::records::{
    Career, ClubQueries, Member, MemberKey, SavedClub, card_of, recruit_id, recruit_seed,
};
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::rules::club::{Footballer, Side, Talent, recruit_kind};
use crate::storage::{Id, NewIds, Records, Store};

/// The player who has a recruit's id, according to the club's list or to a card.
#[derive(Clone)]
struct Signing {
    id: Id,
    player: Footballer,
    /// Whether the recruit's card has been edited, in which case its name proves nothing.
    is_edited: bool,
}

impl Signing {
    fn listed(recruit: &Footballer) -> Option<Self> {
        Some(Self { id: card_of(recruit)?, player: recruit.clone(), is_edited: false })
    }

    /// `None` unless the card was made for a recruit.
    fn on_card(saved: &SavedPlayer) -> Option<Self> {
        let id = saved.original();
        let is_a_recruit = saved.player.build().draw().seed() == recruit_seed(id);
        is_a_recruit.then(|| Self {
            id,
            player: Footballer::of(&saved.player, saved.look.extras.face, id.bits()),
            is_edited: !saved.ancestors.is_empty(),
        })
    }

    /// Whether the name, the position and the number differ.
    fn differences(&self, other: &Self) -> [bool; 3] {
        [
            self.player.name != other.player.name,
            self.player.build.position() != other.player.build.position(),
            self.player.number != other.player.number,
        ]
    }

    fn is_same(&self, other: &Self) -> bool {
        self.differences(other) == [false; 3]
    }

    /// Whether two different recruits share an id. If edited, all three details must differ.
    fn is_another(&self, other: &Self) -> bool {
        let [name, position, number] = self.differences(other);
        let is_offered = |each: &Self| {
            recruit_kind(each.player.name.as_str(), each.player.build.position()).is_some()
        };
        let differs = if self.is_edited || other.is_edited {
            name && position && number
        } else {
            name || position
        };
        self.id == other.id && differs && is_offered(self) && is_offered(other)
    }

    /// The id that version 4 would have given this recruit.
    fn own_id(&self) -> Option<Id> {
        recruit_id(self.id, self.player.name.as_str(), self.player.build.position())
    }
}

/// One signing per id, taken from the first of `careers` that lists it, or else from its card.
fn signings(careers: &[&SavedClub], cards: &[SavedPlayer]) -> Vec<Signing> {
    let is_a_member = |signing: &Signing| {
        careers.iter().any(|club| club.growth.members.contains_key(&MemberKey::Player(signing.id)))
    };
    let listed = careers.iter().flat_map(|club| &club.growth.recruits).filter_map(Signing::listed);
    let on_cards = cards.iter().filter_map(Signing::on_card).filter(is_a_member);
    let mut signings: Vec<Signing> = Vec::new();
    for signing in listed.chain(on_cards) {
        if signings.iter().all(|known| known.id != signing.id) {
            signings.push(signing);
        }
    }
    signings
}

/// New ids for a backup's recruits. A recruit known on this phone takes the id used here. A recruit
/// whose id belongs to someone else here gets an id of their own.
pub fn match_recruits(store: &Store, backup: &Store) -> NewIds {
    let mut new_ids = NewIds::new();
    for theirs in backup.table::<SavedClub>().iter() {
        let Some(ours) = store.get::<SavedClub>(theirs.id) else { continue };
        let set_aside = store.other_careers(ours.id);
        let mut our_careers = vec![&ours];
        our_careers.extend(set_aside.iter().map(|other| &other.career.club));
        let here = signings(&our_careers, &store.players());

        let their_set_aside = backup.other_careers(theirs.id);
        let mut their_careers = vec![theirs];
        their_careers.extend(their_set_aside.iter().map(|other| &other.career.club));
        for there in signings(&their_careers, &backup.players()) {
            let id = match here.iter().find(|here| here.is_same(&there)) {
                Some(same) => Some(same.id),
                None if here.iter().any(|here| here.is_another(&there)) => there.own_id(),
                None => None,
            };
            new_ids.extend(id.filter(|id| *id != there.id).map(|id| (there.id, id)));
        }
    }
    new_ids
}

/// Splits any two recruits that this phone holds as one player. The first card keeps the id.
pub fn separate_recruits(store: &Store) {
    let clubs = store.table::<SavedClub>();
    if clubs.iter().all(|club| club.growth.recruits.is_empty()) {
        return;
    }
    let squad = store.players();
    let (twins, originals): (Vec<_>, Vec<_>) =
        squad.iter().partition(|saved| saved.twin_of.is_some());
    let cards: Vec<Signing> = originals.into_iter().filter_map(Signing::on_card).collect();

    // A card wrongly kept as another recruit's twin becomes a separate player, with its own id.
    let mut freed: Vec<(Signing, Id)> = Vec::new();
    for twin in twins {
        if let Some(signing) = Signing::on_card(twin)
            && cards.iter().any(|card| card.is_another(&signing))
        {
            store.put(&SavedPlayer { twin_of: None, ..twin.clone() });
            freed.push((signing, twin.id));
        }
    }
    for club in clubs.iter() {
        let listed = club.growth.recruits.iter().filter_map(Signing::listed);
        let holders: Vec<Signing> = cards.iter().cloned().chain(listed).collect();
        separate_in_club(store, club.id, &holders, &freed);
    }
}

/// Splits the recruits in a club's careers. The first of `holders` with a given id keeps it.
fn separate_in_club(store: &Store, club: Id, holders: &[Signing], freed: &[(Signing, Id)]) {
    let Some(mut current) = Career::current(store, club) else { return };
    let mut has_changed = separate_in_career(&mut current, holders, freed);
    for mut other in store.other_careers(club) {
        if separate_in_career(&mut other.career, holders, freed) {
            has_changed = true;
            for recruit in &other.career.club.growth.recruits {
                if card_of(recruit).is_some_and(|id| freed.iter().any(|(_, card)| *card == id)) {
                    current.club.growth.add_recruit(recruit, Talent::default());
                }
            }
            current.club.growth.share_recruits(&other.career.club.growth);
            store.put(&other);
        }
    }
    if has_changed {
        store.put(&current.club);
        for saved in &current.matches {
            store.put(saved);
        }
        write_card_careers(store, club);
    }
}

/// Returns whether the career changed.
fn separate_in_career(career: &mut Career, holders: &[Signing], freed: &[(Signing, Id)]) -> bool {
    let mut signings: Vec<Signing> =
        career.club.growth.recruits.iter().filter_map(Signing::listed).collect();
    // Version 3 removed a recruit who had a card from the list at the next signing.
    for (signing, _) in freed {
        if signings.iter().all(|listed| listed.id != signing.id) && has_played(career, signing) {
            signings.push(signing.clone());
        }
    }
    let mut has_changed = false;
    for signing in signings {
        let holder = holders.iter().find(|holder| holder.id == signing.id);
        let card =
            freed.iter().find(|(card, _)| card.id == signing.id && !card.is_another(&signing));
        if let Some(holder) = holder.filter(|holder| holder.is_another(&signing))
            && let Some(id) = card.map(|(_, id)| *id).or_else(|| signing.own_id())
        {
            give_id(career, &signing, id, holder);
            has_changed = true;
        }
    }
    has_changed
}

fn has_played(career: &Career, signing: &Signing) -> bool {
    let mut players = career.matches.iter().flat_map(|saved| saved.replay.game.players(Side::Home));
    players.any(|player| card_of(player) == Some(signing.id) && player.name == signing.player.name)
}

/// Moves a recruit and their matches to the new `id`. Their level moves too, unless `holder`, who
/// keeps the old id, has played in this career.
fn give_id(career: &mut Career, signing: &Signing, id: Id, holder: &Signing) {
    let old = signing.id;
    if !has_played(career, holder) {
        let members = &mut career.club.growth.members;
        let fresh = Member::at_level(holder.player.build.draw().total());
        if let Some(member) = members.insert(MemberKey::Player(old), fresh) {
            members.insert(MemberKey::Player(id), member);
        }
        let picks = &mut career.club.picks;
        if !picks.contains(&Some(id))
            && let Some(pick) = picks.iter_mut().find(|pick| **pick == Some(old))
        {
            *pick = Some(id);
        }
    }
    let growth = &mut career.club.growth;
    growth.recruits.retain(|recruit| card_of(recruit) != Some(old));
    growth.add_recruit(
        &Footballer { card: Some(id.bits()), ..signing.player.clone() },
        Talent::default(),
    );
    growth.add_recruit(&holder.player, Talent::default());

    for saved in &mut career.matches {
        let card = |player: &Footballer| {
            let is_them = card_of(player) == Some(old) && player.name != holder.player.name;
            if is_them { Some(id.bits()) } else { player.card }
        };
        let cards: Vec<_> = saved.replay.game.players(Side::Home).map(card).collect();
        saved.replay.game.set_cards(cards);
    }
}

//! The league's invented clubs. Their players are made by the creator's rules, and are as strong as
//! the division that the club is in.

use strum::EnumIter;

use super::Formation::{Diamond, Fork, Wall};
use super::Plan::{Counter, KeepBall, Press};
use super::{Aiming, Badge, Division, Drill, Footballer, PLACES, Plan, Tactics, Team, Training};
use crate::rules::colour::Colour;
use crate::rules::dice::{Dice, nth_seed};
use crate::rules::name::Name;
use crate::rules::player::Attribute::{
    self, Accuracy, Aerial, Agility, Attack, Control, Defence, Dribbling, FairPlay, LongPassing,
    Positioning, Pressing, Shooting, Speed, Stamina, Strength, Vision,
};
use crate::rules::player::{ATTRIBUTE_BOUNDS, Build, Draw, Position};
use crate::rules::season::Style;
use crate::rules::shot::{KeeperKind, SearchStyle};

const SEED: u64 = u64::from_be_bytes(*b"rival\0\0\0");
/// The points that a club's character moves, in each group.
const SHIFT: u16 = 16;

/// A rival replaces each of its players once in this many seasons, and never two together.
const STAY: usize = 10;
const NEWCOMERS: [&str; 17] = [
    "Abel", "Billie", "Chloé", "Demba", "Enzo", "Fatou", "Gino", "Hilda", "Ilan", "Jade", "Karim",
    "Lena", "Mika", "Nils", "Orla", "Pia", "Théo",
];

/// Which players the rivals field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Era {
    /// The unchanging rivals of version 2, kept to finish a season begun in that version.
    Version2,
    /// The player's season, from 1.
    Season(usize),
}

/// How a club plays. Each pair of a formation and a plan has one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Character {
    Bruisers,
    Hunters,
    Snipers,
    Fortress,
    Passers,
    Artists,
    Giants,
    Foxes,
    Sprinters,
}

impl Character {
    /// The character's tactics, and the attribute that it favours in each group.
    fn habits(self) -> (Tactics, [Attribute; 4]) {
        let (formation, plan, favoured) = match self {
            Self::Bruisers => (Wall, Press, [Strength, Shooting, Defence, Pressing]),
            Self::Hunters => (Diamond, Press, [Stamina, Control, Defence, Pressing]),
            Self::Snipers => (Fork, Press, [Agility, Shooting, Attack, Positioning]),
            Self::Fortress => (Wall, KeepBall, [Strength, Control, Defence, Positioning]),
            Self::Passers => (Diamond, KeepBall, [Stamina, Accuracy, Vision, LongPassing]),
            Self::Artists => (Fork, KeepBall, [Agility, Dribbling, FairPlay, Positioning]),
            Self::Giants => (Wall, Counter, [Strength, Accuracy, Attack, Aerial]),
            Self::Foxes => (Diamond, Counter, [Agility, Control, Vision, Positioning]),
            Self::Sprinters => (Fork, Counter, [Speed, Dribbling, Attack, LongPassing]),
        };
        (Tactics { formation, plan }, favoured)
    }

    /// The even split, with points moved to each favoured attribute from another of its group.
    fn build(self, role: Position, draw: Draw, dice: &mut Dice) -> Build {
        let even = Build::even(role, draw);
        let mut values = even.values();
        for favoured in self.habits().1 {
            let slot = (favoured.slot() + 1 + usize::from(dice.roll(3))) % 4;
            let is_rough = self == Self::Bruisers && favoured == Defence;
            let spare = if is_rough { FairPlay } else { favoured.group().attributes()[slot] };
            let shift = SHIFT.min(ATTRIBUTE_BOUNDS.max - values[favoured]).min(values[spare]);
            values[favoured] += shift;
            values[spare] -= shift;
        }
        Build::new(role, draw, values).unwrap_or(even)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rival {
    name: &'static str,
    colours: [u32; 2],
    pub character: Character,
    /// The players' names, separated by spaces, from the goal forwards.
    players: &'static str,
}

const fn rival(
    name: &'static str,
    colours: [u32; 2],
    character: Character,
    players: &'static str,
) -> Rival {
    Rival { name, colours, character, players }
}

/// Ordered by starting division: five rivals in the lowest, then six in each division above.
#[rustfmt::skip]
#[expect(clippy::unreadable_literal, reason = "colours read as in CSS")]
pub(super) static RIVALS: [Rival; 23] = [
    rival("Racing Radis", [0xe0457b, 0x7ac74f], Character::Sprinters, "Basile Nour Timéo Fanta Rémi"),
    rival("AS Marmotte", [0x8a5a2b, 0xf3e0b5], Character::Fortress, "Odile Gaspard Ruben Yuna Marius"),
    rival("Bulldog Town", [0x2b2d42, 0xef233c], Character::Bruisers, "Bruno Greta Hank Dolly Rocco"),
    rival("Puddle Rovers", [0x3a86ff, 0xffd60a], Character::Passers, "Finn Maisie Tariq Elio Poppy"),
    rival("Inter Girafe", [0xffb703, 0x6b3e12], Character::Giants, "Anouk Sven Malik Ilse Dario"),
    rival("FC Frelons", [0xffd60a, 0x15151a], Character::Hunters, "Côme Awa Livio Suzie Kenji"),
    rival("Real Pistache", [0x93c572, 0x5b2a86], Character::Artists, "Paloma Iker Naïm Flora Ciro"),
    rival("Foxglove United", [0xf3722c, 0xffffff], Character::Foxes, "Wren Otis Hana Idris Edie"),
    rival("Dynamo Pétard", [0xd00000, 0xffba08], Character::Snipers, "Boris Katia Ilyes Vera Zoran"),
    rival("US Menhir", [0x6c757d, 0x90e0ef], Character::Fortress, "Erwan Soizic Malo Nolwenn Tanguy"),
    rival("Gale Wanderers", [0x00b4d8, 0x03045e], Character::Sprinters, "Isla Rory Amara Callum Zuri"),
    rival("Atlético Cactus", [0x2d6a4f, 0xffafcc], Character::Bruisers, "Pablo Ximena Joao Lupe Tiago"),
    rival("Stade Boussole", [0x14213d, 0xfca311], Character::Passers, "Aubin Salma Victor Mei Léandre"),
    rival("Beacon City", [0xffffff, 0xd62828], Character::Giants, "Magnus Freya Kofi Astrid Lars"),
    rival("Sporting Lynx", [0xc08552, 0x1b1b1b], Character::Foxes, "Milan Sanaa Oskar Leïla Ravi"),
    rival("Comet Athletic", [0x7209b7, 0x4cc9f0], Character::Snipers, "Nova Jonah Priya Emeka Stella"),
    rival("Union Mistral", [0x48cae4, 0xffffff], Character::Hunters, "Fanny César Driss Mireille Titouan"),
    rival("Royal Orchid", [0xb5179e, 0xffe5f1], Character::Artists, "Aiko Lucien Bianca Sékou Luna"),
    rival("Olympique Volcan", [0x1b1b1b, 0xff5400], Character::Snipers, "Etna Hugo Keala Ismaël Ragna"),
    rival("Iron Harbour", [0x495057, 0xf77f00], Character::Fortress, "Gunnar Maud Declan Oona Viggo"),
    rival("Étoile Boréale", [0x06d6a0, 0x073b4c], Character::Passers, "Sigrid Aksel Inga Noam Tuva"),
    rival("Thunder County", [0x023e8a, 0xffea00], Character::Sprinters, "Zeke Imani Jett Kaya Dash"),
    rival("AC Couronne", [0xe9c46a, 0x6a040f], Character::Hunters, "Régis Diane Amir Cléo Augustin"),
];

impl Rival {
    pub fn badge(&self) -> Badge {
        let [shirt, trim] = self.colours.map(Colour::hex);
        Badge { name: Name::invented(self.name), shirt, trim }
    }

    /// The rival's keeper and shooters. The keepers are subtler in the higher divisions.
    pub fn aiming(&self, division: Division) -> Aiming {
        use KeeperKind::{Bluffer, Glow, Habit, HotAndCold, Reader, Slider, Wall};
        let kinds: &[KeeperKind] = match division.number() {
            1 => &[HotAndCold, Bluffer, Reader],
            2 => &[Slider, HotAndCold, Bluffer],
            3 => &[Glow, Wall, Slider],
            _ => &[Habit, Glow, Habit],
        };
        // Neighbours in the list start in the same division, so they get different keepers.
        let number = RIVALS.iter().position(|rival| rival.name == self.name).unwrap_or(0);
        let keeper = kinds[number % kinds.len()].keeper(self.seed());
        Aiming::against(keeper, SearchStyle::of(self.seed()))
    }

    pub fn is_named(name: &Name) -> bool {
        RIVALS.iter().any(|rival| rival.badge().name.is_like(name))
    }

    pub fn with_badge(badge: &Badge) -> Option<&'static Self> {
        RIVALS.iter().find(|rival| rival.badge() == *badge)
    }

    pub fn usual_plan(&self) -> Plan {
        self.character.habits().0.plan
    }

    /// The rival's starting plan against the player: its usual plan, two times in three.
    pub fn plan_in(&self, match_seed: u64) -> Plan {
        let own = self.usual_plan();
        match Dice::new(SEED ^ match_seed).roll(6) {
            0 => own.answer(),
            1 => own.answer().answer(),
            _ => own,
        }
    }

    fn seed(&self) -> u64 {
        SEED + u64::from(self.colours[0] ^ self.colours[1])
    }

    /// One outfield player is the star, with a higher total and a style of their own.
    pub fn team(&self, division: Division, era: Era) -> Team {
        let mut dice = Dice::new(self.seed());
        let tactics = self.character.habits().0;
        let star = 2 + usize::from(dice.roll(3));
        let mut lead = dice.roll(9);
        let mut seasons_past = 0;
        if let Era::Season(season) = era {
            // The club's form and its players' builds are drawn again each season.
            dice = Dice::new(nth_seed(self.seed(), season));
            lead = dice.roll(9);
            seasons_past = season.saturating_sub(1);
        }
        let mut names = self.players.split(' ');
        let players: [Footballer; PLACES] = std::array::from_fn(|place| {
            let role = tactics.formation.roles()[place];
            let extra = if place == star { 16 } else { dice.roll(8) };
            let total = division.lowest_total(era) + lead + extra;
            let drilled = division.drilled(era);
            let draw = Draw::new(total - drilled, 0).unwrap_or(Draw::LOWEST);
            let shape = if place == star {
                Style::of(role)[usize::from(dice.roll(3))].preset(draw)
            } else {
                self.character.build(role, draw, &mut dice)
            };
            let training = Training::from_level(draw.total());
            let build =
                training.after(&shape, drilled, Some(Drill::for_position(role))).build(&shape);
            let number = [1, 2, 5, 7, 9][place] + if place == 0 { 0 } else { dice.roll(2) };
            let founder = names.next().unwrap_or("?");
            let salt =
                usize::from(self.colours[0].to_le_bytes()[0] ^ self.colours[1].to_le_bytes()[1]);
            let name = match (seasons_past + (2 * place + salt) % STAY) / STAY {
                0 => founder,
                generation => NEWCOMERS[(salt + PLACES * generation + place) % NEWCOMERS.len()],
            };
            Footballer::invented(Name::invented(name), number, build)
        });
        Team { badge: self.badge(), tactics, players }
    }
}

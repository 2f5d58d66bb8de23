//! The faces of the players whom the game invents.

use super::Footballer;
use crate::rules::face::{Face, HairLength};
use crate::rules::name::Name;
use crate::rules::player::Build;

/// The invented names that are girls'. Their players are drawn with long hair.
const GIRLS: &str = "Adèle Aiko Amara Anouk Astrid Awa Bianca Billie Célia Chloé Cléo Diane Dolly \
    Edie Elsa Etna Fanny Fanta Fatou Flora Freya Gaby Greta Hana Hilda Ilse Imani Inga Iris Isla \
    Jade Katia Kaya Keala Kenza Leïla Lena Luna Lupe Maëlle Maisie Maud Mei Mireille Nolwenn Nour \
    Nova Odile Olga Oona Orla Paloma Pia Pim Poppy Priya Ragna Rania Salma Sanaa Sigrid Soizic \
    Stella Suzie Taz Tess Tuva Vera Wanda Wren Ximena Yuna Zig Zuri";

impl Footballer {
    /// A reserve, a recruit or a rival. Their face is seeded by their name, so it never changes.
    pub fn invented(name: Name, number: u16, build: Build) -> Self {
        let face = Some(face_of(name.as_str()));
        Self { name, number, build, face, card: None }
    }
}

fn face_of(name: &str) -> Face {
    let seed =
        name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257).wrapping_add(byte.into()));
    let is_a_girl = GIRLS.split(' ').any(|girl| girl == name);
    Face::drawn(seed, Some(if is_a_girl { HairLength::Long } else { HairLength::Short }))
}

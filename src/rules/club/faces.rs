//! The faces of the players whom the game invents.

use super::Footballer;
use crate::rules::face::{Face, HairLength};

/// The invented names that are girls'. Their players are drawn with long hair.
const GIRLS: &str = "Adèle Aiko Amara Anouk Astrid Awa Bianca Billie Célia Chloé Cléo Diane Dolly \
    Edie Elsa Etna Fanny Fanta Fatou Flora Freya Gaby Greta Hana Hilda Ilse Imani Inga Iris Isla \
    Jade Katia Kaya Keala Kenza Leïla Lena Luna Lupe Maëlle Maisie Maud Mei Mireille Nolwenn Nour \
    Nova Odile Olga Oona Orla Paloma Pia Pim Poppy Priya Ragna Rania Salma Sanaa Sigrid Soizic \
    Stella Suzie Taz Tess Tuva Vera Wanda Wren Ximena Yuna Zig Zuri";

impl Footballer {
    /// The face of a reserve, a recruit or a rival. It is seeded by the name, so it never changes.
    pub fn invented_face(&self) -> Face {
        let name = self.name.as_str();
        let seed = name
            .bytes()
            .fold(0, |seed: u64, byte| seed.wrapping_mul(257).wrapping_add(byte.into()));
        let is_a_girl = GIRLS.split(' ').any(|girl| girl == name);
        Face::drawn(seed, Some(if is_a_girl { HairLength::Long } else { HairLength::Short }))
    }
}

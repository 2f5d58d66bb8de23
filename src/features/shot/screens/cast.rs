//! The people in a shot's scene.

use crate::features::shot::text::ShotText;
use crate::rules::colour::Colour;
use crate::rules::face::Face;
use crate::rules::shot::{Gap, KeeperKind, ShotOutcome};

#[derive(Clone, PartialEq)]
pub struct Actor {
    /// The name, ready to go into a sentence.
    pub name: String,
    /// `None` for a card that has no face.
    pub face: Option<Face>,
    /// The colours of the shirt and its trim.
    pub kit: [Colour; 2],
    pub number: u16,
}

impl Actor {
    /// The keeper whom a shoot-out of this kind is against.
    pub fn of_ladder(kind: KeeperKind, t: &ShotText) -> Self {
        let (face, kit) = match kind {
            KeeperKind::Habit => ([1, 9, 2, 0, 0, 0], [0xf4_f4_f4, 0x23_28_3a]),
            KeeperKind::Glow => ([6, 4, 4, 1, 1, 0], [0xff_d6_0a, 0xff_ff_ff]),
            KeeperKind::Wall => ([3, 3, 2, 3, 4, 5], [0xc2_6a_2e, 0xff_e0_b0]),
            KeeperKind::Slider => ([4, 8, 7, 4, 2, 2], [0xff_5d_8f, 0xff_ff_ff]),
            KeeperKind::HotAndCold => ([5, 5, 6, 2, 1, 4], [0xe5_20_2e, 0x35_b6_ff]),
            KeeperKind::Bluffer => ([0, 2, 3, 4, 2, 3], [0xff_8a_2b, 0xff_ff_ff]),
            KeeperKind::Reader => ([7, 11, 5, 1, 3, 1], [0x8f_62_f0, 0xff_d6_0a]),
        };
        let name = (t.keeper_names)(kind).to_owned();
        Self { name, face: Some(Face::of(face)), kit: kit.map(Colour::hex), number: 1 }
    }
}

/// What does not change while a shot is played.
#[derive(Clone)]
pub struct ShotBrief {
    /// The heading, which says who shoots and in what situation.
    pub occasion: String,
    pub keeper: Actor,
    pub shooter: Actor,
    /// The outcome that the player hopes for: a save when they keep goal.
    pub wanted: ShotOutcome,
    /// A remark that follows the gap's width.
    pub note: String,
    /// The keeper's earlier gaps.
    pub earlier: Vec<Gap>,
}

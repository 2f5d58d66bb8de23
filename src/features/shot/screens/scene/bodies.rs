//! The bodies in the scene. Each is drawn in a box of 100 × 130 units, standing on its lower edge.

use crate::features::player::face::{Drawing, INK, WHITE};
use crate::rules::colour::Colour;

const GLOVES: Colour = Colour::hex(0xff_f3_c4);
const SHORTS: Colour = Colour::hex(0x23_28_3a);

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Waiting,
    /// Stretched out with both arms up. The scene tilts the whole body.
    Diving,
    HoldingTheBall,
    Beaten,
    /// One of the players in a wall.
    InTheWall,
    /// The shooter, seen from behind.
    RunningUp,
}

struct Limbs {
    legs: &'static str,
    socks: &'static str,
    boots: &'static str,
    arms: &'static str,
    hands: &'static str,
}

const STANDING: Limbs = Limbs {
    legs: "M42 96V120M58 96V120",
    socks: "M42 112V120M58 112V120",
    boots: "M42 124H35M58 124H65",
    arms: "",
    hands: "",
};

fn limbs(pose: Pose) -> Limbs {
    match pose {
        Pose::Waiting => Limbs {
            legs: "M41 96L31 106 33 120M59 96L69 106 67 120",
            socks: "M32 112L33 120M68 112L67 120",
            boots: "M33 124H25M67 124H75",
            arms: "M36 63L20 72 12 58M64 63L80 72 88 58",
            hands: "M11 55V51M89 55V51",
        },
        Pose::Diving => Limbs {
            legs: "M43 96L40 122M57 96L66 106 60 120",
            socks: "M41 113L40 122M63 113L60 120",
            boots: "M40 124L37 129M60 123L62 128",
            arms: "M36 63L22 42 30 10M64 63L78 42 70 10",
            hands: "M31 7L33 3M69 7L67 3",
        },
        Pose::HoldingTheBall => Limbs {
            arms: "M35 63L27 78 35 83M65 63L73 78 65 83",
            hands: "M37 82V78M63 82V78",
            ..STANDING
        },
        Pose::Beaten => Limbs {
            arms: "M35 63L22 54 28 34M65 63L78 54 72 34",
            hands: "M29 31L31 27M71 31L69 27",
            ..STANDING
        },
        Pose::InTheWall => {
            Limbs { arms: "M34 63L31 78 44 88M66 63L69 78 56 88", hands: "M48 90H52", ..STANDING }
        }
        Pose::RunningUp => Limbs {
            legs: "M41 96L36 120M59 96L65 108 62 119",
            socks: "M38 111L36 120M64 112L62 119",
            boots: "M36 124H33M62 123H64",
            arms: "M33 63L22 74 17 85M67 63L78 72 86 80",
            hands: "",
        },
    }
}

/// The parts that go behind the head.
pub fn body(pose: Pose, skin: Colour, [shirt, trim]: [Colour; 2]) -> Drawing {
    let limbs = limbs(pose);
    let mut drawing = Drawing::default();
    drawing.limb(limbs.legs, skin, 8);
    drawing.limb(limbs.socks, shirt, 8);
    drawing.limb(limbs.boots, SHORTS, 7);
    drawing.solid("M34 86H66L69 103H52L50 98 48 103H31Z", SHORTS);
    if pose == Pose::RunningUp {
        drawing.limb(limbs.arms, skin, 7);
        drawing.limb("M34 62L27 69M66 62L73 68", trim, 10);
    } else if !has_arms_in_front(pose) {
        drawing.limb(limbs.arms, shirt, 8);
    }
    drawing.solid("M32 62Q32 55 40 55H60Q68 55 68 62L67 90H33Z", shirt);
    drawing.patch("M61 57Q66 57 66.5 62L65.5 88.5H60Z", shirt.shaded());
    if pose != Pose::RunningUp {
        drawing.patch("M34 69H66V76H34Z", trim);
    }
    drawing
}

fn has_arms_in_front(pose: Pose) -> bool {
    matches!(pose, Pose::HoldingTheBall | Pose::InTheWall)
}

/// The parts that go in front of the head.
pub fn hands(pose: Pose, skin: Colour, [shirt, _]: [Colour; 2]) -> Drawing {
    let limbs = limbs(pose);
    let mut drawing = Drawing::default();
    if has_arms_in_front(pose) {
        drawing.limb(limbs.arms, shirt, 8);
    }
    if pose == Pose::HoldingTheBall {
        drawing.solid("M50 64a14 14 0 1 0 .1 0Z", WHITE);
        drawing.patch("M50 71l7 5-3 8h-8l-3-8Z", INK);
    }
    if pose == Pose::InTheWall {
        drawing.limb(limbs.hands, skin, 8);
    } else {
        drawing.limb(limbs.hands, GLOVES, 11);
    }
    drawing
}

/// The ball, in a square of 40 units.
pub fn ball() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.solid("M20 2a18 18 0 1 0 .1 0Z", WHITE);
    drawing.patch("M20 13l7 5-3 8h-8l-3-8ZM14 3h12l-6 4ZM37 13l1 11-5-8ZM34 32l-9 6 3-7ZM15 38l-9-6 6-1ZM2 24l1-11 4 3Z", INK);
    drawing.line("M20 6v8M26 18l8-2M24 26l4 5M16 26l-4 5M14 18l-8-2", INK, 1);
    drawing
}

//! The hair styles, in the order of their numbers: seven short ones, then seven long ones.

pub struct HairStyle {
    /// The shape behind the head.
    pub back: &'static str,
    /// Thick lines behind the head, such as braids.
    pub strands: &'static str,
    /// The shape over the forehead.
    pub front: &'static str,
    /// Lines in the lighter tone.
    pub shine: &'static str,
}

const NONE: HairStyle = HairStyle { back: "", strands: "", front: "", shine: "" };
const PARTED: &str = "M22 52C19 26 33 15 50 15S81 26 78 52C71 46 58 41 50 30 42 41 29 46 22 52Z";
const SWEPT: &str = "M22 52C19 26 33 15 50 15S81 26 78 52C74 46 71 40 69 33 58 42 36 43 27 42Z";
const PULLED_BACK: &str = "M23 50C20 26 34 16 50 16S80 26 77 50C72 38 63 32 50 32S28 38 23 50Z";

/// The number of the headscarf, which covers the ears and has a colour of its own.
pub const SCARF: u8 = 13;

pub const HAIR_STYLES: [HairStyle; 14] = [
    // Cropped
    HairStyle {
        front: "M23 50C21 27 34 17 50 17S79 27 77 50L72 44 70 33H30L28 44Z",
        shine: "M38 24h14",
        ..NONE
    },
    // A side parting
    HairStyle {
        front: "M23 52C15 34 22 22 30 21 38 8 72 9 78 27 82 35 80 44 77 52L70 36C58 42 42 39 34 33L28 42Z",
        shine: "M42 22q12-4 24 3",
        ..NONE
    },
    // Spikes
    HairStyle {
        front: "M23 52L17 30 26 29 24 15 36 19 42 6 52 16 64 7 67 19 79 17 76 29 84 32 77 52 70 38 62 40 57 34 47 40 41 34 30 39Z",
        shine: "M43 17l4 8M62 18l-2 7",
        ..NONE
    },
    // Curls
    HairStyle {
        front: "M23 50a9 9 0 0 1-3-16 10 10 0 0 1 9-14 11 11 0 0 1 18-7 11 11 0 0 1 19 4 10 10 0 0 1 13 15 10 10 0 0 1-2 18L72 40a7 7 0 0 1-11-3 7 7 0 0 1-11 0 7 7 0 0 1-11 0 7 7 0 0 1-11 3Z",
        shine: "M33 27q2-5 7-4M53 20q5-2 8 3",
        ..NONE
    },
    // A round afro
    HairStyle {
        front: "M22 54C2 44 10 4 50 4S98 44 78 54C74 40 66 33 50 33S26 40 22 54Z",
        shine: "M25 25q5-9 15-12",
        ..NONE
    },
    // A flat top
    HairStyle {
        front: "M23 50L25 12Q50 5 75 12L77 50 72 43 70 33H30L28 43Z",
        shine: "M33 17v8M41 15v6",
        ..NONE
    },
    // A mop with a fringe
    HairStyle {
        front: "M21 56C13 28 30 12 50 12S87 28 79 56L72 42 64 44 61 36 52 44 47 36 38 44 35 37 28 44Z",
        shine: "M32 25q6-6 15-6",
        ..NONE
    },
    // Long and loose
    HairStyle {
        back: "M20 42C20 22 34 13 50 13S80 22 80 42L86 84Q76 94 64 88H36Q24 94 14 84Z",
        front: PARTED,
        shine: "M31 29q4-6 11-8",
        ..NONE
    },
    // A ponytail
    HairStyle {
        back: "M64 20C70 2 96 8 95 34 94 48 92 60 97 72 82 68 79 54 80 38Z",
        front: SWEPT,
        shine: "M34 26q7-6 16-5",
        ..NONE
    },
    // Two puffs
    HairStyle {
        back: "M20 7a15 15 0 1 0 .1 0ZM80 7a15 15 0 1 0 .1 0Z",
        front: PULLED_BACK,
        shine: "M12 20q2-6 8-7M76 13q6-1 10 4M50 20v8",
        ..NONE
    },
    // A bob
    HairStyle {
        back: "M18 44C18 22 33 13 50 13S82 22 82 44C83 56 88 66 84 78H16C12 66 17 56 18 44Z",
        front: "M21 58C16 26 33 14 50 14S84 26 79 58L73 41H27Z",
        shine: "M31 28q5-7 14-7",
        ..NONE
    },
    // Braids
    HairStyle {
        strands: "M22 52C14 64 20 72 15 90M78 52C86 64 80 72 85 90",
        front: PARTED,
        shine: "M15 68l5 2M14 78l5 2M85 68l-5 2M86 78l-5 2M31 29q4-6 11-8",
        ..NONE
    },
    // A bun
    HairStyle {
        back: "M50 2C30 2 32 26 50 26S70 2 50 2Z",
        strands: "",
        front: PULLED_BACK,
        shine: "M44 9q5-3 10-1M33 28q4-5 10-6",
    },
    // A headscarf
    HairStyle {
        back: "M17 48C17 24 32 12 50 12S83 24 83 48C83 66 78 76 74 82L78 93Q50 104 22 93L26 82C22 76 17 66 17 48Z",
        front: "M22 58C17 28 33 15 50 15S83 28 78 58C74 42 64 33 50 33S26 42 22 58Z",
        shine: "M33 28q17-11 34 0M34 90q16 7 32 0",
        ..NONE
    },
];

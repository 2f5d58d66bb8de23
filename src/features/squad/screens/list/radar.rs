//! The radar's geometry, as SVG paths.
//! Sixteen spokes, a quarter to each group, clockwise from the top.

use std::fmt::Write;

use enum_map::EnumMap;

use crate::rules::player::Attribute;

/// The sine of each spoke's angle in the first quarter, in thousandths: 11.25°, 33.75°…
const SINES: [i32; 4] = [195, 556, 831, 981];

/// Where `value` lies on a spoke, in a radar whose 100 is at `radius`.
fn point(spoke: usize, value: u16, radius: i32) -> (i32, i32) {
    let sine = SINES[spoke % 4];
    let cosine = SINES[3 - spoke % 4];
    let (x, y) = match spoke / 4 {
        0 => (sine, -cosine),
        1 => (cosine, sine),
        2 => (-sine, cosine),
        _ => (-cosine, -sine),
    };
    let scaled = |unit: i32| unit * i32::from(value) * radius / 100_000;
    (scaled(x), scaled(y))
}

pub fn outline(values: EnumMap<Attribute, u16>, radius: i32) -> String {
    let mut path = "M".to_owned();
    for (spoke, value) in values.into_values().enumerate() {
        let (x, y) = point(spoke, value, radius);
        _ = write!(path, "{x} {y} ");
    }
    path + "z"
}

/// The rings at 50 and 100, and the cross between the groups.
pub fn grid(radius: i32) -> String {
    let [inner, outer] = [50, 100].map(|value| outline(EnumMap::from_fn(|_| value), radius));
    format!("{inner}{outer}M-{radius} 0H{radius}M0-{radius}V{radius}")
}

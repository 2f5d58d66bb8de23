//! Enums whose variants have a stable key, and that index arrays.

/// A closed set of values, each with the key that stands for it in forms, addresses and saves.
pub trait Keyed: Copy + PartialEq + 'static {
    /// Every value, in the order of the rules.
    const VALUES: &'static [Self];
    /// Their keys, in the same order.
    const KEYS: &'static [&'static str];

    fn index(self) -> usize;

    fn key(self) -> &'static str {
        Self::KEYS[self.index()]
    }

    fn from_index(index: usize) -> Option<Self> {
        Self::VALUES.get(index).copied()
    }

    fn from_key(key: &str) -> Option<Self> {
        Self::from_index(Self::KEYS.iter().position(|known| *known == key)?)
    }
}

/// Declares a [`Keyed`] enum. It indexes only arrays of its own length, so a table that forgets
/// a variant does not compile.
macro_rules! keyed_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $key:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($(#[$variant_doc])* $variant),+
        }

        impl $name {
            pub const COUNT: usize = [$($key),+].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$variant),+];
        }

        impl $crate::rules::Keyed for $name {
            const VALUES: &'static [Self] = &Self::ALL;
            const KEYS: &'static [&'static str] = &[$($key),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl<T> std::ops::Index<$name> for [T; $name::COUNT] {
            type Output = T;

            fn index(&self, at: $name) -> &T {
                &self[at as usize]
            }
        }

        impl<T> std::ops::IndexMut<$name> for [T; $name::COUNT] {
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[at as usize]
            }
        }
    };
}

pub(crate) use keyed_enum;

//! The `serde_with` adapters that records use, as in `#[serde_as(as = "AsList")]`.

use enum_map::{EnumArray, EnumMap};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_with::{DeserializeAs, SerializeAs};

use super::record::Envelope;
use super::{Record, read_record};

/// Stores an `EnumMap` as the list of its values.
pub struct AsList;

impl<K: EnumArray<V>, V: Serialize> SerializeAs<EnumMap<K, V>> for AsList {
    fn serialize_as<S: Serializer>(map: &EnumMap<K, V>, serializer: S) -> Result<S::Ok, S::Error> {
        map.as_slice().serialize(serializer)
    }
}

impl<'de, K: EnumArray<V>, V: Deserialize<'de> + Clone> DeserializeAs<'de, EnumMap<K, V>>
    for AsList
{
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<EnumMap<K, V>, D::Error> {
        let values = Vec::<V>::deserialize(deserializer)?;
        if values.len() != K::LENGTH {
            return Err(D::Error::custom("the list has the wrong length"));
        }
        Ok(EnumMap::from_fn(|key: K| values[key.into_usize()].clone()))
    }
}

/// Stores a record inside another, with its own version, kind and id.
pub struct AsRecord;

impl<R: Record> SerializeAs<R> for AsRecord {
    fn serialize_as<S: Serializer>(record: &R, serializer: S) -> Result<S::Ok, S::Error> {
        Envelope::of(record).serialize(serializer)
    }
}

impl<'de, R: Record> DeserializeAs<'de, R> for AsRecord {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<R, D::Error> {
        read_record(Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// For `#[serde(skip_serializing_if = "is_default")]`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

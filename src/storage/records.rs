//! Looking records up, in the same way for a command and for a screen.

use std::rc::Rc;

use super::{Record, Setting, SettingText, Table};

/// Where records can be looked up. A command asks the [`Store`], which reads storage as it is now.
/// A screen asks its `Saves`, and follows the answer. A query written against this serves both.
pub trait Records {
    fn get<R: Record>(&self, key: R::Key) -> Option<R>;

    /// Every readable record of a kind.
    fn table<R: Record>(&self) -> Rc<Table<R>>;

    fn has<R: Record>(&self, key: R::Key) -> bool {
        self.get::<R>(key).is_some()
    }

    fn setting<T>(&self, setting: Setting<T>) -> T {
        setting.value(self.get::<SettingText>(setting.name().to_owned()))
    }
}

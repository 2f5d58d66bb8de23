//! How a screen reads the app's signals.

use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};

/// A [`Memo`] that unsubscribes when its screen goes.
///
/// A signal remembers its readers even after they are dropped. The contexts last for the whole
/// visit, so their readers would pile up, a few with each screen.
pub fn screen_memo<T: PartialEq + Send + Sync + 'static>(
    derive: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo = ArcMemo::new(move |_| derive());
    unsubscribe_on_cleanup(memo.to_any_subscriber());
    memo.into()
}

fn unsubscribe_on_cleanup(reader: AnySubscriber) {
    on_cleanup(move || reader.clear_sources(&reader));
}

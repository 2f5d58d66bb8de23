//! Leptos's effects and memos, made to leave no trace. A signal keeps its readers even once they are
//! dropped, so over a long visit the store's would pile up, and each save would go through them all.

use leptos::prelude::*;
use leptos::reactive::diagnostics::SpecialNonReactiveZone;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};

/// Runs `work` now, and again whenever a signal that it read changes.
pub fn watch(work: impl FnMut() + 'static) {
    watch_boxed(Box::new(work));
}

/// A value derived from signals. Its readers run again only when it changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    derive: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo = ArcMemo::new(move |_| derive());
    unsubscribe_on_cleanup(memo.to_any_subscriber());
    memo.into()
}

fn watch_boxed(mut work: Box<dyn FnMut()>) {
    let effect = RenderEffect::new(move |_| {
        // Components are built in here, and read the language and the store once, on purpose.
        let _quiet = SpecialNonReactiveZone::enter();
        work();
    });
    unsubscribe_on_cleanup(effect.to_any_subscriber());
    on_cleanup(move || drop(effect));
}

fn unsubscribe_on_cleanup(reader: AnySubscriber) {
    on_cleanup(move || reader.clear_sources(&reader));
}

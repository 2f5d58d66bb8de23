//! Line icons on a 24 × 24 grid. They are decoration: the words are always beside them.

use leptos::prelude::*;

/// An SVG path.
#[derive(Clone, Copy)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const BALL: Self = Self(
        "M12 3a9 9 0 1 0 .1 0zM12 8l4 3-1.5 4.5h-5L8 11zM12 3v5M21 10l-5 1M17.5 19l-3-3.5M6.5 19l3-3.5M3 10l5 1",
    );
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15h.1");
    pub const CHART: Self = Self("M5 20v-7M12 20V5M19 20V9");
    pub const CHECK: Self = Self("M5 13l4 4L19 7");
    pub const CLOCK: Self = Self("M12 4a8 8 0 1 0 .1 0zM12 8v4l3 2");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const COMPARE: Self = Self("M9 6a6 6 0 1 0 .1 0zM15 6a6 6 0 1 0 .1 0z");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const CUP: Self = Self(
        "M7 4h10v5a5 5 0 0 1-10 0zM12 14v4M8 20h8v-1H8zM7 6H4v2l3 3-3-3V6zM17 6h3v2l-3 3 3-3V6z",
    );
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const DOWNLOAD: Self = Self("M12 4v11M7 11l5 5 5-5M5 20h14");
    pub const EDIT: Self = Self("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6");
    pub const FACE: Self = Self("M12 3a9 9 0 1 0 .1 0zM9 9v1M15 9v1M8 14q4 5 8 0");
    pub const FAST: Self = Self("M4 6l7 6-7 6zM13 6l7 6-7 6z");
    pub const FLAG: Self = Self("M6 21V4h12l-3 4 3 4H6");
    pub const FLAME: Self = Self("M12 3c1 5 7 7 7 12a7 6 0 0 1-14 0c0-2 1-4 3-5l1 3c2-3 2-7 3-10z");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const HELP: Self = Self("M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 20v.1");
    pub const LADDER: Self = Self("M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10");
    pub const LOCK: Self = Self("M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3");
    pub const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub const MINUS: Self = Self("M6 12h12");
    pub const MUTED: Self = Self("M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const PERSON: Self = Self("M12 4a4 4 0 1 0 .1 0zM4 21a8 6 0 0 1 16 0z");
    pub const PHOTO: Self = Self("M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .1 0z");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PLUS: Self = Self("M6 12h12M12 6v12");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const QR_CODE: Self =
        Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM19 19h1v1h-1z");
    pub const SETTINGS: Self = Self("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub const SHIRT: Self = Self("M8 4L2 8l2 4 3-1v9h10v-9l3 1 2-4-6-4a4 3 0 0 1-8 0z");
    pub const SHUFFLE: Self =
        Self("M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1");
    pub const SNOWFLAKE: Self = Self("M12 3v18M4 7.5l16 9M4 16.5l16-9M9 4l3 3 3-3M9 20l3-3 3 3");
    pub const SOUND: Self = Self("M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12");
    pub const SQUAD: Self = Self("M10 6h10v15H10zM10 18l-4 1L3 5l10-2 .6 3");
    pub const STAR: Self =
        Self("M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.5L12 17.2 6.4 20.5l1.3-6.5L3 9.7 9.3 9z");
    pub const SUN: Self = Self(
        "M12 8a4 4 0 1 0 .1 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
    );
    pub const TARGET: Self = Self("M2 12h6M16 12h6M5 9l3 3-3 3M19 9l-3 3 3 3M12 5v14");
    pub const TOO_HIGH: Self = Self("M19 12H5M11 6l-6 6 6 6");
    pub const TOO_LOW: Self = Self("M5 12h14M13 6l6 6-6 6");
    pub const TURN: Self = Self("M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5");
    pub const UNDO: Self = Self("M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3");
    pub const UPLOAD: Self = Self("M12 16V5M7 9l5-5 5 5M5 20h14");
    pub const WARNING: Self = Self("M12 5v9M12 19v.1");
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.0 />
        </svg>
    }
}

//! The chunks that have arrived, and the navigation that is waiting for a chunk.

use enum_map::EnumMap;

use crate::context::{Navigation, OpenPage};
use crate::route::{Chunk, Route};

pub(super) struct Chunks {
    open_home: OpenPage,
    loaded: EnumMap<Chunk, Option<OpenPage>>,
    pub waiting: Option<Navigation>,
}

impl Chunks {
    pub fn new(open_home: OpenPage) -> Self {
        Self { open_home, loaded: EnumMap::default(), waiting: None }
    }

    /// The function that opens `route`. `None` until its chunk has arrived.
    pub fn opener(&self, route: &Route) -> Option<OpenPage> {
        route.chunk().map_or(Some(self.open_home), |chunk| self.loaded[chunk])
    }

    /// Registers a chunk, and returns the navigation that was waiting for it.
    pub fn add(&mut self, chunk: Chunk, open: OpenPage) -> Option<Navigation> {
        self.loaded[chunk] = Some(open);
        self.waiting.take_if(|navigation| navigation.route.chunk() == Some(chunk))
    }
}

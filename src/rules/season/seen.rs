//! The last two simulated seasons that were looked at, to tell what a change did.

use crate::rules::player::Build;

/// A season is kept as the build that plays it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeasonsSeen {
    pub previous: Option<Build>,
    pub latest: Option<Build>,
}

impl SeasonsSeen {
    /// Looking at the same season again changes nothing.
    pub fn see(&mut self, build: Build) {
        if self.latest != Some(build) {
            self.previous = self.latest.replace(build);
        }
    }

    /// The season that was seen before that of `build`.
    pub fn before(mut self, build: Build) -> Option<Build> {
        self.see(build);
        self.previous
    }
}

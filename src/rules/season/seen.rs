//! The last two simulated seasons that the player viewed, to show the effect of a change.

use crate::rules::player::Build;

/// Each season is stored as the build that produces it.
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

    /// The build whose season was viewed before the season of `build`.
    pub fn before(mut self, build: Build) -> Option<Build> {
        self.see(build);
        self.previous
    }
}

//! A card in words.

use super::Subject;
use crate::features::player::text::PlayerText;
use crate::rules::player::Tier;
use crate::widgets::text::APP_NAME;

impl Subject {
    /// The overall or the rating, whichever is on show. `None` for a keepsake.
    pub fn headline(&self, t: &PlayerText) -> Option<String> {
        match self.club_side() {
            Some(edition) => Some((t.overall_of)(edition.overall())),
            None if self.look.extras.keepsake => None,
            None => Some(t.common.tenths(self.player.rating().overall)),
        }
    }

    /// The words that go with the card's link.
    pub fn message(&self, t: &PlayerText) -> String {
        let name = self.player.identity().name();
        match self.headline(t) {
            Some(headline) => format!("{name} · {headline} / 100 · {APP_NAME}"),
            None => format!("{name} · {APP_NAME}"),
        }
    }

    /// The figures of the career or of the season, each with its unit.
    pub fn figures(&self, t: &PlayerText) -> Vec<(u16, &'static str)> {
        let of_career = |(figure, count): (_, u16)| (count, (t.career_units)(figure, count.into()));
        let of_season = |(stat, count): (_, u16)| (count, (t.stat_units)(stat, count.into()));
        match self.club_side() {
            Some(edition) => edition.key_figures().into_iter().map(of_career).collect(),
            None => self.player.key_stats().into_iter().map(of_season).collect(),
        }
    }
}

/// All that the card shows, in words.
pub fn describe(subject: &Subject, t: &PlayerText) -> String {
    let Subject { player, look, .. } = subject;
    let mut details = vec![(t.styles)(player.style()).to_owned()];
    if let Some(edition) = subject.club_side() {
        details.push((t.overall_of)(edition.overall()));
        details.push((t.frames)(edition.overall().frame()).to_owned());
    } else if !look.extras.keepsake {
        let rating = player.rating().overall;
        details.push((t.out_of_100)(&t.common.tenths(rating)));
        details.push((t.tiers)(Tier::of(rating)).to_owned());
    }
    let build = subject.build();
    for attribute in build.best_first().into_iter().take(3) {
        details.push(t.attribute_of(&build, attribute));
    }
    for (count, unit) in subject.figures(t) {
        details.push(format!("{count} {unit}"));
    }
    for (figure, count) in subject.honours() {
        details.push(format!("{count} {}", (t.career_units)(figure, count.into())));
    }
    details.extend(look.extras.club.as_ref().map(ToString::to_string));
    details.extend(look.extras.motto.as_ref().map(|motto| (t.quoted)(motto.as_str())));
    (t.card_of)(player.identity().name(), &details.join(", "))
}

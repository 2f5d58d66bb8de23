//! What a team link and a match link both begin with.

use crate::storage::{Content, LinkError, seal, unseal};

pub(super) struct Header<const TEAMS: usize> {
    /// The match model that it needs.
    pub model: u8,
    /// Each team's [`super::SharedTeam::dated`].
    pub dates: [u32; TEAMS],
}

impl<const TEAMS: usize> Header<TEAMS> {
    pub fn version(&self) -> u8 {
        if self.model == 1 && self.dates == [0; TEAMS] { 2 } else { 3 }
    }

    pub fn seal(&self, kind: u8, content: &Content) -> String {
        let mut header = Content::default();
        header.push(self.model, 1);
        for date in self.dates.iter().filter(|_| self.version() == 3) {
            header.push(*date, 4);
        }
        seal(self.version(), kind, &[&header.0[..], &content.0].concat())
    }

    pub fn unseal(kind: u8, newest_model: u8, code: &str) -> Result<(Self, Content), LinkError> {
        let (version, mut content) = unseal(3, kind, code)?;
        let model = content.take(1).and_then(|model| u8::try_from(model).ok()).unwrap_or(0);
        match (version, model) {
            (1, _) | (_, 0) => return Err(LinkError::Damaged),
            (2, 2..) => return Err(LinkError::UnknownVersion),
            _ if model > newest_model => return Err(LinkError::UnknownVersion),
            _ => {}
        }
        let mut dates = [0; TEAMS];
        for date in dates.iter_mut().filter(|_| version == 3) {
            *date =
                content.take(4).and_then(|date| date.try_into().ok()).ok_or(LinkError::Damaged)?;
        }
        Ok((Self { model, dates }, content))
    }
}

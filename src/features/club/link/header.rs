//! The header shared by team links and match links.

use crate::storage::{Content, LinkError, seal, unseal};

pub(super) const VERSION: u8 = 4;

pub(super) struct Header<const TEAMS: usize> {
    /// The version of the link's format.
    pub version: u8,
    /// The version of the match model that the link needs.
    pub model: u8,
    /// Each team's [`super::SharedTeam::dated`].
    pub dates: [u32; TEAMS],
}

impl<const TEAMS: usize> Header<TEAMS> {
    pub fn seal(&self, kind: u8, content: &Content) -> String {
        let mut header = Content::default();
        header.push(self.model, 1);
        for date in &self.dates {
            header.push(*date, 4);
        }
        seal(self.version, kind, &[&header.0[..], &content.0].concat())
    }

    pub fn unseal(kind: u8, newest_model: u8, code: &str) -> Result<(Self, Content), LinkError> {
        let (version, mut content) = unseal(VERSION, kind, code)?;
        let model = content.take(1).and_then(|model| u8::try_from(model).ok()).unwrap_or(0);
        match (version, model) {
            (1, _) | (_, 0) => return Err(LinkError::Damaged),
            (2, 2..) | (3, 3..) => return Err(LinkError::UnknownVersion),
            _ if model > newest_model => return Err(LinkError::UnknownVersion),
            _ => {}
        }
        let mut dates = [0; TEAMS];
        // Version 2 had no dates.
        if version > 2 {
            for date in &mut dates {
                *date = content
                    .take(4)
                    .and_then(|date| date.try_into().ok())
                    .ok_or(LinkError::Damaged)?;
            }
        }
        Ok((Self { version, model, dates }, content))
    }
}

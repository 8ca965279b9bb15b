//! What the user has decided about a change, kept in a TOML file beside the suite.

use std::path::Path;

use indexmap::{IndexMap, IndexSet};
use luthier_model::{FileError, files};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::News;
use crate::repair::rewrite::Rule;

/// The decisions file.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Decisions {
    /// Old ids, each with its new id.
    pub(crate) renames: IndexMap<String, String>,
    /// Old and new ids that are different events, however alike they look.
    pub(crate) not_renames: Vec<[String; 2]>,
    /// New ids that no repair may insert.
    pub(crate) never_insert: Vec<String>,
    pub(crate) rewrite: Vec<Rule>,
    pub(crate) accepted: NewsLists,
    /// For the digest of an old model, the accepted news that holds only against it. What is in no
    /// such list holds against any model.
    pub(crate) accepted_against: IndexMap<String, IndexSet<String>>,
    /// News that the user called a regression. It stays a finding, but is not asked about again.
    pub(crate) rejected: NewsLists,
}

/// News, by kind. [`News::entry`] gives the list and the text for each.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Ledger")]
pub(crate) struct NewsLists {
    pub removed: IndexSet<String>,
    lost: IndexSet<String>,
    inserted: IndexSet<String>,
    dialogs: IndexSet<String>,
    dropped: IndexSet<String>,
    behaviour: IndexSet<String>,
}

impl NewsLists {
    pub fn contains(&self, news: &News) -> bool {
        let list = match news {
            News::Removed { .. } => &self.removed,
            News::Lost { .. } => &self.lost,
            News::Inserted { .. } | News::Row { .. } => &self.inserted,
            News::Dialog { .. } => &self.dialogs,
            News::Dropped { .. } => &self.dropped,
            News::Fault { .. }
            | News::Error { .. }
            | News::Trace { .. }
            | News::Inert { .. }
            | News::Unchecked { .. } => &self.behaviour,
        };
        let (_, text) = news.entry();
        list.contains(&text)
    }
}

impl Decisions {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        files::read_toml(path)
    }

    /// Forgets the news that was accepted only against other models than the one of this digest. A
    /// feature may come back, and break again.
    pub fn narrow_to(&mut self, digest_of_old: impl FnOnce() -> String) {
        if self.accepted_against.is_empty() {
            return;
        }
        let own = self.accepted_against.get(&digest_of_old());
        let holds = |entry: &String| {
            own.is_some_and(|own| own.contains(entry))
                || !self.accepted_against.values().any(|other| other.contains(entry))
        };
        let NewsLists { removed, dialogs, behaviour, .. } = &mut self.accepted;
        for list in [removed, dialogs, behaviour] {
            list.retain(holds);
        }
    }

    /// Whether the user has accepted this text of [`News::of_this_release`], against any model.
    pub fn has_ever_accepted(&self, entry: &str) -> bool {
        let NewsLists { removed, dialogs, behaviour, .. } = &self.accepted;
        let mut lists =
            [removed, dialogs, behaviour].into_iter().chain(self.accepted_against.values());
        lists.any(|list| list.contains(entry))
    }
}

//! What the user has decided about a change, kept in a TOML file beside the suite.

use std::path::Path;

use indexmap::IndexMap;
use luthier_model::text::suggestion;
use luthier_model::{FileError, Graph, files};
use serde::Deserialize;

/// The decisions file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Decisions {
    /// Old ids, each with its new id.
    pub renames: IndexMap<String, String>,
}

impl Decisions {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        files::read_toml(path)
    }

    /// Describes the entries that look like slips. The file outlives a release, so an entry that
    /// does not fit these two models is no error.
    pub fn doubts(&self, old: &Graph, new: &Graph) -> Vec<String> {
        let lacks = |graph: &Graph, which: &str, id: &str| {
            let hint = suggestion(id, graph.events().iter().map(|event| event.id.as_str()));
            format!("a rename is ignored, as the {which} model has no \"{id}\"{hint}")
        };
        let doubt = |(from, to): (&String, &String)| match (old.resolve(from), new.resolve(to)) {
            (Some(_), None) if new.resolve(from).is_none() => Some(lacks(new, "new", to)),
            (None, Some(_)) if old.resolve(to).is_none() => Some(lacks(old, "old", from)),
            _ => None,
        };
        self.renames.iter().filter_map(doubt).collect()
    }
}

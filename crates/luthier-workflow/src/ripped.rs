//! A model with its pictures, as a rip leaves it.

use std::path::Path;

use luthier_model::{FileError, Graph, Screens};

/// A model, and a picture of each of its windows.
pub struct Ripped {
    pub graph: Graph,
    pub screens: Screens,
}

impl Ripped {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Ok(Self { graph: Graph::load(path)?, screens: Screens::load(path)? })
    }

    /// For the windows that only inherited probes have opened.
    pub(crate) fn add_missing_pictures(&mut self, earlier: &Screens) {
        for (window, picture) in &earlier.0 {
            if self.graph.model().windows.contains_key(window) {
                self.screens.0.entry(window.clone()).or_insert_with(|| picture.clone());
            }
        }
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        self.graph.model().save(path)?;
        // A device such as /dev/stdout has no folder beside it.
        if path.is_file() { self.screens.save(path) } else { Ok(()) }
    }
}

/// Refuses a hand-written or imported model. `consequence` says what then cannot be done.
pub fn require_ripped(graph: &Graph, path: &Path, consequence: &str) -> Result<(), FileError> {
    if graph.is_ripped() {
        return Ok(());
    }
    Err(FileError::new(path, format!("was not written by `luthier rip`, so {consequence}")))
}

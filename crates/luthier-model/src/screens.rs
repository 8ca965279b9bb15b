//! A picture of each window, in a folder beside the model, so that the model's bytes repeat.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::files::{self, FileError};

const INDEX: &str = "index.json";
const LARGEST_PICTURE: u64 = 16 << 20;

/// A window as it first appeared.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Picture {
    #[serde(skip)]
    pub png: Vec<u8>,
    pub size: [i32; 2],
    /// The left, top, width and height of each widget that shows, by its address.
    pub widgets: BTreeMap<String, [i32; 4]>,
}

/// By the name of the window. The picture at position N is stored as `N.png`.
#[derive(Debug, Default)]
pub struct Screens(pub IndexMap<String, Picture>);

fn file_of(folder: &Path, position: usize) -> PathBuf {
    folder.join(format!("{position}.png"))
}

impl Screens {
    /// Where the pictures of the model in this file are stored.
    pub fn folder_beside(model: &Path) -> PathBuf {
        model.with_extension("screens")
    }

    /// None if the model has no such folder.
    pub fn load(model: &Path) -> Result<Self, FileError> {
        let folder = Self::folder_beside(model);
        if !folder.join(INDEX).exists() {
            return Ok(Self::default());
        }
        let expected = "expected what `luthier rip` writes; remove the folder or rip again";
        let mut screens = Self(files::read_json(&folder.join(INDEX), expected)?);
        for (position, picture) in screens.0.values_mut().enumerate() {
            picture.png = files::read_bytes(&file_of(&folder, position), LARGEST_PICTURE)?;
        }
        Ok(screens)
    }

    pub fn save(&self, model: &Path) -> Result<(), FileError> {
        let folder = Self::folder_beside(model);
        // Without its index, a folder that is half written counts as none.
        let _ = fs::remove_file(folder.join(INDEX));
        for (position, picture) in self.0.values().enumerate() {
            files::write_atomically(&file_of(&folder, position), |out| {
                out.write_all(&picture.png)
            })?;
        }
        let _ = (self.0.len()..).try_for_each(|stale| fs::remove_file(file_of(&folder, stale)));
        files::write_json(&folder.join(INDEX), &self.0)
    }
}

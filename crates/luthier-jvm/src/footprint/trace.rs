//! What the agents of one launch wrote down, in the file that each keeps beside its pipes.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use luthier_model::footprint::Untraced;
use percent_encoding::percent_decode_str;
use serde::Deserialize;

use super::storage::Location;
use crate::platform;
use crate::protocol::Startup;

/// All that is known of a launch that has ended.
pub struct Evidence {
    /// One for each JVM.
    pub(super) traces: Vec<Trace>,
    pub began: SystemTime,
    /// Luthier's own files for this launch, as the app saw them.
    pub own_files: Vec<PathBuf>,
    /// Every text of its snapshots.
    pub shown: HashSet<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Trace {
    /// Where its relative paths start.
    pub directory: PathBuf,
    pub classes: Vec<LoadedClass>,
    pub storages: Vec<StorageUse>,
    /// `None` if some lookups went unseen.
    pub keys: Option<Keys>,
    pub variables: Vec<String>,
    /// Those that it tried to start.
    pub programs: Vec<String>,
    pub reads_all_variables: bool,
    pub reads_a_manifest: bool,
    /// The classes whose private methods were asked for.
    pub reflected_on: HashSet<String>,
    pub uses_sockets: bool,
    pub untraced: Option<Untraced>,
    pub inventory: Option<Stock>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct LoadedClass {
    /// Such as `app/Editor`.
    pub name: String,
    /// The URL of its jar or folder.
    source: String,
    /// The CRC-32 of the bytes that were loaded.
    pub checksum: u32,
    /// Positions among its methods that have code. `None` if it ran without probes.
    pub ran: Option<Vec<usize>>,
}

/// What was done in one archive, or else in the file system.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct StorageUse {
    pub archive: Option<PathBuf>,
    pub sought_for: Vec<String>,
    pub listed: Vec<String>,
    /// The files whose size was asked for.
    pub measured: Vec<String>,
    /// With whether that was done more than once.
    pub read: BTreeMap<String, bool>,
}

/// Of maps and resource bundles.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Keys {
    pub looked_up: Vec<String>,
    /// Those of the tables that were read as a whole.
    pub swept: Vec<String>,
}

/// What an agent adds when it is asked for an inventory.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Stock {
    pub startup: Startup,
    /// Its vendor and whole version.
    pub java: String,
    /// Such as `17` or `1.8`.
    pub java_release: String,
    /// The jars and folders of the class path, in the order in which they are searched.
    pub roots: Vec<PathBuf>,
    /// Each key and text of the tables in which something was looked up.
    pub entries: Vec<(String, String)>,
}

impl Evidence {
    /// Reads the files in a launch's folder of channels.
    pub fn read(channels: &Path, began: SystemTime) -> Result<Self, Untraced> {
        let files =
            (0..).map_while(|number| fs::read(channels.join(format!("{number}.footprint"))).ok());
        let traces: Option<Vec<Trace>> =
            files.map(|json| serde_json::from_slice(&json).ok()).collect();
        let traces = traces.filter(|traces| !traces.is_empty());
        let traces =
            traces.ok_or_else(|| Untraced("a JVM of the app ended with no footprint".into()))?;
        Ok(Self { traces, began, own_files: Vec::new(), shown: HashSet::new() })
    }

    /// Leaves out the keys that must not be stored, or that no other launch would have.
    pub fn drop_keys(&mut self, is_unfit: impl Fn(&str) -> bool) {
        for keys in self.traces.iter_mut().filter_map(|trace| trace.keys.as_mut()) {
            keys.looked_up.retain(|key| !is_unfit(key));
            keys.swept.retain(|key| !is_unfit(key));
        }
    }
}

impl LoadedClass {
    pub fn file_name(&self) -> String {
        format!("{}.class", self.name)
    }

    /// `None` unless it is a file or folder of this machine.
    pub fn source(&self) -> Option<PathBuf> {
        let url = self.source.strip_prefix("jar:").and_then(|jar| jar.strip_suffix("!/"));
        let path = url.unwrap_or(&self.source).strip_prefix("file:")?;
        Some(platform::path_in_a_url(&percent_decode_str(path).decode_utf8().ok()?))
    }
}

impl Trace {
    pub fn locate(&self, storage: &StorageUse, name: &str) -> Location {
        match &storage.archive {
            Some(archive) => Location::entry(self.directory.join(archive), name),
            None => Location::file(self.directory.join(name)),
        }
    }

    /// Each thing that was read, with whether that was done more than once.
    pub fn reads(&self) -> impl Iterator<Item = (Location, bool)> {
        self.storages.iter().flat_map(move |storage| {
            storage.read.iter().map(move |(name, &again)| (self.locate(storage, name), again))
        })
    }
}

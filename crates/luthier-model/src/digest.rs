//! Digests that are the same on every machine, by which runs are known to belong together.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use serde::Serialize;
use sha2::{Digest, Sha256};

/// What a run's results depend on, beside its tests.
#[derive(Default)]
pub struct RunDigests {
    /// Of the app's code, followed by those of the files that judge it.
    pub app: String,
    /// Of each setting, by its name.
    pub settings: BTreeMap<String, String>,
}

impl RunDigests {
    /// Adds the digest of a file that judges the app, such as a baseline.
    pub fn judged_by(self, digest: &str) -> Self {
        Self { app: self.app + digest, ..self }
    }
}

/// A digest in the making.
#[derive(Default)]
pub struct Digester(Sha256);

impl Digester {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// Adds nothing for what is no readable file.
    pub fn add_file(&mut self, path: &Path) {
        if path.is_file() {
            let _ = File::open(path).map(|mut file| std::io::copy(&mut file, &mut self.0));
        }
    }

    pub fn finish(self) -> String {
        self.0.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

pub fn of_json(value: &impl Serialize) -> String {
    let mut digester = Digester::default();
    let _ = serde_json::to_writer(&mut digester.0, value);
    digester.finish()
}

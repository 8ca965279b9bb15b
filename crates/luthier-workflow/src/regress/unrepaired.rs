//! `unrepaired.jsonl`, in which `regress` keeps the tests that it could not bring along.

use std::collections::HashSet;
use std::path::Path;

use luthier_model::{FileError, Suite, Test, files};
use luthier_repair::{NoRepair, RepairResult};

use crate::repair::RepairedSuite;

pub const FILE: &str = "unrepaired.jsonl";

/// `review` starts no app, so this tells it of the tests whose repairs did not run.
const REPAIRS_BLOCK: &str = "repairs-block";

/// Returns how many there are. With none, the file of an earlier run is removed.
pub fn save(path: &Path, repaired: &RepairedSuite) -> Result<usize, FileError> {
    let mut tests = Vec::new();
    for (test, result) in repaired.iter() {
        match result {
            RepairResult::Unrepairable(NoRepair::NoneFound(_)) => tests.push(test.clone()),
            RepairResult::Unrepairable(NoRepair::AllBlock { .. }) => {
                let mut tagged = test.clone();
                tagged.tags.push(REPAIRS_BLOCK.to_owned());
                tests.push(tagged);
            }
            _ => {}
        }
    }
    if !tests.is_empty() {
        Suite::save(path, &tests)?;
    } else if path.exists() {
        files::remove(path)?;
    }
    Ok(tests.len())
}

/// The names of those `tests` whose repairs blocked in the run that wrote `model`.
pub fn with_blocked_repairs(model: &Path, tests: &[Test]) -> Result<HashSet<String>, FileError> {
    let path = model.with_file_name(FILE);
    let mut blocked = if path.exists() { Suite::load(&path)?.tests } else { Vec::new() };
    blocked.retain(|one| {
        one.tags.iter().any(|tag| tag == REPAIRS_BLOCK)
            && tests.iter().any(|test| test.name == one.name && test.steps.len() == one.steps.len())
    });
    Ok(blocked.into_iter().map(|test| test.name).collect())
}

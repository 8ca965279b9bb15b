//! `unrepaired.jsonl`, in which `regress` keeps the tests that it could not bring along.

use std::collections::HashSet;
use std::path::Path;

use luthier_model::{FileError, Suite, Test};
use luthier_workflow::{Fate, NoRepair, Repaired};

pub const FILE: &str = "unrepaired.jsonl";

/// `review` starts no app, so this tells it of the tests whose repairs did not run.
const REPAIRS_BLOCK: &str = "repairs-block";

/// Returns how many there are. With none, the file of an earlier run is removed.
pub fn save(path: &Path, repaired: &Repaired) -> Result<usize, FileError> {
    let mut tests = Vec::new();
    for (test, fate) in repaired.fates() {
        if let Fate::Unrepaired(why @ (NoRepair::NoneFound | NoRepair::AllBlock), _) = fate {
            let mut test = test.clone();
            test.tags.extend((*why == NoRepair::AllBlock).then(|| REPAIRS_BLOCK.to_owned()));
            tests.push(test);
        }
    }
    if !tests.is_empty() {
        Suite::save(path, &tests)?;
    } else if path.exists() {
        std::fs::remove_file(path)
            .map_err(|error| FileError::new(path, format!("cannot be removed: {error}")))?;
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

//! `unrepaired.jsonl`, in which `regress` keeps the tests that it could not bring along.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use luthier_drive::{StepTrace, TestResult};
use luthier_model::{FileError, Line, Suite, Test, files};
use luthier_repair::{Cause, Change, Comparison, NoRepair, RepairResult};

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

/// Has the trace of each test with no repair lead to the first step that the release broke, as the
/// test is written. The moments stay those of a replay, if there was one.
pub(super) fn add_traces(
    results: &mut [TestResult],
    repaired: &RepairedSuite,
    comparison: &Comparison,
    annotate: impl Fn(&mut StepTrace, &Test),
) {
    let without_a_repair =
        repaired.iter().filter(|(_, it)| matches!(it, RepairResult::Unrepairable(_)));
    let tests: HashMap<&str, &Test> =
        without_a_repair.map(|(test, _)| (&*test.name, test)).collect();
    for result in results.iter_mut().filter(|result| result.is_a_finding()) {
        let Some(test) = tests.get(&*result.name) else { continue };
        let trace = result.evidence.steps.get_or_insert_with(|| StepTrace::of_steps(test).into());
        let lines = test.lines().into_iter().map(|(_, line)| line).enumerate();
        let mut steps = lines.filter(|(_, line)| matches!(line, Line::Step(_)));
        let causes = comparison.causes(test);
        // A new address alone would have been repaired.
        let is_grave = |cause: &&Cause| !matches!(cause.change, Change::Renamed { .. });
        let broken =
            causes.iter().find(is_grave).or(causes.first()).and_then(|cause| steps.nth(cause.step));
        if let Some((position, line)) = broken {
            (trace.line, trace.failed) = (Some(position), Some(line.to_string()));
        }
        annotate(trace, test);
    }
}

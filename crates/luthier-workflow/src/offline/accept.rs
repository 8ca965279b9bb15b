//! Accepts the changes to a baseline, or the findings of a smoke test.

use std::path::{Path, PathBuf};

use luthier_model::baseline::{Baseline, Mask};
use luthier_model::{FileError, files};
use serde::Deserialize;

use crate::baselines::{grouped, store};
use crate::smoke::{FINDINGS_FILE, Known};
use crate::{Conclusion, Done, Failure, Stream};

pub struct Job {
    /// A baseline or its proposal, or else a smoke test's folder or its file of findings.
    pub what: PathBuf,
    pub is_dry_run: bool,
    /// The file that findings are added to.
    pub known: PathBuf,
}

pub struct Summary {
    /// Each change or fault, in words.
    pub accepted: Vec<String>,
    pub into: PathBuf,
    pub is_dry_run: bool,
}

/// `users_masks` is called only for a baseline.
pub fn run(
    job: &Job,
    users_masks: impl FnOnce() -> Result<Vec<Mask>, FileError>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let (accepted, into) = if job.what.is_dir() {
        (findings(&job.what.join(FINDINGS_FILE), job)?, job.known.clone())
    } else if job.what.ends_with(FINDINGS_FILE) {
        (findings(&job.what, job)?, job.known.clone())
    } else {
        let is_proposal = job.what.extension().is_some_and(|ending| ending == "new");
        let file = if is_proposal { job.what.with_extension("") } else { job.what.clone() };
        (proposal(&file, job, users_masks)?, file)
    };
    stream.conclude(Conclusion::Accept(&Summary { accepted, into, is_dry_run: job.is_dry_run }))
}

fn findings(file: &Path, job: &Job) -> Result<Vec<String>, FileError> {
    #[derive(Deserialize)]
    struct Findings {
        findings: Vec<Finding>,
    }
    #[derive(Deserialize)]
    struct Finding {
        cause: String,
    }
    let Findings { findings } = files::read_json(file, "expected what `luthier smoke` wrote")?;
    let known = if job.known.exists() { Known::load(Some(&job.known))? } else { Known::default() };
    let causes = findings.iter().map(|finding| finding.cause.as_str());
    let causes: Vec<&str> = causes.filter(|cause| !known.has(cause)).collect();
    if !job.is_dry_run && !causes.is_empty() {
        Known::append(&job.known, &causes)?;
    }
    Ok(causes.into_iter().map(str::to_owned).collect())
}

fn proposal(
    baseline: &Path,
    job: &Job,
    users_masks: impl FnOnce() -> Result<Vec<Mask>, FileError>,
) -> Result<Vec<String>, FileError> {
    let _lock = store::lock(baseline)?;
    let (old, proposal) = (Baseline::load(baseline)?, store::proposal_path(baseline));
    if !proposal.exists() {
        let message = "has no changes to accept; a replay that finds some writes them beside it";
        return Err(FileError::new(baseline, message));
    }
    let masks = users_masks()?;
    let mut new = Baseline::load(&proposal)?;
    let changes = grouped(old.differences_to(&new, &masks));
    if !job.is_dry_run {
        // Tests may have been saved since the proposal was made.
        new.keep_the_rest_of(&old);
        new.compacted(&masks).save(baseline)?;
        files::remove(&proposal)?;
    }
    Ok(changes)
}

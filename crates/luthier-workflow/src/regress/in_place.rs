//! Updates the inputs of `regress`, so that a release shows as a diff of the team's own files.
//!
//! Whatever is written here is the norm for the next run. So a repair goes in only if it has passed,
//! or need not, and nothing about it awaits review,
//! and the model only if the whole run has found nothing.

use std::path::PathBuf;

use luthier_drive::RipLog;
use luthier_model::baseline::Baseline;
use luthier_model::{FileError, Suite};

use super::{Standing, Summary};
use crate::repair::revision;
use crate::{Ripped, java};

/// Returns the files that it wrote.
pub fn update(
    summary: &mut Summary,
    suite: &Suite,
    log: Option<&RipLog>,
) -> Result<Vec<PathBuf>, FileError> {
    let Summary { job, outputs, regression, .. } = *summary;
    // A baseline knows a test by its steps, so the two can change only together.
    if job.baseline.is_some() && !(regression.is_green() && summary.baseline.is_empty()) {
        return Ok(Vec::new());
    }
    let mut revisions: Vec<_> = (regression.repaired.iter().zip(regression.standings()))
        .map(|((_, result), (_, standing))| {
            revision(result).filter(|_| !matches!(standing, Standing::Finding | Standing::Retired))
        })
        .collect();
    let is_ready = |test: usize| revisions[test].is_some();
    let mut updated =
        java::mend(suite, &mut summary.source_edits, is_ready, regression.repaired.is_broken())?;
    // The steps that were kept of a Java test must go on saying what its source does.
    for edit in summary.source_edits.iter().filter(|edit| !edit.done) {
        revisions[edit.test] = None;
    }
    let revised = suite.revise_beside(&revisions, regression.repaired.is_broken())?;
    updated.extend(revised.into_iter().map(PathBuf::from));
    if summary.has_findings() {
        return Ok(updated);
    }
    Ripped::load(&outputs.model)?.save(&job.old)?;
    log.map_or(Ok(()), |log| log.save(&job.old))?;
    updated.push(job.old.clone());
    if let Some((file, _)) = &job.baseline {
        Baseline::load(&outputs.baseline)?.save(file)?;
        updated.push(file.clone());
    }
    Ok(updated)
}

//! A replay that saves a baseline, compares with one, or has none.

use std::path::{Path, PathBuf};

use luthier_drive::{Launcher, TestResult};
use luthier_model::baseline::{Baseline, Oracle};
use luthier_model::text::count;
use luthier_model::{FileError, Test, digest};

use super::Job;
use crate::baselines::{self, BaselineComparison, store};
use crate::{BaselineFindings, Bench};

pub struct BaselineUse {
    pub file: PathBuf,
    pub mode: BaselineMode,
    /// When the GUI is compared.
    pub oracle: Oracle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaselineMode {
    Save,
    Compare,
}

/// What came of saving a baseline, unless it was a proposal.
#[derive(Clone, Copy, Debug)]
pub enum Saving {
    Saved {
        tests: usize,
        masks: usize,
    },
    /// No test passed, or the run was cut short.
    NotWritten,
}

#[derive(Default)]
pub(super) struct Replayed {
    pub results: Vec<Option<TestResult>>,
    pub findings: BaselineFindings,
    pub saving: Option<Saving>,
}

impl BaselineUse {
    /// The baseline to compare with or to add to.
    pub(super) fn load(&self) -> Result<Option<Baseline>, FileError> {
        match self.mode {
            BaselineMode::Save => store::load_if_any(&self.file),
            BaselineMode::Compare => Baseline::load(&self.file).map(Some),
        }
    }
}

/// Results files hold this digest, so what goes into it must stay as it is.
pub(super) fn digest(usage: Option<&BaselineUse>, baseline: &Option<Baseline>) -> String {
    let oracle = usage.map(|usage| match usage.oracle {
        Oracle::Last => "Last",
        Oracle::Windows => "Windows",
        Oracle::All => "All",
    });
    digest::of_json(&baseline.as_ref().zip(oracle))
}

pub(super) async fn replay<L: Launcher>(
    job: &Job,
    baseline: Option<Baseline>,
    tests: &[Test],
    bench: &mut Bench<L>,
    mut on_result: impl FnMut(&mut TestResult),
) -> Result<Replayed, FileError> {
    match (&job.baseline, baseline) {
        (Some(usage), _) if usage.mode == BaselineMode::Save => {
            save(&usage.file, tests, bench, on_result).await
        }
        (Some(usage), Some(baseline)) => {
            compare(job, usage, baseline, tests, bench, on_result).await
        }
        _ => {
            let results = bench.replay_each(tests, |_, result| on_result(result)).await;
            Ok(Replayed { results, ..Replayed::default() })
        }
    }
}

async fn compare<L: Launcher>(
    job: &Job,
    BaselineUse { file, oracle, .. }: &BaselineUse,
    baseline: Baseline,
    tests: &[Test],
    bench: &mut Bench<L>,
    on_result: impl FnMut(&mut TestResult),
) -> Result<Replayed, FileError> {
    let is_shard = job.choice.shard.is_some();
    bench.compare_environment(baseline.environment.as_ref(), file);
    let lacking = tests.iter().filter(|test| test.must_pass() && !baseline.has(test));
    let mut findings = BaselineFindings {
        without_baseline: lacking.map(|test| test.name.clone()).collect(),
        masked: baselines::masked(&baseline, &bench.options.oracles.masks),
        ..BaselineFindings::default()
    };
    if let Some(first) = findings.without_baseline.first() {
        let how_many = findings.without_baseline.len();
        let message = format!(
            "has nothing for {} with these steps, such as \"{first}\"; \
             add what it lacks with --save-baseline {}",
            count(how_many, "test"),
            file.display()
        );
        if how_many == tests.len() && !is_shard && job.affected.is_none() {
            return Err(FileError::new(file, message));
        }
        bench.stream.warn(format_args!("{} {message}", file.display()));
    }

    let (comparison, results) =
        BaselineComparison::replay(bench, tests, baseline, *oracle, on_result).await;
    if is_shard {
        // The other shards would overwrite its proposal.
        findings.changes = comparison.changes();
    } else {
        findings.propose(comparison.propose(file)?, file);
    }
    Ok(Replayed { results, findings, saving: None })
}

async fn save<L: Launcher>(
    file: &Path,
    tests: &[Test],
    bench: &mut Bench<L>,
    on_result: impl FnMut(&mut TestResult),
) -> Result<Replayed, FileError> {
    let (taken, results) = baselines::take(bench, tests, on_result).await;
    let mut findings = BaselineFindings::default();
    // Without its second run, a baseline would raise false alarms.
    if bench.has_stopped() || taken.tests().next().is_none() {
        return Ok(Replayed { results, findings, saving: Some(Saving::NotWritten) });
    }
    let users_masks = &bench.options.oracles.masks;
    findings.masked = baselines::masked(&taken, users_masks);
    findings.propose(store::add(&taken, file, users_masks)?, file);
    let saved = Saving::Saved { tests: taken.tests().count(), masks: taken.masks.len() };
    let saving = findings.changes.is_empty().then_some(saved);
    Ok(Replayed { results, findings, saving })
}

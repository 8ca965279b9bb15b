//! A replay's dealings with a baseline.

use std::path::{Path, PathBuf};

use luthier_drive::TestResult;
use luthier_model::baseline::Baseline;
use luthier_model::text::count;
use luthier_model::{FileError, Test, files};

use crate::baselines::{self, Comparing, When, how_to_accept};
use crate::live::Live;
use crate::{digest, output};

#[derive(clap::Args)]
#[command(next_help_heading = "Baselines")]
#[group(skip)]
#[command(group = clap::ArgGroup::new("states"))]
pub struct BaselineArgs {
    /// Save the GUI's states as what later runs must show; each test runs twice
    #[arg(long, value_name = "FILE", group = "states", conflicts_with = "resume")]
    save_baseline: Option<PathBuf>,
    /// Fail a test when the GUI differs from this baseline
    #[arg(long, value_name = "FILE", group = "states")]
    baseline: Option<PathBuf>,
    /// When the GUI is compared [default: windows]
    #[arg(long, value_enum, requires = "states")]
    oracle: Option<When>,
}

#[derive(Default)]
pub struct Judged {
    pub results: Vec<Option<TestResult>>,
    /// The differences from the baseline, each once.
    pub changes: Vec<String>,
    pub without_baseline: Vec<String>,
    /// What the comparison leaves out.
    pub masked: Vec<String>,
    /// What became of the baseline.
    pub remark: Option<String>,
}

impl BaselineArgs {
    pub fn path(&self) -> Option<&Path> {
        self.baseline.as_deref().or(self.save_baseline.as_deref())
    }

    /// The baseline to compare with or to add to.
    pub fn load(&self, inputs: &[&Path]) -> Result<Option<Baseline>, FileError> {
        self.save_baseline.iter().try_for_each(|file| files::check_output(file, inputs))?;
        match &self.save_baseline {
            Some(file) => baselines::load_if_any(file),
            None => self.baseline.as_deref().map(Baseline::load).transpose(),
        }
    }

    pub fn digest(&self, baseline: Option<&Baseline>) -> String {
        digest::of_json(&baseline.map(|baseline| (baseline, self.oracle.unwrap_or_default())))
    }

    /// A shard writes no proposal, as the others would overwrite it.
    pub fn replay(
        &self,
        baseline: Option<Baseline>,
        (tests, is_shard): (&[Test], bool),
        live: &mut Live,
        mut report: impl FnMut(&TestResult),
    ) -> Result<Judged, FileError> {
        if let Some(path) = &self.save_baseline {
            return save(path, tests, live, report);
        }
        let Some((baseline, path)) = baseline.zip(self.baseline.as_deref()) else {
            let results = live.replay_each(tests, |_, result| report(result));
            return Ok(Judged { results, ..Judged::default() });
        };
        live.compare_with(baseline.environment.as_ref(), path);
        let lacking = tests.iter().filter(|test| !baseline.has(test));
        let without_baseline: Vec<String> = lacking.map(|test| test.name.clone()).collect();
        if let [first, ..] = &without_baseline[..] {
            let (how_many, file) = (count(without_baseline.len(), "test"), path.display());
            let message = format!(
                "has nothing for {how_many} with these steps, such as \"{first}\"; \
                 add what it lacks with --save-baseline {file}"
            );
            if without_baseline.len() == tests.len() && !is_shard {
                return Err(FileError::new(path, message));
            }
            output::note(format_args!("warning: {file} {message}"));
        }
        let masked = baselines::masked(&baseline, live);
        let mut comparing = Comparing::begin(baseline, self.oracle.unwrap_or_default(), live);
        let results = live.replay_each(tests, |test, result| {
            comparing.see(test, result);
            report(result);
        });
        let changes = comparing.finish(Some(path).filter(|_| !is_shard))?;
        let remark = (!changes.is_empty() && !is_shard).then(|| how_to_accept(path));
        Ok(Judged { results, changes, without_baseline, masked, remark })
    }
}

fn save(
    path: &Path,
    tests: &[Test],
    live: &mut Live,
    report: impl FnMut(&TestResult),
) -> Result<Judged, FileError> {
    let (taken, results) = baselines::take(live, tests, report);
    let (saved, masks) = (taken.tests().count(), taken.masks.len());
    // Without its second run, a baseline would raise false alarms.
    if live.has_stopped() || saved == 0 {
        let remark = Some(format!("{} was not written", path.display()));
        return Ok(Judged { results, remark, ..Judged::default() });
    }
    let masked = baselines::masked(&taken, live);
    let changes = baselines::save(taken, path, live)?;
    let remark = if changes.is_empty() {
        let (tests, masks) = (count(saved, "test"), count(masks, "unstable value"));
        format!("saved the states of {tests} to {}, and masked {masks}", path.display())
    } else {
        how_to_accept(path)
    };
    Ok(Judged { results, changes, masked, remark: Some(remark), ..Judged::default() })
}

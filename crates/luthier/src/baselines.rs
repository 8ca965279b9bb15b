//! Saving a baseline and comparing with one. A change goes to `FILE.new`, for `luthier accept`.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indexmap::{IndexMap, IndexSet};
use luthier_drive::{Outcome, TestResult, clock_masks};
use luthier_model::baseline::{Baseline, Difference, Mask, Oracle};
use luthier_model::text::count;
use luthier_model::{FileError, Test};

use crate::live::Live;
use crate::output::{self, Output};

/// Status messages commonly stay for three to five seconds.
const LINGERING: Duration = Duration::from_secs(7);

const MOST_MASKS_LISTED: usize = 20;

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum, serde::Serialize)]
pub enum When {
    /// After the last event
    Last,
    /// After each event that opens or closes a window, and after the last
    #[default]
    Windows,
    /// After every event
    All,
}

pub fn proposal_path(baseline: &Path) -> PathBuf {
    let mut name = baseline.as_os_str().to_owned();
    name.push(".new");
    name.into()
}

pub fn how_to_accept(baseline: &Path) -> String {
    format!("if these changes are intended, run: luthier accept {}", baseline.display())
}

/// Each difference once, with the number of tests that show it.
pub fn grouped(differences: impl IntoIterator<Item = (String, Difference)>) -> Vec<String> {
    let mut tests = IndexMap::<Difference, IndexSet<String>>::new();
    for (test, difference) in differences {
        tests.entry(difference).or_default().insert(test);
    }
    tests
        .iter()
        .map(|(what, tests)| format!("{what} (in {})", count(tests.len(), "test")))
        .collect()
}

/// Puts the states of a run that went to its end into a baseline.
fn take_states(baseline: &mut Baseline, test: &Test, result: &mut TestResult) {
    let zone = baseline.environment.as_ref().map(|own| own.time_zone.clone()).unwrap_or_default();
    let states = std::mem::take(&mut result.evidence.states);
    baseline.insert_run(test, states, |state| clock_masks(state, &zone));
}

/// Each mask of a baseline and of the configuration, in words.
pub fn masked(baseline: &Baseline, live: &Live) -> Vec<String> {
    let own = baseline.masks.iter().chain(&baseline.former_masks);
    let all: IndexSet<String> =
        own.chain(&live.options.oracles.masks).map(Mask::to_string).collect();
    all.into_iter().collect()
}

pub fn print_masked(masked: &[String], output: Output) {
    masked
        .iter()
        .take(MOST_MASKS_LISTED)
        .for_each(|mask| output.line(format_args!("masked   {mask}")));
    if masked.len() > MOST_MASKS_LISTED {
        let more = count(masked.len() - MOST_MASKS_LISTED, "more mask");
        output.line(format_args!("and {more}, which --json and the reports list"));
    }
}

/// Keeps other runs from changing a baseline or its proposal until the result is dropped. Each save
/// replaces the file, so the lock is on its folder.
pub fn lock(baseline: &Path) -> Result<File, FileError> {
    let attempt = || {
        let file = baseline.canonicalize().or_else(|_| std::path::absolute(baseline))?;
        luthier_model::files::lock_folder(file.parent().unwrap_or(&file))
    };
    attempt()
        .map_err(|e: std::io::Error| FileError::new(baseline, format!("cannot be locked: {e}")))
}

/// The baseline that a file holds, unless the file is absent or empty.
pub fn load_if_any(path: &Path) -> Result<Option<Baseline>, FileError> {
    let has_content = path.metadata().is_ok_and(|about| about.len() > 0);
    has_content.then(|| Baseline::load(path)).transpose()
}

/// A comparison with a baseline, and what the baseline would be if its findings were accepted.
pub struct Comparing {
    proposal: Baseline,
    differences: Vec<(String, Difference)>,
    unseen: usize,
    users_masks: Vec<Mask>,
}

impl Comparing {
    /// Makes the baseline an oracle of all later replays.
    pub fn begin(baseline: Baseline, when: When, live: &mut Live) -> Self {
        let oracle = match when {
            When::Last => Oracle::Last,
            When::Windows => Oracle::Windows,
            When::All => Oracle::All,
        };
        if baseline.cut_tests() > 0 {
            output::note(format_args!(
                "warning: for {}, the baseline is from an earlier Luthier, which saw only the start \
                 of tables and texts and masked whole values; \
                 to renew it, replay a good version with --save-baseline",
                count(baseline.cut_tests(), "test")
            ));
        }
        live.options.keeps_states = true;
        live.options.oracles.baseline = Some((baseline.clone(), oracle));
        Self {
            unseen: baseline.tests().count(),
            proposal: baseline,
            differences: Vec::new(),
            users_masks: live.options.oracles.masks.clone(),
        }
    }

    pub fn see(&mut self, test: &Test, result: &mut TestResult) {
        if !self.proposal.has(test) {
            return;
        }
        self.unseen = self.unseen.saturating_sub(1);
        let found = result.mismatches.iter().map(|mismatch| &mismatch.difference);
        let found: Vec<_> = found.chain(&result.evidence.excused).cloned().collect();
        if result.ran_to_its_end() && (self.proposal.carried || !found.is_empty()) {
            take_states(&mut self.proposal, test, result);
        }
        self.differences.extend(found.into_iter().map(|one| (test.name.clone(), one)));
    }

    /// The changes in words. If there are any, the proposal is written beside `path`.
    pub fn finish(mut self, path: Option<&Path>) -> Result<Vec<String>, FileError> {
        self.proposal.carried &= self.unseen > 0;
        let _lock = path.map(lock).transpose()?;
        match path.map(proposal_path) {
            Some(file) if !self.differences.is_empty() => {
                self.proposal.compacted(&self.users_masks).save(&file)?
            }
            Some(file) if self.unseen == 0 => withdraw(&file),
            _ => {}
        }
        Ok(grouped(self.differences))
    }
}

/// A proposal that the app no longer bears out must not be accepted by mistake.
fn withdraw(proposal: &Path) {
    if Baseline::load(proposal).is_ok() {
        let _ = std::fs::remove_file(proposal);
    }
}

/// Runs each test twice, and masks what the two runs disagree on. `report` gets each final result.
pub fn take(
    live: &mut Live,
    tests: &[Test],
    mut report: impl FnMut(&TestResult),
) -> (Baseline, Vec<Option<TestResult>>) {
    let mut baseline = Baseline::new(Some(live.environment.clone()));
    live.options.keeps_states = true;
    let mut results = live.replay_each(tests, |test, result| match result.passed() {
        true => take_states(&mut baseline, test, result),
        false => report(result),
    });
    let good: Vec<Test> = tests.iter().filter(|test| baseline.has(test)).cloned().collect();
    let again = live.replay_each(&good, |test, result| {
        let parting = baseline.stabilise(test, &result.evidence.states);
        if !result.passed() {
            result.outcome = Outcome::Flaky;
        } else if let Some(step) = parting {
            output::note(format_args!(
                "warning: two runs of \"{}\" show other windows at step {step}; \
                 the baseline expects nothing from there on",
                test.name
            ));
        }
        report(result);
    });
    if let Some(test) = good.iter().find(|test| test.steps.len() > 1).or(good.first()) {
        linger(live, test, &mut baseline);
    }
    let mut again: HashMap<&str, _> = good.iter().map(|test| &*test.name).zip(again).collect();
    for (test, result) in tests.iter().zip(&mut results) {
        if let Some(second) = again.remove(&*test.name) {
            *result = second;
        }
    }
    (baseline, results)
}

/// Masks what changes by itself, such as a status message that fades. Two quick runs agree on it,
/// and a slow one on a loaded machine would not.
fn linger(live: &mut Live, test: &Test, baseline: &mut Baseline) {
    let beginning = Test { steps: test.steps.iter().take(1).cloned().collect(), ..test.clone() };
    let before = (live.options.pace, live.is_quiet);
    (live.options.pace, live.is_quiet) = (LINGERING, true);
    live.replay_each(&[beginning], |_, slow| {
        baseline.mask_what_differs(test, &slow.evidence.states)
    });
    (live.options.pace, live.is_quiet) = before;
}

/// Adds `taken` to the baseline at `path`. If that would change what a test expects, it goes into
/// the proposal instead, and the changes are returned.
pub fn save(taken: Baseline, path: &Path, live: &Live) -> Result<Vec<String>, FileError> {
    let users = &live.options.oracles.masks;
    let added_to = |earlier: &[&Baseline]| {
        let mut sum = taken.clone();
        earlier.iter().for_each(|baseline| sum.keep_the_rest_of(baseline));
        sum.compacted(users)
    };
    // Another run may have saved its tests since this one began, so the files are read only now.
    let _lock = lock(path)?;
    let Some(old) = load_if_any(path)? else {
        added_to(&[]).save(path)?;
        withdraw(&proposal_path(path));
        return Ok(Vec::new());
    };
    let proposed = Baseline::load(&proposal_path(path)).ok();
    let changes = grouped(old.differences_to(&taken, users));
    if !changes.is_empty() {
        let earlier: Vec<&Baseline> = proposed.iter().chain([&old]).collect();
        added_to(&earlier).save(&proposal_path(path))?;
        return Ok(changes);
    }
    let saved = added_to(&[&old]);
    saved.save(path)?;
    if let Some(proposed) = proposed {
        let proposal = added_to(&[&proposed, &old]);
        let has_more = proposal.tests().any(|test| !saved.has(&test));
        if has_more || !saved.differences_to(&proposal, users).is_empty() {
            proposal.save(&proposal_path(path))?;
        } else {
            withdraw(&proposal_path(path));
        }
    }
    Ok(changes)
}

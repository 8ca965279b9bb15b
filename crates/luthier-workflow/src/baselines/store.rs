//! A baseline's file and its proposal, which several runs may be changing at once.

use std::fs::File;
use std::path::{Path, PathBuf};

use luthier_model::baseline::{Baseline, Mask};
use luthier_model::{FileError, files};

use super::grouped;

pub fn proposal_path(baseline: &Path) -> PathBuf {
    let mut name = baseline.as_os_str().to_owned();
    name.push(".new");
    name.into()
}

/// Keeps other runs from changing a baseline or its proposal until the result is dropped. Each save
/// replaces the file, so the lock is on its folder.
pub fn lock(baseline: &Path) -> Result<File, FileError> {
    let file = dunce::canonicalize(baseline).or_else(|_| std::path::absolute(baseline));
    file.and_then(|file| files::lock_folder(file.parent().unwrap_or(&file)))
        .map_err(|error| FileError::new(baseline, format!("cannot be locked: {error}")))
}

/// The baseline that a file holds, unless the file is absent or empty.
pub fn load_if_any(path: &Path) -> Result<Option<Baseline>, FileError> {
    let has_content = path.metadata().is_ok_and(|about| about.len() > 0);
    has_content.then(|| Baseline::load(path)).transpose()
}

/// A proposal that the app no longer bears out must not be accepted by mistake.
pub fn withdraw_proposal(baseline: &Path) {
    let proposal = proposal_path(baseline);
    if Baseline::load(&proposal).is_ok() {
        let _ = std::fs::remove_file(proposal);
    }
}

/// Adds `taken` to the baseline at `path`. If that would change what a test expects, it goes into
/// the proposal instead, and the changes are returned.
pub fn add(taken: &Baseline, path: &Path, users_masks: &[Mask]) -> Result<Vec<String>, FileError> {
    let added_to = |earlier: &[&Baseline]| {
        let mut sum = taken.clone();
        earlier.iter().for_each(|baseline| sum.keep_the_rest_of(baseline));
        sum.compacted(users_masks)
    };
    // Another run may have saved its tests since this one began, so the files are read only now.
    let _lock = lock(path)?;
    let Some(old) = load_if_any(path)? else {
        added_to(&[]).save(path)?;
        withdraw_proposal(path);
        return Ok(Vec::new());
    };
    let proposed = Baseline::load(&proposal_path(path)).ok();
    let changes = grouped(old.differences_to(taken, users_masks));
    if !changes.is_empty() {
        let earlier: Vec<&Baseline> = proposed.iter().chain([&old]).collect();
        added_to(&earlier).save(&proposal_path(path))?;
        return Ok(changes);
    }
    let saved = added_to(&[&old]);
    saved.save(path)?;
    if let Some(proposed) = proposed {
        let proposal = added_to(&[&proposed, &old]);
        let has_more_tests = proposal.tests().any(|test| !saved.has(&test));
        if has_more_tests || !saved.differences_to(&proposal, users_masks).is_empty() {
            proposal.save(&proposal_path(path))?;
        } else {
            withdraw_proposal(path);
        }
    }
    Ok(changes)
}

//! Writes what a widget looked like beside the picture that a test expected, for `accept`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use luthier_drive::{Image, PictureChange, TestResult};
use luthier_model::expectation::{Details, PictureFiles};
use luthier_model::{Expectation, FileError, Test, files};

/// The pictures for which this job has proposed another.
#[derive(Default)]
pub(crate) struct Proposals(HashSet<PathBuf>);

pub(crate) fn save(image: &Image, file: &Path) -> Result<(), FileError> {
    let png = image.png().ok_or_else(|| FileError::new(file, "cannot be encoded as a PNG"))?;
    files::write_atomically(file, |out| out.write_all(&png))
}

/// Saves the picture that an expectation is about under a name that no file in `folder` has yet,
/// and gives the expectation that name. Returns the file.
pub(crate) fn save_for(
    expectation: &mut Expectation,
    image: &Image,
    folder: &Path,
    stem: &str,
) -> Result<PathBuf, FileError> {
    let mut names = (1..).map(|number| format!("pictures/{stem}-{number}.png"));
    let name = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
    let file = folder.join(&name);
    save(image, &file)?;
    let (plain, details) = expectation.unpack();
    *expectation = plain.with(Details { picture: Some(name), ..details });
    Ok(file)
}

pub(crate) fn remove_if_any(file: &Path) -> Result<(), FileError> {
    if file.exists() { files::remove(file) } else { Ok(()) }
}

impl Proposals {
    pub fn note(
        &mut self,
        test: &Test,
        result: &TestResult,
        folder: &Path,
    ) -> Result<(), FileError> {
        for PictureChange { file, actual, difference, .. } in &result.evidence.picture_changes {
            self.0.insert(file.clone());
            let beside = PictureFiles::of(file);
            save(actual, &beside.proposal)?;
            match difference {
                Some(image) => save(image, &beside.difference)?,
                None => remove_if_any(&beside.difference)?,
            }
        }
        // What an earlier run proposed must not be accepted once the picture holds again.
        let expected = test.expectations().filter_map(|expectation| expectation.details().picture);
        for file in expected.map(|name| folder.join(name)) {
            if result.ran_to_its_end() && !self.0.contains(&file) {
                let beside = PictureFiles::of(&file);
                remove_if_any(&beside.proposal)?;
                remove_if_any(&beside.difference)?;
            }
        }
        Ok(())
    }
}

//! The open questions of a review, each with its pictures, for the inspector.

use std::path::{Path, PathBuf};

use luthier_model::{FileError, Screens};
use luthier_workflow::offline::review::{Question, Summary};
use serde::Serialize;

use super::changes::Item;
use super::{Changes, Gallery, Release};

#[derive(Serialize)]
pub struct ReviewPage {
    decisions_file: PathBuf,
    questions: Vec<Asked>,
    missing_pictures: Vec<String>,
    shots: Gallery,
}

#[derive(Serialize)]
struct Asked {
    /// By which an answer names it.
    question: String,
    change: Item,
}

impl ReviewPage {
    /// `old` and `new` are the files of the two models.
    pub fn of(summary: &Summary, old: &Path, new: &Path) -> Result<Self, FileError> {
        let (old_screens, new_screens) = (Screens::load(old)?, Screens::load(new)?);
        let comparison = summary.comparison;
        let release = Release::new(comparison, (old, &old_screens), (new, &new_screens));
        let missing_pictures = release.missing_pictures();
        let (changes, mut shots) =
            (Changes { release, tests: summary.tests, pending: &[] }, Gallery::default());
        let asked = |question: &Question| {
            let change = match question {
                Question::News(pending) => changes.of_news(pending, &mut shots),
                Question::Match { old, new, .. } => {
                    let ids = (comparison.old.find(old)?, comparison.new.find(new)?);
                    let found = comparison.doubtful().iter().find(|it| (it.old, it.new) == ids)?;
                    changes.of_a_doubtful_match(found, &mut shots)
                }
            };
            Some(Asked { question: question.to_string(), change })
        };
        let questions = summary.open.iter().filter_map(asked).collect();
        Ok(Self {
            decisions_file: summary.decisions_file.to_owned(),
            questions,
            missing_pictures,
            shots,
        })
    }
}

//! `luthier review`, with its questions going to the page and its answers coming from there.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use luthier_model::FileError;
use luthier_report::ReviewPage;
use luthier_workflow::offline::review::{self, Answers, Job};
use luthier_workflow::{Conclusion, Failure, Listener, Stream};

struct Collector {
    models: [PathBuf; 2],
    page: Rc<RefCell<Option<ReviewPage>>>,
}

impl Listener for Collector {
    fn conclude(&mut self, conclusion: Conclusion) -> Result<(), FileError> {
        if let (Conclusion::Review(summary), [old, new]) = (conclusion, &self.models) {
            self.page.replace(Some(ReviewPage::of(summary, old, new)?));
        }
        Ok(())
    }
}

/// Stores the answer to a question, if one is given, and returns what is open then.
pub fn run(job: &Job, answer: Option<(&str, bool)>) -> Result<Option<ReviewPage>, Failure> {
    let answers = match answer {
        Some((question, is_accepted)) => Answers::One { question, is_accepted },
        None => Answers::Listed { accept: &[], reject: &[], accept_all: false },
    };
    let (models, page) = ([job.models.old.clone(), job.models.new.clone()], Rc::default());
    review::run(
        job,
        answers,
        &Stream::default().with(Collector { models, page: Rc::clone(&page) }),
    )?;
    Ok(page.take())
}

//! JUnit XML. What awaits review is a failure there too, as that is all that a CI server shows.

use std::io;
use std::path::Path;
use std::time::Duration;

use luthier_drive::{Outcome, TestResult};
use luthier_model::{FileError, files};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use crate::Report;

impl Report<'_> {
    pub fn save_junit(&self, path: &Path) -> Result<(), FileError> {
        let mut suite = TestSuite::new(&self.title);
        suite.add_test_cases(self.results.iter().map(case));
        suite.add_test_cases(self.to_review.iter().map(|item| {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_type("to review").set_message(item);
            let mut case = TestCase::new(item, status);
            case.set_classname("luthier.review");
            case
        }));
        let mut report = quick_junit::Report::new("luthier");
        report.add_test_suite(suite);
        files::write_atomically(path, |out| report.serialize(out).map_err(io::Error::other))
    }
}

fn case(result: &TestResult) -> TestCase {
    let mut status = match result.outcome {
        Outcome::Passed => TestCaseStatus::success(),
        Outcome::Blocked | Outcome::Failed | Outcome::Flaky => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        Outcome::Crashed | Outcome::Frozen => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    if let Some(reason) = &result.reason {
        status.set_type(result.outcome.to_string()).set_message(reason);
        status.set_description(result.trace.as_ref().unwrap_or(reason));
    }
    let mut case = TestCase::new(&result.name, status);
    case.set_classname("luthier.replay")
        .set_time(Duration::try_from_secs_f64(result.seconds).unwrap_or_default());
    if let Some(log) = &result.log {
        case.set_system_out(log);
    }
    case
}

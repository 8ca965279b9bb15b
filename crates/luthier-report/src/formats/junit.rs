//! JUnit XML. What awaits review is a failure there too, as that is all that a CI server shows.

use std::io::{self, Write};
use std::time::Duration;

use luthier_drive::{Outcome, TestResult};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::safe_text::{line, lines};
use crate::Contents;

pub fn write(contents: &Contents, out: &mut dyn Write) -> io::Result<()> {
    let mut suite = TestSuite::new(line(&contents.title));
    suite.add_test_cases(contents.results.iter().copied().map(case));
    suite.add_test_cases(contents.to_review.iter().map(|item| review_case(item)));
    let mut report = quick_junit::Report::new("luthier");
    report.add_test_suite(suite);
    report.serialize(out).map_err(io::Error::other)
}

fn review_case(item: &str) -> TestCase {
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_type("to review").set_message(lines(item));
    let mut case = TestCase::new(line(item), status);
    case.set_classname("luthier.review");
    case
}

fn case(result: &TestResult) -> TestCase {
    let mut status = match result.outcome {
        Outcome::Passed => TestCaseStatus::success(),
        Outcome::Blocked | Outcome::Failed | Outcome::Flaky => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        Outcome::Crashed | Outcome::Frozen | Outcome::Inconclusive => {
            TestCaseStatus::non_success(NonSuccessKind::Error)
        }
    };
    if let Some(reason) = &result.reason {
        status.set_type(result.outcome.to_string()).set_message(lines(reason));
        status.set_description(lines(result.trace.as_ref().unwrap_or(reason)));
    }
    let mut case = TestCase::new(line(&result.name), status);
    case.set_classname("luthier.replay")
        .set_time(Duration::try_from_secs_f64(result.seconds).unwrap_or_default());
    if let Some(log) = &result.log {
        case.set_system_out(lines(log));
    }
    if !result.refusals.is_empty() {
        let remarks: Vec<String> =
            result.refusals.iter().map(|one| line(&one.to_string())).collect();
        case.set_system_err(remarks.join("\n"));
    }
    case
}

//! JUnit XML. A CI server shows nothing but test cases, so whatever makes a run red is one.

use std::io::{self, Write};
use std::time::Duration;

use luthier_drive::{Outcome, TestResult};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::contrast;
use super::safe_text::{line, lines};
use crate::Contents;

pub fn write(contents: &Contents, out: &mut dyn Write) -> io::Result<()> {
    let mut suite = TestSuite::new(line(&contents.title));
    suite.add_test_cases(contents.results.iter().copied().map(case));
    suite.add_test_cases(contents.to_review.iter().map(|item| review_case(item)));
    if contents.has_findings && suite.failures + suite.errors == 0 {
        suite.add_test_case(case_for_the_run(contents));
    }
    let mut report = quick_junit::Report::new("luthier");
    report.add_test_suite(suite);
    report.serialize(out).map_err(io::Error::other)
}

/// For a run whose findings are in no test, such as one in which no test ran.
fn case_for_the_run(contents: &Contents) -> TestCase {
    let notices = contents.notices.iter().map(|(word, text)| format!("{word}: {text}"));
    let details: Vec<String> = contents.summary.iter().cloned().chain(notices).collect();
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_type("findings").set_message("no test failed, but the run is not green");
    status.set_description(lines(&details.join("\n")));
    let mut case = TestCase::new(line(&contents.title), status);
    case.set_classname("luthier.run");
    case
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
        Outcome::Skipped | Outcome::ExpectedFailure | Outcome::Unaffected => {
            TestCaseStatus::skipped()
        }
        Outcome::Blocked | Outcome::Failed | Outcome::Flaky => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        Outcome::Crashed | Outcome::Frozen | Outcome::Inconclusive => {
            TestCaseStatus::non_success(NonSuccessKind::Error)
        }
    };
    if let Some(reason) = &result.reason {
        status.set_type(result.outcome.to_string()).set_message(lines(reason));
        let place = result.place.as_ref().map(|place| format!("\nThe test is in {place}."));
        let mut details = result.trace.as_ref().unwrap_or(reason).clone();
        details.extend(contrast::lines(result).iter().map(|one| format!("\n{}", line(one))));
        details.extend(place);
        status.set_description(lines(&details));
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

//! Outcomes in words.

use luthier_drive::{Outcome, TestResult};
use luthier_model::text::count;

use crate::output::Output;

const TRACE_LINES: usize = 6;

pub fn print_result(result: &TestResult, output: Output) {
    output.line(format_args!("{:8} {}", result.outcome, result.name));
    let trace = result.trace.iter().flat_map(|trace| trace.lines().skip(1).take(TRACE_LINES));
    for line in result.reason.as_deref().into_iter().chain(trace).chain(result.note.as_deref()) {
        output.line(format_args!("{:9}{}", "", line.replace('\t', "  ")));
    }
    // The reason has the refusal that failed a step.
    let reason = result.reason.as_deref().unwrap_or_default();
    for refusal in &result.refusals {
        if result.step != Some(refusal.step) || !reason.contains(&refusal.remark) {
            output.line(format_args!("{:9}{refusal}", ""));
        }
    }
}

/// Such as `12 tests: 10 passed, 2 blocked`.
pub fn summary(results: &[TestResult], total: usize) -> String {
    let tally =
        Outcome::ALL.map(|o| (results.iter().filter(|r| r.outcome == o).count(), o.to_string()));
    let tally = tally.into_iter().chain([(total - results.len(), "not run".to_owned())]);
    let parts = tally.enumerate().filter(|(position, (n, _))| *position == 0 || *n > 0);
    let parts: Vec<String> = parts.map(|(_, (n, word))| format!("{n} {word}")).collect();
    let line = format!("{}: {}", count(total, "test"), parts.join(", "));
    match results.iter().map(|result| result.refusals.len()).sum() {
        0 => line,
        refusals => format!("{line}; widgets refused {}", count(refusals, "value")),
    }
}

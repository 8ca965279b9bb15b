//! Finds the stack traces in an app's output.

use std::sync::LazyLock;

use luthier_model::Trace;
use regex_lite::Regex;

use crate::screen::text;

const LONGEST: usize = 200;
/// An exception's message may have so many lines.
const MOST_LINES: usize = 8;

static EXCEPTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:[\w$]+\.)*[\w$]*(?:Exception|Error|Throwable)(?::.*|$)").expect("valid")
});

fn is_frame(line: &str) -> bool {
    let frame = line.strip_prefix([' ', '\t']).map(str::trim_start).unwrap_or_default();
    frame.starts_with("... ") || frame.starts_with("at ") && frame.contains('(')
}

pub fn traces_in(output: &str) -> Vec<Trace> {
    let lines: Vec<&str> = output.lines().collect();
    let runs: Vec<&[&str]> = lines.chunk_by(|a, b| is_frame(a) == is_frame(b)).collect();
    let mut traces = Vec::new();
    for pair in runs.windows(2).filter(|pair| is_frame(pair[1][0])) {
        let (before, frames) = (pair[0], pair[1]);
        let mut nearest = before.iter().rev().take(MOST_LINES);
        let named = nearest.find_map(|line| Some((*line, EXCEPTION.find(line)?.as_str())));
        let last = before[before.len() - 1];
        let (line, exception) = named.unwrap_or((last, last));
        if !["Caused by: ", "Suppressed: "].iter().any(|part| line.trim_start().starts_with(part)) {
            traces.push(Trace {
                exception: text::without_numbers(exception).chars().take(LONGEST).collect(),
                background: !frames
                    .iter()
                    .any(|frame| frame.contains("java.awt.EventDispatchThread")),
            });
        }
    }
    traces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_is_known_by_its_exception_whatever_a_logger_puts_around_it() {
        let output = "12:00 WARN saving: java.io.IOException: disk 3\nis full\n\tat a.B.c(B.java:1)\n\
                      \tat java.awt.EventDispatchThread.run(X)\nCaused by: a.Other\n\t... 2 more\n\
                      look at this\n  at home\na.Odd\n\tat a.B.d(B.java:2)";
        let trace = |exception: &str, background| Trace { exception: exception.into(), background };
        assert_eq!(
            traces_in(output),
            [trace("java.io.IOException: disk #", false), trace("a.Odd", true)]
        );
    }
}

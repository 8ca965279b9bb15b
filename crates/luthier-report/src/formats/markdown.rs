//! A summary that fits in a pull request's comment.

use std::io::{self, Write};

use luthier_drive::{Outcome, TestResult};

use super::safe_text;
use crate::{Contents, wording};

const MOST_LISTED: usize = 25;
const LONGEST: usize = 400;

/// In a code span nothing is markup, a link or a mention.
fn code(text: &str) -> String {
    let text: String = safe_text::line(text).chars().take(LONGEST).collect();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    format!("{fence} {text} {fence}")
}

pub fn write(contents: &Contents, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "### Luthier: {}\n", code(&contents.title))?;
    if !contents.verdict.sentence.is_empty() {
        writeln!(out, "{}\n", code(&contents.verdict.sentence))?;
    }
    for line in &contents.summary {
        writeln!(out, "- {line}")?;
    }
    let attention = contents.attention().into_iter();
    let attention = attention.map(|(word, text)| format!("**{word}** {}", code(&text)));
    write_list("Needs attention", attention.collect(), out)?;
    let (failures, excused): (Vec<&TestResult>, Vec<_>) = contents
        .results
        .iter()
        .filter(|result| !result.passed() && result.outcome != Outcome::Unaffected)
        .partition(|result| result.is_a_finding());
    let item = |result: &TestResult| {
        let reason = result.reason.as_deref().unwrap_or_default();
        format!("**{}** {}: {}", result.outcome, code(&wording::tested(result)), code(reason))
    };
    write_list("Tests that did not pass", failures.into_iter().map(item).collect(), out)?;
    write_list("Skipped, or expected to fail", excused.into_iter().map(item).collect(), out)
}

fn write_list(heading: &str, items: Vec<String>, out: &mut dyn Write) -> io::Result<()> {
    if items.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n#### {heading}\n")?;
    for item in items.iter().take(MOST_LISTED) {
        writeln!(out, "- {item}")?;
    }
    if items.len() > MOST_LISTED {
        writeln!(out, "- and {} more", items.len() - MOST_LISTED)?;
    }
    Ok(())
}

//! A summary that fits in a pull request's comment.

use std::path::Path;

use luthier_model::{FileError, files};

use crate::Report;

const MOST_LISTED: usize = 25;
const LONGEST: usize = 400;

/// In a code span nothing is markup, a link or a mention.
fn code(text: &str) -> String {
    let text: String = crate::text::line(text).chars().take(LONGEST).collect();
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    format!("{fence} {text} {fence}")
}

impl Report<'_> {
    pub fn save_markdown(&self, path: &Path) -> Result<(), FileError> {
        let attention =
            self.attention().into_iter().map(|(word, text)| format!("**{word}** {}", code(&text)));
        let failures = self.results.iter().filter(|result| !result.passed()).map(|result| {
            let reason = result.reason.as_deref().unwrap_or_default();
            format!("**{}** {}: {}", result.outcome, code(&result.name), code(reason))
        });
        let lists: [(&str, Vec<String>); 2] = [
            ("Needs attention", attention.collect()),
            ("Tests that did not pass", failures.collect()),
        ];
        files::write_atomically(path, |out| {
            writeln!(out, "### Luthier: {}\n", code(&self.title))?;
            self.summary.iter().try_for_each(|line| writeln!(out, "- {line}"))?;
            for (heading, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
                writeln!(out, "\n#### {heading}\n")?;
                items.iter().take(MOST_LISTED).try_for_each(|item| writeln!(out, "- {item}"))?;
                if items.len() > MOST_LISTED {
                    writeln!(out, "- and {} more", items.len() - MOST_LISTED)?;
                }
            }
            Ok(())
        })
    }
}

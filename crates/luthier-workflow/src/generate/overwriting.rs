//! Keeps a command from replacing tests that a person wrote or recorded.

use std::collections::HashMap;
use std::path::Path;

use luthier_model::{Address, FileError, Suite, Test, files};

/// Whether a test is as `generate` writes it: bare steps, under a name that is made from them.
fn is_generated(test: &Test) -> bool {
    let is_bare = test.expectations().next().is_none()
        && test.tags.is_empty()
        && test.steps.iter().all(|step| step.at.is_none());
    let is_a_walk = test.name.strip_prefix("walk ").is_some_and(|n| n.parse::<usize>().is_ok());
    let first_target = test.name.strip_prefix("tour from ").unwrap_or(&test.name);
    let is_named_after = |event: &str| {
        let rest = first_target.strip_prefix(event);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(", then ") || is_a_number(rest))
    };
    // A repair keeps a test's name, even if the event in it has been renamed.
    let was_named_after_one = test.repaired_from.is_some() && test.name.parse::<Address>().is_ok();
    is_bare
        && (is_a_walk
            || was_named_after_one
            || test.steps.iter().any(|step| is_named_after(&step.event)))
}

/// Whether it is the ` (2)` that tells a name from an equal one.
fn is_a_number(ending: &str) -> bool {
    let number = ending.strip_prefix(" (").and_then(|rest| rest.strip_suffix(')'));
    number.is_some_and(|number| number.parse::<usize>().is_ok())
}

/// Refuses to replace `output` if it holds anything but generated tests and copies of `sources`.
pub fn check(output: &Path, sources: &[Test]) -> Result<(), FileError> {
    if !output.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) {
        return Ok(());
    }
    let refuse = |what: &str| {
        let message = format!("{what}; name another file with -o, or add --force to replace it");
        Err(FileError::new(output, message))
    };
    let Ok(suite) = Suite::load(output) else {
        return refuse("exists, and is no generated suite");
    };
    let sources: HashMap<&str, &Test> = sources.iter().map(|test| (&*test.name, test)).collect();
    let is_a_copy = |test: &Test| sources.get(&*test.name) == Some(&test);
    if let Some(test) = suite.tests.iter().find(|test| !is_generated(test) && !is_a_copy(test)) {
        return refuse(&format!("holds the test \"{}\", which was not generated", test.name));
    }
    let text = files::read_text(output)?;
    let is_a_persons = |line: &str| line.starts_with('#') || line.starts_with("[sequences");
    if text.lines().map(str::trim_start).any(is_a_persons) {
        return refuse("holds comments or sequences that were not generated");
    }
    Ok(())
}

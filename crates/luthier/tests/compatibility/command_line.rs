//! Each command line of an earlier release still parses.

use tempfile::TempDir;

use crate::{FIRST, SECOND, fixture, lines_without_comments, luthier};

/// What `APP` stands for. The configuration is absent, so that no app is started.
const APPS: [&str; 3] = [
    "--config absent --jar app.jar --java java --jvm-arg=-Da=1 --jvm-arg=-Db=2",
    "--config absent --class-path lib --main Main --jobs 2 --block-timeout 0.5",
    "--config absent --no-sandbox --no-tuning -- ./start --flag",
];

/// The parser's complaint. A line that parses ends with status 2 too, since its files are absent.
fn complaint(line: &str) -> Option<String> {
    let output = luthier(TempDir::new().unwrap().path(), line.split(' '));
    let stderr = String::from_utf8(output.stderr).unwrap();
    let ended_in_order = matches!(output.status.code(), Some(0..=3));
    (!ended_in_order || stderr.contains("try '--help'")).then(|| format!("{line}\n{stderr}"))
}

#[test]
fn every_command_flag_and_value_still_parses() {
    let mut complaints = Vec::new();
    for release in [FIRST, SECOND] {
        for line in lines_without_comments(&fixture(release, "command-line.txt")) {
            match line.strip_suffix("APP") {
                Some(start) => {
                    let lines = APPS.map(|app| format!("{start}{app}"));
                    complaints.extend(lines.iter().filter_map(|line| complaint(line)));
                }
                None => complaints.extend(complaint(&line)),
            }
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn a_command_flag_or_value_that_went_away_would_be_noticed() {
    for line in ["gone", "show m --gone", "schema gone", "coverage m", "coverage m s gone"] {
        assert!(complaint(line).is_some(), "{line}");
    }
}

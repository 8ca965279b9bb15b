//! `smoke` and the oracles that need no baseline, on seeded faults.

use serde_json::{Value, json};

use crate::support::{IMPATIENT, Project, assert_mentions};

/// The outcome and steps of each entry of a list, sorted.
fn listed(list: &Value) -> Vec<String> {
    let line = |finding: &Value| format!("{} {}", finding["outcome"], finding["steps"]);
    let mut lines: Vec<String> = list.as_array().unwrap().iter().map(line).collect();
    lines.sort();
    lines
}

#[test]
fn each_seeded_fault_is_found_shrunk_replayed_and_accepted() {
    let project = Project::of("faults.Seeded").shallow();
    let found = project.run(&format!("smoke -o out --json {IMPATIENT}")).exits(1).json();
    assert_eq!(
        listed(&found["findings"]),
        [
            r#""crashed" ["main > Export"]"#,
            r#""crashed" ["main > File","main > File > Close","main > Edit","main > Edit > Select all"]"#,
            r#""frozen" ["main > Deadlock"]"#,
            r#""frozen" ["main > Freeze"]"#,
        ]
    );
    assert_eq!(found["exhausted"], true);
    for finding in found["findings"].as_array().unwrap() {
        let name = finding["name"].as_str().unwrap();
        assert_mentions(&project.read(&format!("out/{name}.trace.txt")), "faults.Seeded.");
        assert!(project.path(&format!("out/{name}.png")).exists(), "{name}");
    }
    assert_mentions(&found["findings"].to_string(), "a deadlock in");
    let again = project.run(&format!("replay out/findings.jsonl --json {IMPATIENT}")).exits(1);
    let outcomes = found["findings"].as_array().unwrap().iter().map(|f| f["outcome"].clone());
    assert_eq!(json!(again.of_tests("outcome")), outcomes.collect::<Value>());

    project.run("accept out").exits(0);
    let line = format!("smoke -o later --model out/model.json --json {IMPATIENT}");
    let later = project.run(&line).exits(0).json();
    assert_eq!(listed(&later["known"]), listed(&found["findings"]));
}

#[test]
fn what_the_sandbox_causes_is_no_finding() {
    let found = Project::of("faults.Offline").run("smoke -o out --json").exits(0).json();
    assert_eq!(listed(&found["sandbox"]), [r#""crashed" ["main > Look for updates"]"#]);
}

#[test]
fn a_log_line_a_dialog_and_an_assertion_fail_a_test_only_under_their_oracles() {
    let tests: &[&[&str]] = &[&["main > Log"], &["main > Tell"], &["main > Assert"]];
    let project =
        Project::of("faults.Complains").with(json!({ "oracles": { "assertions": false } }));
    project.replay("", tests).assert_outcomes(&[("passed", ""); 3]);
    let oracles =
        json!({ "log": ["SEVERE"], "dialog": ["(?i)internal error"], "assertions": true });
    project.with(json!({ "oracles": oracles })).replay("", tests).assert_outcomes(&[
        ("failed", "the index is stale"),
        ("failed", "Internal error 7"),
        ("crashed", "AssertionError"),
    ]);
}

#[test]
fn a_test_that_passes_only_when_retried_is_flaky() {
    let project = Project::of("faults.Complains");
    let run = project.replay("--retries 2", &[&["main > Once"]]);
    run.assert_outcomes(&[("flaky", "only the first time")]);
    assert_eq!(project.journal(), ["once", "once"]);
}

#[test]
fn code_coverage_grows_with_what_the_tests_do() {
    let project = Project::of("faults.Complains");
    let flags = format!("--jacoco {}", crate::support::apps::jars("jacoco"));
    let hit = |tests| project.replay(&flags, tests).exits(0).json()["code"]["hit"].as_u64();
    assert!(hit(&[&["main > Log"]]) < hit(&[&["main > Log"], &["main > Tell"]]));
    let data = std::fs::read(project.path("jacoco.exec")).unwrap();
    assert_eq!(data[..3], [0x01, 0xc0, 0xc0]);
}

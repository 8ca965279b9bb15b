//! Ctrl-C.

use std::fs;

use serde_json::json;

use crate::support::{Project, wait_until};

/// Every process of a run inherits this variable, whose value is the project's folder.
const MARK: &str = "LUTHIER_TEST_RUN";

fn marked(main: &str) -> Project {
    let project = Project::of(main);
    let folder = project.path("");
    project.with_variable(MARK, folder.to_str().unwrap())
}

/// The names of the live processes that have this project's mark.
fn processes(project: &Project) -> Vec<String> {
    let mark = format!("{MARK}={}", project.path("").display());
    let folders = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    let has_mark =
        |environment: Vec<u8>| environment.split(|&b| b == 0).any(|v| v == mark.as_bytes());
    folders
        .filter(|folder| fs::read(folder.join("environ")).is_ok_and(has_mark))
        .filter_map(|folder| Some(fs::read_to_string(folder.join("comm")).ok()?.trim().to_owned()))
        .collect()
}

fn is_hanging(project: &Project) -> bool {
    project.journal().contains(&"hanging".to_owned())
}

#[test]
fn an_interrupted_replay_keeps_its_finished_results_and_leaves_no_process() {
    // With one app at a time, the first test is over when the second hangs.
    let project = marked("settling.EndlessHandler").with(json!({ "server": { "max_apps": 1 } }));
    project.write_suite(&[&["main > Work"], &["main > Hang"], &["main > Work"]]);
    let running = project.start(["replay", "suite.jsonl", "--json"]);
    wait_until("the second test hangs", || is_hanging(&project));
    let before = processes(&project);
    assert!(["java", "Xvfb"].iter().all(|name| before.iter().any(|p| p == name)), "{before:?}");

    running.interrupt();
    let run = running.finish();
    assert_eq!(processes(&project), [""; 0]);
    assert_eq!(run.code, Some(130));
    assert_eq!(run.of_tests("name"), ["t1"]);
    assert_eq!(run.of_tests("outcome"), ["passed"]);
}

#[test]
fn an_interrupted_rip_keeps_an_incomplete_model_and_leaves_no_process_even_with_no_sandbox() {
    let project = marked("settling.EndlessHandler");
    let running = project.start(["rip", "-o", "model.json", "--no-sandbox"]);
    wait_until("the rip reaches the handler that hangs", || is_hanging(&project));

    running.interrupt();
    running.finish().exits(130);
    assert_eq!(processes(&project), [""; 0]);
    let model = project.model("model.json");
    assert!(model.0.incomplete);
    assert!(model.0.unexplored.iter().any(|left| left.event == "main > Hang"));
}

//! Ctrl-C.

use serde_json::json;

use crate::support::{Project, system, wait_until};

fn is_hanging(project: &Project) -> bool {
    project.journal().contains(&"hanging".to_owned())
}

#[test]
fn an_interrupted_replay_keeps_its_finished_results_and_leaves_no_process() {
    // With one app at a time, the first test is over when the second hangs.
    let project = Project::of("settling.EndlessHandler")
        .marked()
        .with(json!({ "server": { "max_apps": 1 } }));
    project.write_suite(&[&["main > Work"], &["main > Hang"], &["main > Work"]]);
    let running = project.start(["replay", "suite.jsonl", "--json"]);
    wait_until("the second test hangs", || is_hanging(&project));
    let before = project.processes();
    let expected = system::linux_or_windows(&["java", "Xvfb"][..], &["java"]);
    assert!(expected.iter().all(|name| before.iter().any(|p| p == name)), "{before:?}");

    running.interrupt();
    let run = running.finish();
    assert_eq!(project.processes(), [""; 0]);
    assert_eq!(run.code, Some(130));
    assert_eq!(run.of_tests("name"), ["t1"]);
    assert_eq!(run.of_tests("outcome"), ["passed"]);
}

#[test]
fn an_interrupted_rip_keeps_an_incomplete_model_and_leaves_no_process_even_with_no_sandbox() {
    let project = Project::of("settling.EndlessHandler").marked();
    let running = project.start(["rip", "-o", "model.json", "--no-sandbox"]);
    wait_until("the rip reaches the handler that hangs", || is_hanging(&project));

    running.interrupt();
    running.finish().exits(130);
    assert_eq!(project.processes(), [""; 0]);
    let model = project.model("model.json");
    assert!(model.0.incomplete);
    assert!(model.0.unexplored.iter().any(|left| left.event == "main > Hang"));
}

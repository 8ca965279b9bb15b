//! Steps that go on while a job is at work, so that it can be stopped.

use serde_json::json;

use crate::support::{Desktop, Project, wait_until};

#[test]
fn a_step_that_does_not_wait_lets_the_next_one_stop_its_job() {
    let project = Project::of("settling.Cancellable");
    project.write(
        "tests.toml",
        r#"
[[tests]]
name = "stops"
cases = [{ job = "Copy", stop = "Copying > Cancel" }, { job = "Index", stop = "main > Stop" }]
steps = [{ event = "main > ${job}", wait = false }, "${stop}", { expect = "${job} stopped" }]

[[tests]]
name = "waits"
steps = ["main > Copy", { event = "Copying > Cancel", timeout = 0.2 }]

[[tests]]
name = "ends with the job"
steps = [{ event = "main > Index", wait = false }]
"#,
    );
    let run = project.run("replay tests.toml --json --jobs 1");
    let passed = ("passed", "");
    run.assert_outcomes(&[passed, passed, ("blocked", "(waited 0.2 s)"), passed]);
    let mut journal = project.journal();
    journal.sort();
    assert_eq!(journal, ["Copy finished", "Copy stopped", "Index finished", "Index stopped"]);
}

#[test]
fn a_rip_gets_behind_the_button_that_stops_a_job_and_its_tests_replay() {
    let project = Project::of("settling.Cancellable").shallow();
    let model = project.rip();
    assert_eq!(model.opened_by("Copying > Cancel"), ["Copy stopped"]);
    assert_eq!(model.opened_by("main > Stop"), ["Index stopped"]);
    assert!(model.event("main > Copy").effect.opens.is_empty(), "a step that waits misses it");
    project.rip_to("again.json");
    assert_eq!(project.read("model.json"), project.read("again.json"));

    project.run("generate model.json -o all.jsonl --cover events").exits(0);
    project.run("check model.json model.json all.jsonl").exits(0);
    project.clear_journal();
    project.run("replay all.jsonl --name stopped --jobs 1 --block-timeout 5").exits(0);
    assert!(project.journal().contains(&"Copy stopped".to_owned()));
}

#[test]
fn a_person_who_cancels_a_job_gets_a_test_that_does_not_wait_for_it() {
    let desktop = Desktop::start();
    let app = json!({ "jvm_args": ["-Dlocate=true", "-Drounds=2000"] });
    let project = Project::of("settling.Cancellable").with(json!({ "app": app }));
    let project = project.with_variable("DISPLAY", &desktop.display);
    let running = project.start(["record", "-o", "mine.toml"]);
    wait_until("it records", || running.stderr().contains("recording;"));
    for button in ["Copy", "Cancel"] {
        desktop.point_at(&project, button);
        desktop.input("click 1");
    }
    let has_stopped = || project.journal().contains(&"Copy stopped".to_owned());
    wait_until("the job has stopped", has_stopped);
    running.interrupt();
    running.finish().exits(0);

    let steps = project.suite("mine.toml").remove(0).steps;
    let steps: Vec<String> = steps.iter().map(|step| step.describe()).collect();
    assert_eq!(steps, ["main > Copy (no wait)", "Copying > Cancel"]);
    let brief = Project::of("settling.Cancellable");
    brief.write("mine.toml", project.read("mine.toml"));
    brief.run("replay mine.toml").exits(0);
    assert_eq!(brief.journal(), ["Copy stopped"]);
}

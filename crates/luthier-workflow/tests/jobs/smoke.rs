//! What `smoke` finds, and which findings make it fail.

use std::time::Duration;

use luthier_drive::Outcome::{Crashed, Frozen};
use luthier_memory_app::{
    Gui, MemoryApp, Widget, assert_outcomes, button, frame, item, list, menu, read_only,
};
use luthier_workflow::offline::accept;
use luthier_workflow::smoke::{self, Extent, Job};
use luthier_workflow::{Conclusion, Done, Stream};
use serde_json::{Value, json};

use crate::project::{OLD, Project, bench, events, hear};

fn job(project: &Project) -> Job {
    let (output, extent) = (project.path("out"), Extent::Time(Duration::from_secs(600)));
    Job { output, extent, model: None, seed: 0, known: None }
}

/// Gives what `findings.json` holds.
async fn run(job: &Job, app: &MemoryApp) -> (Done, Value) {
    let run = async |stream: &_| smoke::run(job, || Ok(bench(app, stream)), stream).await;
    let document = |conclusion: Conclusion| match conclusion {
        Conclusion::Smoke(summary) => summary.document(),
        _ => unreachable!(),
    };
    hear(run, document).await.unwrap()
}

/// The outcome and steps of each entry of a list.
fn listed(list: &Value) -> Value {
    list.as_array().unwrap().iter().map(|one| json!([one["outcome"], one["steps"]])).collect()
}

fn app_with(widget: Widget) -> MemoryApp {
    MemoryApp::new(frame("App", [button("Harmless"), widget]))
}

/// One button freezes it, and one item crashes it after another has closed the document.
fn seeded() -> MemoryApp {
    let select_all = item("Select all").does(|gui| {
        if gui.has_flag("closed") {
            gui.throw("java.lang.NullPointerException");
        }
    });
    MemoryApp::new(frame(
        "Seeded",
        [
            menu("File", [item("Close").does(|gui| gui.set_flag("closed"))]),
            menu("Edit", [select_all]),
            button("Harmless"),
            button("Freeze").does(Gui::freeze),
        ],
    ))
}

#[tokio::test(start_paused = true)]
async fn each_fault_is_found_once_by_its_shortest_way_and_can_be_replayed() {
    let project = Project::new();
    let (done, found) = run(&job(&project), &seeded()).await;
    assert_eq!((done, &found["exhausted"]), (Done::Findings, &json!(true)));
    let crash = ["main > File", "main > File > Close", "main > Edit", "main > Edit > Select all"];
    assert_eq!(
        listed(&found["findings"]),
        json!([["frozen", ["main > Freeze"]], ["crashed", crash]])
    );
    assert!(project.read("out/finding-2.trace.txt").starts_with("java.lang.NullPointerException"));

    let results = seeded().replay(&project.suite("out/findings.jsonl")).await;
    assert_outcomes(&results, &[(Frozen, "step 1 of 1"), (Crashed, "step 4 of 4")]);
}

#[tokio::test(start_paused = true)]
async fn an_accepted_fault_is_listed_as_known_and_fails_no_run() {
    let project = Project::new();
    let (_, found) = run(&job(&project), &seeded()).await;
    let known = project.path("known.toml");
    let accepting = accept::Job { what: project.path("out"), is_dry_run: false, known };
    accept::run(&accepting, || Ok(Vec::new()), &Stream::default()).unwrap();

    let (done, later) =
        run(&Job { known: Some(accepting.known), ..job(&project) }, &seeded()).await;
    assert_eq!((done, &later["findings"]), (Done::NothingToReport, &json!([])));
    assert_eq!(listed(&later["known"]), listed(&found["findings"]));
}

#[tokio::test(start_paused = true)]
async fn a_sound_app_passes_and_the_evidence_of_an_earlier_run_is_removed() {
    let project = Project::new();
    run(&job(&project), &seeded()).await;
    assert!(project.path("out/finding-1.trace.txt").exists());

    let (done, found) = run(&job(&project), &app_with(button("Work"))).await;
    assert_eq!((done, &found["exhausted"]), (Done::NothingToReport, &json!(true)));
    assert!(!project.path("out/finding-1.trace.txt").exists());
}

#[tokio::test(start_paused = true)]
async fn a_crash_for_want_of_a_network_is_the_sandboxs_doing() {
    let update = button("Update").does(|gui| gui.throw("java.net.UnknownHostException: a.invalid"));
    let (done, found) = run(&job(&Project::new()), &app_with(update)).await;
    assert_eq!(done, Done::NothingToReport);
    assert_eq!(listed(&found["sandbox"]), json!([["crashed", ["main > Update"]]]));
}

#[tokio::test(start_paused = true)]
async fn a_fault_that_does_not_show_again_is_unconfirmed() {
    let project = Project::of(&app_with(button("Save")), &[]).await;
    let save = button("Save").does(|gui| {
        if gui.launch_number() == 1 {
            gui.throw("a.Oops: only the first time");
        }
    });
    let job = Job { model: Some(project.path(OLD)), ..job(&project) };
    let (done, found) = run(&job, &app_with(save)).await;
    assert_eq!((done, &found["findings"]), (Done::NothingToReport, &json!([])));
    assert_eq!(found["unconfirmed"].as_array().unwrap().len(), 1, "{found}");
}

#[tokio::test(start_paused = true)]
async fn a_search_that_had_no_time_for_a_test_does_not_pass() {
    let app = app_with(button("Work")).with_settling_time(Duration::from_secs(2));
    let project = Project::of(&app, &[]).await;
    let (model, extent) = (Some(project.path(OLD)), Extent::Time(Duration::from_secs(1)));
    let (done, found) = run(&Job { model, extent, ..job(&project) }, &app).await;
    assert_eq!(done, Done::Findings);
    assert_eq!((&found["tests"], &found["exhausted"]), (&json!(0), &json!(false)));
}

fn counter() -> MemoryApp {
    let add = button("Add").does(|gui| {
        gui.add_row("Orders", "Mill");
        gui.enable("Ship");
    });
    let ship = button("Ship").disabled().does(|gui| gui.set_text("Status", "Shipped"));
    MemoryApp::new(frame("Shop", [add, ship, list("Orders", &[]), read_only("Status", "Idle")]))
}

#[tokio::test(start_paused = true)]
async fn the_suite_passes_performs_every_event_and_checks_what_its_last_steps_do() {
    let project = Project::new();
    run(&job(&project), &counter()).await;
    let suite = project.suite("out/suite.jsonl");
    assert!(counter().replay(&suite).await.iter().all(|result| result.passed()));
    assert!(suite.iter().flat_map(events).any(|event| event == "main > Ship"));
    for last in suite.iter().filter_map(|test| test.steps.last()) {
        assert!(last.exits == Some(true) || !last.then.is_empty(), "{last:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_persons_suite_in_the_folder_is_kept_and_an_earlier_run_s_is_replaced() {
    let project = Project::new();
    std::fs::create_dir(project.path("out")).unwrap();
    let mine = r#"{"name": "mine", "steps": ["main > Add"]}"#;
    project.write("out/suite.jsonl", mine);
    for _ in 0..2 {
        run(&job(&project), &counter()).await;
    }
    assert_eq!(project.read("out/suite.jsonl"), mine);
    assert!(!project.suite("out/suite-2.jsonl").is_empty());
    assert!(!project.path("out/suite-3.jsonl").exists());
}

#[tokio::test(start_paused = true)]
async fn the_same_seed_and_steps_give_the_same_findings_and_suite() {
    let project = Project::new();
    let job = Job { extent: Extent::Steps(200), seed: 7, ..job(&project) };
    let first = (run(&job, &seeded()).await, project.read("out/suite.jsonl"));
    assert_eq!(first.0.1["findings"].as_array().unwrap().len(), 2);
    assert_eq!(first, (run(&job, &seeded()).await, project.read("out/suite.jsonl")));
}

#[tokio::test(start_paused = true)]
async fn the_search_keeps_to_the_events_that_a_hand_written_model_allows() {
    let (project, buttons) = (Project::new(), ["Chosen", "Avoided", "Left out"]);
    let app = MemoryApp::new(frame("App", buttons.map(|name| button(name).notes(name))));
    let model = json!({
        "format": 1, "start": ["all"], "groups": { "all": ["main > Chosen"] },
        "events": [
            { "id": "main > Chosen", "kind": "acts", "then": ["all"] },
            { "id": "main > Avoided", "kind": "acts", "avoid": true },
        ],
    });
    std::fs::write(project.path(OLD), model.to_string()).unwrap();
    run(&Job { model: Some(project.path(OLD)), ..job(&project) }, &app).await;
    let mut performed = app.take_journal();
    performed.dedup();
    assert_eq!(performed, ["Chosen"]);
}

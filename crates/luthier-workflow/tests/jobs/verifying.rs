//! `generate` and `repair` when they ask the app.

use luthier_memory_app::{MemoryApp, button, frame, message, read_only, tests};
use luthier_model::Opened;
use luthier_plan::Cover;
use luthier_workflow::generate::{self, Strategy};
use luthier_workflow::offline::check;
use luthier_workflow::{Conclusion, Done, Stream, repair};
use serde_json::json;

use crate::notes;
use crate::project::{NEW, OLD, Project, SUITE, bench, events, hear};

fn covering_events(project: &Project) -> generate::Job {
    generate::Job {
        model: project.path(OLD),
        output: project.path(SUITE),
        force: false,
        strategy: Strategy::Cover { cover: Cover::Events, tours: false },
        longest: usize::MAX,
        most_tests: usize::MAX,
        seed: None,
        verify: false,
        expects: false,
    }
}

#[tokio::test(start_paused = true)]
async fn verifying_keeps_only_the_tests_that_run_to_their_end() {
    let app = MemoryApp::new(frame("App", [button("Delete").does(|gui| gui.throw("a.NoFile"))]));
    let event = |id, kind| json!({ "id": id, "kind": kind, "then": [] });
    let events_of_model = [event("main > Delete", "acts"), event("main @close", "exits")];
    let groups = json!({ "all": ["main > Delete", "main @close"] });
    let model =
        json!({ "format": 1, "start": ["all"], "groups": groups, "events": events_of_model });
    let project = Project::new();
    project.write(OLD, &model.to_string());

    let job = generate::Job { verify: true, ..covering_events(&project) };
    let stream = Stream::default();
    let done = generate::run(&job, || Ok(bench(&app, &stream)), &stream).await.unwrap();
    assert_eq!(done, Done::NothingToReport);
    assert_eq!(project.suite(SUITE).iter().map(events).collect::<Vec<_>>(), [["main @close"]]);
}

#[tokio::test(start_paused = true)]
async fn generated_expectations_hold_in_every_run_and_notice_a_change() {
    let app = |status: &'static str| {
        let save = button("Save").does(move |gui| {
            gui.set_text("Status", status);
            gui.set_text("Ticket", &format!("No. {}", gui.launch_number()));
        });
        MemoryApp::new(frame("App", [save, read_only("Status", "Idle"), read_only("Ticket", "")]))
    };
    assert_eq!(noticing(app("Saved"), app("Lost")).await, ["Save changes Status"]);
}

#[tokio::test(start_paused = true)]
async fn a_message_that_a_generated_test_only_closes_is_checked_too() {
    let app = |text| MemoryApp::new(frame("App", [button("Go").opens(message("Result", text))]));
    let names = noticing(app("Done"), app("Halted")).await;
    assert!(names.contains(&"OK in Result closes Result".to_owned()), "{names:?}");
}

/// The tests that are generated with expectations for one app, pass on it and fail on the other.
async fn noticing(good: MemoryApp, faulty: MemoryApp) -> Vec<String> {
    let project = Project::of(&good, &[]).await;
    let job = generate::Job { expects: true, ..covering_events(&project) };
    let stream = Stream::default();
    generate::run(&job, || Ok(bench(&good, &stream)), &stream).await.unwrap();
    let suite = project.suite(SUITE);
    let failures = async |app: MemoryApp| {
        let failed = app.replay(&suite).await.into_iter().filter(|result| !result.passed());
        Vec::from_iter(failed.map(|result| result.name))
    };
    assert_eq!(failures(good).await, [""; 0]);
    failures(faulty).await
}

#[tokio::test(start_paused = true)]
async fn a_test_that_runs_is_kept_when_the_new_model_is_wrong_and_its_repairs_block() {
    let (app, suite) = (notes::first(), tests(&[&["main > Text", "main > Heading"]]));
    let project = Project::of(&app, &suite).await;
    let mut model = project.model(OLD).0;
    let typing = model.events.iter_mut().find(|event| event.id == "main > Text").unwrap();
    typing.effect.opens.push(Opened { window: "Preferences".into(), modal: true, message: None });
    model.save(&project.path(NEW)).unwrap();
    let checked = check::run(&project.models(OLD, NEW), &project.path(SUITE), &Stream::default());
    assert_eq!(checked.unwrap(), Done::Findings);

    let job = repair::Job {
        models: project.models(OLD, NEW),
        suite: project.path(SUITE),
        output: Some(project.path("out.jsonl")),
        baseline: None,
        save_baseline: None,
        all: None,
        verify: true,
    };
    let run = async |stream: &_| repair::run(&job, || Ok(bench(&app, stream)), stream).await;
    let totals = |conclusion: Conclusion| match conclusion {
        Conclusion::Repair(summary) => summary.totals,
        _ => unreachable!(),
    };
    let (_, totals) = hear(run, totals).await.unwrap();
    assert_eq!((totals.usable, totals.tests()), (1, 1));
    assert_eq!(project.suite("out.jsonl"), suite);
}

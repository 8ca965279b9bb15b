//! `replay --affected`, `rip --from` and `select`, on an app whose handlers say what code they run.

use luthier_drive::{Outcome, TestResult};
use luthier_memory_app::{
    MemoryApp, assert_outcomes, button, closer, dialog, field, frame, label, message, tests,
};
use luthier_model::Model;
use luthier_model::baseline::Oracle;
use luthier_workflow::offline::select;
use luthier_workflow::replay::{self, BaselineMode, BaselineUse, Choice};
use luthier_workflow::{Conclusion, Done, Failure};

use crate::project::{NEW, OLD, Project, SUITE, bench, hear};

const PASSES: &str = "passes.json";

/// The version of each piece of code. Print crashes in any but its first, and Find gains a button.
#[derive(Clone, Copy)]
struct Release {
    start: &'static str,
    print: &'static str,
    find: &'static str,
}

const FIRST: Release = Release { start: "1", print: "1", find: "1" };

fn app(Release { start, print, find }: Release) -> MemoryApp {
    let mut find_widgets = vec![field("Find what"), closer("Close")];
    find_widgets.extend((find != "1").then(|| button("Count").opens(message("Count", "None"))));
    let find_dialog = dialog("Find", find_widgets);
    let widgets = [
        button("Print").does(move |gui| {
            gui.run("print");
            if print != "1" {
                gui.throw("java.lang.IllegalStateException");
            }
        }),
        button("Find...").does(move |gui| {
            gui.run("find");
            gui.open(find_dialog.clone());
        }),
        button("Copy").does(|gui| {
            gui.enable("Paste");
            gui.set_text("Ready", "Copied");
        }),
        button("Paste").disabled(),
        button("Never").disabled(),
        button("Quit").does(|gui| gui.exit(0)),
        label("Ready"),
    ];
    MemoryApp::new(frame("Notes", widgets))
        .on_start(|gui| gui.run("start"))
        .with_code("start", start)
        .with_code("print", print)
        .with_code("find", find)
}

fn project_with_a_suite() -> Project {
    let project = Project::new();
    project.write_suite(&tests(&[&["main > Print"], &["main > Find..."], &["main > Copy"]]));
    project
}

fn job(project: &Project) -> replay::Job {
    replay::Job {
        suite: project.path(SUITE),
        affected: Some(project.path(PASSES)),
        ..Default::default()
    }
}

async fn run(job: &replay::Job, app: &MemoryApp) -> Result<(Done, Vec<TestResult>), Failure> {
    let results = |conclusion: Conclusion| match conclusion {
        Conclusion::Replay(summary) => summary.results.clone(),
        _ => unreachable!(),
    };
    let start = |stream: &_| Ok((bench(app, stream), Default::default()));
    hear(async |stream| replay::run(job, || start(stream), stream).await, results).await
}

/// Why each test ran, or else its outcome.
async fn reasons(job: &replay::Job, app: &MemoryApp) -> Vec<String> {
    let (_, results) = run(job, app).await.unwrap();
    results.into_iter().map(|it| it.ran_because.unwrap_or(it.outcome.to_string())).collect()
}

#[tokio::test(start_paused = true)]
async fn only_a_test_that_ran_changed_code_runs_again_and_it_does_until_it_passes() {
    let project = project_with_a_suite();
    let job = job(&project);
    assert_eq!(reasons(&job, &app(FIRST)).await, ["no earlier pass is on record"; 3]);

    let same = app(FIRST);
    let (done, results) = run(&job, &same).await.unwrap();
    assert_outcomes(&results, &[(Outcome::Unaffected, "passed before"); 3]);
    assert_eq!((done, same.launches()), (Done::NothingToReport, 1));

    let broken = app(Release { print: "2", ..FIRST });
    assert_eq!(reasons(&job, &broken).await, ["print has changed", "unaffected", "unaffected"]);
    let (done, results) = run(&job, &broken).await.unwrap();
    assert_eq!((done, results[0].outcome), (Done::Findings, Outcome::Crashed));

    let reasons = reasons(&job, &app(Release { start: "2", ..FIRST })).await;
    assert_eq!(reasons, ["no earlier pass is on record", "start has changed", "start has changed"]);
}

#[tokio::test(start_paused = true)]
async fn a_test_that_a_filter_left_out_is_still_held_against_the_release_that_it_passed_on() {
    let project = project_with_a_suite();
    reasons(&job(&project), &app(FIRST)).await;
    let next = app(Release { start: "2", ..FIRST });
    let choice = Choice { names: vec!["t2".into()], ..Choice::default() };
    assert_eq!(
        reasons(&replay::Job { choice, ..job(&project) }, &next).await,
        ["start has changed"]
    );
    let reasons = reasons(&job(&project), &next).await;
    assert_eq!(reasons, ["start has changed", "unaffected", "start has changed"]);
}

#[tokio::test(start_paused = true)]
async fn a_changed_test_and_one_that_cannot_be_traced_run() {
    let project = Project::new();
    let widgets = [button("Call").does(|gui| gui.run("native code")), button("A"), button("B")];
    let app = MemoryApp::new(frame("Notes", widgets)).with_code("start", "1");
    project.write_suite(&tests(&[&["main > Call"], &["main > A"]]));
    reasons(&job(&project), &app).await;
    project.write_suite(&tests(&[&["main > Call"], &["main > B"]]));
    assert_eq!(
        reasons(&job(&project), &app).await,
        ["the app runs native code", "the test has changed"]
    );
}

#[tokio::test(start_paused = true)]
async fn a_test_that_the_baseline_lacks_stays_a_finding() {
    let project = project_with_a_suite();
    let with = |mode| {
        let baseline =
            BaselineUse { file: project.path("baseline.json"), mode, oracle: Oracle::All };
        replay::Job { baseline: Some(baseline), ..job(&project) }
    };
    let choice = Choice { names: vec!["t1".into()], ..Choice::default() };
    let saving = replay::Job { choice, affected: None, ..with(BaselineMode::Save) };
    run(&saving, &app(FIRST)).await.unwrap();
    reasons(&job(&project), &app(FIRST)).await;

    let comparing = with(BaselineMode::Compare);
    assert_eq!(reasons(&comparing, &app(FIRST)).await, ["the baseline has changed"; 3]);
    let (done, results) = run(&comparing, &app(FIRST)).await.unwrap();
    assert_eq!(done, Done::Findings);
    assert_outcomes(
        &results,
        &[(Outcome::Unaffected, ""), (Outcome::Passed, ""), (Outcome::Passed, "")],
    );
}

#[tokio::test(start_paused = true)]
async fn another_file_is_not_taken_for_footprints_and_not_overwritten() {
    let project = project_with_a_suite();
    let past_the_end = r#"{"format":1,"inputs":[],"tests":{"t1":{"terms":
        {"test":"","baseline":"","timeouts":""},"footprint":{"Ok":"0-5"}}}}"#;
    for text in ["My notes", r#"{"format": 1, "events": []}"#, past_the_end] {
        project.write(PASSES, text);
        let failure = run(&job(&project), &app(FIRST)).await.err().unwrap().to_string();
        assert!(failure.contains(PASSES) && failure.contains("name another file"), "{failure}");
        assert_eq!(project.read(PASSES), text);
    }
}

fn as_if_observed(project: &Project, name: &str) -> Model {
    let mut model = project.model(name).0;
    model.events.iter_mut().for_each(|event| event.inherited = false);
    model
}

#[tokio::test(start_paused = true)]
async fn a_rip_from_an_earlier_one_gives_the_model_of_a_full_rip() {
    let project = Project::of(&app(FIRST), &[]).await;
    let releases = [FIRST, Release { print: "2", ..FIRST }, Release { find: "2", ..FIRST }];
    for release in releases.into_iter().chain([Release { start: "2", ..FIRST }]) {
        project.rip_from(Some(OLD), &app(release), NEW).await;
        project.rip(&app(release), "full.json").await;
        assert_eq!(as_if_observed(&project, NEW), project.model("full.json").0);
    }
    assert!(project.model(NEW).0.events.iter().all(|event| !event.inherited));
}

#[tokio::test(start_paused = true)]
async fn a_probe_that_is_made_again_meets_what_the_probes_before_it_left_in_the_app() {
    let app = |version| {
        // Its message has it made once more in a launch of its own, where Show does not run.
        let warn = button("Warn").does(|gui| {
            gui.set_flag("warned");
            gui.open(message("Warning", "Careful"));
        });
        let show = button("Show").does(|gui| {
            gui.run("show");
            gui.set_text("Ready", if gui.has_flag("warned") { "Warned" } else { "Ready" });
        });
        MemoryApp::new(frame("Notes", [button("Idle"), warn, show, label("Ready")]))
            .with_code("show", version)
    };
    let project = Project::of(&app("1"), &[]).await;
    project.rip_from(Some(OLD), &app("2"), NEW).await;
    project.rip(&app("2"), "full.json").await;
    assert_eq!(as_if_observed(&project, NEW), project.model("full.json").0);
    assert!(
        project
            .model(NEW)
            .event("main > Show")
            .signs
            .as_ref()
            .is_some_and(|it| !it.changes.is_empty())
    );
}

#[tokio::test(start_paused = true)]
async fn what_is_inherited_is_marked_and_passed_on() {
    let project = Project::of(&app(FIRST), &[]).await;
    let next = Release { print: "2", ..FIRST };
    project.rip_from(Some(OLD), &app(next), NEW).await;
    let model = project.model(NEW);
    assert!(
        !model.event("main > Print").inherited && model.event("main > Print").fault().is_some()
    );
    assert!(model.event("main > Paste").inherited);

    let same = app(next);
    project.rip_from(Some(NEW), &same, NEW).await;
    assert_eq!(same.launches(), 2, "one for the inventory, and one to see the start");
}

#[tokio::test(start_paused = true)]
async fn a_rip_from_a_model_with_no_usable_footprints_is_a_full_one() {
    let project = Project::of(&app(FIRST), &[]).await;
    project.write("old.footprints", "{}");
    project.rip_from(Some(OLD), &app(FIRST), NEW).await;
    assert_eq!(project.read(NEW), project.read(OLD));
}

#[tokio::test(start_paused = true)]
async fn select_takes_a_test_whose_handler_has_changed_although_the_models_are_alike() {
    let app = |version| {
        let quit = button("Quit").does(|gui| gui.exit(0));
        let widgets = [button("Total").does(|gui| gui.run("total")), quit, button("Other")];
        MemoryApp::new(frame("Till", widgets)).with_code("total", version)
    };
    let project = Project::of(&app("1"), &tests(&[&["main > Total"], &["main > Other"]])).await;
    project.rip(&app("2"), NEW).await;
    assert_eq!(project.read(NEW), project.read(OLD));
    let (models, suite, output) =
        (project.models(OLD, NEW), project.path(SUITE), project.path("some.jsonl"));
    select::run(&select::Job { models, suite, output, force: false }, &Default::default()).unwrap();
    assert_eq!(Vec::from_iter(project.suite("some.jsonl").iter().map(|test| &test.name)), ["t1"]);
}

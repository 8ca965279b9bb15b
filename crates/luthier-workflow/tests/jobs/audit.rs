//! How `audit` holds verdicts against outcomes.

use luthier_memory_app::{MemoryApp, button, frame, tests};
use luthier_workflow::audit::DiscrepancyKind::{FalseAlarm, Inconclusive, Missed};
use luthier_workflow::audit::{self, Job};
use luthier_workflow::{Conclusion, Done};
use serde_json::{Value, json};

use crate::notes;
use crate::project::{NEW, OLD, Project, SUITE, bench, hear};

const FAX: &[&str] = &["main > File", "main > File > Send by fax"];
const HEADING: &[&str] = &["main > Heading = x"];

/// Gives how many tests agree, then the names of the missed, the false alarms and the inconclusive.
async fn run(project: &Project, new_model: &str, app: &MemoryApp) -> (Done, Value) {
    let job = Job { models: project.models(OLD, new_model), suite: project.path(SUITE) };
    let run = async |stream: &_| audit::run(&job, || Ok(bench(app, stream)), stream).await;
    let figures = |conclusion: Conclusion| {
        let Conclusion::Audit(summary) = conclusion else { unreachable!() };
        let names = |kind| summary.names(kind);
        json!([summary.agree(), names(Missed), names(FalseAlarm), names(Inconclusive)])
    };
    hear(run, figures).await.unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_usable_test_that_runs_and_a_broken_one_that_blocks_both_agree() {
    let project = Project::of(&notes::first(), &tests(&[HEADING, FAX])).await;
    project.rip(&notes::second(), NEW).await;
    let audited = run(&project, NEW, &notes::second()).await;
    assert_eq!(audited, (Done::NothingToReport, json!([2, [], [], []])));
}

#[tokio::test(start_paused = true)]
async fn a_test_that_a_stale_model_allows_and_the_app_blocks_is_missed() {
    let project = Project::of(&notes::first(), &tests(&[HEADING, FAX])).await;
    let audited = run(&project, OLD, &notes::second()).await;
    assert_eq!(audited, (Done::Findings, json!([1, ["t2"], [], []])));
}

#[tokio::test(start_paused = true)]
async fn a_test_that_the_model_forbids_and_the_app_runs_is_a_false_alarm() {
    let project = Project::of(&notes::first(), &tests(&[HEADING, FAX])).await;
    project.rip(&notes::second(), NEW).await;
    let audited = run(&project, NEW, &notes::first()).await;
    assert_eq!(audited, (Done::Findings, json!([1, [], ["t2"], []])));
}

#[tokio::test(start_paused = true)]
async fn a_crash_counts_neither_way_but_crashes_alone_show_nothing() {
    let crash = button("Crash").does(|gui| gui.throw("a.Oops"));
    let app = MemoryApp::new(frame("App", [crash, button("Work")]));
    let project = Project::of(&app, &tests(&[&["main > Crash"], &["main > Work"]])).await;
    assert_eq!(run(&project, OLD, &app).await, (Done::NothingToReport, json!([1, [], [], ["t1"]])));

    project.write_suite(&tests(&[&["main > Crash"]]));
    assert_eq!(run(&project, OLD, &app).await, (Done::Findings, json!([0, [], [], ["t1"]])));
}

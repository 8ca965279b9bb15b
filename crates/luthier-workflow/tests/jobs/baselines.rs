//! What each oracle sees of a baseline, what is masked, and how a change is accepted or carried.

use std::time::Duration;

use luthier_drive::Outcome::{Failed, Flaky, Passed};
use luthier_drive::{Outcome, TestResult};
use luthier_memory_app::{
    MemoryApp, assert_outcomes, button, closer, dialog, frame, read_only, tests,
};
use luthier_model::baseline::Oracle;
use luthier_model::digest::RunDigests;
use luthier_workflow::offline::accept;
use luthier_workflow::replay::{self, BaselineMode, BaselineUse, Job};
use luthier_workflow::{Conclusion, Done, Failure, Stream};

use crate::project::{Project, SUITE, bench, hear};
use crate::{notes, regress};

const BASELINE: &str = "base.json";
const PASSED: (Outcome, &str) = (Passed, "");
const TESTS: &[&[&str]] = &[
    &["main > Add", "main > End"],
    &["main > Begin", "main > End"],
    &["main > Details", "Details > OK"],
];

/// If it is faulty, it has a wrong value that stays, one that a later event puts right, and one in
/// a dialog. Beside them are a ticket, which differs in every launch, and a greeting that fades.
fn till(is_faulty: bool) -> MemoryApp {
    let [total, status, tax] = if is_faulty { ["3", "failed", "91"] } else { ["2", "busy", "19"] };
    let window = frame(
        "Till",
        [
            read_only("Greeting", "Welcome"),
            read_only("Ticket", ""),
            read_only("Total", "0"),
            read_only("Status", "ready"),
            button("Add").does(move |gui| gui.set_text("Total", total)),
            button("Begin").does(move |gui| gui.set_text("Status", status)),
            button("End").does(|gui| gui.set_text("Status", "ready")),
            button("Details").opens(dialog("Details", [read_only("Tax", tax), closer("OK")])),
        ],
    );
    MemoryApp::new(window).on_start(|gui| {
        gui.set_text("Ticket", &gui.launch_number().to_string());
        gui.after(Duration::from_secs(5), |gui| gui.set_text("Greeting", ""));
    })
}

struct Heard {
    done: Done,
    results: Vec<TestResult>,
    masked: Vec<String>,
}

async fn run(project: &Project, usage: BaselineUse, app: &MemoryApp) -> Result<Heard, Failure> {
    let (suite, results) = (project.path(SUITE), Some(project.path("results.jsonl")));
    let job = Job { suite, results, baseline: Some(usage), ..Job::default() };
    let digests = RunDigests { app: String::new(), settings: Default::default() };
    let run =
        async |stream: &_| replay::run(&job, || Ok((bench(app, stream), digests)), stream).await;
    let extract = |conclusion: Conclusion| {
        let Conclusion::Replay(summary) = conclusion else { unreachable!() };
        (summary.results.clone(), summary.baseline.masked.clone())
    };
    let (done, (results, masked)) = hear(run, extract).await?;
    Ok(Heard { done, results, masked })
}

async fn save(project: &Project, app: &MemoryApp) -> Heard {
    let (file, mode) = (project.path(BASELINE), BaselineMode::Save);
    run(project, BaselineUse { file, mode, oracle: Oracle::Windows }, app).await.unwrap()
}

async fn compare(project: &Project, oracle: Oracle, app: &MemoryApp) -> Result<Heard, Failure> {
    let (file, mode) = (project.path(BASELINE), BaselineMode::Compare);
    run(project, BaselineUse { file, mode, oracle }, app).await
}

fn project_with(steps_of_each: &[&[&str]]) -> Project {
    let project = Project::new();
    project.write_suite(&tests(steps_of_each));
    project
}

#[tokio::test(start_paused = true)]
async fn what_differs_between_launches_or_fades_is_masked() {
    let (project, app) = (project_with(TESTS), till(false));
    let masked = save(&project, &app).await.masked;
    let is_masked = |name| masked.iter().any(|mask| mask.contains(name));
    assert_eq!(["Greeting", "Ticket", "Total"].map(is_masked), [true, true, false], "{masked:?}");

    let slow = app.with_settling_time(Duration::from_secs(4));
    let heard = compare(&project, Oracle::All, &slow).await.unwrap();
    assert_outcomes(&heard.results, &[PASSED; 3]);
    assert_eq!(heard.done, Done::NothingToReport);
}

#[tokio::test(start_paused = true)]
async fn each_oracle_sees_its_own_wrong_values() {
    let project = project_with(TESTS);
    save(&project, &till(false)).await;
    let total = (Failed, r#"main > Total, text: expected "2", actual "3" (persistent)"#);
    let status = (Failed, r#"expected "busy", actual "failed" (transient)"#);
    let tax = (Failed, r#"Details > Tax, text: expected "19", actual "91" (transient)"#);
    for (oracle, expected) in [
        (Oracle::Last, [total, PASSED, PASSED]),
        (Oracle::Windows, [total, PASSED, tax]),
        (Oracle::All, [total, status, tax]),
    ] {
        assert_outcomes(&compare(&project, oracle, &till(true)).await.unwrap().results, &expected);
    }
}

#[tokio::test(start_paused = true)]
async fn a_change_reaches_the_baseline_only_when_it_is_accepted() {
    let project = project_with(TESTS);
    save(&project, &till(false)).await;
    let saved = project.read(BASELINE);
    assert_eq!(save(&project, &till(true)).await.done, Done::Findings);
    assert_eq!(project.read(BASELINE), saved);

    let (what, known) = (project.path(BASELINE), project.path("known.toml"));
    let accepting = accept::Job { what, is_dry_run: false, known };
    accept::run(&accepting, || Ok(Vec::new()), &Stream::default()).unwrap();
    let heard = compare(&project, Oracle::All, &till(true)).await.unwrap();
    assert_outcomes(&heard.results, &[PASSED; 3]);
}

#[tokio::test(start_paused = true)]
async fn a_test_of_which_the_baseline_expects_nothing_is_never_green() {
    let project = project_with(&TESTS[..1]);
    save(&project, &till(false)).await;

    project.write_suite(&tests(&TESTS[..2]));
    let heard = compare(&project, Oracle::All, &till(false)).await.unwrap();
    assert_outcomes(&heard.results, &[PASSED; 2]);
    assert_eq!(heard.done, Done::Findings);

    project.write_suite(&tests(&TESTS[1..]));
    assert!(matches!(compare(&project, Oracle::All, &till(false)).await, Err(Failure::File(_))));
}

#[tokio::test(start_paused = true)]
async fn a_test_that_passes_in_only_one_of_the_two_saving_runs_is_flaky() {
    let work = button("Work").does(|gui| {
        if gui.launch_number() == 2 {
            gui.throw("a.Oops: only the second time");
        }
    });
    let project = project_with(&[&["main > Work"]]);
    let heard = save(&project, &MemoryApp::new(frame("App", [work]))).await;
    assert_outcomes(&heard.results, &[(Flaky, "only the second time")]);
    assert_eq!(heard.done, Done::Findings);
}

#[tokio::test(start_paused = true)]
async fn a_release_carries_the_baseline_through_a_move() {
    let suite = tests(&[&["main > Text = quiet", "main > Tools", "main > Tools > Upper case"]]);
    let project = Project::of(&notes::first(), &suite).await;
    save(&project, &notes::first()).await;
    let baseline = Some((project.path(BASELINE), Oracle::Windows));
    let job = luthier_workflow::regress::Job { baseline, ..regress::job(&project) };
    let (_, heard) = regress::run(&job, &notes::second()).await.unwrap();
    assert_outcomes(&heard.results, &[PASSED]);
    assert!(project.read("next/baseline.json").contains("QUIET"));

    project.write(BASELINE, &project.read(BASELINE).replace("QUIET", "LOUD"));
    let (_, heard) = regress::run(&job, &notes::second()).await.unwrap();
    let difference = r#"expected "LOUD", actual "QUIET""#;
    assert_outcomes(&heard.results, &[(Failed, difference)]);
    assert!(heard.notices.contains(difference), "{}", heard.notices);
}

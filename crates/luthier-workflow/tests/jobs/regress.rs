//! When `regress` calls a release green, and what it writes.

use std::time::Duration;

use luthier_drive::Outcome::{Blocked, Crashed, Failed, Passed};
use luthier_drive::TestResult;
use luthier_memory_app::{
    MemoryApp, assert_outcomes, button, dialog, frame, label, tests, written_tests,
};
use luthier_plan::Cover;
use luthier_workflow::regress::{self, Job, Standing};
use luthier_workflow::{Conclusion, Done, Failure};
use serde_json::{Value, json};

use crate::notes;
use crate::project::{DECISIONS, OLD, Project, SUITE, bench, events, hear};

pub struct Heard {
    pub results: Vec<TestResult>,
    pub standings: Vec<Standing>,
    faithful: usize,
    /// Each piece as its kind, its event and its text, sorted.
    pub news: Vec<String>,
    pub notices: String,
}

/// Writes into `next`, and adds no tests.
pub fn job(project: &Project) -> Job {
    Job {
        old: project.path(OLD),
        suite: project.path(SUITE),
        output: project.path("next"),
        cover: Cover::Events,
        most_new_tests: Some(0),
        baseline: None,
        comparing: project.comparing(),
        budget: None,
        is_in_place: false,
        rips_everything: false,
    }
}

fn with_new_tests(project: &Project) -> Job {
    Job { most_new_tests: None, ..job(project) }
}

/// The budget runs out before the app has started.
fn cut_short(job: Job) -> Job {
    Job { budget: Some(Duration::from_millis(1)), ..job }
}

pub async fn run(job: &Job, app: &MemoryApp) -> Result<(Done, Heard), Failure> {
    let run = async |stream: &_| regress::run(job, || Ok(bench(app, stream)), stream).await;
    hear(run, |conclusion| {
        let Conclusion::Regress(summary) = conclusion else { unreachable!() };
        let regression = summary.regression;
        let mut news: Vec<String> =
            regression.pending.iter().map(|item| in_words(&json!(item))).collect();
        news.sort();
        Heard {
            results: summary.results.clone(),
            standings: regression.standings().into_iter().map(|(_, standing)| standing).collect(),
            faithful: regression.repaired.totals().faithful,
            news,
            notices: summary.notices.iter().map(|notice| format!("{}\n", notice.text)).collect(),
        }
    })
    .await
}

fn in_words(news: &Value) -> String {
    ["kind", "event", "text"].map(|field| news[field].as_str().unwrap_or_default()).join(": ")
}

/// If it is broken, its dialog has a button that crashes and one that is dead.
fn settings(is_broken: bool) -> MemoryApp {
    let reset = button("Reset").does(move |gui| {
        if !is_broken {
            gui.set_text("Unchanged", "Reset");
        }
    });
    let apply = button("Apply").does(move |gui| {
        if is_broken {
            gui.throw("java.lang.IllegalStateException: nothing to apply");
        }
    });
    let window = dialog("Settings", [label("Unchanged"), reset, apply]);
    MemoryApp::new(frame("App", [button("Settings").opens(window)]))
        .with_settling_time(Duration::from_millis(100))
}

const APPLY: &[&str] = &["main > Settings", "Settings > Apply"];
const RESET: &[&str] = &["main > Settings", "Settings > Reset"];

#[tokio::test(start_paused = true)]
async fn an_unchanged_release_is_green_and_gains_tests_for_what_is_uncovered() {
    let project = Project::of(&settings(false), &tests(&[APPLY])).await;
    let (done, heard) = run(&with_new_tests(&project), &settings(false)).await.unwrap();
    assert_eq!((done, heard.standings), (Done::NothingToReport, vec![Standing::Passed]));
    assert_eq!(project.read("next/model.json"), project.read(OLD));
    let suite = project.suite("next/suite.jsonl");
    assert_eq!(suite[..1], project.suite(SUITE));
    assert!(suite.iter().any(|test| events(test) == RESET), "{suite:?}");
}

#[tokio::test(start_paused = true)]
async fn a_rename_and_a_move_are_repaired_and_the_release_stays_green() {
    let shout = ["main > Text = hi", "main > Tools", "main > Tools > Upper case"];
    let save = ["main > File", "main > File > Save"];
    let suite = tests(&[&["main > Edit", "main > Edit > Find..."], &[&shout[..], &save].concat()]);
    let project = Project::of(&notes::first(), &suite).await;
    project.write(DECISIONS, "[accepted]\nremoved = [\"main > File > Send by fax\"]");
    let (done, heard) = run(&job(&project), &notes::second()).await.unwrap();
    assert_eq!((done, heard.news), (Done::NothingToReport, vec![]));
    assert_eq!(heard.standings, [Standing::RepairedAndPassed; 2]);
    let rename = r#""main > Edit > Find..." is now "main > Edit > Find text...""#;
    assert!(heard.notices.contains(rename), "{}", heard.notices);

    let app = notes::second();
    assert_outcomes(&app.replay(&project.suite("next/suite.jsonl")).await, &[(Passed, ""); 2]);
    assert_eq!(app.take_journal(), ["saved HI"]);
}

#[tokio::test(start_paused = true)]
async fn a_test_of_a_removed_feature_is_a_finding_until_the_removal_is_accepted() {
    let suite = tests(&[&["main > File", "main > File > Send by fax"], &["main > Heading = x"]]);
    let project = Project::of(&notes::first(), &suite).await;
    let (done, heard) = run(&job(&project), &notes::second()).await.unwrap();
    assert_eq!(done, Done::Findings);
    assert_eq!(heard.news, ["removed: main > File > Send by fax: "]);
    assert_outcomes(&heard.results, &[(Blocked, "it has no repair"), (Passed, "")]);
    assert_eq!(project.suite("next/unrepaired.jsonl"), suite[..1]);

    project.write(DECISIONS, "[accepted]\nremoved = [\"main > File > Send by fax\"]");
    let (done, heard) = run(&job(&project), &notes::second()).await.unwrap();
    assert_eq!(done, Done::NothingToReport);
    assert_eq!(heard.standings, [Standing::Retired, Standing::Passed]);
}

#[tokio::test(start_paused = true)]
async fn a_release_with_no_test_left_to_replay_is_not_green() {
    let suite = tests(&[&["main > File", "main > File > Send by fax"]]);
    let project = Project::of(&notes::first(), &suite).await;
    project.write(DECISIONS, "[accepted]\nremoved = [\"main > File > Send by fax\"]");
    let (done, heard) = run(&job(&project), &notes::second()).await.unwrap();
    assert_eq!((done, heard.standings), (Done::Findings, vec![Standing::Retired]));
    assert!(heard.notices.contains("no test is left to replay"), "{}", heard.notices);
}

#[tokio::test(start_paused = true)]
async fn a_new_error_dialog_is_reported_and_not_repaired_to_green() {
    let steps = ["main > Text = hi", "main > File", "main > File > Save", "main > Heading = x"];
    let project = Project::of(&notes::first(), &tests(&[&steps])).await;
    let inputs = || [project.read(OLD), project.read(SUITE)];
    let before = inputs();
    let (done, heard) = run(&with_new_tests(&project), &notes::with_a_broken_save()).await.unwrap();
    assert_eq!((done, heard.standings), (Done::Findings, vec![Standing::Finding]));
    let dialog = "dialog: main > File > Save: The note could not be written.";
    assert!(heard.news.iter().any(|news| news == dialog), "{:?}", heard.news);
    assert_eq!(project.model("next/model.json").opened_by("main > File > Save"), ["Error"]);
    assert_eq!(inputs(), before);
}

#[tokio::test(start_paused = true)]
async fn an_expectation_that_held_still_holds_after_a_repair_and_one_that_failed_still_fails() {
    let expecting = |shown| json!({ "expect": "main > Tools > Upper case", "shown": shown });
    let suite = written_tests(json!([
        { "name": "held", "steps": ["main > Tools", expecting(true), "main > Tools > Preferences..."] },
        { "name": "failed", "steps": ["main > Tools", expecting(false)] },
    ]));
    let project = Project::of(&notes::first(), &suite).await;
    let (done, heard) = run(&job(&project), &notes::second()).await.unwrap();
    assert_outcomes(&heard.results, &[(Passed, ""), (Failed, "it is shown")]);
    assert_eq!((done, heard.faithful), (Done::Findings, 2));
}

#[tokio::test(start_paused = true)]
async fn what_the_tests_perform_is_compared_and_replayed_although_the_rip_was_cut_short() {
    let project = Project::of(&settings(false), &tests(&[APPLY, RESET])).await;
    let (done, heard) = run(&cut_short(job(&project)), &settings(true)).await.unwrap();
    assert!(project.model("next/model.json").0.incomplete);
    assert_eq!(done, Done::Findings);
    assert_outcomes(&heard.results, &[(Crashed, "nothing to apply"), (Passed, "")]);
    assert!(heard.news.iter().any(|news| news.starts_with("inert: Settings > Reset")));
    assert!(heard.notices.contains("the rip is incomplete"), "{}", heard.notices);
}

#[tokio::test(start_paused = true)]
async fn an_exit_that_a_cut_rip_did_not_try_is_no_crash() {
    let project = Project::of(&settings(false), &tests(&[APPLY])).await;
    let (done, _) = run(&cut_short(with_new_tests(&project)), &settings(false)).await.unwrap();
    assert_eq!(done, Done::NothingToReport);
    let unexplored = project.model("next/model.json").0.unexplored;
    assert!(unexplored.iter().any(|one| one.event == "main @close"), "{unexplored:?}");
}

#[tokio::test(start_paused = true)]
async fn a_model_with_changes_that_nobody_accepted_says_so_in_the_next_run() {
    let project = Project::of(&settings(false), &tests(&[&["main > Settings"]])).await;
    let (done, heard) = run(&job(&project), &settings(true)).await.unwrap();
    assert_eq!((done, heard.news.len()), (Done::Findings, 2), "{:?}", heard.news);

    let (old, output) = (project.path("next/model.json"), project.path("later"));
    let (done, heard) = run(&Job { old, output, ..job(&project) }, &settings(true)).await.unwrap();
    assert_eq!(done, Done::NothingToReport);
    assert!(heard.notices.contains("2 changes that nobody accepted"), "{}", heard.notices);
}

#[tokio::test(start_paused = true)]
async fn a_release_that_does_not_start_gets_no_verdict_and_no_suite() {
    let project = Project::of(&settings(false), &tests(&[APPLY])).await;
    let app = settings(false).on_start(|gui| gui.exit(4));
    assert!(matches!(run(&job(&project), &app).await, Err(Failure::Launch(_))));
    assert!(!project.path("next/suite.jsonl").exists());
}

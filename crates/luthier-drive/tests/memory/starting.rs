//! When an app counts as started, and how it reaches an initial state.

use std::time::Duration;

use luthier_drive::Outcome::{Crashed, Passed};
use luthier_drive::{LaunchError, Options, Replayer, Stop};
use luthier_memory_app::{MemoryApp, assert_outcomes, button, closer, dialog, frame, test, tests};

async fn why_it_does_not_start(app: &MemoryApp, options: &Options) -> LaunchError {
    let (tests, stop) = ([test(&["main > Work"])], Stop::default());
    let no_result = |_, result| panic!("a test ran: {result:?}");
    Replayer::new(app, options).replay(&tests, &stop, no_result).await.unwrap_err()
}

fn with_setup(steps: &[&str]) -> Options {
    Options { setup: [("default".into(), test(steps).steps)].into(), ..Options::default() }
}

fn behind_a_login() -> MemoryApp {
    MemoryApp::new(frame("App", [button("Work")]))
        .on_start(|gui| gui.open(dialog("Log in", [closer("Enter")])))
}

#[tokio::test(start_paused = true)]
async fn set_up_steps_come_before_each_test() {
    let app = behind_a_login();
    let tests = tests(&[&["main > Work"], &["main @close"]]);
    let results = app.replay_with(&with_setup(&["Log in > Enter"]), &tests).await;
    assert_outcomes(&results, &[(Passed, ""); 2]);
    assert_eq!(app.take_journal(), ["Enter", "Work", "Enter"]);
}

#[tokio::test(start_paused = true)]
async fn a_set_up_step_that_blocks_is_no_tests_fault() {
    let error = why_it_does_not_start(&behind_a_login(), &with_setup(&["Log in > Absent"])).await;
    let place = "set-up step 1 of the state \"default\", Log in > Absent: missing";
    assert!(error.message.starts_with(place), "{error}");
}

#[tokio::test(start_paused = true)]
async fn an_app_has_started_once_its_ready_address_is_available() {
    let ready_after = |seconds| {
        MemoryApp::new(frame("App", [button("Work"), button("Browse").hidden()])).on_start(
            move |gui| {
                gui.after(Duration::from_secs(seconds), |gui| gui.set_visible("Browse", true))
            },
        )
    };
    let options = Options { ready: "main > Browse".parse().ok(), ..Options::default() };
    let model = ready_after(59).rip_with(&options, &Default::default()).await;
    assert!(model.starts_with("main > Browse"));

    let error = why_it_does_not_start(&ready_after(61), &options).await;
    assert!(error.message.contains("not ready after 60 s: main > Browse is missing"), "{error}");
}

#[tokio::test(start_paused = true)]
async fn an_app_that_exits_as_it_starts_gives_its_output() {
    let app = MemoryApp::new(frame("App", [])).on_start(|gui| {
        gui.print("no licence");
        gui.exit(4);
    });
    let error = why_it_does_not_start(&app, &Options::default()).await;
    assert_eq!(error.message, "the app did not start: the app exited with status 4");
    assert_eq!(error.log, "no licence\n");
}

#[tokio::test(start_paused = true)]
async fn an_exception_at_the_start_and_its_repeats_are_no_tests_fault() {
    let repeat = button("Repeat").does(|gui| gui.throw("a.Old"));
    let other = button("Other").does(|gui| gui.throw("a.New"));
    let app = MemoryApp::new(frame("App", [repeat, other])).on_start(|gui| gui.throw("a.Old"));
    let results = app.replay(&tests(&[&["main > Repeat"], &["main > Other"]])).await;
    assert_outcomes(&results, &[(Passed, ""), (Crashed, "a.New")]);
    assert_eq!(results[0].evidence.start_fault.as_deref(), Some("a.Old"));
}

//! Blocks, retries, and how the replayer shares out its launches.

use luthier_drive::{Options, Outcome};
use luthier_memory_app::{MemoryApp, Ripped, assert_outcomes, button, frame, item, menu, test};
use tokio::time::Instant;

fn clipboard() -> MemoryApp {
    let copy = button("Copy").does(|gui| gui.enable("Paste"));
    MemoryApp::new(frame("App", [copy, button("Paste").disabled()]))
}

#[tokio::test(start_paused = true)]
async fn a_test_is_blocked_after_thirty_seconds_with_the_step_and_the_reason() {
    let results = clipboard().replay(&[test(&["main > Paste"])]).await;
    assert_eq!((results[0].outcome, results[0].seconds), (Outcome::Blocked, 30.0));
    assert_eq!(
        results[0].reason.as_ref().unwrap(),
        "step 1 of 1, main > Paste: disabled (waited 30 s)"
    );
}

#[tokio::test(start_paused = true)]
async fn blocked_tests_wait_side_by_side_up_to_the_cap_on_apps() {
    let (app, began) = (clipboard(), Instant::now());
    let options = Options { jobs: 1, max_apps: 10, ..Options::default() };
    app.replay_with(&options, &vec![test(&["main > Paste"]); 20]).await;
    assert_eq!((app.most_alive(), app.alive()), (10, 0));
    assert_eq!(began.elapsed().as_secs() / 30, 2);
}

#[tokio::test(start_paused = true)]
async fn a_replay_removes_the_edge_that_it_blocked_on() {
    let model = clipboard().rip().await;
    let steps = ["main > Copy", "main > Paste"];
    assert!(model.allows(&steps));

    let broken = MemoryApp::new(frame("App", [button("Copy"), button("Paste").disabled()]));
    let tests = [test(&steps)];
    let results = broken.replay(&tests).await;
    let (refined, changes) = luthier_drive::refine(&model.graph(), tests.iter().zip(&results));
    let refined = Ripped(refined.linked().unwrap());
    assert!(refined.allows(&steps[..1]));
    assert!(!refined.allows(&steps));
    assert_eq!(changes, 1);
}

#[tokio::test(start_paused = true)]
async fn a_test_that_begins_another_needs_no_launch_unless_it_does_not_pass() {
    let [copy, paste] = ["main > Copy", "main > Paste"];
    let app = clipboard();
    let tests = [test(&[copy]), test(&[copy, paste, copy]), test(&[copy, paste])];
    let results = app.replay(&tests).await;
    assert!(results.iter().all(|result| result.passed()));
    assert_eq!((results.len(), app.launches()), (3, 1));

    let app = clipboard();
    let results = app.replay(&[test(&[paste]), test(&[paste, copy])]).await;
    assert!(results[0].reason.as_ref().unwrap().starts_with("step 1 of 1"));
    assert_eq!(app.launches(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_test_that_is_the_beginning_of_another_does_not_run_by_itself() {
    let app = MemoryApp::new(frame("App", [button("Harmless"), menu("File", [item("Close")])]));
    let tests = [test(&["main > Harmless"]), test(&["main > Harmless", "main > File"])];
    assert_outcomes(&app.replay(&tests).await, &[(Outcome::Passed, ""); 2]);
    assert_eq!(app.take_journal(), ["Harmless"]);
}

#[tokio::test(start_paused = true)]
async fn a_test_that_passes_only_on_a_retry_is_flaky() {
    let save = button("Save").does(|gui| {
        if gui.launch_number() == 1 {
            gui.throw("java.lang.IllegalStateException: only the first time");
        }
    });
    let app = MemoryApp::new(frame("App", [save]));
    let options = Options { retries: 2, ..Options::default() };
    let results = app.replay_with(&options, &[test(&["main > Save"])]).await;
    assert_eq!((results[0].outcome, app.launches()), (Outcome::Flaky, 2));
    assert!(
        results[0].reason.as_ref().unwrap().starts_with("passed in run 2, and was first crashed")
    );
}

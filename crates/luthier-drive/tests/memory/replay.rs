use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use luthier_drive::{Fault, Options, Outcome};
use luthier_model::{Knowledge, Walker};
use tokio::time::Instant;

use crate::fake::Fake;
use crate::{replayed, ripped, test};

fn clipboard() -> Fake {
    Fake::new(
        |_, state| vec![("Copy", true), ("Paste", state.has("copied"))],
        |_, state| state.set("copied"),
    )
}

#[tokio::test(start_paused = true)]
async fn a_test_is_blocked_after_thirty_seconds_with_the_step_and_the_reason() {
    let results = replayed(&clipboard(), &Options::default(), &[test(&["main > Paste"])]).await;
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
    replayed(&app, &options, &vec![test(&["main > Paste"]); 20]).await;
    assert_eq!((app.most_alive.get(), app.alive.get()), (10, 0));
    assert_eq!(began.elapsed().as_secs() / 30, 2);
}

#[tokio::test(start_paused = true)]
async fn a_replay_removes_the_edge_that_it_blocked_on() {
    let graph = ripped(&clipboard(), 1).await;
    let broken = Fake::new(|_, _| vec![("Copy", true), ("Paste", false)], |_, _| ());
    let tests = [test(&["main > Copy", "main > Paste"])];
    let results = replayed(&broken, &Options::default(), &tests).await;
    let (model, changes) = luthier_drive::refine(graph, tests.iter().zip(&results));

    let graph = luthier_model::Graph::new(model.linked().unwrap()).unwrap();
    let mut walker = Walker::start(&graph, "default", Knowledge::State).unwrap();
    walker.perform(graph.find("main > Copy").unwrap(), None);
    assert!(walker.check(graph.find("main > Paste").unwrap()).is_err());
    assert_eq!(changes, 1);
}

#[tokio::test(start_paused = true)]
async fn a_test_that_begins_another_needs_no_launch_unless_it_does_not_pass() {
    let app = clipboard();
    let [copy, paste] = ["main > Copy", "main > Paste"];
    let tests = [test(&[copy]), test(&[copy, paste, copy]), test(&[copy, paste])];
    let results = replayed(&app, &Options::default(), &tests).await;
    assert!(results.iter().all(|result| result.passed()));
    assert_eq!((results.len(), app.launches.take()), (3, 1));

    let results =
        replayed(&app, &Options::default(), &[test(&[paste]), test(&[paste, copy])]).await;
    assert!(results[0].reason.as_ref().unwrap().starts_with("step 1 of 1"));
    assert_eq!(app.launches.get(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_test_that_passes_only_on_a_retry_is_flaky() {
    static CLICKS: AtomicUsize = AtomicUsize::new(0);
    let app = Fake::new(
        |_, _| vec![("Save", true)],
        |_, state| state.faults.extend((CLICKS.fetch_add(1, Relaxed) == 0).then(Fault::default)),
    );
    let options = Options { retries: 2, ..Options::default() };
    let results = replayed(&app, &options, &[test(&["main > Save"])]).await;
    assert_eq!((results[0].outcome, app.launches.get()), (Outcome::Flaky, 2));
    assert!(
        results[0].reason.as_ref().unwrap().starts_with("passed in run 2, and was first crashed")
    );
}

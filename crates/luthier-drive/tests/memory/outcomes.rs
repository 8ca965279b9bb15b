//! How a replay judges each way in which a test can end.

use std::time::Duration;

use luthier_drive::Outcome::{Blocked, Crashed, Failed, Frozen, Passed};
use luthier_drive::{Options, Oracles};
use luthier_memory_app::{
    MemoryApp, assert_outcomes, button, closer, dialog, field, frame, item, list, menu, message,
    tab, tests, written_tests,
};
use regex_lite::Regex;
use serde_json::json;

fn with_oracles(oracles: Oracles) -> Options {
    Options { oracles, ..Options::default() }
}

#[tokio::test(start_paused = true)]
async fn an_item_of_a_closed_menu_is_not_available() {
    let app = MemoryApp::new(frame("App", [menu("Edit", [item("Cut")])]));
    let results = app.replay(&tests(&[&["main > Edit > Cut"]])).await;
    assert_outcomes(&results, &[(Blocked, "the menu \"main > Edit\" that holds it is closed")]);
    assert!(app.take_journal().is_empty());
    assert_eq!(app.perform(&["main > Edit", "main > Edit > Cut"]).await, ["Cut"]);
}

#[tokio::test(start_paused = true)]
async fn a_blocked_test_says_what_is_in_its_way() {
    let app = MemoryApp::new(frame(
        "App",
        [
            tab("General", [button("Add"), button("Add")]),
            tab("Expert", [button("Tune")]),
            button("Save").opens(message("Sorry", "The disk is full.")),
            list("Days", &["Monday"]),
        ],
    ));
    let tests = tests(&[
        &["main > Tune"],
        &["main > Add"],
        &["main > Svae"],
        &["Find > Close"],
        &["main > Save", "main > Expert"],
        &["main > Days = Sunday"],
    ]);
    assert_outcomes(
        &app.replay(&tests).await,
        &[
            (Blocked, "the tab \"main > Expert\" that holds it is not selected"),
            (
                Blocked,
                "ambiguous: it fits \"main > General > Add #1\", \"main > General > Add #2\"",
            ),
            (Blocked, "nearest: \"main > Save\""),
            (Blocked, "no window \"Find\" is open, only \"main\""),
            (Blocked, "behind the modal dialog \"Sorry\", which says \"The disk is full.\""),
            (Blocked, "it has no \"Sunday\""),
        ],
    );
    assert!(app.take_journal().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_modeless_window_is_in_nobodys_way() {
    let find = dialog("Find", [closer("Close")]).modeless();
    let app = MemoryApp::new(frame("App", [button("Find").opens(find), button("Work")]));
    let journal = app.perform(&["main > Find", "main > Work", "Find > Close"]).await;
    assert_eq!(journal, ["Work", "Close"]);
}

#[tokio::test(start_paused = true)]
async fn a_step_waits_for_its_event_until_the_block_timeout() {
    let enables_after = |seconds| {
        button(&format!("Wait {seconds}"))
            .does(move |gui| gui.after(Duration::from_secs(seconds), |gui| gui.enable("Next")))
    };
    let widgets = [enables_after(29), enables_after(31), button("Next").disabled()];
    let tests = tests(&[&["main > Wait 29", "main > Next"], &["main > Wait 31", "main > Next"]]);
    let results = MemoryApp::new(frame("App", widgets)).replay(&tests).await;
    assert_outcomes(&results, &[(Passed, ""), (Blocked, "step 2 of 2, main > Next: disabled")]);
}

#[tokio::test(start_paused = true)]
async fn an_exception_during_a_wait_is_a_crash_and_no_block() {
    let load = button("Load")
        .does(|gui| gui.after(Duration::from_secs(3), |gui| gui.throw("a.Oops: too late")));
    let app = MemoryApp::new(frame("App", [load, button("Next").disabled()]));
    let results = app.replay(&tests(&[&["main > Load", "main > Next"]])).await;
    assert_outcomes(&results, &[(Crashed, "uncaught a.Oops: too late")]);
}

#[tokio::test(start_paused = true)]
async fn an_exit_passes_only_if_it_is_clean_last_and_not_forbidden() {
    let quit = button("Quit").does(|gui| gui.exit(0));
    let abort = button("Abort").does(|gui| gui.exit(7));
    let tests = written_tests(json!([
        { "name": "last", "steps": ["main > Work", "main > Quit"] },
        { "name": "early", "steps": ["main > Quit", "main > Work"] },
        { "name": "unclean", "steps": ["main > Abort"] },
        { "name": "forbidden", "steps": [{ "event": "main > Quit", "exits": false }] },
        { "name": "missing", "steps": [{ "event": "main > Work", "exits": true }] },
    ]));
    assert_outcomes(
        &MemoryApp::new(frame("App", [quit, abort, button("Work")])).replay(&tests).await,
        &[
            (Passed, ""),
            (Crashed, "step 1 of 2"),
            (Crashed, "status 7"),
            (Crashed, "unexpectedly"),
            (Failed, "should have exited"),
        ],
    );
}

#[tokio::test(start_paused = true)]
async fn a_freeze_names_the_method_that_is_stuck() {
    let app = MemoryApp::new(frame("App", [button("Hang").does(|gui| gui.freeze())]));
    let results = app.replay(&tests(&[&["main > Hang"]])).await;
    assert_outcomes(&results, &[(Frozen, "main > Hang: the event thread did not answer")]);
    assert_eq!(results[0].cause.as_deref(), Some("a freeze in app.Main.handle"));
}

#[tokio::test(start_paused = true)]
async fn a_test_whose_app_is_killed_gets_one_more_launch() {
    for (kills, outcome) in [(1, Passed), (2, Crashed)] {
        let work = button("Work").does(move |gui| {
            if gui.launch_number() <= kills {
                gui.get_killed();
            }
        });
        let app = MemoryApp::new(frame("App", [work]));
        assert_outcomes(&app.replay(&tests(&[&["main > Work"]])).await, &[(outcome, "")]);
        assert_eq!(app.launches(), 2);
    }
}

#[tokio::test(start_paused = true)]
async fn a_log_line_and_a_dialog_fail_a_test_only_under_their_oracles() {
    let log = button("Log").does(|gui| gui.print("SEVERE: the index is stale"));
    let tell = button("Tell").opens(message("Message", "Internal error 7"));
    let app = MemoryApp::new(frame("App", [log, tell]));
    let tests = tests(&[&["main > Log"], &["main > Tell"]]);
    assert_outcomes(&app.replay(&tests).await, &[(Passed, ""); 2]);

    let [log, dialog] =
        ["SEVERE", "(?i)internal error"].map(|text| vec![Regex::new(text).unwrap()]);
    let options = with_oracles(Oracles { log, dialog, ..Oracles::default() });
    let results = app.replay_with(&options, &tests).await;
    assert_outcomes(&results, &[(Failed, "the index is stale"), (Failed, "Internal error 7")]);
}

#[tokio::test(start_paused = true)]
async fn a_refused_value_is_noted_and_fails_a_test_only_under_strict() {
    let count = field("Count").holding("5").accepting(|text| text.len() == 1);
    let app = MemoryApp::new(frame("App", [count]));
    let tests = tests(&[&["main > Count = 99"], &["main > Count = 9"]]);
    let remark = r#"it refused "99" and holds "5""#;

    let results = app.replay(&tests).await;
    assert_outcomes(&results, &[(Passed, ""); 2]);
    assert_eq!(results[0].refusals[0].remark, remark);
    assert!(results[1].refusals.is_empty());

    let strict = with_oracles(Oracles { strict: true, ..Oracles::default() });
    assert_outcomes(&app.replay_with(&strict, &tests).await, &[(Failed, remark), (Passed, "")]);
}

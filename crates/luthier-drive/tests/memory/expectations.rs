//! What a written test says must be true of the GUI.

use std::time::Duration;

use luthier_drive::Outcome::{Failed, Passed};
use luthier_memory_app::{
    MemoryApp, assert_outcomes, button, check_box, field, frame, list, read_only, written_tests,
};
use serde_json::json;

fn contacts() -> MemoryApp {
    let add = button("Add").does(|gui| {
        let name = gui.text("Name");
        gui.add_row("Contacts", &name);
        gui.note(&name);
        gui.after(Duration::from_secs(10), |gui| gui.set_text("Count", "2 contacts"));
    });
    MemoryApp::new(frame(
        "App",
        [
            field("Name"),
            add,
            button("Remove").disabled(),
            check_box("Private"),
            list("Contacts", &["Bakery"]),
            read_only("Count", "1 contact"),
        ],
    ))
}

#[tokio::test(start_paused = true)]
async fn an_expectation_that_does_not_hold_says_what_does() {
    let cases = [
        (json!({ "expect": "main > Count", "text": "none" }), "its text is \"1 contact\""),
        (json!({ "expect": "main > Count", "matches": "^2" }), "its text is \"1 contact\""),
        (json!({ "expect": "main > Remove", "enabled": true }), "it is not enabled"),
        (json!({ "expect": "main > Private", "selected": true }), "it is not selected"),
        (json!({ "expect": "main > Add", "shown": false }), "it is shown"),
        (json!({ "expect": "main > Contacts", "rows": 2 }), "it has 1"),
        (json!({ "expect": "main > Remvoe", "shown": false }), "did you mean \"main > Remove\"?"),
    ];
    for (expectation, reason) in cases {
        let tests = written_tests(json!([{ "name": "t", "steps": [expectation] }]));
        assert_outcomes(&contacts().replay(&tests).await, &[(Failed, reason)]);
    }
}

#[tokio::test(start_paused = true)]
async fn an_expectation_waits_until_it_holds() {
    let steps = json!([
        "main > Add",
        { "expect": "main > Contacts", "rows": 2 },
        { "expect": "main > Count", "text": "2 contacts" },
    ]);
    let results = contacts().replay(&written_tests(json!([{ "name": "t", "steps": steps }]))).await;
    assert_outcomes(&results, &[(Passed, "")]);
    assert!((10.0..=11.0).contains(&results[0].seconds), "{results:?}");
}

#[tokio::test(start_paused = true)]
async fn a_captured_text_is_filled_into_later_steps() {
    let steps = json!([
        { "capture": "main > Count", "matches": r"(\d+) contact", "as": "before" },
        { "event": "main > Name", "value": "No. ${before}" },
        "main > Add",
    ]);
    let app = contacts();
    let results = app.replay(&written_tests(json!([{ "name": "t", "steps": steps }]))).await;
    assert_outcomes(&results, &[(Passed, "")]);
    assert_eq!(app.take_journal(), ["No. 1"]);
}

#[tokio::test(start_paused = true)]
async fn after_an_exit_only_an_absence_can_be_expected() {
    let after_closing = |shown| json!(["main @close", { "expect": "main > Add", "shown": shown }]);
    let tests = written_tests(json!([
        { "name": "gone", "steps": after_closing(false) },
        { "name": "there", "steps": after_closing(true) },
    ]));
    let results = contacts().replay(&tests).await;
    assert_outcomes(&results, &[(Passed, ""), (Failed, "the app has exited")]);
}

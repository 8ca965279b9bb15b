//! What the user tells the ripper: states, values, what to leave alone, and a budget.

use std::time::Duration;

use luthier_drive::{Options, Part, Pattern, RipOptions};
use luthier_memory_app::{MemoryApp, Ripped, button, closer, dialog, field, frame};

/// Has parts that a rip reaches only with help: a loaded file, and the right code.
fn viewer() -> MemoryApp {
    let code = field("Code").does(|gui| {
        let is_right = gui.text("Code") == "sesame";
        gui.set_enabled("Unlock", is_right);
    });
    let window = frame(
        "Viewer",
        [
            button("Details").disabled().opens(dialog("Details", [closer("OK")])),
            code,
            button("Unlock").disabled(),
            button("Erase all"),
            button("Administer").opens(dialog("Admin", [button("Drop tables"), closer("Leave")])),
        ],
    );
    MemoryApp::new(window).with_state("loaded", |gui| gui.enable("Details"))
}

async fn rip(app: &MemoryApp, options: RipOptions) -> Ripped {
    app.rip_with(&Options::default(), &options).await
}

fn with_both_states() -> RipOptions {
    RipOptions { states: vec!["default".into(), "loaded".into()], ..RipOptions::default() }
}

#[tokio::test(start_paused = true)]
async fn an_initial_state_opens_more_of_the_app() {
    assert_eq!(viewer().rip().await.windows(), ["Admin", "main"]);
    let model = rip(&viewer(), with_both_states()).await;
    assert_eq!(model.opened_by("main > Details"), ["Details"]);
    assert!(!model.starts_with("main > Details"));
}

#[tokio::test(start_paused = true)]
async fn a_given_value_unlocks_what_lies_behind_it() {
    assert!(!viewer().rip().await.has_edge("main > Code", "main > Unlock"));
    let values = vec![(Pattern::new("main > Code"), "sesame".into())];
    let model = rip(&viewer(), RipOptions { values, ..RipOptions::default() }).await;
    assert!(model.has_edge("main > Code", "main > Unlock"));
    assert_eq!(model.event("main > Code").value.as_deref(), Some("sesame"));
}

#[tokio::test(start_paused = true)]
async fn what_is_to_be_left_alone_is_not_performed() {
    let app = viewer();
    let leave_alone = vec![Pattern::new("main > Erase*"), Pattern::new("Admin")];
    let model = rip(&app, RipOptions { leave_alone, ..RipOptions::default() }).await;
    assert_eq!(app.take_journal(), [""; 0]);
    assert!(model.event("main > Erase all").avoid);
}

#[tokio::test(start_paused = true)]
async fn a_rip_of_one_window_performs_nothing_else_and_keeps_the_rest() {
    let app = viewer();
    let whole = rip(&app, with_both_states()).await;
    app.take_journal();
    let merge = Some((whole.graph(), Part::Window("Admin".into())));
    let again = rip(&app, RipOptions { merge, ..with_both_states() }).await;

    let mut performed = app.take_journal();
    performed.sort();
    performed.dedup();
    assert_eq!(performed, ["Drop tables", "Leave"]);
    for window in whole.windows() {
        assert_eq!(again.ids_in(window), whole.ids_in(window));
    }
    assert!(again.event("main @close").inherited);
    assert!(again.ids_in("Admin").iter().all(|id| !again.event(id).inherited));
}

#[tokio::test(start_paused = true)]
async fn a_rip_whose_budget_runs_out_says_what_it_left_unexplored() {
    let app = viewer().with_settling_time(Duration::from_secs(1));
    let budget = Some(Duration::from_secs(3));
    let model = rip(&app, RipOptions { budget, ..RipOptions::default() }).await;
    assert!(model.0.incomplete);
    assert!(model.0.unexplored.iter().any(|left| left.event == "main > Administer"));
    assert_eq!(app.alive(), 0);
}

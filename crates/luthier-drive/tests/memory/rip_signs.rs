//! What a rip notes of an event beside its effect, to hold the next release against.

use std::time::Duration;

use luthier_memory_app::{Gui, MemoryApp, Ripped, button, error_message, frame, label, list};
use luthier_model::Signs;

fn signs_of(model: &Ripped, id: &str) -> Signs {
    model.event(id).signs.clone().unwrap()
}

#[tokio::test(start_paused = true)]
async fn changes_files_errors_and_traces_belong_to_the_event_that_caused_them() {
    let app = MemoryApp::new(frame(
        "App",
        [
            button("Add").does(|gui| gui.add_row("Rows", "row")),
            button("Export").does(|gui| gui.write_file("~/ledger-7.csv")),
            button("Send").does(|gui| gui.set_text("Ready", "Could not send 3 mails")),
            button("Print").opens(error_message("Print", "No paper")),
            button("Sync").does(|gui| gui.print_trace("java.io.IOException: no mirror")),
            button("Idle"),
            list("Rows", &["first"]),
            label("Ready"),
        ],
    ));
    let model = app.rip().await;
    assert_eq!(signs_of(&model, "main > Add").changes, ["main > Rows"]);
    assert_eq!(signs_of(&model, "main > Export").writes, ["~/ledger-#.csv"]);
    assert_eq!(signs_of(&model, "main > Send").errors, ["Could not send # mails"]);
    assert_eq!(signs_of(&model, "main > Print").errors, ["No paper"]);
    let traces = signs_of(&model, "main > Sync").traces;
    assert_eq!(traces[0].exception, "java.io.IOException: no mirror");
    assert_eq!(signs_of(&model, "main > Idle"), Signs::default());
}

fn tick(gui: &mut Gui, ticks: usize) {
    gui.set_text("Up for 0 ticks", &format!("Up for {ticks} ticks"));
    gui.after(Duration::from_millis(700), move |gui| tick(gui, ticks + 1));
}

#[tokio::test(start_paused = true)]
async fn a_gauge_that_moves_by_itself_is_no_events_doing() {
    let save = button("Save").does(|gui| gui.set_text("Ready", "Saved"));
    let window = frame("App", [save, button("Idle"), label("Ready"), label("Up for 0 ticks")]);
    let app = MemoryApp::new(window).on_start(|gui| tick(gui, 0));
    let model = app.with_settling_time(Duration::from_secs(1)).rip().await;
    assert_eq!(signs_of(&model, "main > Save").changes, ["main > Ready"]);
    assert_eq!(signs_of(&model, "main > Idle"), Signs::default());
}

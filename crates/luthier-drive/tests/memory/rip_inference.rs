//! What a rip infers from what it has seen.

use luthier_drive::{Options, Outcome, RipOptions};
use luthier_memory_app::{Gui, MemoryApp, button, dialog, frame};
use luthier_model::Test;
use luthier_plan::{Cover, Generator};

/// An Undo that names what it would undo, a wizard, and a dialog that two features share.
fn editor() -> MemoryApp {
    let undoable = |caption: &'static str| {
        button(caption).does(move |gui| {
            gui.set_text("Undo", &format!("Undo {caption}"));
            gui.enable("Undo");
        })
    };
    let undo = button("Undo").disabled().does(|gui| {
        gui.set_text("Undo", "Undo");
        gui.disable("Undo");
    });
    let next = button("Next").does(|gui| {
        gui.disable("Next");
        gui.enable("Finish");
    });
    let wizard = dialog("Wizard", [next, button("Finish").disabled().does(Gui::close)]);
    let question = |on_yes: fn(&mut Gui)| dialog("Sure?", [button("Yes").does(on_yes)]);
    MemoryApp::new(frame(
        "App",
        [
            undoable("Cut"),
            undoable("Sort"),
            button("Import").opens(wizard),
            button("Print").opens(question(Gui::close)),
            button("Quit").opens(question(|gui| gui.exit(0))),
            undo,
        ],
    ))
}

fn jobs(jobs: usize) -> Options {
    Options { jobs, ..Options::default() }
}

#[tokio::test(start_paused = true)]
async fn every_edge_test_of_a_ripped_model_runs() {
    let graph = editor().rip_with(&jobs(2), &RipOptions::default()).await.graph();
    let tests: Vec<Test> = Generator::new(&graph, Cover::Edges, None).collect();
    assert!(tests.len() > 30);
    for result in editor().replay(&tests).await {
        assert_eq!(result.outcome, Outcome::Passed, "{result:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_number_of_jobs_does_not_change_the_model() {
    let alone = editor().rip_with(&jobs(1), &RipOptions::default()).await;
    let side_by_side = editor().rip_with(&jobs(5), &RipOptions::default()).await;
    assert_eq!(alone.0, side_by_side.0);
}

#[tokio::test(start_paused = true)]
async fn a_new_caption_hides_each_of_the_widgets_other_captions() {
    let model = editor().rip().await;
    assert!(model.allows(&["main > Cut", "main > Sort", "main > Undo Sort"]));
    assert!(!model.allows(&["main > Cut", "main > Sort", "main > Undo Cut"]));
}

#[tokio::test(start_paused = true)]
async fn a_shared_dialogs_button_does_what_its_opener_asked() {
    let model = editor().rip().await;
    assert!(model.allows(&["main > Print", "Sure? > Yes", "main > Cut"]));
    assert!(!model.allows(&["main > Quit", "Sure? > Yes", "main > Cut"]));
}

#[tokio::test(start_paused = true)]
async fn a_window_that_an_earlier_probe_brought_about_opens_only_after_that_step() {
    let arm = button("Arm").does(|gui| gui.set_flag("armed"));
    let fire = button("Fire").does(|gui| {
        if gui.has_flag("armed") {
            gui.open(dialog("Bang", [button("Duck")]));
        }
    });
    let model = MemoryApp::new(frame("App", [arm, fire])).rip().await;
    assert!(model.allows(&["main > Fire", "main > Arm"]));
    assert!(model.allows(&["main > Arm", "main > Fire", "Bang > Duck"]));
}

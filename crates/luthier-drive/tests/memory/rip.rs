use luthier_drive::{Options, Outcome};
use luthier_model::{Graph, Knowledge, Test, Walker};
use luthier_plan::{Cover, Generator};

use crate::fake::Fake;
use crate::{replayed, ripped};

/// An Undo that names what it would undo, a wizard, and a dialog that two features share.
fn editor() -> Fake {
    Fake::new(
        |window, state| match window {
            "App" => {
                let undo = ["Undo Cut", "Undo Sort"].into_iter().find(|undo| state.has(undo));
                let buttons = ["Cut", "Sort", "Import", "Print", "Quit"].map(|name| (name, true));
                [&buttons[..], &[(undo.unwrap_or("Undo"), undo.is_some())]].concat()
            }
            "Wizard" => vec![("Next", !state.has("last")), ("Finish", state.has("last"))],
            _ => vec![("Yes", true)],
        },
        |button, state| match button {
            "Cut" => state.flags = ["Undo Cut"].into(),
            "Sort" => state.flags = ["Undo Sort"].into(),
            "Import" => {
                state.flags.remove("last");
                state.open("Wizard");
            }
            "Next" => state.set("last"),
            "Finish" => state.close(),
            "Print" | "Quit" => {
                state.flags.remove("quits");
                state.flags.extend((button == "Quit").then_some("quits"));
                state.open("Sure?");
            }
            "Yes" if state.has("quits") => (0..2).for_each(|_| state.close()),
            "Yes" => state.close(),
            _ => state.flags.clear(),
        },
    )
}

fn is_legal(graph: &Graph, steps: &[&str]) -> bool {
    let mut walker = Walker::start(graph, "default", Knowledge::State).unwrap();
    steps.iter().map(|step| graph.find(step).unwrap()).all(|event| {
        let available = walker.check(event).is_ok();
        walker.perform(event, None);
        available
    })
}

#[tokio::test(start_paused = true)]
async fn every_edge_test_of_a_ripped_model_runs() {
    let graph = ripped(&editor(), 2).await;
    let tests: Vec<Test> = Generator::new(&graph, Cover::Edges, None).collect();
    assert!(tests.len() > 30);
    for result in replayed(&editor(), &Options::default(), &tests).await {
        assert_eq!(result.outcome, Outcome::Passed, "{result:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_number_of_jobs_does_not_change_the_model() {
    assert_eq!(ripped(&editor(), 1).await.model(), ripped(&editor(), 5).await.model());
}

#[tokio::test(start_paused = true)]
async fn a_new_caption_hides_each_of_the_widgets_other_captions() {
    let graph = ripped(&editor(), 1).await;
    assert!(is_legal(&graph, &["main > Cut", "main > Sort", "main > Undo Sort"]));
    assert!(!is_legal(&graph, &["main > Cut", "main > Sort", "main > Undo Cut"]));
}

#[tokio::test(start_paused = true)]
async fn a_shared_dialogs_button_does_what_its_opener_asked() {
    let graph = ripped(&editor(), 1).await;
    assert!(is_legal(&graph, &["main > Print", "Sure? > Yes", "main > Cut"]));
    assert!(!is_legal(&graph, &["main > Quit", "Sure? > Yes", "main > Cut"]));
}

#[tokio::test(start_paused = true)]
async fn a_window_that_only_an_earlier_probe_brought_about_is_retracted() {
    let app = Fake::new(
        |window, _| match window {
            "App" => vec![("Arm", true), ("Fire", true)],
            _ => vec![("Duck", true)],
        },
        |button, state| match button {
            "Arm" => state.set("armed"),
            "Fire" if state.has("armed") => state.open("Bang"),
            _ => (),
        },
    );
    let graph = ripped(&app, 1).await;
    assert_eq!(graph.model().windows.keys().collect::<Vec<_>>(), ["main"]);
    assert!(is_legal(&graph, &["main > Fire", "main > Arm"]));
}

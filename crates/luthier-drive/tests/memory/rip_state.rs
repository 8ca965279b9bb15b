//! What a model knows of ticked boxes, and of dialogs that remember.

use luthier_memory_app::{
    Gui, MemoryApp, button, check_box, closer, dialog, field, frame, message,
};
use luthier_model::{Graph, Kept, Knowledge, Walker};
use luthier_plan::{Cover, Generator};

fn installer() -> MemoryApp {
    let next = button("Next").does(|gui| match gui.is_selected("I agree") {
        true => gui.open(dialog("Folder", [closer("Finish")])),
        false => gui.open(message("Licence", "Please agree first")),
    });
    let boxes = ["News", "I agree", "Shortcut"].map(check_box);
    MemoryApp::new(frame("Installer", boxes.into_iter().chain([next])))
}

/// OK keeps the proxy as it is set, and Cancel forgets it.
fn browser() -> MemoryApp {
    let proxy = check_box("Use a proxy").does(|gui| {
        let is_on = gui.is_selected("Use a proxy");
        gui.set_enabled("Host", is_on);
    });
    let ok = button("OK").does(|gui| {
        let is_on = gui.is_selected("Use a proxy");
        gui.set_flag_to("proxy", is_on);
        gui.close();
    });
    let options = dialog("Options", [proxy, field("Host").disabled(), ok, closer("Cancel")]);
    let open = move |gui: &mut Gui| {
        gui.open(options.clone());
        gui.set_selected("Use a proxy", gui.has_flag("proxy"));
        gui.set_enabled("Host", gui.has_flag("proxy"));
    };
    MemoryApp::new(frame("Browser", [button("Options").does(open)]))
}

/// Whether the last of the steps is available after the others. A step is `id` or `id=value`.
fn allows(graph: &Graph, steps: &[&str]) -> bool {
    let mut walker = Walker::start(graph, "default", Knowledge::State).unwrap();
    steps.iter().all(|step| {
        let (id, value) = step.split_once('=').map_or((*step, None), |(id, it)| (id, Some(it)));
        let event = graph.find(id).unwrap();
        let is_available = walker.check(event).is_ok();
        walker.perform(event, value);
        is_available
    })
}

#[tokio::test(start_paused = true)]
async fn the_one_box_that_decides_is_found_and_followed() {
    let graph = installer().rip().await.graph();
    let leads_on =
        |ticks: &[&str]| allows(&graph, &[ticks, &["main > Next", "Folder > Finish"]].concat());
    assert!(leads_on(&["main > I agree"]));
    assert!(leads_on(&["main > I agree", "main > I agree=true"]));
    assert!(!leads_on(&["main > News", "main > Shortcut"]));
    assert!(!leads_on(&["main > I agree", "main > I agree"]));
    assert!(!leads_on(&["main > I agree=false"]));
}

#[tokio::test(start_paused = true)]
async fn a_dialog_opens_as_its_closing_event_has_left_it() {
    let ripped = browser().rip().await;
    assert_eq!(ripped.event("Options > OK").keeps, [Kept::Settings]);
    let graph = ripped.graph();
    let switch_and = |closer| ["main > Options", "Options > Use a proxy", closer];
    let (kept, dropped) = (switch_and("Options > OK"), switch_and("Options > Cancel"));
    let has_a_host = |visits: &[[&str; 3]]| {
        allows(&graph, &[&visits.concat()[..], &["main > Options", "Options > Host"]].concat())
    };
    assert!(has_a_host(&[kept]) && has_a_host(&[kept, dropped]));
    assert!(!has_a_host(&[dropped]) && !has_a_host(&[kept, kept]));
}

#[tokio::test(start_paused = true)]
async fn tours_through_both_run_to_their_end() {
    for app in [installer(), browser()] {
        let graph = app.rip().await.graph();
        let tours = Generator::new(&graph, Cover::Smoke, Some(1)).bounded(100, true);
        for result in app.replay(&Vec::from_iter(tours)).await {
            assert!(result.passed(), "{:?}", result.reason);
        }
    }
}

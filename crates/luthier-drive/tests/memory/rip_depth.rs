//! What a rip finds behind valid values and a few steps of state.

use luthier_drive::{Options, Pattern, RipOptions};
use luthier_memory_app::{Gui, MemoryApp, button, closer, dialog, field, frame, label, message};
use luthier_model::{Knowledge, Step, Walker};
use luthier_plan::{Cover, Generator};

fn club() -> MemoryApp {
    let ok = button("OK").does(|gui| match gui.text("Age").parse::<u32>() {
        _ if !gui.text("E-mail").contains('@') => gui.open(message("Oops", "Invalid e-mail")),
        Ok(18..=30) => {
            gui.close();
            gui.enable("Print");
        }
        _ => gui.open(message("Oops", "Age must be between 18 and 30")),
    });
    let form = dialog("Member", [field("E-mail"), field("Age"), ok, closer("Cancel")]);
    MemoryApp::new(frame("Club", [button("Join").opens(form), button("Print").disabled()]))
}

/// Nothing on its screen shows that the first two steps have done anything.
fn vault() -> MemoryApp {
    let step = |needs: &'static str, sets: &'static str| {
        move |gui: &mut Gui| {
            if gui.has_flag(needs) {
                gui.set_flag(sets);
            }
        }
    };
    let pull = button("Pull").does(|gui| gui.set_enabled("Take", gui.has_flag("turned")));
    MemoryApp::new(frame(
        "Vault",
        [
            pull,
            button("Turn").does(step("unlocked", "turned")),
            button("Unlock").does(|gui| gui.set_flag("unlocked")),
            button("Erase").notes("erased"),
            button("Take").disabled().opens(dialog("Gold", [closer("Thanks")])),
            button("Never").disabled(),
        ],
    ))
}

/// Compare needs two records and one of many buttons.
fn album() -> MemoryApp {
    let add = button("Add").does(|gui| {
        gui.set_flag_to("two", gui.has_flag("one"));
        gui.set_flag("one");
        gui.enable("Select all");
    });
    let select = button("Select all").disabled().does(|gui| {
        gui.set_text("Status", "selected");
        gui.set_enabled("Compare", gui.has_flag("two"));
    });
    let others = ('A'..='Z').map(|name| button(&name.to_string()).opens(message("Hint", "No")));
    let widgets = [add, select, label("Status"), button("Compare").disabled()];
    MemoryApp::new(frame("Album", widgets.into_iter().chain(others)))
}

async fn assert_generated_tests_perform(app: &MemoryApp, event: &str) {
    let graph = app.rip().await.graph();
    let tests = Vec::from_iter(Generator::new(&graph, Cover::Events, None));
    assert!(tests.iter().flat_map(|test| &test.steps).any(|step| step.event == event));
    for result in app.replay(&tests).await {
        assert!(result.passed(), "{:?}", result.reason);
    }
}

#[tokio::test(start_paused = true)]
async fn generated_tests_use_the_values_that_a_form_has_accepted() {
    assert_eq!(club().rip().await.event("Member > Age").value.as_deref(), Some("24"));
    assert_generated_tests_perform(&club(), "main > Print").await;
}

#[tokio::test(start_paused = true)]
async fn the_model_knows_that_other_values_are_still_refused() {
    let graph = club().rip().await.graph();
    let enables_print = |age| {
        let mut walker = Walker::start(&graph, "default", Knowledge::State).unwrap();
        let email = ("Member > E-mail", Some("ann@example.com"));
        for (id, value) in
            [("main > Join", None), email, ("Member > Age", age), ("Member > OK", None)]
        {
            walker.perform(graph.find(id).unwrap(), value);
        }
        walker.is_enabled(graph.find("main > Print").unwrap())
    };
    assert_eq!([Some("24"), None].map(enables_print), [true, false]);
}

#[tokio::test(start_paused = true)]
async fn a_tour_does_not_come_back_to_a_form_that_it_has_submitted() {
    let graph = club().rip().await.graph();
    let mut have_submitted = 0;
    for tour in Generator::new(&graph, Cover::Edges, None).bounded(100, true) {
        let events = Vec::from_iter(tour.steps.iter().map(|step| step.event.as_str()));
        let Some(first) = events.iter().position(|&event| event == "Member > OK") else { continue };
        // The test that it sets out from may do so, to cover that very pair.
        let mut later = events.iter().skip(first + 3);
        assert!(later.all(|&event| event != "main > Join"), "{events:?}");
        have_submitted += 1;
    }
    assert!(have_submitted > 0);
}

#[tokio::test(start_paused = true)]
async fn a_way_to_a_disabled_event_is_found_shortened_and_explored() {
    let ripped = vault().rip().await;
    let way = Vec::from_iter(ripped.0.ways["enable main > Take"].steps.iter().map(Step::describe));
    assert_eq!(way, ["main > Unlock", "main > Turn", "main > Pull"]);
    assert_eq!(ripped.0.ways.len(), 1);
    assert_generated_tests_perform(&vault(), "Gold > Thanks").await;
}

#[tokio::test(start_paused = true)]
async fn what_needs_two_records_is_enabled() {
    let ripped = album().rip().await;
    let way = ripped.0.ways["enable main > Compare"].steps.iter().map(Step::describe);
    assert_eq!(Vec::from_iter(way), ["main > Add", "main > Add", "main > Select all"]);
}

#[tokio::test(start_paused = true)]
async fn a_shallow_rip_is_complete_without_the_search() {
    let options = RipOptions { is_shallow: true, ..RipOptions::default() };
    let model = vault().rip_with(&Options::default(), &options).await.0;
    assert!(model.ways.is_empty() && !model.incomplete);
}

#[tokio::test(start_paused = true)]
async fn the_search_leaves_alone_what_the_rip_does() {
    let (app, leave_alone) = (vault(), vec![Pattern::new("main > Erase")]);
    let options = RipOptions { leave_alone, ..RipOptions::default() };
    assert!(!app.rip_with(&Options::default(), &options).await.0.ways.is_empty());
    assert!(!app.take_journal().iter().any(|line| line == "erased"));
}

#[tokio::test(start_paused = true)]
async fn what_is_found_does_not_depend_on_the_number_of_jobs() {
    for app in [club(), vault()] {
        let options = Options { jobs: 5, ..Options::default() };
        assert_eq!(app.rip().await.0, app.rip_with(&options, &RipOptions::default()).await.0);
    }
}

//! Warm processes make a rip faster, and change nothing in its model.

use luthier_drive::{Options, RipOptions};
use luthier_memory_app::{Gui, MemoryApp, Widget, button, error_message, frame, label, message};

/// Each message costs a launch, in which the app notes what kind of process it is in.
fn app_with(widget: Widget, on_start: fn(&mut Gui)) -> MemoryApp {
    let about = button("About").opens(message("About", "Version 1"));
    MemoryApp::new(frame("App", [about, widget, label("Ready")])).on_start(move |gui| {
        gui.note(if gui.is_warm { "warm" } else { "fresh" });
        on_start(gui);
    })
}

#[track_caller]
fn assert_some_were_warm(app: &MemoryApp) {
    assert!(app.take_journal().iter().any(|line| line == "warm"));
}

async fn assert_the_model_is_that_of_fresh_processes(app: MemoryApp) {
    let expected = app.rip().await.0;
    let app = app.with_warm_processes();
    assert_eq!(app.rip().await.0, expected);
    assert_some_were_warm(&app);
    assert_eq!(app.alive(), 0);
}

#[tokio::test(start_paused = true)]
async fn the_apps_own_troubles_are_in_the_model() {
    let troubles: [fn(&mut Gui); 4] = [
        |gui| gui.throw("java.lang.IllegalStateException"),
        |gui| gui.print_trace("java.io.IOException: no mirror"),
        |gui| gui.open(error_message("Print", "No paper")),
        |gui| gui.exit(3),
    ];
    for trouble in troubles {
        let app = app_with(button("Work").does(trouble), |_| ());
        assert_the_model_is_that_of_fresh_processes(app).await;
    }
}

#[tokio::test(start_paused = true)]
async fn what_goes_wrong_only_in_a_warm_process_is_not() {
    let troubles: [fn(&mut Gui); 6] = [
        |gui| gui.throw("java.lang.ClassCastException"),
        |gui| gui.print_trace("java.lang.LinkageError: loaded twice"),
        |gui| gui.open(error_message("Plug-ins", "Cannot load them")),
        |gui| gui.set_text("Ready", "Could not load the driver"),
        |gui| gui.exit(3),
        |gui| gui.freeze(),
    ];
    for trouble in troubles {
        let work = button("Work").does(move |gui| {
            if gui.is_warm {
                trouble(gui);
            }
        });
        assert_the_model_is_that_of_fresh_processes(app_with(work, |_| ())).await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_app_that_starts_otherwise_in_a_warm_process_gets_a_fresh_one() {
    let disables = |gui: &mut Gui| gui.set_enabled("Work", !gui.is_warm);
    let complains = |gui: &mut Gui| {
        if gui.is_warm {
            gui.print_trace("java.lang.Error: factory already defined");
        }
    };
    for on_start in [disables, complains] {
        assert_the_model_is_that_of_fresh_processes(app_with(button("Work"), on_start)).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_rip_can_be_kept_to_fresh_processes() {
    let app = app_with(button("Work"), |_| ()).with_warm_processes();
    let rules = RipOptions { needs_fresh_processes: true, ..RipOptions::default() };
    app.rip_with(&Options::default(), &rules).await;
    let fresh_starts = app.take_journal().into_iter().filter(|line| line == "fresh");
    assert_eq!(fresh_starts.count(), app.launches());
}

//! The menus, tabs, windows and forms that a rip finds, and the edges between their events.

use luthier_memory_app::{
    Gui, MemoryApp, button, check_box, closer, combo_box, dialog, field, frame, group, item, menu,
    message, tab,
};
use luthier_model::{Kind, Test};
use luthier_plan::{Cover, Generator};

fn notes() -> MemoryApp {
    let find_what = field("Find what").does(|gui| {
        let is_empty = gui.text("Find what").is_empty();
        gui.set_enabled("Find next", !is_empty);
    });
    let find = dialog("Find", [find_what, button("Find next").disabled(), closer("Close")]);
    let font = dialog("Font", [combo_box("Family", &["Serif", "Mono"]), closer("Done")]);
    let preferences = dialog(
        "Preferences",
        [
            tab("General", [field("Author")]),
            tab("Appearance", [check_box("Wrap lines"), button("Font...").opens(font)]),
            closer("OK"),
        ],
    );
    let save = item("Save").disabled().does(|gui| gui.disable("Save"));
    MemoryApp::new(frame(
        "Notes",
        [
            menu("File", [save, item("Print").disabled(), item("Exit").does(|gui| gui.exit(0))]),
            menu("Edit", [menu("Case", [item("Upper")]), item("Find...").opens(find.modeless())]),
            button("Preferences...").opens(preferences),
            field("Text").does(|gui| gui.enable("Save")),
        ],
    ))
}

#[tokio::test(start_paused = true)]
async fn each_event_gets_its_kind() {
    let model = notes().rip().await;
    assert_eq!(model.windows(), ["Find", "Font", "Preferences", "main"]);
    for (id, kind) in [
        ("main > Edit", Kind::Reveals),
        ("main > Edit > Case", Kind::Reveals),
        ("Preferences > Appearance", Kind::Reveals),
        ("main > Edit > Case > Upper", Kind::Acts),
        ("main > Edit > Find...", Kind::Opens),
        ("Font > Done", Kind::Closes),
        ("main > File > Exit", Kind::Exits),
    ] {
        assert_eq!(model.kind(id), kind, "{id}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_event_follows_only_where_its_menu_tab_and_window_allow_it() {
    let model = notes().rip().await;
    let upper = ["main > Edit", "main > Edit > Case", "main > Edit > Case > Upper"];
    assert!(model.allows(&upper));
    assert!(!model.allows(&[upper[0], upper[2]]));

    let font = "Preferences > Appearance > Font...";
    assert!(model.allows(&["main > Preferences...", "Preferences > Appearance", font]));
    assert!(!model.allows(&["main > Preferences...", font]));

    assert!(model.has_edge("main > Edit > Find...", "main > File"), "Find is modeless");
    assert!(!model.has_edge("main > Preferences...", "main > File"));
    assert!(model.has_edge("Font > Done", "Preferences > OK"));
    assert!(!model.has_edge("Font > Done", "main > File"));
}

#[tokio::test(start_paused = true)]
async fn a_disabled_item_is_legal_only_after_what_enables_it() {
    let model = notes().rip().await;
    let [file, save] = ["main > File", "main > File > Save"];
    assert!(!model.allows(&[file, save]));
    assert!(model.allows(&["main > Text", file, save]));
    assert!(!model.allows(&["main > Text", file, save, file, save]));
    assert!(!model.has_edge(file, "main > File > Print"), "nothing enables it");
}

#[tokio::test(start_paused = true)]
async fn every_edge_test_through_menus_tabs_and_windows_runs() {
    let graph = notes().rip().await.graph();
    let tests: Vec<Test> = Generator::new(&graph, Cover::Edges, None).collect();
    assert!(tests.len() > 50);
    for result in notes().replay(&tests).await {
        assert!(result.passed(), "{result:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_rip_finds_the_field_the_box_and_the_row_that_matter() {
    let send = button("Send").does(|gui| {
        if !gui.text("Name").is_empty() {
            gui.open(message("Sent", "It is on its way."));
        }
    });
    let agree = check_box("Agree").does(|gui| {
        let agrees = gui.is_selected("Agree");
        gui.set_enabled("Sign", agrees);
    });
    let mode = combo_box("Mode", &["Simple", "Usual", "Expert"]).does(|gui| {
        let is_expert = gui.text("Mode") == "Expert";
        gui.set_enabled("Tune", is_expert);
    });
    let (sign, tune) = (button("Sign").disabled(), button("Tune").disabled());
    let form = frame("Form", [field("Name"), field("Remark"), agree, mode, send, sign, tune]);
    let model = MemoryApp::new(form).rip().await;

    let case = &model.event("main > Send").cases[0];
    assert_eq!(case.condition.after, ["main > Name"]);
    assert_eq!(case.effect.opens[0].window, "Sent");
    assert!(model.allows(&["main > Agree", "main > Sign"]));
    assert!(!model.allows(&["main > Agree", "main > Agree", "main > Sign"]));
    assert!(model.has_edge("main > Mode", "main > Tune"));
}

#[tokio::test(start_paused = true)]
async fn fields_of_one_name_are_told_apart_by_their_groups() {
    let address = |title| group(title, [field("Street")]);
    let model = MemoryApp::new(frame("App", [address("Home"), address("Work")])).rip().await;
    let ids = ["main > Home > Street", "main > Work > Street", "main @close"];
    assert_eq!(model.ids_in("main"), ids);
}

#[tokio::test(start_paused = true)]
async fn a_rip_notes_each_crash_and_freeze_and_carries_on() {
    let app = MemoryApp::new(frame(
        "App",
        [
            button("Throw").does(|gui| gui.throw("a.Oops: no format")),
            button("Hang").does(Gui::freeze),
            button("Abort").does(|gui| gui.exit(7)),
            button("About").opens(message("About", "An app")),
        ],
    ));
    let model = app.rip().await;
    for id in ["main > Throw", "main > Hang", "main > Abort"] {
        assert!(model.event(id).fault().is_some(), "{id}");
    }
    assert_eq!(model.event("main > About").fault(), None);
    assert_eq!(model.opened_by("main > About"), ["About"]);
    assert_eq!(app.alive(), 0);
}

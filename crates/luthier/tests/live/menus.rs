//! Menus, popups and shortcuts.

use luthier_model::Kind;
use serde_json::json;

use crate::support::Project;

#[test]
fn items_that_are_built_on_opening_are_ripped() {
    let project = Project::of("menus.LazyMenu");
    let model = project.rip();
    assert_eq!(model.kind("main > Recent"), Kind::Reveals);
    assert!(model.has_edge("main > Recent", "main > Recent > Letter"));
    assert!(model.has_edge("main > Recent > Older", "main > Recent > Older > Diary"));
    assert!(project.journal().contains(&"Diary".to_owned()));
}

#[test]
fn an_item_that_never_shows_is_in_the_model_and_counts_as_deleted() {
    let project = Project::of("menus.Invisible");
    project.rip_to("old.json");
    let project = project.with(json!({ "app": { "jvm_args": ["-Dlite=true"] } }));
    let model = project.rip_to("new.json");
    assert_eq!(
        model.ids_in("main"),
        ["main > File", "main > File > Export", "main > File > Save", "main @close"]
    );
    assert!(!model.has_edge("main > File", "main > File > Export"));
    let diff = project.run("diff old.json new.json --json").exits(1).json();
    assert_eq!((&diff["deleted"], &diff["added"]), (&json!(["main > File > Export"]), &json!([])));
}

#[test]
fn popups_of_every_kind_are_ripped_and_replayed() {
    let project = Project::of("menus.Popups");
    let ways: [&[&str]; 3] = [
        &[
            "main > Picture @right-click",
            "main > Picture > Rotate",
            "main > Picture > Rotate > Left",
        ],
        &["main > Show orphan", "main > Popup > Adopt"],
        &["main > Show tall", "main > Show tall > Bottom"],
    ];
    let model = project.rip();
    for pair in ways.iter().flat_map(|way| way.windows(2)) {
        assert_eq!(model.kind(pair[0]), Kind::Reveals, "{pair:?}");
        assert!(model.has_edge(pair[0], pair[1]), "{pair:?}");
    }
    assert_eq!(model.windows(), ["main"]);
    assert_eq!(project.perform(&ways.concat()), ["Left", "Adopt", "Bottom"]);
}

#[test]
fn the_same_menu_in_two_windows_is_two_sets_of_events() {
    let model = Project::of("menus.TwoWindows").rip();
    assert_eq!(model.kind("main > File > Exit"), Kind::Exits);
    assert_eq!(model.kind("Viewer > File > Exit"), Kind::Closes);
}

#[test]
fn awts_menus_and_widgets_are_ripped_and_replayed() {
    let project = Project::of("menus.AwtOnly");
    let model = project.rip();
    assert!(model.has_edge("main > File > Export", "main > File > Export > Text"));
    assert!(!model.starts_with("main > File > Backup"));
    let journal = project.perform(&[
        "main > File",
        "main > File > Export",
        "main > File > Export > Text",
        "main > File",
        "main > File > Backup",
        "main > Name = Ada",
        "main > Size = Large",
        "main > Urgent",
        "main > Order",
    ]);
    assert_eq!(journal, ["exported", "backup true", "Ada, Large, true"]);
}

#[test]
fn shortcuts_and_accelerators_are_pressed_as_keys() {
    let journal = Project::of("menus.Shortcuts").perform(&["main > F5", "main @key = Ctrl+S"]);
    assert_eq!(journal, ["refreshed", "Save"]);
}

#[test]
fn a_popup_belongs_to_the_window_that_opened_it_and_not_to_a_dialog_in_front() {
    let journal = Project::of("menus.BesideADialog").perform(&[
        "main > Show palette",
        "main > Show orphan",
        "main > Popup > Adopt",
        "main > File",
        "main > File > More",
        "main > Popup > Extra",
    ]);
    assert_eq!(journal, ["Adopt", "Extra"]);
}

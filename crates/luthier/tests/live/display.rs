//! Scaling, stray windows and focus. Every live test runs with no `DISPLAY`.

use serde_json::json;

use crate::support::Project;

#[test]
fn clicks_land_on_a_scaled_display() {
    let project = Project::of("compound.SortedTable")
        .with(json!({ "app": { "jvm_args": ["-Dsun.java2d.uiScale=2"] } }));
    assert_eq!(project.perform(&["main > People = Dina", "main > Report"]), ["Dina"]);
}

#[test]
fn a_window_can_be_used_while_it_moves_and_off_the_screen() {
    let journal = Project::of("display.StrayWindows").perform(&[
        "main > Open moving",
        "Moving > Leave Moving",
        "main > Open off screen",
        "Off screen > Leave Off screen",
        "main > Open sizeless",
        "main > Work",
    ]);
    assert_eq!(journal, ["Leave Moving", "Leave Off screen", "Work"]);
}

#[test]
fn a_window_with_no_size_does_not_stop_a_rip() {
    let model = Project::of("display.StrayWindows").rip();
    assert_eq!(model.opened_by("main > Open off screen"), ["Off screen"]);
    assert!(model.has_edge("main > Open sizeless", "main > Work"));
}

#[test]
fn a_field_loses_the_focus_before_a_button_acts() {
    let steps = ["main > Name = Ada", "main > Save", "main > Name = Bob", "main > Save"];
    let bare = Project::of("display.CommitsOnFocusLoss");
    assert_eq!(bare.perform(&steps), ["saved Ada", "saved Bob"]);
    let managed = bare.with(json!({ "display": { "window_manager": "openbox" } }));
    assert_eq!(managed.perform(&steps), ["saved Ada", "saved Bob"]);
}

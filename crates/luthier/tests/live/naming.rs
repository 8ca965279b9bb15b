//! Addresses for windows and widgets with no name, the same name, or a name that changes.

use serde_json::json;

use crate::support::{IMPATIENT, Project, assert_mentions};

#[test]
fn untitled_dialogs_keep_their_names_in_either_order() {
    let project = Project::of("naming.UntitledDialogs");
    assert_eq!(project.rip().windows(), ["Height", "Width", "main"]);
    let width = ["main > Set width", "Width > OK"];
    let height = ["main > Set height", "Height > OK"];
    assert_eq!(project.perform(&[height, width].concat()), ["Height set", "Width set"]);
    assert_eq!(project.perform(&[width, height].concat()), ["Width set", "Height set"]);
}

#[test]
fn an_address_survives_another_file_name_version_and_a_dirty_mark() {
    let project = Project::of("naming.ChangingTitles");
    assert_eq!(project.rip().windows(), ["Preview", "main"]);
    let project = project.with(json!({ "app": { "args": ["my report.txt", "2.3.1"] } }));
    let steps = ["main > Preview", "Preview > Touch", "Preview > OK", "main > Preview"];
    assert_eq!(project.perform(&steps), ["OK"]);
}

#[test]
fn a_widget_is_named_by_what_a_person_reads() {
    let project = Project::of("naming.Captions");
    let ids = [
        "main > Save & close",
        "main > Padded",
        r"main > Next \>",
        "main > Print",
        "main > Start",
        "main > Stop",
    ];
    let model = project.rip();
    for id in &ids[..5] {
        assert!(model.starts_with(id), "{id}");
    }
    assert!(!model.starts_with("main > Stop"));
    assert!(model.has_edge("main > Start", "main > Stop"));
    assert!(!model.has_edge("main > Start", "main > Start"));
    assert_eq!(project.perform(&ids), ["saved", "padded", "Next >", "printed", "Start", "Stop"]);
}

#[test]
fn identical_buttons_are_told_apart_by_their_rows_and_only_then_by_number() {
    let project = Project::of("naming.IdenticalButtons");
    let model = project.rip();
    let numbered: Vec<&str> = model.ids().into_iter().filter(|id| id.contains('#')).collect();
    assert_eq!(numbered, ["main > Add #1", "main > Add #2"]);
    assert_eq!(model.ids().iter().filter(|id| id.ends_with("> ...")).count(), 10);

    let steps = ["main > Fonts > ...", "main > Input > ...", "main > Add #2", "main > Add"];
    let run = project.replay(IMPATIENT, &[&steps]);
    assert_eq!(project.journal(), ["browse Fonts", "browse Input", "second Add"]);
    run.assert_outcomes(&[("blocked", "main > Add #1")]);
    assert_mentions(&run.of_tests("reason")[0], "main > Add #2");
}

#[test]
fn an_accessible_name_is_read_without_giving_the_widget_a_listener() {
    let steps = ["main > Cities = York", "main > Topics = JTree > food", "main > Report"];
    assert_eq!(Project::of("naming.AccessibleNames").perform(&steps), ["left alone"]);
}

#[test]
fn numbered_labels_name_their_fields_and_former_addresses_still_resolve() {
    let project = Project::of("naming.NumberedLabels");
    let steps = json!([
        { "event": "main > Text #2", "value": "Flat 4" },
        { "event": "main > IPv4 host", "value": "here" },
        { "expect": "main > Address 2", "text": "Flat 4" },
        { "expect": "main > Text #3", "text": "here" },
        { "expect": "main > Text #4", "text": "" },
        { "expect": "main > 3 items", "text": "3 items" },
        { "expect": "main > Address 1", "text": "Address 1" },
        "main > Edit meta-data",
        "main > Edit",
    ]);
    project.write("suite.jsonl", json!({ "name": "t", "steps": steps }).to_string());
    project.run(&format!("replay suite.jsonl {IMPATIENT}")).exits(0);
}

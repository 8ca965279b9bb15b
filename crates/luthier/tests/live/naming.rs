//! Addresses for windows and widgets with no name, the same name, or a name that changes.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Desktop, IMPATIENT, Project, assert_mentions, system, wait_until};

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

fn write_tests(project: &Project, tests: &[Value]) {
    let line = |(number, steps)| json!({ "name": format!("{number}"), "steps": steps }).to_string();
    project.write("suite.jsonl", Vec::from_iter((1..).zip(tests).map(line)).join("\n"));
}

#[test]
fn the_text_of_a_label_leads_to_the_value_of_its_field() {
    let project = Project::of("naming.Invoice");
    let reads = json!([
        { "expect": "main > Total", "text": "42" },
        { "expect": "main > Tax", "text": "7" },
        { "expect": "main > Discount", "text": "5", "enabled": false },
        { "expect": "main > Town", "text": "Hull" },
        { "expect": "main > Customer", "text": "Ida" },
        { "expect": "main > Total (label)", "text": "Total" },
        { "expect": "main > Total", "min": 42, "max": 42, "lacks": "Total", "editable": false },
        { "capture": "main > Items", "as": "before" },
        "main > Add",
        { "expect": "main > Items", "text": "4" },
        { "expect": "main > Status", "text": "Added" },
        { "event": "main > Carrier", "value": "${before}" },
        { "expect": "main > Carrier", "text": "3" },
    ]);
    let fits_only_the_label = json!([{ "expect": "main > Total", "matches": "^[A-Za-z]+$" }]);
    let never_meant_the_label = json!([{ "expect": "main > Discount", "text": "Discount" }]);
    let true_of_the_label = json!([{ "expect": "main > Total", "lacks": "42" }]);
    write_tests(&project, &[reads, fits_only_the_label, never_meant_the_label, true_of_the_label]);
    let run = project.run("replay suite.jsonl --json --block-timeout 1");
    run.assert_outcomes(&[("passed", ""), ("failed", "42"), ("failed", "5"), ("failed", "42")]);
}

#[test]
fn a_read_only_field_is_recorded_by_the_text_of_its_label() {
    let desktop = Desktop::start();
    let project = Project::of("naming.Invoice").with_variable("DISPLAY", &desktop.display);
    let running = project.start(["record", "-o", "mine.toml"]);
    let says = |text: &str| wait_until(text, || running.stderr().contains(text));
    says("recording;");
    // The window is in the screen's corner, and the field is in its first line.
    let below_the_title = system::linux_or_windows("75 40", "79 63");
    desktop.input(&format!("mousemove {below_the_title} key ctrl+shift+e"));
    says("expect main > Total, text \"42\"");
    running.interrupt();
    running.finish().exits(0);
    project.run(&format!("replay mine.toml {IMPATIENT}")).exits(0);
}

/// A project with the suite, and the model and baseline that a build with the second naming wrote.
fn invoice_of_the_second_naming() -> Project {
    let project = Project::of("naming.Invoice");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/second-naming");
    for name in ["suite.jsonl", "old.json", "baseline.json"] {
        project.write(name, fs::read(folder.join(name)).unwrap());
    }
    project
}

#[test]
fn a_rip_gives_better_addresses_and_is_no_change_from_a_model_with_the_former_ones() {
    let project = invoice_of_the_second_naming().shallow();
    project.run("regress old.json suite.jsonl -o next --baseline baseline.json").exits(0);
    let model = project.model("next/model.json");
    for name in ["Weight > Combo box", "Insured", "Insured > Combo box", "Carrier", "Order"] {
        assert!(model.starts_with(&format!("main > {name}")), "{name}: {:?}", model.ids());
    }
    let changes = model.event("main > Add").signs.clone().unwrap().changes;
    assert_eq!(changes, ["main > Items", "main > Status", "main > Total"]);
    project.run("diff old.json next/model.json").exits(0);
    project.run("check old.json next/model.json suite.jsonl").exits(0);

    project.run("rip -o old.json --merge old.json --window main").exits(0);
    assert_eq!(project.model("old.json").ids().len(), model.ids().len());
}

#[test]
fn a_baseline_with_former_addresses_still_compares_each_value() {
    let project = invoice_of_the_second_naming();
    project.run("replay suite.jsonl --baseline baseline.json --oracle all").exits(0);
    assert_eq!(project.journal(), ["lb", "partly", "sea", "Send", "Order"]);

    project.write("baseline.json", project.read("baseline.json").replace("\"50\"", "\"51\""));
    let run = project.run("replay suite.jsonl --baseline baseline.json --json");
    run.assert_outcomes(&[("failed", "main > Total #2, text"), ("passed", "")]);

    project.run("replay suite.jsonl --name captions --save-baseline new.json").exits(0);
    let saved: Value = serde_json::from_str(&project.read("new.json")).unwrap();
    assert_eq!(saved["first"]["main > Total"], json!({ "text": "42" }));
}

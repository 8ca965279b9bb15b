//! The whole loop on the note editor and its later versions.

use luthier_model::{Kind, Test};
use serde_json::json;

use crate::support::{IMPATIENT, Project, assert_mentions, notes_release};

fn events(test: &Test) -> Vec<&str> {
    test.steps.iter().map(|step| step.event.as_str()).collect()
}

#[test]
fn a_rip_learns_windows_tabs_and_which_event_enables_which() {
    let model = notes_release("notes.Version1").model("old.json");
    assert_eq!(model.windows(), ["Find", "Font", "Preferences", "main"]);
    assert_eq!(model.kind("main > File > Exit"), Kind::Exits);
    assert_eq!(model.kind("Preferences > Appearance"), Kind::Reveals);
    assert_eq!(model.opened_by("Preferences > Appearance > Font..."), ["Font"]);
    assert!(model.has_edge("main > Edit > Find...", "main > File"), "Find is modeless");
    assert!(!model.has_edge("main > Tools > Preferences...", "main > File"));
    for (first, then) in [
        ("main > Text", "main > File > Save"),
        ("main > Edit > Copy", "main > Edit > Paste"),
        ("Find > Find what", "Find > Find next"),
    ] {
        assert!(model.event(then).disabled, "{then}");
        assert_eq!(model.event(first).effect.enables, [then]);
    }
}

#[test]
fn a_rip_gives_the_same_bytes_whatever_the_number_of_jobs() {
    let project = notes_release("notes.Version1");
    project.run("rip -o again.json --jobs 3").exits(0);
    assert_eq!(project.read("again.json"), project.read("old.json"));
    project.run("diff old.json again.json").exits(0);
}

#[test]
fn generated_tests_run_without_being_verified() {
    let project = notes_release("notes.Version1");
    project.run("generate old.json -o suite.jsonl --cover edges --max-tests 12 --seed 1").exits(0);
    project.run("replay suite.jsonl --json").assert_outcomes(&[("passed", ""); 12]);
}

#[test]
fn a_suite_is_checked_repaired_replayed_and_audited_on_the_next_version() {
    let project = notes_release("notes.Version2");
    project.rip_to("new.json");
    let diff = project.run("diff old.json new.json --json").exits(1).json();
    assert_eq!(diff["deleted"], json!(["main > File > Send by fax"]));
    let renamed = json!({ "old": "main > Edit > Find...", "new": "main > Edit > Find text..." });
    let matched = diff["matched"].as_array().unwrap();
    assert!(matched.iter().any(|m| m["old"] == renamed["old"] && m["new"] == renamed["new"]));
    assert!(diff["added"].as_array().unwrap().contains(&json!("main > File > Word count")));

    project.write_suite(&[
        &["main > Tools", "main > Tools > Preferences...", "Preferences > OK"],
        &["main > Edit", "main > Edit > Find...", "Find > Find what = x", "Find > Find next"],
        &[
            "main > Text = hi",
            "main > Tools",
            "main > Tools > Upper case",
            "main > File",
            "main > File > Save",
        ],
        &["main > File", "main > File > Send by fax"],
    ]);
    let check = project.run("check old.json new.json suite.jsonl --json").exits(1);
    assert_eq!(check.of_tests("verdict"), ["usable", "repairable", "repairable", "unrepairable"]);
    let audit = project.run(&format!("audit old.json new.json suite.jsonl --json {IMPATIENT}"));
    assert_eq!(audit.exits(0).json()["agree"], 4);

    project.run("repair old.json new.json suite.jsonl -o repaired.jsonl").exits(1);
    let repaired = project.suite("repaired.jsonl");
    let moved = ["main > Tools > Change case", "main > Tools > Change case > Upper case"];
    assert_eq!(events(&repaired[2])[2..4], moved);
    project.clear_journal();
    project.run("replay repaired.jsonl --json").assert_outcomes(&[("passed", ""); 3]);
    let mut journal = project.journal();
    journal.sort();
    assert_eq!(journal, ["OK", "found at -1", "saved : HI"]);
}

#[test]
fn an_audit_reports_verdicts_that_the_app_contradicts() {
    // The "new" model is stale, so it calls usable a test that the app blocks.
    let project = notes_release("notes.Version2");
    project.write_suite(&[&["main > File", "main > File > Send by fax"]]);
    let audit = project.run(&format!("audit old.json old.json suite.jsonl --json {IMPATIENT}"));
    assert_eq!(audit.exits(1).json()["missed"], json!(["t1"]));
}

#[test]
fn regress_reports_a_new_error_dialog_and_does_not_repair_it_to_green() {
    let project = notes_release("notes.BrokenSave");
    project.write_suite(&[&[
        "main > Text = hi",
        "main > File",
        "main > File > Save",
        "main > Heading = x",
    ]]);
    let inputs = || [project.read("old.json"), project.read("suite.jsonl")];
    let before = inputs();
    // With so small a budget, the rip only follows the test.
    let flags = "--budget 0.001 --max-new-tests 0";
    let run = project.run(&format!("regress old.json suite.jsonl -o release {flags}")).exits(1);
    assert_mentions(&run.stdout, "The note could not be written.");
    assert_eq!(project.model("release/model.json").opened_by("main > File > Save"), ["Error"]);
    assert_eq!(inputs(), before);
}

const CELLS: &str = r#"
[[tests]]
name = "price"
steps = [
  { event = "main > Stock @sort", value = "Price" },
  { event = "main > Stock", value = "Nails" },
  { event = "main > Stock @edit", value = "Glue | Price | 5" },
  { expect = "main > Stock", cell = "Glue | Price", text = "5" }, # as typed
]

[[tests]]
name = "town"
steps = ["main > Stock", { expect = "main > Stock", cell = "Glue | Town", text = "York" }]
"#;

#[test]
fn a_table_is_followed_through_the_renaming_of_its_rows_and_columns() {
    let project = Project::of("releases.RenamedCells");
    project.write("tests.toml", CELLS);
    project.run("rip --follow tests.toml --budget 0 -o old.json").exits(0);
    let flags = "--in-place --budget 0 --jvm-arg=-Dnext=true --json";
    let run = project.run(&format!("regress old.json tests.toml {flags} {IMPATIENT}")).exits(1);
    assert_mentions(&run.stdout, r#"\"Glue | Depot\" for \"Glue | Town\""#);
    let expected = CELLS.replace("Price", "Unit price").replace("Nails", "Nails, steel");
    assert_eq!(project.read("tests.toml"), expected);
}

//! Tests that people write in TOML.

use serde_json::json;

use crate::support::{IMPATIENT, Project, assert_mentions, notes_release};

const SHARED: &str = r#"
[sequences.add]
parameters = ["who"]
steps = ["main > Contact", "main > Contact > Add...", { event = "Add > Name", value = "${who}" }, "Add > OK"]
"#;

const TESTS: &str = r#"
[[tests]]
name = "adds"
tags = ["quick"]
steps = [
  { expect = "main > Contacts", rows = 2 },
  { capture = "main > Count", matches = '(\d+) contacts', as = "before" },
  { use = "add", with = { who = "No. ${before}" } },
  { expect = "Add", shown = false },
  { expect = "main > Contacts", cell = "No. 2 | Town", text = "Hull" },
  { expect = "main > Contact", enabled = true },
]

[[tests]]
name = "expects too much"
steps = [{ use = "add", with = { who = "Mill" } }, { expect = "main > Count", text = "9 contacts" }]

[[tests]]
name = "mistyped"
steps = ["main > Contcat"]
"#;

#[test]
fn a_folder_of_tests_shares_sequences_captures_values_and_is_filtered() {
    let project = Project::of("recording.Contacts");
    project.write("tests/shared.toml", SHARED);
    project.write("tests/contacts/a.toml", TESTS);
    project.run(&format!("replay tests --json {IMPATIENT}")).assert_outcomes(&[
        ("passed", ""),
        ("failed", "3 contacts"),
        ("blocked", "main > Contact"),
    ]);
    assert_eq!(project.run("replay tests --json --tag quick").exits(0).of_tests("name"), ["adds"]);
    assert_mentions(&project.run("replay tests --tag quik").exits(2).stderr, "\"quick\"?");
    assert_mentions(&project.run("replay tests --name absent").exits(2).stderr, "no test has");
}

#[test]
fn a_suite_in_guitars_format_is_imported_repaired_and_replayed() {
    let project = notes_release("notes.Version1");
    for file in ["notes.GUI", "notes.EFG", "tests/upper.tst", "tests/save.tst"] {
        let fixture = format!("{}/tests/fixtures/guitar/{file}", env!("CARGO_MANIFEST_DIR"));
        project.write(file, std::fs::read(fixture).unwrap());
    }
    project.run("import guitar --efg notes.EFG --gui notes.GUI --tests tests -o guitar").exits(0);
    let repair =
        project.run("repair guitar/model.json old.json guitar/suite.jsonl -o suite.jsonl --json");
    assert_eq!(repair.exits(0).json()["faithful"], json!(1));
    project.clear_journal();
    project.run("replay suite.jsonl --jobs 1").exits(0);
    let mut saved = project.journal();
    saved.sort();
    assert_eq!(saved, ["saved : LOUD", "saved : kept"]);
}

#[test]
fn a_test_that_goes_beyond_the_rip_survives_a_release() {
    let project = Project::of("recording.Locked");
    project.rip_to("old.json");
    let doors = ["main > Door", "main > Door @right-click"];
    assert_eq!(project.perform(&doors), ["left", "right"]);
    let project = project.with(json!({ "app": { "jvm_args": ["-Dmoved=true"] } }));
    project.rip_to("new.json");
    let code = json!({ "event": "main > Code", "value": "sesame" });
    let repair = |unlock: serde_json::Value, flags: &str| {
        let short = json!({ "name": "short", "steps": [code, unlock] });
        let long = json!({ "name": "long", "steps": [code, unlock, "main > File", "main > File > Print"] });
        project.write("suite.jsonl", format!("{short}\n{long}\n"));
        let run = project
            .run(&format!("repair old.json new.json suite.jsonl -o out.jsonl --json {flags}"));
        assert_eq!(run.of_tests("verdict"), ["usable", "repairable"], "{}", run.text());
        let steps = project.suite("out.jsonl").remove(1).steps.into_iter().map(|step| step.event);
        let output = ["main > File > Output", "main > File > Output > Print"];
        assert_eq!(
            steps.collect::<Vec<_>>()[1..],
            ["main > Unlock", "main > File", output[0], output[1]]
        );
    };
    repair(json!({ "event": "main > Unlock", "at": 1.5 }), "");
    repair(json!("main > Unlock"), "--verify");
}

const ABSENCES: &str = r#"
[[tests]]
name = "absent"
steps = [
  { expect = "Add", shown = false },
  { expect = "main > Contact > Add…", shown = false },
  { expect = "main > Contact > Print", shown = false },
  "main > Contact",
  "main > Contact > Add…",
  { expect = "Add > Nmae", shown = false },
]

[[tests]]
name = "menu left out"
steps = ["main > Contact", { expect = "main > Add...", shown = false }]
"#;

#[test]
fn a_mistyped_address_does_not_pass_for_an_absence() {
    let project = Project::of("recording.Contacts");
    project.write("tests.toml", ABSENCES);
    let ids = ["main > Contact", "main > Contact > Add...", "Add > Name"];
    let events = ids.map(|id| json!({ "id": id, "kind": "acts", "then": ["all"] }));
    let model =
        json!({ "format": 1, "start": ["all"], "groups": { "all": ids }, "events": events });
    project.write("model.json", model.to_string());
    let run = project.run("replay tests.toml --model model.json --json");
    run.assert_outcomes(&[
        ("failed", r#"did you mean "Add > Name"?"#),
        ("failed", r#"did you mean "main > Contact > Add..."?"#),
    ]);
    assert_mentions(&run.stderr, "the model has no \"Add > Nmae\"\n  near it: Add > Name");
    assert_eq!(run.stderr.matches("the model has no").count(), 1, "{}", run.stderr);
}

#[test]
fn a_verified_suite_and_its_report_say_what_they_leave_out() {
    let project = Project::of("sandbox.DeletesFile").with(json!({ "app": { "args": ["absent"] } }));
    let event = |id, kind| json!({ "id": id, "kind": kind, "then": [] });
    let [crashes, never] = ["main > Delete", "main > Never"].map(|id| event(id, "acts"));
    let events = [crashes, never, event("main @close", "exits")];
    let groups = json!({ "all": ["main > Delete", "main @close"] });
    let model = json!({ "format": 1, "start": ["all"], "groups": groups, "events": events });
    project.write("model.json", model.to_string());
    let run = project.run("generate model.json -o suite.jsonl --verify --json").exits(0);
    assert_mentions(&run.stderr, "the app crashed or froze in 1 test");
    assert_eq!(run.json()["crashed_or_froze"], json!(["main > Delete"]));

    let run = project.run("replay suite.jsonl --model model.json --report report.html").exits(0);
    assert_mentions(&run.stdout, "1 event was never enabled");
    assert_mentions(&project.read("report.html"), r#""uncovered":2"#);
}

//! Work that lies behind valid values, documents and a few steps of state.

use serde_json::json;

use crate::support::{Project, assert_mentions};

#[test]
fn a_crash_behind_two_records_and_a_link_is_found_and_shrunk() {
    let project = Project::of("deep.Lending");
    let found = project.run("smoke -o out --steps 400 --json").exits(1).json();
    let [finding] = &found["findings"].as_array().unwrap()[..] else { panic!("{found}") };
    assert_mentions(finding["cause"].as_str().unwrap(), "a loan has lost its reader");
    // Two forms with three fields, two rows to select, the loan and the deletion.
    assert_eq!(finding["steps"].as_array().unwrap().len(), 11, "{finding}");

    let ways = project.run("show out/model.json --ways").exits(0);
    let test = r#"name = "lends"
        steps = [{ use = "enable main > Lend" }, "main > Lend", "main > Return all"]"#;
    project.write("tests/ways.toml", &ways.stdout);
    project.write("tests/lends.toml", test);
    project.write("tests/from-smoke.jsonl", project.read("out/suite.jsonl"));
    project.run("replay tests").exits(0);
}

#[test]
fn a_chooser_is_given_the_samples_that_it_takes_and_what_the_app_has_saved() {
    let project = Project::of("deep.Viewer").with(json!({ "samples": "documents" }));
    project.write("documents/old/town.map", "streets");
    project.write("documents/letter.txt", "Dear Ann");
    project.rip_to("model.json");
    let journal = project.journal();
    assert!(!journal.iter().any(|line| line == "opened letter.txt"), "{journal:?}");

    project.run("generate model.json -o all.jsonl").exits(0);
    project.clear_journal();
    let names = "--name Zoom --name Fill";
    project.run(&format!("replay all.jsonl --jobs 1 {names}")).exits(0);
    assert_eq!(project.journal(), ["opened town.map", "Zoom", "opened luthier-output.map", "Fill"]);
}

#[test]
fn enter_submits_a_form_once_it_holds_the_values_that_were_found() {
    let model = Project::of("deep.Invitation").rip();
    let enter = model.event("Guest > E-mail @enter");
    assert!(enter.effect.closes.is_empty());
    assert_eq!(enter.cases[0].effect.closes, ["Guest"], "{enter:?}");
}

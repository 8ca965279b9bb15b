//! Verdicts that rest on less than an observation say so.

mod offline;

use offline::Project;
use offline::sketch::sketch;
use serde_json::{Value, json};

const CHECK: &str = "check old.json new.json suite.jsonl";
const EDITOR: &str = "main > Type\nmain > Ask | opens Sure\nmain > New\nmain > Run | disabled
                      Sure > No | closes";
const NEW: usize = 2;

/// An editor whose New has another effect after typing.
fn editor_where_new(effect: Value) -> Value {
    let mut model = sketch(EDITOR);
    model["events"][NEW]["cases"] =
        json!([{ "if": { "after": ["main > Type"] }, "effect": effect }]);
    model
}

fn editor_that_asks() -> Value {
    editor_where_new(json!({ "opens": [{ "window": "Sure", "modal": true }] }))
}

/// The verdict, and why it is undecided.
fn check(old: &Value, new: &Value, test: &[&str]) -> Value {
    let run = Project::with(old, new, &[test]).run(&format!("{CHECK} --json"));
    let test = &run.json()["tests"][0];
    assert_eq!(test["undecided"] == true, test["undecided_because"].is_string());
    json!([test["verdict"], test["undecided_because"]])
}

#[test]
fn a_test_that_depends_on_an_inferred_condition_is_undecided() {
    let (model, why) = (editor_that_asks(), r#"step 2: what "main > New" does there is inferred"#);
    let answers = ["main > Type", "main > New", "Sure > No"];
    assert_eq!(check(&model, &model, &answers), json!(["usable", why]));
    assert_eq!(check(&model, &model, &answers[..2]), json!(["usable", null]));
    // The new rip may merely have seen less.
    assert_eq!(check(&model, &sketch(EDITOR), &answers), json!(["repairable", why]));
}

#[test]
fn cases_that_differ_in_one_event_leave_the_others_decided() {
    let model = editor_where_new(json!({ "enables": ["main > Run"] }));
    let why_not = |last| check(&model, &model, &["main > Type", "main > New", last])[1].clone();
    assert!(why_not("main > Run").is_string());
    assert!(why_not("main > Ask").is_null());
}

#[test]
fn an_observed_change_decides_a_test_whatever_else_it_meets() {
    let old = sketch("main > Type | enables main > Run\nmain > Run | disabled");
    let test = ["main > Type", "main > Run"];
    assert_eq!(check(&old, &sketch(EDITOR), &test), json!(["repairable", null]));

    let without_type = sketch(&EDITOR.replace("main > Type\n", ""));
    let test = ["main > Type", "main > New", "Sure > No"];
    assert_eq!(check(&editor_that_asks(), &without_type, &test), json!(["repairable", null]));
}

#[test]
fn an_inherited_event_and_a_step_beyond_both_rips_are_undecided() {
    let (old, mut new) = (sketch(EDITOR), sketch(EDITOR));
    new["events"][NEW]["inherited"] = json!(true);
    let why = r#"step 1: "main > New" is known only from an earlier rip"#;
    assert_eq!(check(&old, &new, &["main > New"]), json!(["usable", why]));
    let why = r#"step 2: the new rip did not get to "main > Run" this way"#;
    assert_eq!(check(&old, &old, &["main > Type", "main > Run"]), json!(["repairable", why]));
}

#[test]
fn check_and_repair_print_it_beside_the_verdict() {
    let model = editor_that_asks();
    let project = Project::with(&model, &model, &[&["main > Type", "main > New", "Sure > No"]]);
    for command in [CHECK, "repair old.json new.json suite.jsonl -o out.jsonl"] {
        let run = project.run(command);
        let lines: Vec<&str> = run.stdout.lines().map(str::trim).collect();
        assert!(lines[0].starts_with("usable") && lines[1].starts_with("undecided, at step 2"));
        assert!(lines[3].starts_with("1 verdict undecided") && run.code == 0, "{}", run.stdout);
    }
    assert!(!project.run(&format!("{CHECK} --classic")).stdout.contains("undecided"));
}

//! Baselines: what each oracle sees, and how a change is accepted or carried over.

use serde_json::json;

use crate::support::{Project, assert_mentions, notes_release};

const TESTS: &[&[&str]] = &[
    &["main > Add", "main > End"],
    &["main > Begin", "main > End"],
    &["main > Details", "Details > OK"],
];
const PASSED: (&str, &str) = ("passed", "");

#[test]
fn each_oracle_sees_its_own_wrong_values_and_no_clock() {
    let project = Project::of("faults.WrongValues");
    project.replay("--save-baseline base.json", TESTS).assert_outcomes(&[PASSED; 3]);
    project.replay("--baseline base.json --oracle all", TESTS).assert_outcomes(&[PASSED; 3]);
    let saved = project.read("base.json");
    let masks = serde_json::from_str::<serde_json::Value>(&saved).unwrap()["masks"].to_string();
    ["Greeting", "Time", "Ticket"].iter().for_each(|name| assert_mentions(&masks, name));

    let project = project.with(json!({ "app": { "jvm_args": ["-Dfaulty=true"] } }));
    let total = ("failed", r#"main > Total, text: expected "2", actual "3" (persistent)"#);
    let status = ("failed", r#"expected "busy", actual "failed" (transient)"#);
    let tax = ("failed", r#"Details > Tax, text: expected "19", actual "91" (transient)"#);
    let replay = |flags: &str| project.replay(&format!("--baseline base.json {flags}"), TESTS);
    replay("--oracle last").assert_outcomes(&[total, PASSED, PASSED]);
    replay("").assert_outcomes(&[total, PASSED, tax]);
    replay("--oracle all").assert_outcomes(&[total, status, tax]);

    project.replay("--save-baseline base.json", TESTS).exits(1);
    assert_eq!(project.read("base.json"), saved);
    assert_mentions(&project.run("accept base.json").exits(0).stdout, "main > Total");
    replay("--oracle all").assert_outcomes(&[PASSED; 3]);
    project.replay("--baseline base.json", &[&["main > End"]]).exits(2);
}

#[test]
fn a_release_carries_the_baseline_through_a_rename_and_a_move() {
    let project = notes_release("notes.Version1");
    let tests: &[&[&str]] = &[
        &["main > Text = quiet", "main > Tools", "main > Tools > Upper case"],
        &["main > Edit", "main > Edit > Find..."],
    ];
    project.replay("--save-baseline base.json", tests).exits(0);

    let project = project.with_main("notes.Version2");
    let line = "regress old.json suite.jsonl -o next --baseline base.json --max-new-tests 0 --json";
    let run = project.run(line);
    assert_eq!(run.of_tests("outcome"), ["passed", "passed"], "{}", run.text());
    assert_eq!(run.json()["suite"]["faithful"], 2);
    assert_mentions(&run.json()["changes"].to_string(), r#"actual \"Notes 2.0\" (in 2 tests)"#);
    assert_mentions(&project.read("next/baseline.json"), "QUIET");
    project
        .write("next/baseline.json", project.read("next/baseline.json").replace("QUIET", "LOUD"));
    let run = project.run("replay next/suite.jsonl --baseline next/baseline.json --json");
    run.assert_outcomes(&[("failed", r#"expected "LOUD", actual "QUIET""#), PASSED]);
}

#[test]
fn whole_tables_and_texts_are_seen_and_two_runs_that_save_lose_nothing() {
    let project = Project::of("faults.LargeValues");
    let [fill, clear] = ["Fill", "Clear"].map(|name| {
        let file = format!("{name}.jsonl");
        project
            .write(&file, json!({ "name": name, "steps": [format!("main > {name}")] }).to_string());
        project.start(["replay", &file, "--save-baseline", "base.json"])
    });
    let masked = "masked   main > Due, cells, row 1, column 2: the date or time";
    assert_mentions(&fill.finish().exits(0).stdout, masked);
    clear.finish().exits(0);
    project.write("both.jsonl", project.read("Fill.jsonl") + "\n" + &project.read("Clear.jsonl"));

    let project = project.with(json!({ "app": { "jvm_args": ["-Dfaulty=true"] } }));
    let run = project.run("replay both.jsonl --baseline base.json --json");
    assert_eq!(run.of_tests("outcome"), ["failed", "passed"], "{}", run.text());
    let document = run.json();
    assert_eq!(document["without_baseline"], json!([]));
    assert_eq!(document["masked"].as_array().unwrap().len(), 1);
    let changes = document["changes"].as_array().unwrap();
    let places = [
        "Days, cells, row 5, column 2",
        "Due, cells, row 3, column 2",
        "Log, text, lines 11",
        "Long, cells, row 200, column 2",
        "Wide, cells, row 2, column 20",
    ];
    assert_eq!(changes.len(), places.len(), "{changes:?}");
    changes
        .iter()
        .zip(places)
        .for_each(|(change, place)| assert_mentions(&change.to_string(), place));
}

//! `diff`, `check` and `repair` by the paper's method.

mod offline;

use offline::{PAPER_TESTS, Project, buttons, model, paper_after, paper_before, steps};
use serde_json::json;

const REPAIR: &str = "repair old.json new.json suite.jsonl -o out.jsonl --classic --json";

/// The paper's tests start in a state in which Edit is open.
fn paper() -> Project {
    let mut after = paper_after();
    after["start"] = json!(["menu"]);
    Project::with(&paper_before(), &after, PAPER_TESTS)
}

#[test]
fn the_papers_example_loses_print_and_sixteen_edges() {
    let run = paper().run("diff old.json new.json --classic --json");
    let diff = run.json();
    assert_eq!((&diff["deleted"], &diff["added"]), (&json!(["Print"]), &json!(["Edit"])));
    assert_eq!((&diff["edges_deleted"], &diff["edges_added"]), (&json!(16), &json!(6)));
    assert_eq!(run.code, 1);
}

#[test]
fn a_model_does_not_differ_from_itself() {
    assert_eq!(paper().run("diff old.json old.json --classic").code, 0);
    assert_eq!(paper().run("check old.json old.json suite.jsonl --classic").code, 0);
}

#[test]
fn each_unusable_test_is_tied_to_the_changes_that_broke_it() {
    let run = paper().run("check old.json new.json suite.jsonl --classic --json");
    let verdicts = json!(["repairable", "usable", "repairable", "repairable"]);
    assert_eq!((run.code, run.column("tests", "verdict")), (1, verdicts));
    let causes = run.column("tests", "causes");
    assert_eq!(causes[0], json!([r#"step 2: "Print" was deleted"#]));
    assert_eq!(
        causes[3],
        json!([
            r#"step 2: "Cut" no longer follows "Copy""#,
            r#"step 3: "Paste" no longer follows "Cut""#
        ])
    );
}

#[test]
fn the_papers_tests_get_the_papers_repairs() {
    let project = paper();
    let run = project.run(REPAIR);
    assert_eq!((run.code, &run.json()["transformations"]), (0, &json!([0, 1, 0, 3])));
    let suite = project.suite("out.jsonl");
    assert_eq!(steps(&suite[0]), ["Copy", "Edit", "Cut"]);
    assert_eq!((&suite[0]["lost"], &suite[0]["inserted"]), (&json!(["Print"]), &json!(["Edit"])));
    assert_eq!(suite[0]["repaired_from"], "t1");
    assert_eq!(suite[1], project.suite("suite.jsonl")[1]);
    assert_eq!(steps(&suite[2]), ["Cut", "Edit", "Paste"]);
    assert_eq!(steps(&suite[3]), ["Copy", "Edit", "Cut", "Edit", "Paste"]);
}

#[test]
fn the_initial_state_is_the_first_events_predecessor() {
    let project = Project::with(&paper_before(), &paper_after(), &[&["Cut"], &["Print", "Cut"]]);
    project.run(REPAIR);
    assert!(project.suite("out.jsonl").iter().all(|test| steps(test) == ["Edit", "Cut"]));
}

#[test]
fn a_broken_tail_is_unrepaired() {
    let project = Project::with(&paper_before(), &paper_after(), &[&["Cut", "Print"]]);
    let run = project.run(REPAIR);
    assert_eq!((run.code, run.column("tests", "verdict")), (1, json!(["unrepairable"])));
    assert_eq!(project.read("out.jsonl"), "");
}

#[test]
fn transformations_one_and_three_skip() {
    let new = model(
        &[("first", &["A", "C"]), ("second", &["C"]), ("never", &["B"])],
        &[("A", "acts", &["second"]), ("B", "acts", &["second"]), ("C", "acts", &[])],
    );
    let tests: &[&[&str]] = &[&["A", "X", "C"], &["A", "B", "C"]];
    let project = Project::with(&buttons(&["A", "B", "C", "X"]), &new, tests);
    assert_eq!(project.run(REPAIR).json()["transformations"], json!([1, 0, 1, 0]));
    assert!(project.suite("out.jsonl").iter().all(|test| steps(test) == ["A", "C"]));
}

#[test]
fn all_keeps_every_repair_up_to_the_cap() {
    let new = model(
        &[("bar", &["Edit", "Popup"]), ("menu", &["Cut"])],
        &[
            ("Edit", "reveals", &["menu"]),
            ("Popup", "reveals", &["menu"]),
            ("Cut", "acts", &["bar"]),
        ],
    );
    let project = Project::with(&buttons(&["Cut"]), &new, &[&["Cut", "Cut"]]);
    project.run(&format!("{REPAIR} --all"));
    let suite = project.suite("out.jsonl");
    let names: Vec<_> = suite.iter().map(|test| &test["name"]).collect();
    assert_eq!(names, ["t1", "t1 (2)", "t1 (3)", "t1 (4)"]);
    assert!(suite.iter().any(|test| steps(test) == ["Popup", "Cut", "Edit", "Cut"]));

    let capped = project.run(&format!("{REPAIR} --all --max-repairs 3"));
    assert_eq!(project.suite("out.jsonl").len(), 3);
    assert!(capped.stderr.contains("--max-repairs"));
}

#[test]
fn events_match_by_rename_list_then_id_then_unique_label() {
    let labelled = |ids: [&str; 5]| {
        let mut model = buttons(&ids);
        for (ix, label) in ["Open", "Save", "Go", "Go", "Quit"].into_iter().enumerate() {
            model["events"][ix]["label"] = json!(label);
        }
        model
    };
    let (old, new) = (labelled(["a", "b", "c", "d", "e"]), labelled(["a", "B", "C", "D", "E"]));
    let project = Project::with(&old, &new, &[&["a", "b"]]);
    project.write("luthier-decisions.toml", "[renames]\ne = \"D\"\n");
    let run = project.run("diff old.json new.json --classic --json");
    assert_eq!(run.column("matched", "old"), json!(["b", "e"]));
    assert_eq!(run.column("matched", "new"), json!(["B", "D"]));
    assert_eq!(run.json()["deleted"], json!(["c", "d"]));

    project.run(REPAIR);
    assert_eq!(steps(&project.suite("out.jsonl")[0]), ["a", "B"]);
}

#[test]
fn a_test_whose_initial_state_is_gone_is_unrepairable() {
    let project = paper();
    project.write("suite.jsonl", json!({ "name": "t", "state": "loaded", "steps": ["Cut"] }));
    let run = project.run("check old.json new.json suite.jsonl --classic");
    assert!(run.stdout.contains("no initial state \"loaded\""), "{}", run.stdout);
    assert!(run.stdout.contains("1 unrepairable"));
}

#[test]
fn an_input_is_never_overwritten() {
    let project = paper();
    let before = project.read("suite.jsonl");
    let run = project.run("repair old.json new.json suite.jsonl -o ./suite.jsonl");
    assert_eq!((run.code, project.read("suite.jsonl")), (2, before));
}

#[test]
fn bad_input_names_its_file_and_line() {
    let project = paper();
    project.write("mine.toml", "\n[renamed]\n");
    let run = project.run("diff old.json new.json --decisions mine.toml");
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("mine.toml, line 2: unknown field `renamed`"), "{}", run.stderr);
}

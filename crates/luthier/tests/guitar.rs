//! GUITAR's files, in and out.

mod offline;

use offline::Project;
use serde_json::json;

const IMPORT: &str = "import guitar --efg notes.EFG --gui notes.GUI --tests tests -o out --json";

fn project() -> Project {
    Project::from_fixtures("guitar")
}

#[test]
fn events_get_addresses_and_a_test_that_was_never_legal_is_reported_and_kept() {
    let project = project();
    let run = project.run(IMPORT);
    assert_eq!((run.code, &run.json()["events"], &run.json()["edges"]), (0, &json!(5), &json!(17)));
    assert_eq!(run.column("illegal", "name"), json!(["save"]));
    let steps = json!([{ "event": "main > Text", "value": "kept" }, "main > File > Save"]);
    assert_eq!(project.suite("out/suite.jsonl")[0]["steps"], steps);
}

#[test]
fn export_and_import_give_the_same_graph_and_tests() {
    let project = project();
    project.run(IMPORT);
    assert_eq!(project.run("export guitar out/model.json out/suite.jsonl -o x").code, 0);
    project.run("import guitar --efg x/model.EFG --gui x/model.GUI --tests x/tests -o back");
    assert_eq!(project.run("diff out/model.json back/model.json").code, 0);
    let steps = |file| project.suite(file).iter().map(|t| t["steps"].clone()).collect::<Vec<_>>();
    assert_eq!(steps("back/suite.jsonl"), steps("out/suite.jsonl"));
}

#[test]
fn a_declared_encoding_is_obeyed() {
    let project = project();
    let text = project.read("notes.GUI").replace("UTF-8", "ISO-8859-1").replace("Save", "Sauvé");
    project.write_bytes("notes.GUI", text.chars().map(|c| c as u8).collect::<Vec<u8>>());
    project.run(IMPORT);
    assert!(project.read("out/model.json").contains("main > File > Sauvé"));
}

#[test]
fn an_empty_graph_entities_and_deep_nesting_are_refused() {
    let laughs = r#"<!DOCTYPE EFG [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><EFG>&b;</EFG>"#;
    for (content, cause) in [
        ("<EFG><Events/><EventGraph/></EFG>".to_owned(), "when a rip fails"),
        (laughs.to_owned(), "DOCTYPE"),
        (format!("<EFG>{}", "<a>".repeat(100_000)), "deep"),
    ] {
        let project = project();
        project.write("notes.EFG", content);
        let run = project.run(IMPORT);
        assert_eq!(run.code, 2);
        assert!(run.stderr.contains("notes.EFG") && run.stderr.contains(cause), "{}", run.stderr);
    }
}

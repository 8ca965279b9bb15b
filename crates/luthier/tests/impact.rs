//! `impact` and `select`.

mod offline;

use offline::Project;
use offline::sketch::sketch;
use serde_json::json;

const OLD: &str = "main > Save\nmain > Edit > Cut\nmain > Edit > Find | opens Find
                   Find > More | opens More\nFind > OK | closes\nFind > Cancel | closes
                   More > Case\nMore > Done | closes";

const TESTS: &[&[&str]] = &[
    &["main > Save"],
    &["main > Edit", "main > Edit > Cut"],
    &["main > Edit", "main > Edit > Find", "Find > OK"],
];

#[test]
fn events_are_ranked_by_what_they_dominate_and_post_dominate() {
    let run = Project::with(&sketch(OLD), &sketch(OLD), &[]).run("impact old.json --json");
    let events = run.json()["events"].as_array().unwrap().clone();
    assert_eq!(events[0], json!({ "id": "main > Edit", "dominates": 7, "post_dominates": 0 }));
    assert!(events.contains(&json!({ "id": "Find > OK", "dominates": 0, "post_dominates": 4 })));
    assert!(events.contains(&json!({ "id": "More > Done", "dominates": 0, "post_dominates": 2 })));
}

#[test]
fn changes_are_ranked_by_the_tests_that_they_break() {
    let project = Project::with(&sketch(OLD), &sketch(&OLD.replace("Edit", "Text")), TESTS);
    let run = project.run("impact old.json new.json suite.jsonl --json");
    let change = r#""main > Edit" is now "main > Text""#;
    let first = json!({ "change": change, "weight": 7, "tests": ["t2", "t3"] });
    assert_eq!((run.code, &run.json()["changes"][0]), (1, &first));
}

#[test]
fn only_tests_that_touch_a_change_are_selected() {
    let selected = |new: &str| {
        let project = Project::with(&sketch(OLD), &sketch(new), TESTS);
        let run = project.run("select old.json new.json suite.jsonl -o out.jsonl --json");
        assert_eq!(
            project.suite("out.jsonl").len(),
            run.json()["selected"].as_array().unwrap().len()
        );
        run.json()["selected"].clone()
    };
    assert_eq!(selected(&format!("{OLD}\nmain > Print")), json!([]));
    assert_eq!(selected(&format!("{OLD}\nFind > Whole words")), json!(["t3"]));
    assert_eq!(selected(&OLD.replace("Save", "Save | crashes")), json!(["t1"]));
    assert_eq!(selected(&OLD.replace("Cut", "Cut | disabled")), json!(["t2"]));
}

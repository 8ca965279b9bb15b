//! What the user must accept, and `review`.

mod offline;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use offline::sketch::sketch;
use offline::{Project, buttons, model};
use serde_json::json;

const REVIEW: &str = "review old.json new.json suite.jsonl";
const DECISIONS: &str = "luthier-decisions.toml";

fn review(project: &Project, flags: &[&str], answers: &str) -> offline::Run {
    project.run_with(&[&REVIEW.split(' ').collect::<Vec<_>>(), flags].concat(), answers)
}

/// One doubtful match, one removed dialog, and a repair that loses an action.
fn project() -> Project {
    let old =
        "main > Save\nmain > Export PNG\nmain > Undo\nmain > Fax | opens Fax\nFax > Send | closes";
    let new = "main > Save\nmain > Export SVG\nmain > Undo";
    let tests: &[&[&str]] = &[&["main > Export PNG"], &["main > Fax", "Fax > Send", "main > Save"]];
    Project::with(&sketch(old), &sketch(new), tests)
}

#[test]
fn a_new_error_box_is_news_even_where_no_test_breaks() {
    let old = sketch("main > Save\nmain > Cut");
    let new = sketch("main > Save | opens Error | says Disk full\nmain > Cut\nError > OK | closes");
    let project = Project::with(
        &old,
        &new,
        &[&["main > Save"], &["main > Save", "main > Cut"], &["main > Cut"]],
    );
    let run = review(&project, &["--json"], "");
    let news = json!({
        "kind": "dialog", "event": "main > Save", "window": "Error", "text": "Disk full",
        "tests": ["t1", "t2"], "rejected": false,
    });
    assert_eq!((run.code, &run.json()["open"]), (1, &json!([news])));
}

#[test]
fn a_removal_that_was_accepted_for_one_release_is_news_again_in_a_later_one() {
    let (old, new) = (sketch("main > Save\nmain > Fax"), sketch("main > Save"));
    let project = Project::with(&old, &new, &[&["main > Save"]]);
    assert_eq!(review(&project, &["--accept-all"], "").code, 0);
    assert_eq!(project.run(REVIEW).code, 0);

    project.write("old.json", sketch("main > Save\nmain > Print\nmain > Fax"));
    project.write("new.json", sketch("main > Save\nmain > Print"));
    assert_eq!(project.run(REVIEW).code, 1);
    assert_eq!(review(&project, &["--accept-all"], "").code, 0);
    let decisions: toml::Table = project.read(DECISIONS).parse().unwrap();
    assert_eq!(decisions["accepted"]["removed"].as_array().unwrap().len(), 1);
}

#[test]
fn another_text_in_the_same_box_is_news_and_another_number_is_not() {
    let app =
        |text: &str| sketch(&format!("main > Save | opens Note | says {text}\nNote > OK | closes"));
    let code = |new: &str| {
        let project = Project::with(&app("Saved 9 rows"), &app(new), &[&["main > Save"]]);
        project.run(REVIEW).code
    };
    assert_eq!((code("Saved 10 rows"), code("Cannot save")), (0, 1));
}

#[test]
fn a_dismissed_dialog_is_news_in_a_hand_written_model_too() {
    let new = model(
        &[("bar", &["Save", "Cut"]), ("error", &["OK"])],
        &[("Save", "opens", &["error"]), ("Cut", "acts", &["bar"]), ("OK", "closes", &["bar"])],
    );
    let project = Project::with(&buttons(&["Save", "Cut"]), &new, &[&["Save", "Cut"]]);
    assert!(project.run(REVIEW).stdout.contains(r#""Save" now opens "error""#));
}

#[test]
fn a_rejected_insertion_is_ruled_out_and_the_test_that_needed_it_is_news() {
    let new = sketch("main > Select | enables main > Copy\nmain > Copy | disabled");
    let project = Project::with(&sketch("main > Copy"), &new, &[&["main > Copy"]]);
    assert_eq!(review(&project, &["--json"], "").column("open", "kind"), json!(["inserted"]));
    let run = review(&project, &["--reject", "main > Select", "--json"], "");
    assert_eq!(run.column("open", "kind"), json!(["dropped"]));
}

#[test]
fn answers_are_stored_beside_the_users_comments_and_never_asked_again() {
    let project = project();
    project.write(DECISIONS, "[accepted]\nlost = [\n    \"Old\", # since 1.2\n]\n");
    let run = review(&project, &[], "y\nwhat\ny\ny\n");
    assert!(run.stderr.contains(r#""main > Fax" was removed, with 1 event behind it"#));
    assert_eq!(run.code, 0, "{}", run.stdout);
    let stored = project.read(DECISIONS);
    assert!(stored.contains("\"Old\", # since 1.2\n    \"Fax > Send\",\n]"), "{stored}");
    assert!(stored.contains(r#""main > Export PNG" = "main > Export SVG""#), "{stored}");
    assert_eq!(project.run(REVIEW).stderr, "");
    let verdicts =
        project.run("check old.json new.json suite.jsonl --json").column("tests", "verdict");
    assert_eq!(verdicts, json!(["repairable", "repairable"]));
}

#[test]
fn a_rejected_match_becomes_a_removal_and_a_rejected_removal_stays_a_finding() {
    let project = project();
    review(&project, &["--reject", "main > Export PNG", "--reject", "main > Fax"], "");
    let run = review(&project, &["--accept-all", "--json"], "");
    assert_eq!((run.code, run.column("open", "event")), (1, json!(["main > Fax"])));
    assert_eq!(project.run(REVIEW).stderr, "");
    assert_eq!(review(&project, &["--accept", "main > Fax"], "").code, 0);
}

#[test]
fn accepting_all_leaves_a_doubtful_match_open() {
    let run = review(&project(), &["--accept-all", "--json"], "");
    assert_eq!(run.column("open", "kind"), json!(["match"]));
}

#[test]
fn a_flag_that_names_nothing_open_is_bad_usage() {
    let run = review(&project(), &["--accept", "main > Fex"], "");
    assert!(run.code == 2 && run.stderr.contains("did you mean \"main > Fax\""));
}

#[test]
fn a_translated_message_is_no_news_unless_it_turned_into_an_error() {
    let app = |language: &str, message: &str| {
        let items = (0..12).map(|n| format!("main > {language}{n} | code {n}\n"));
        let save = format!("main > {language} | code 99 | opens Note | says {message}");
        sketch(&format!("{}{save}\nNote > OK | closes", String::from_iter(items)))
    };
    let kinds = |message| {
        let project = Project::with(&app("en", "Saved"), &app("de", message), &[&["main > en"]]);
        review(&project, &["--json"], "").column("open", "kind")
    };
    assert_eq!(kinds("Gespeichert"), json!([]));
    assert_eq!(kinds("Speichern fehlgeschlagen"), json!(["dialog"]));
}

#[test]
fn an_expectation_that_no_repair_can_give_its_old_view_makes_the_repair_lossy() {
    let [old, new] = ["main > Tools > More > Sort", "main > Tools > Sort"].map(sketch);
    let project = Project::with(&old, &new, &[]);
    let steps = json!(["main > Tools", { "expect": "main > Tools > More > Sort", "shown": true }]);
    project.write("suite.jsonl", json!({ "name": "failed before", "steps": steps }));
    let open = review(&project, &["--json"], "").column("open", "event");
    assert_eq!(open[1], "expect main > Tools > More > Sort");
}

#[test]
fn a_test_whose_repairs_blocked_on_the_app_is_a_question_too() {
    let [old, new] = ["main > Sort", "main > Tools > Sort"].map(sketch);
    let project = Project::with(&old, &new, &[&["main > Sort"]]);
    assert_eq!(project.run(REVIEW).code, 0);
    let test = json!({ "name": "t1", "tags": ["repairs-block"], "steps": ["main > Sort"] });
    project.write("unrepaired.jsonl", test);
    assert_eq!(review(&project, &["--json"], "").column("open", "kind"), json!(["dropped"]));
}

#[test]
fn an_edit_that_is_made_while_a_question_is_open_is_kept() {
    let project = project();
    let mut child = Command::new(env!("CARGO_BIN_EXE_luthier"))
        .args(REVIEW.split(' '))
        .current_dir(project.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("accept?")));
    project.write(DECISIONS, "never_insert = [\"main > Undo\"] # meanwhile\n");
    child.stdin.take().unwrap().write_all(b"y\nq\n").unwrap();
    child.wait().unwrap();
    let stored = project.read(DECISIONS);
    assert!(stored.contains("# meanwhile") && stored.contains("Export SVG"), "{stored}");
}

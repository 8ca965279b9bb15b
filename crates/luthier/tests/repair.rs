//! The default repair.

mod offline;

use offline::sketch::sketch;
use offline::{PAPER_TESTS, Project, buttons, model, paper_after, paper_before, steps};
use serde_json::{Value, json};

const REPAIR: &str = "repair old.json new.json suite.jsonl -o out.jsonl";

fn repaired(project: &Project) -> Option<Value> {
    project.run(REPAIR);
    project.suite("out.jsonl").pop()
}

fn repair(old: &str, new: &str, test: &[&str]) -> Option<Value> {
    repaired(&Project::with(&sketch(old), &sketch(new), &[test]))
}

#[test]
fn the_papers_tests_gain_a_leading_edit() {
    let project = Project::with(&paper_before(), &paper_after(), PAPER_TESTS);
    let run = project.run(REPAIR);
    let diff = "lossy       t1\n  + Edit\n    Copy\n  - Print  (lost)\n  + Edit\n    Cut\n";
    assert!(run.stdout.starts_with(diff), "{}", run.stdout);
    let last = &project.suite("out.jsonl")[3];
    assert_eq!(steps(last), ["Edit", "Copy", "Edit", "Cut", "Edit", "Paste"]);
    assert_eq!((run.code, &last["lost"]), (0, &json!([])));
}

#[test]
fn an_item_moved_to_another_menu_changes_its_approach() {
    let old = "main > File > Open\nmain > File > Print";
    let new = "main > File > Open\nmain > Tools > Output > Print";
    let test = repair(old, new, &["main > File", "main > File > Print"]).unwrap();
    assert_eq!(
        steps(&test),
        ["main > Tools", "main > Tools > Output", "main > Tools > Output > Print"]
    );
}

#[test]
fn a_control_moved_to_a_tab_of_another_dialog_keeps_its_value_and_its_order() {
    let old = "main > View | opens View\nView > Icon size\nView > OK | closes";
    let new = "main > View | opens View\nView > OK | closes\nmain > Marks | opens Marks
               Marks > Text | tab\nMarks > Icons | tab\nMarks > Icons > Icon size\nMarks > OK | closes";
    let project = Project::with(&sketch(old), &sketch(new), &[]);
    let size = json!({ "event": "View > Icon size", "value": 32 });
    project
        .write("suite.jsonl", json!({ "name": "t", "steps": ["main > View", size, "View > OK"] }));
    let test = repaired(&project).unwrap();
    let detour = ["main > Marks", "Marks > Icons", "Marks > Icons > Icon size", "Marks > OK"];
    assert_eq!(steps(&test), [&detour[..], &["main > View", "View > OK"]].concat());
    assert_eq!((&test["steps"][2]["value"], &test["lost"]), (&json!(32), &json!([])));
}

#[test]
fn find_and_replace_survive_their_merger() {
    let old = "main > Edit > Find... | opens Find\nmain > Edit > Replace... | opens Replace
               Find > Find what\nFind > Find next\nFind > Cancel | closes
               Replace > Find what\nReplace > Replace with\nReplace > Cancel | closes";
    let new = "main > Edit > Find/Replace... | opens Find/Replace\nFind/Replace > Find what
               Find/Replace > Replace with\nFind/Replace > Find next\nFind/Replace > Cancel | closes";
    for (window, own) in [("Find", "Find next"), ("Replace", "Replace with")] {
        let ids = |window: &str| {
            let inside = ["Find what", own, "Cancel"].map(|label| format!("{window} > {label}"));
            [&["main > Edit".to_owned(), format!("main > Edit > {window}...")], &inside[..]]
                .concat()
        };
        let test = repair(old, new, &ids(window).iter().map(String::as_str).collect::<Vec<_>>());
        let test = test.unwrap();
        assert_eq!(steps(&test), ids("Find/Replace"));
        assert_eq!((&test["lost"], &test["inserted"]), (&json!([]), &json!([])));
    }
}

#[test]
fn an_enabling_event_is_inserted_unless_it_crashes_exits_or_is_ruled_out() {
    let new =
        "main > Crash | crashes | enables main > Copy\nmain > Quit | exits | enables main > Copy
               main > Select | enables main > Copy\nmain > Edit > All | enables main > Copy
               main > Copy | disabled";
    let project = Project::with(&sketch("main > Copy"), &sketch(new), &[&["main > Copy"]]);
    assert_eq!(repaired(&project).unwrap()["inserted"], json!(["main > Select"]));
    project.run(&format!("{REPAIR} --all"));
    assert_eq!(project.suite("out.jsonl").len(), 2);

    project.write("luthier-decisions.toml", "never_insert = ['main > Select']");
    assert_eq!(
        repaired(&project).unwrap()["inserted"],
        json!(["main > Edit", "main > Edit > All"])
    );
    project.write("luthier-decisions.toml", "never_insert = ['main > Select', 'main > Edit']");
    assert_eq!(repaired(&project), None);
}

#[test]
fn an_event_that_the_rip_left_alone_is_never_inserted() {
    let mut new = sketch("main > Wipe | enables main > Copy\nmain > Copy | disabled");
    new["events"][0]["avoid"] = json!(true);
    assert_eq!(repaired(&Project::with(&sketch("main > Copy"), &new, &[&["main > Copy"]])), None);
}

#[test]
fn another_message_under_the_same_title_is_no_stand_in() {
    let old = "main > Scan | opens Note | says Empty\nNote > OK | closes";
    let new = "main > Scan\nmain > Wipe | opens Note | says Wiped\nNote > OK | closes";
    let project = Project::with(&sketch(old), &sketch(new), &[&["main > Scan", "Note > OK"]]);
    assert_eq!(repaired(&project).unwrap()["inserted"], json!([]));
}

#[test]
fn an_observed_way_beats_a_shorter_inferred_one() {
    let mut new = sketch(
        "main > A | enables main > Go\nmain > M > B | enables main > Go\nmain > Go | disabled",
    );
    new["groups"]["after main > A"] = json!(["main > A", "main > M"]);
    let test = repaired(&Project::with(&sketch("main > Go"), &new, &[&["main > Go"]])).unwrap();
    assert_eq!(test["inserted"], json!(["main > M", "main > M > B"]));
}

#[test]
fn a_test_is_not_padded_with_the_way_to_a_removed_item() {
    let (old, new) =
        ("main > Save\nmain > A > Stay\nmain > A > Go", "main > Save\nmain > A > Stay");
    assert_eq!(repair(old, new, &["main > A", "main > A > Go"]), None);
    let test = repair(old, new, &["main > Save", "main > A", "main > A > Go"]).unwrap();
    assert_eq!(test["steps"], json!([{ "event": "main > Save", "exits": false }]));
    assert_eq!(test["lost"], json!(["main > A > Go"]));
}

#[test]
fn cancel_is_no_stand_in_for_ok() {
    let new = "main > Save\nmain > Setup | opens Setup\nSetup > Cancel | closes";
    let old = format!("{new}\nSetup > OK | closes");
    let test = repair(&old, new, &["main > Setup", "Setup > OK", "main > Save"]).unwrap();
    assert_eq!(test["lost"], json!(["Setup > OK"]));
}

#[test]
fn a_shared_dialog_is_reached_through_a_twin_and_not_through_another_feature() {
    let new = "main > File > Export | opens Choose\nChoose > OK | closes";
    let old = format!("{new}\nmain > Export | opens Choose\nmain > Import | opens Choose");
    let test = repair(&old, new, &["main > Export", "Choose > OK"]).unwrap();
    assert_eq!(steps(&test), ["main > File", "main > File > Export", "Choose > OK"]);
    assert_eq!(repair(&old, new, &["main > Import", "Choose > OK"]), None);
}

#[test]
fn a_hand_written_model_gets_whole_paths() {
    let new = model(
        &[("bar", &["A"]), ("a", &["B"]), ("b", &["Cut"])],
        &[("A", "reveals", &["a"]), ("B", "reveals", &["b"]), ("Cut", "acts", &["bar"])],
    );
    let project = Project::with(&buttons(&["Cut"]), &new, &[&["Cut"]]);
    assert_eq!(steps(&repaired(&project).unwrap()), ["A", "B", "Cut"]);
    assert_eq!(project.run(&format!("{REPAIR} --classic")).code, 1);
}

#[test]
fn a_rewrite_rule_replaces_steps_and_carries_values() {
    let project =
        Project::with(&buttons(&["Zoom", "Save"]), &buttons(&["Scale", "Apply", "Save"]), &[]);
    let zoom = json!({ "event": "Zoom", "value": "200" });
    project.write("suite.jsonl", json!({ "name": "t", "steps": [zoom, "Save"] }));
    let rule = "[[rewrite]]\nfrom = ['Zoom']\nto = [{ event = 'Scale', value = '$1' }, 'Apply']\n";
    project.write("luthier-decisions.toml", rule);
    let test = repaired(&project).unwrap();
    assert_eq!(test["steps"], json!([{ "event": "Scale", "value": "200" }, "Apply", "Save"]));
    assert_eq!(test["lost"], json!([]));

    project.write("luthier-decisions.toml", rule.replace("'Apply'", "'Aply'"));
    assert!(project.run(REPAIR).stderr.contains("did you mean \"Apply\""));
    assert_eq!(project.suite("out.jsonl")[0]["lost"], json!(["Zoom"]));

    project.write("luthier-decisions.toml", rule.replace("'Zoom'", "'Zom'"));
    assert!(project.run(REPAIR).stderr.contains("did you mean \"Zoom\""));

    project.write("luthier-decisions.toml", rule.replace("$1", "$2"));
    let run = project.run(REPAIR);
    assert!(run.code == 2 && run.stderr.contains("$2 is no step of `from`"), "{}", run.stderr);
}

#[test]
fn a_rule_may_space_an_address_in_its_own_way() {
    let project = Project::with(&sketch("main > Zoom"), &sketch("main > Fit"), &[&["main > Zoom"]]);
    project.write("luthier-decisions.toml", "[[rewrite]]\nfrom = ['main>Zoom']\nto = ['main>Fit']");
    assert_eq!(steps(&repaired(&project).unwrap()), ["main > Fit"]);
}

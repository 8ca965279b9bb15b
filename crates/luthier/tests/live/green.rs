//! Releases that are broken in a quiet way, and that `regress` must not pass.

use serde_json::{Value, json};

use crate::support::{Project, assert_mentions};

fn with_jvm_arg(project: Project, argument: &str) -> Project {
    project.with(json!({ "app": { "jvm_args": [argument] } }))
}

/// Each piece of news as its kind, its event and its text, sorted.
fn news(document: &Value) -> Vec<String> {
    let word = |item: &Value, field: &str| item[field].as_str().unwrap_or_default().to_owned();
    let line = |item| ["kind", "event", "text"].map(|field| word(item, field)).join(": ");
    let mut lines: Vec<String> = document["pending"].as_array().unwrap().iter().map(line).collect();
    lines.sort();
    lines
}

#[test]
fn each_quiet_fault_is_news_once_and_a_clock_a_gauge_or_a_version_is_none() {
    let project = Project::of("releases.QuietFaults");
    let old = project.rip_to("old.json");
    let changes = |id| old.event(id).signs.clone().unwrap().changes;
    assert_eq!((changes("main > Count").len(), changes("main > Idle").len()), (1, 0));
    project.write_suite(&[&["main > Save", "main > Send"], &["main > Count"]]);

    let project = with_jvm_arg(project, "-Dversion=2.0-rc1");
    project.run("regress old.json suite.jsonl -o sound --max-new-tests 0").exits(0);

    let project = with_jvm_arg(project, "-Dbroken=true");
    let document = project.run("regress old.json suite.jsonl -o next --json").exits(1).json();
    assert_eq!(
        news(&document),
        [
            "dialog: main > Archive: Archive: try later",
            "dialog: main > Print: Printing failed",
            "dialog: main > Publish: Publish: try later",
            "error: main > Send: Could not send",
            "inert: main > Add: no longer changes \"main > Rows\"",
            "inert: main > Export: no longer writes ~/ledger.csv",
            "inert: main > Ping: no longer has a listener",
            "inert: main > Save: no longer changes \"main > Ready\", nor anything else",
            "trace: main > Sync: java.io.IOException: the mirror is gone",
        ]
    );
    let standings = json!({ "tests": 2, "passed": 1, "repaired_and_passed": 0, "findings": 1, "retired": 0,
        "skipped": 0, "expected_failures": 0 });
    assert_eq!(document["standings"], standings);
    let new_tests = project.suite("next/suite.jsonl").split_off(2);
    let steps: Vec<&str> = new_tests.iter().flat_map(|t| &t.steps).map(|s| &*s.event).collect();
    assert!(steps.contains(&"main > About"));
    for suspect in ["Archive", "Print", "Publish", "Add", "Sync"] {
        assert!(!steps.iter().any(|step| step.contains(suspect)), "{steps:?}");
    }

    let review = "review old.json next/model.json suite.jsonl";
    assert_mentions(&project.run(&format!("{review} --accept-all")).exits(0).stdout, "9 decisions");
}

#[test]
fn a_fault_that_is_late_or_brief_or_of_one_state_is_news_and_a_look_alike_is_no_match() {
    let project = Project::of("releases.SlyFaults").shallow();
    project.rip_to("old.json");
    project.write_suite(&[&["main > Build"]]);
    let project = with_jvm_arg(project, "-Dbroken=true");
    let regress =
        |old: &str, new: &str| format!("regress {old} suite.jsonl -o {new} --max-new-tests 0");
    let document = project.run(&(regress("old.json", "next") + " --json")).exits(1).json();
    assert_eq!(
        news(&document),
        [
            "error: main > Check: Check failed",
            "error: main > Fetch: Fetch timed out",
            "error: main > Preview: java.lang.NullPointerException",
            "error: main > Save: Could not write",
            "error: main > Upload: Upload refused",
            "inert: Contact > Clear: no longer changes \"Contact > Name\", nor anything else",
            "inert: Contact > OK: no longer changes anything after \"main > Edit\"",
            "inert: main > Build: now leaves itself disabled",
            "inert: main > Tools > Find: no longer has the keys ctrl+F",
            "removed: main > Back up: ",
            "removed: main > Billing > Street: ",
        ]
    );
    project.run("repair old.json next/model.json suite.jsonl -o repaired.jsonl --verify").exits(1);

    let promoted = project.run(&regress("next/model.json", "later")).exits(0);
    assert_mentions(&promoted.stdout, "11 changes that nobody accepted");

    let project = project.with_main("releases.Missing");
    project.run(&regress("next/model.json", "later")).exits(3);
    assert!(!project.path("later/junit.xml").exists());
}

#[test]
fn a_handler_is_known_by_its_code_and_a_test_with_no_repair_fails_until_it_is_reviewed() {
    let project = Project::of("releases.Handlers$Before");
    project.rip_to("old.json");
    project.write_suite(&[&["main > Import CSV"], &["main > Wipe", "main > Sort", "main > Tidy"]]);
    let project = project.with_main("releases.Handlers$After");
    let regress = "regress old.json suite.jsonl -o next --max-new-tests 0 --json";
    let run = project.run(regress);
    run.assert_outcomes(&[("blocked", "\"main > Import CSV\" was deleted"), ("passed", "")]);
    assert_mentions(&project.read("next/junit.xml"), "it has no repair");
    assert_eq!(project.suite("next/unrepaired.jsonl"), project.suite("suite.jsonl")[..1]);

    let diff = project.run("diff old.json next/model.json --json").json();
    let pair = |found: &Value| json!([found["old"], found["new"]]);
    assert_eq!(
        diff["matched"].as_array().unwrap().iter().map(pair).collect::<Value>(),
        json!([
            ["main > Wipe", "main > Reset"],
            ["main > Sort", "main > Order"],
            ["main > Tidy", "main > Clean up"],
        ])
    );
    let widgets =
        diff["deleted"].as_array().unwrap().iter().filter(|id| !id.to_string().contains('@'));
    assert_eq!(widgets.count(), 4 + 14);

    let accepted = json!({ "accepted": { "removed": diff["deleted"] } });
    project.write("luthier-decisions.toml", toml::to_string(&accepted).unwrap());
    assert_eq!(project.run(regress).exits(0).json()["retired"], json!(["t1"]));
}

#[test]
fn what_the_tests_perform_is_compared_and_replayed_although_the_rip_was_cut_short() {
    let project = Project::of("releases.BehindADialog");
    project.rip_to("old.json");
    project.write_suite(&[
        &["main > Settings", "Settings > Apply"],
        &["main > Settings", "Settings > Reset"],
    ]);
    let project = with_jvm_arg(project, "-Dbroken=true");
    let flags = "--budget 0.001 --max-new-tests 0 --json";
    let run = project.run(&format!("regress old.json suite.jsonl -o next {flags}"));
    assert!(project.model("next/model.json").0.incomplete);
    run.assert_outcomes(&[("crashed", "nothing to apply"), ("passed", "")]);
    assert_mentions(&news(&run.json()).join("\n"), "inert: Settings > Reset");
    assert_eq!(project.suite("next/suite.jsonl"), project.suite("suite.jsonl"));
}

#[test]
fn a_model_of_the_first_release_shows_no_change_against_a_new_rip() {
    let project = Project::of("naming.NumberedLabels");
    project.write("old.json", include_str!("../fixtures/format-1/numbered-labels.json"));
    let (old, new) = (project.model("old.json"), project.rip_to("new.json"));
    assert_ne!(old.ids(), new.ids());
    project.run("diff old.json new.json").exits(0);
    project.run("generate old.json -o suite.jsonl").exits(0);
    project.run("check old.json new.json suite.jsonl").exits(0);
}

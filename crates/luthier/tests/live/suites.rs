//! What a large suite needs of a real launch: files, timeouts, and each kind of report.

use serde_json::json;

use crate::support::{Project, assert_mentions};

const SUITE: &str = r#"
before = [{ event = "Recovered > OK", optional = true }]
after = ["main > Log out"]

[[tests]]
name = "sends a copy"
files = { "drafts/last.txt" = "data/draft.txt" }
steps = ["main > Send"]

[[tests]]
name = "sends ${words}"
files = { "~/drafts/last.txt" = { text = "${words}" } }
cases = [{ words = "hello" }, { words = "<b>", skip = "markup <i> is not ready" }]
steps = ["main > Send"]

[[tests]]
name = "sends nothing"
expected_failure = "Send hides without a draft"
steps = [{ event = "main > Send", timeout = 0.2 }]
"#;

fn project() -> Project {
    let project = Project::of("configured.Drafts");
    std::fs::create_dir_all(project.path("tests/data")).unwrap();
    project.write("tests/data/draft.txt", "a draft");
    project.write("tests/mail.toml", SUITE);
    project
}

#[test]
fn each_test_gets_its_own_files_and_each_report_counts_the_excused_apart() {
    let project = project();
    let files = "--junit junit.xml --report report.html --markdown summary.md";
    let run = project.run(&format!("replay tests --json --warm --jobs 1 {files}")).exits(0);
    assert_eq!(run.of_tests("outcome"), ["passed", "passed", "skipped", "expected-failure"]);
    assert_mentions(&run.of_tests("reason")[3], "Send hides without a draft; blocked at step 2");
    let mut journal = project.journal();
    journal.retain(|line| line != "Log out");
    assert_eq!(journal, ["sent a draft", "sent hello"]);
    assert_eq!(project.read("junit.xml").matches("<skipped").count(), 2);
    assert_mentions(&project.read("summary.md"), "2 passed, 1 skipped, 1 expected failure");
    assert_mentions(&project.read("report.html"), r"markup \u003ci> is not ready");

    std::fs::remove_file(project.path("tests/data/draft.txt")).unwrap();
    assert_mentions(&project.run("replay tests").exits(2).stderr, "draft.txt does not exist");
}

#[test]
fn a_rip_follows_a_test_with_its_files_and_regress_hands_them_on() {
    let project = project();
    project.run("rip --follow tests -o model.json").exits(0);
    let model = project.model("model.json");
    assert!(model.ids().contains(&"main > Send") && !model.starts_with("Recovered > OK"));
    project.run("regress model.json tests -o next --block-timeout 2").exits(0);
    project.clear_journal();
    project.run("replay next/suite.jsonl --name copy").exits(0);
    assert_eq!(project.journal(), ["sent a draft", "Log out"]);
}

#[test]
fn a_timeout_ends_a_busy_app_sooner_or_allows_it_longer() {
    let app = json!({ "app": { "jvm_args": ["-Dthink=6000"] } });
    let project = Project::of("configured.Drafts").with(app);
    let tests = [
        json!({ "name": "step", "steps": [{ "event": "main > Think", "timeout": 1 }] }),
        json!({ "name": "test", "timeout": 1, "steps": ["main > Think"] }),
        json!({ "name": "slow", "steps": [{ "event": "main > Think", "timeout": 60 }] }),
    ];
    project.write("tests.jsonl", tests.map(|test| format!("{test}\n")).concat());
    project.run("replay tests.jsonl --json --block-timeout 1").assert_outcomes(&[
        ("failed", "the step's timeout of 1 s"),
        ("failed", "the test took longer than its timeout of 1 s"),
        ("passed", ""),
    ]);
}

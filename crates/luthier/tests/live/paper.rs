//! The example of Memon's paper on test repair, from ripped models.

use crate::support::{IMPATIENT, Project};

/// The paper's table I.
const TESTS: &[&[&str]] = &[
    &["main > Copy", "main > Print", "main > Cut"],
    &["main > Cut"],
    &["main > Cut", "main > Paste"],
    &["main > Copy", "main > Cut", "main > Paste"],
];

#[test]
fn the_papers_tests_are_repaired_and_gain_a_leading_edit() {
    let project = Project::of("paper.Before");
    project.rip_to("old.json");
    let project = project.with_main("paper.After");
    project.rip_to("new.json");
    project.write_suite(TESTS);

    let diff = project.run("diff old.json new.json --classic --json").exits(1).json();
    assert_eq!(diff["deleted"], serde_json::json!(["main > Print"]));
    assert_eq!(diff["added"], serde_json::json!(["main > Edit"]));
    let check = project.run("check old.json new.json suite.jsonl --classic --json").exits(1);
    assert_eq!(check.of_tests("verdict"), ["repairable"; 4]);

    project.run("repair old.json new.json suite.jsonl -o repaired.jsonl --classic").exits(0);
    let captions = |test: luthier_model::Test| {
        let captions = test.steps.iter().filter_map(|step| step.event.rsplit(" > ").next());
        captions.collect::<Vec<_>>().join("; ")
    };
    let repaired: Vec<String> = project.suite("repaired.jsonl").into_iter().map(captions).collect();
    let expected = [
        "Edit; Copy; Edit; Cut",
        "Edit; Cut",
        "Edit; Cut; Edit; Paste",
        "Edit; Copy; Edit; Cut; Edit; Paste",
    ];
    assert_eq!(repaired, expected);

    project.run("replay repaired.jsonl --json").assert_outcomes(&[("passed", ""); 4]);
    let audit = project.run(&format!("audit old.json new.json suite.jsonl --json {IMPATIENT}"));
    assert_eq!(audit.exits(0).json()["agree"], 4);
}

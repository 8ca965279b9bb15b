//! What a real JVM's footprint has, and what it leaves out.

use std::fs;

use serde_json::json;

use crate::support::{IMPATIENT, Project, apps, system};

const TEXTS: &str = "title -> Desk\nhello -> Good morning\nbye -> Good night\n";

const TESTS: [(&str, &str); 7] = [
    ("Sum", "total 3"),
    ("Hello", "Good morning"),
    ("Bye", "Good night"),
    ("Rate", "5"),
    ("Plug-in", "none"),
    ("Helper", "none"),
    ("Shell", "status 0"),
];

/// Compiles the app's source, after an edit, into a folder of the project.
fn build(project: &Project, folder: &str, edit: impl Fn(String) -> String, texts: &str) {
    project
        .write("Desk.java", edit(fs::read_to_string(apps::source("releases/Desk.java")).unwrap()));
    let flags = ["--release", "8", "-g", "-nowarn", "-d", folder, "Desk.java"];
    apps::output_of(project.command("javac").args(flags));
    project.write(&format!("{folder}/releases/texts"), texts);
}

fn desk() -> Project {
    let project = Project::empty()
        .with(json!({ "app": { "class_path": "one", "main": "releases.Desk" } }))
        .with(json!({ "app": { "java": apps::java() } }));
    build(&project, "one", |source| source, TEXTS);
    project.write("rate.txt", "5");
    project
}

/// Each test's outcome, and why it ran.
fn replay(project: &Project) -> Vec<String> {
    replay_with(project, IMPATIENT)
}

fn replay_with(project: &Project, flags: &str) -> Vec<String> {
    let run = project.run(&format!("replay suite.jsonl --affected passes.json --json {flags}"));
    let results = run.of_tests("outcome").into_iter().zip(run.of_tests("ran_because"));
    results.map(|(outcome, because)| format!("{outcome} {because}").trim().to_owned()).collect()
}

/// A line of a suite.
fn test((button, text): (&str, &str)) -> String {
    let steps = json!([format!("main > {button}"), { "expect": "main > Answer", "text": text }]);
    format!("{}\n", json!({ "name": button, "steps": steps }))
}

#[test]
fn a_test_runs_again_only_if_something_that_it_used_has_changed() {
    let project = desk();
    project.write("suite.jsonl", TESTS.map(test).concat());
    assert_eq!(replay(&project), ["passed no earlier pass is on record"; 7]);

    // The next release is a jar in another folder, and all its lines have moved.
    let edit = |source: String| format!("\n\n{}", source.replace("{1, 2}", "{2, 1}"));
    build(&project, "two", edit, &format!("new -> New\n{}", TEXTS.replace("night", "bye")));
    apps::output_of(project.command("jar").args(["-cf", "desk.jar", "-C", "two", "."]));
    let project = project.with(json!({ "app": { "class_path": "desk.jar" } }));
    let expected = [
        "passed the method releases.Desk.sum has changed",
        "unaffected",
        "failed the text \"bye\" has changed",
        "unaffected",
        "unaffected",
        "unaffected",
        "passed the app starts another program",
    ];
    assert_eq!(replay(&project), expected);

    build(&project, "three", |source| edit(source) + "class PlugIn {}", TEXTS);
    project.write("rate.txt", "6");
    project.write("suite.jsonl", [TESTS[1], TESTS[3], TESTS[4], TESTS[5]].map(test).concat());
    project.write_script("bin/desk-helper", ["", ""]);
    if let Some(any_program) = system::windows_binary() {
        fs::copy(any_program, project.path("desk-helper.exe")).unwrap();
    }
    let path = format!("{}:{}", project.path("bin").display(), std::env::var("PATH").unwrap());
    let project =
        project.with(json!({ "app": { "class_path": "three" } })).with_variable("PATH", &path);
    let expected = [
        "unaffected",
        "failed the file rate.txt has changed",
        "failed whether there is the resource releases/PlugIn.class has changed",
        "failed whether desk-helper is installed has changed",
    ];
    assert_eq!(replay(&project), expected);
}

#[test]
fn in_a_warm_jvm_each_test_has_a_footprint_of_its_own() {
    let project = desk();
    let tests = [
        TESTS[1],
        TESTS[2],
        TESTS[0],
        ("Modes", "modes 0"),
        ("Print", "ready true"),
        ("Size", "1 bytes"),
    ];
    project.write("suite.jsonl", tests.map(test).concat());
    project.write("notes.txt", "a");
    let first = replay_with(&project, &format!("--warm --jobs 1 {IMPATIENT}"));
    assert_eq!(first, ["passed no earlier pass is on record"; 6]);

    build(&project, "one", |source| source.replace("{1, 2}", "{2, 1}"), TEXTS);
    project.write("notes.txt", "ab");
    let expected = [
        "unaffected",
        "unaffected",
        "passed the method releases.Desk.sum has changed",
        "failed the list of the environment's variables has changed",
        "unaffected",
        "failed the size of the file notes.txt has changed",
    ];
    assert_eq!(replay(&project.with_variable("DESK_TRIAL", "1")), expected);
}

#[test]
fn a_rip_inherits_what_a_change_cannot_have_touched() {
    let leave_alone = [
        "main > Shell",
        "main > Rate",
        "main > Size",
        "main > Modes",
        "main > Print",
        "main > Plug-in",
        "main > Helper",
        "main @close",
    ];
    let project =
        desk().shallow().with(json!({ "rip": { "footprints": true, "leave_alone": leave_alone } }));
    let old = project.rip_to("old.json");
    build(&project, "two", |source| source.replace("status ", "exit code "), TEXTS);
    let project = project.with(json!({ "app": { "class_path": "two" } }));
    let rip = project.run("rip --from old.json -o new.json --json").exits(0).json();
    assert_eq!(rip["probes"]["made_because"], json!({}));
    let sum = project.model("new.json").event("main > Sum").clone();
    assert!(sum.inherited);
    assert_eq!(sum.signs, old.event("main > Sum").signs);
}

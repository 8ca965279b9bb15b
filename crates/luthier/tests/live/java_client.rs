//! The Java client, under JUnit's own launcher.

use regex_lite::Regex;
use serde_json::json;

use crate::support::{Project, Run, Running, apps, assert_mentions, system};

const SOURCES: &str = "src/test/java/junit";

/// A project whose app is the first version of the note editor.
fn with_tests(class: &str) -> Project {
    let project = Project::of("notes.Version1").marked();
    let source = std::fs::read(apps::source(&format!("junit/{class}.java"))).unwrap();
    project.write(&format!("{SOURCES}/{class}.java"), source);
    project
}

fn compile_and_run(project: &Project, classes: &[&str]) -> Run {
    let needs = apps::classes("client");
    let mut javac = project.command("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-cp", &needs, "-d", "classes"]);
    apps::output_of(javac.args(classes.iter().map(|class| format!("{SOURCES}/{class}.java"))));
    let mut junit = project.on_the_system("java");
    junit.args(["-XX:TieredStopAtLevel=1", "-cp", &system::path_list(&format!("classes:{needs}"))]);
    junit.args([
        "org.junit.platform.console.ConsoleLauncher",
        "execute",
        "--scan-class-path=classes",
    ]);
    junit.args([
        "--disable-ansi-colors",
        "--details-theme=ascii",
        "--include-engine=junit-jupiter",
    ]);
    for setting in ["enabled=true", "mode.default=concurrent"] {
        junit.arg(format!("--config=junit.jupiter.execution.parallel.{setting}"));
    }
    Running::start(junit.env("LUTHIER", project.binary())).finish()
}

#[test]
fn each_java_test_ends_as_it_should_and_says_why_at_its_line() {
    let project = with_tests("OutcomesTest");
    let suite = r#"tests = [
      { name = "opens", steps = ["main > Tools"] },
      { name = "later", skip = "not yet", steps = ["main > Tools"] },
      { name = "lost", steps = [{ event = "main > Toys", timeout = 0.2 }] },
    ]"#;
    project.write("tests/written.toml", suite);
    let said = compile_and_run(&project, &["OutcomesTest"]).exits(1).stdout;
    let source = project.read(&format!("{SOURCES}/OutcomesTest.java"));
    let line_of = |call| 1 + source.lines().position(|line| line.contains(call)).unwrap();
    // JUnit adds the time of a test that takes more than 10 s.
    let said = Regex::new(r" \d+ ms \[").unwrap().replace_all(&said, " [");
    for part in [
        "passesWithItsFilesAndCode(App, Path) [OK]",
        "[X] blocked: main > Tools > Uper case @click: missing; nearest: \"main > Tools > Upper case\"",
        &format!("failsAtAMistypedAddress(OutcomesTest.java:{})", line_of("Uper case")),
        "failsAtAWrongText(App) [X] failed: expect main > Text, text \"two\"",
        "failsForAnExceptionThatItCatches(App) [X] crashed: uncaught java.lang.NumberFormatException",
        "failsForACheckThatItLeavesOut(App) [X] this expect",
        "opens [OK]",
        "later [A] skipped: not yet",
        "lost [X] blocked",
        "2 tests successful",
    ] {
        assert_mentions(&said, part);
    }
    assert!(project.path("target/luthier/junit.OutcomesTest.failsAtAWrongText.png").exists());
    assert_eq!(project.processes(), [""; 0]);
}

#[test]
fn a_renamed_and_a_moved_item_are_mended_in_java_source() {
    let project = with_tests("NotesTest");
    compile_and_run(&project, &["NotesTest"]).exits(0);
    project.run("rip --follow target/luthier/steps --budget 0 -o model.json").exits(0);

    let project = project.with(json!({ "app": { "main": "notes.Version2" } }));
    let file = format!("{SOURCES}/NotesTest.java");
    let before = project.read(&file);
    let said = project
        .run("regress model.json target/luthier/steps --in-place --budget 0")
        .exits(0)
        .stdout;
    let shown = file.replace('/', system::linux_or_windows("/", r"\"));
    assert_mentions(&said, &format!("edited  {shown}:"));
    let mended =
        before.replace("Find...", "Find text...").replace("> Upper", "> Change case > Upper");
    assert_eq!(project.read(&file), mended);

    project
        .run(&format!("generate model.json --max-tests 1 -o {SOURCES}/GeneratedTest.java"))
        .exits(0);
    let said = compile_and_run(&project, &["NotesTest", "GeneratedTest"]).exits(0).stdout;
    assert_mentions(&said, "3 tests successful");
}

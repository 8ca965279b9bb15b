//! Set-ups of Java that do not go with Luthier's options. Each starts all the same, or says why not.

use std::process::Command;

use serde_json::json;

use crate::support::{Project, apps, assert_mentions};

const PLAIN: &str = "launching.Plain";
const WORK: &[&str] = &["main > Work"];

fn after(prelude: [&str; 2]) -> Project {
    Project::after_a_prelude(prelude, PLAIN)
}

#[test]
fn a_launcher_that_reads_only_the_first_line_of_the_version_is_told_what_to_skip() {
    let project = after([
        "\"${JAVA:-java}\" -version 2>&1 | sed -n 1p | grep -q version || exit 1",
        "java -version 2>%TEMP%\\said\nset /p first=<%TEMP%\\said\nif not \"%first:~0,7%\"==\"openjdk\" exit 1",
    ]);
    assert_mentions(
        &project.replay("", &[WORK]).exits(3).stderr,
        "Have the launcher skip that line",
    );
}

#[test]
fn a_java_that_refuses_our_tuning_is_tried_without_it_and_only_once_with_it() {
    let project = Project::of(PLAIN);
    let journal = project.path("journal/lines");
    let (journal, java) = (journal.display(), which_java());
    let sh = format!(
        "case $JAVA_TOOL_OPTIONS in *NeverAct*) echo refused >>{journal}; exit 1;; esac\nexec {java} \"$@\""
    );
    let batch = format!(
        "setlocal EnableDelayedExpansion\nif not defined JAVA_TOOL_OPTIONS goto start\n\
         if \"!JAVA_TOOL_OPTIONS:NeverAct=!\"==\"!JAVA_TOOL_OPTIONS!\" goto start\n\
         echo refused>>{journal}\nexit 1\n:start\njava.exe %*"
    );
    project.write_script("later/java", [&sh, &batch]);
    let project = project.with(json!({ "app": { "java": "later/java" } }));
    project.replay("--jobs 1", &[WORK, &["main @close"]]).exits(0);
    assert_eq!(project.journal(), ["refused", "Work"]);
}

fn which_java() -> String {
    apps::java()
        .unwrap_or_else(|| apps::output_of(Command::new("sh").args(["-c", "command -v java"])))
}

#[test]
fn an_app_whose_own_code_fails_is_not_started_twice() {
    let project = Project::after_a_prelude(
        ["echo launched >>\"$JOURNAL\"", "echo launched>>%JOURNAL%"],
        "launching.FailsToStart",
    );
    let journal = project.path("journal/lines");
    let project = project.with(json!({ "app": { "env": { "JOURNAL": journal } } }));
    project.replay("", &[WORK]).exits(3);
    assert_eq!(project.journal(), ["launched"]);
}

#[test]
fn a_launcher_gets_an_option_of_two_words_and_long_paths_on_every_java() {
    let opens =
        apps::java_has_modules().then_some(["--add-opens", "java.base/java.lang=ALL-UNNAMED"]);
    let project =
        after([":", "rem"]).with(json!({ "app": { "jvm_args": opens.map_or(vec![], Vec::from) } }));
    let project = project.with_temp_folder(&"long".repeat(30));
    project.replay("--no-sandbox", &[WORK]).assert_outcomes(&[("passed", "")]);
}

#[test]
fn a_security_manager_trusts_the_agent_also_when_it_is_not_tuned() {
    let run = Project::of("launching.Guarded").replay("--no-tuning", &[WORK]);
    run.assert_outcomes(&[("passed", "")]);
}

#[test]
fn a_runtime_that_can_load_no_agent_is_named_by_doctor_and_by_a_launch() {
    let project = Project::of(PLAIN).with(json!({ "app": { "java": "runtime/bin/java" } }));
    let mut jlink = project.on_the_system("jlink");
    apps::output_of(
        jlink.args(["--add-modules", "java.desktop", "--output"]).arg(project.path("runtime")),
    );
    let fix = "add that to the --add-modules of jlink";
    assert_mentions(&project.run("doctor --java runtime/bin/java").exits(1).stdout, fix);
    assert_mentions(&project.replay("", &[WORK]).exits(3).stderr, fix);
}

#[test]
fn a_jar_starts_in_a_warm_jvm() {
    let project = Project::of(PLAIN);
    apps::write_jar(&project.path("app.jar"), PLAIN);
    let project =
        project.with(json!({ "app": { "jar": "app.jar", "class_path": null, "main": null } }));
    let tests: &[&[&str]] =
        &[&["main > Work = 1"], &["main > Work = 2"], &["main > Work = 3"], &["main > Work = 4"]];
    let run = project.replay("--warm --jobs 1 -v", tests).exits(0);
    assert!(run.stderr.contains("\"stop\"") && !run.stderr.contains("replacing"), "{}", run.stderr);
}

//! Warm JVMs, shards, and runs that are killed.

use std::collections::HashSet;

use serde_json::json;

use crate::support::{IMPATIENT, Project, assert_mentions, wait_until};

const MIXED: &[&[&str]] = &[
    &["main > Harmless"],
    &["main > File", "main > File > Close"],
    &["main > Edit", "main > Edit > Select all"],
    &["main > Export"],
    &["main > Absent"],
    &["main > Edit", "main > Edit > Select all", "main > Harmless"],
];
const OUTCOMES: [&str; 6] = ["passed", "passed", "passed", "crashed", "blocked", "passed"];

#[test]
fn a_warm_jvm_gives_the_outcomes_of_fresh_ones() {
    let run = Project::of("faults.Seeded").replay(&format!("--warm --jobs 1 {IMPATIENT}"), MIXED);
    assert_eq!(run.of_tests("outcome"), OUTCOMES, "{}", run.text());
    assert!(!run.stderr.contains("fresh JVM"), "{}", run.stderr);
}

#[test]
fn a_test_that_exits_runs_the_shutdown_hooks_also_with_warm_jvms() {
    let (edit, quit) = ("main > Edit", "main > Quit");
    let tests: &[&[&str]] = &[&[quit], &[edit, quit], &[edit, edit, quit]];
    let project = Project::of("exits.SavesAtExit");
    project.replay("--warm --jobs 1", tests).exits(0);
    assert_eq!(project.journal(), ["saved"; 3]);
}

fn restarted(prelude: [&str; 2]) -> Project {
    Project::after_a_prelude(prelude, "launching.Restarted")
}

#[test]
fn a_rip_starts_the_app_again_in_a_jvm_that_has_nothing_of_its_last_start() {
    let project = restarted(["mkdir ~/.config", r"mkdir %USERPROFILE%\.config"]).shallow();
    project.run("rip -o model.json --jobs 1").exits(0);
    assert_eq!(project.model("model.json").opened_by("main > About").len(), 1);
    let journal = project.journal();
    let (jvms, found): (HashSet<_>, HashSet<_>) =
        journal.iter().filter_map(|line| line.split_once(": ")).unzip();
    assert_eq!(Vec::from_iter(found), ["0 clocks, 0 frames, true"]);
    assert!(jvms.len() < journal.len(), "{journal:?}");
}

#[test]
fn an_app_whose_launcher_writes_files_gets_no_warm_jvm() {
    let run = restarted(["date > ~/session", r"echo begun > %USERPROFILE%\session"])
        .replay("--warm", &[&["main > About"]])
        .exits(0);
    assert_mentions(&run.stderr, "its launcher writes files");
}

#[test]
fn shards_merge_to_a_single_runs_results_and_only_if_they_are_all_there() {
    let project = Project::of("faults.Seeded");
    let first = project.replay(&format!("--shard 1/2 {IMPATIENT}"), MIXED);
    project.write("1.json", first.stdout);
    project.replay(&format!("--shard 2/2 --results 2.jsonl {IMPATIENT}"), MIXED);
    let merged = project.run("merge 2.jsonl 1.json -o all.jsonl --junit all.xml --json").exits(1);
    assert_eq!(merged.of_tests("outcome"), OUTCOMES);
    assert_mentions(&project.read("all.xml"), "tests=\"6\"");

    let refusal = |line: &str| project.run(line).exits(2).stderr;
    assert_mentions(&refusal("merge 1.json"), "missing: 2/2");
    assert_mentions(&refusal("merge 1.json 2.jsonl 1.json"), "is shard 1/2, and so is");
    let cut: Vec<String> = project.read("2.jsonl").lines().take(2).map(str::to_owned).collect();
    project.write("cut.jsonl", cut.join("\n") + "\n{\"name\": \"t");
    assert_mentions(&refusal("merge 1.json cut.jsonl"), "has results for 1 of 3 tests");
    project.replay("--shard 2/2 --results other.jsonl", &MIXED[..2]).exits(0);
    assert_mentions(&refusal("merge 1.json other.jsonl"), "of other tests");
}

#[test]
fn after_a_kill_resume_runs_only_what_has_no_result() {
    let project =
        Project::of("settling.EndlessHandler").with(json!({ "server": { "max_apps": 1 } }));
    let cache = project.path("cache");
    let project = project.with_variable("XDG_CACHE_HOME", cache.to_str().unwrap()).marked();
    project.write_suite(&[&["main > Work"], &["main > Hang"]]);
    let running = project.start(["replay", "suite.jsonl"]);
    wait_until("the second test hangs", || project.journal().contains(&"hanging".to_owned()));
    running.kill();
    running.finish();
    wait_until("no process is left", || project.processes().is_empty());

    project.clear_journal();
    let run = project.run(&format!("replay suite.jsonl --resume --json {IMPATIENT}"));
    run.assert_outcomes(&[("passed", ""), ("frozen", "")]);
    assert_eq!(project.journal(), ["hanging"]);
}

#[test]
fn a_test_whose_jvm_or_display_is_killed_runs_again() {
    for victim in ["java", "Xvfb"] {
        let project = Project::of("settling.HangsOnce").marked();
        project.write_suite(&[&["main > Work"]]);
        let running = project.start(["replay", "suite.jsonl", "--json"]);
        wait_until("the test hangs", || !project.journal().is_empty());
        project.kill(victim);
        running.finish().assert_outcomes(&[("passed", "")]);
        assert_eq!(project.journal(), ["hanging", "done"]);
    }
}

#[test]
fn an_app_that_floods_its_output_leaves_a_short_log() {
    let run = Project::of("limits.Floods").replay("", &[&["main > Output", "main > Fail"]]);
    run.assert_outcomes(&[("crashed", "after the flood")]);
    assert!(run.stdout.len() < 100_000);
}

#[test]
fn an_app_with_endless_windows_or_too_many_widgets_ends_its_own_test_only() {
    let tests: &[&[&str]] = &[&["main > Widgets"], &["main > Windows"], &["main > Fail"]];
    let run = Project::of("limits.Floods").replay("", tests);
    let reasons = run.of_tests("reason");
    assert_mentions(&reasons[0], "more than 50000 widgets");
    assert_mentions(&reasons[2], "after the flood");
}

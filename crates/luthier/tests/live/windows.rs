//! What is particular to `luthier.exe`. `scripts/test-windows` runs these.

use crate::support::{Project, apps, assert_mentions, wait_until};

#[test]
#[ignore = "needs Wine"]
fn a_replay_goes_ahead_with_a_warning_and_a_rip_asks_first() {
    let project = Project::of("launching.Plain");
    assert_mentions(
        &project.replay("", &[&["main > Work"]]).exits(0).stderr,
        "are exposed to the app",
    );
    // The harness adds the flag only after a first word that is a command.
    assert_mentions(&project.run("--json rip -o model.json").exits(2).stderr, "add --no-sandbox");
}

#[test]
#[ignore = "needs Wine"]
fn a_batch_file_in_an_odd_folder_may_leave_java_behind_whose_status_still_counts() {
    let project = Project::by_launcher(&["Prüfung 日本/run"], "exits.Exits");
    project.write(
        "Prüfung 日本/run.bat",
        std::fs::read(apps::source("launching/background.bat")).unwrap(),
    );
    let tests: &[&[&str]] = &[&["main > Work", "main > Quit"], &["main > Abort"]];
    project.replay("", tests).assert_outcomes(&[("passed", ""), ("crashed", "status 7")]);
}

#[test]
#[ignore = "needs Wine"]
fn the_preferences_of_one_test_do_not_reach_the_next() {
    let tests: &[&[&str]] = &[&["main > Welcome"], &["main > Welcome = again"]];
    Project::of("exits.FirstRun").replay("--jobs 1 --block-timeout 5", tests).exits(0);
}

#[test]
#[ignore = "needs Wine"]
fn a_killed_host_leaves_no_java() {
    let project = Project::of("settling.EndlessHandler").marked();
    project.write_suite(&[&["main > Hang"]]);
    let running = project.start(["replay", "suite.jsonl"]);
    wait_until("the app hangs", || project.journal().contains(&"hanging".to_owned()));
    assert!(project.processes().contains(&"java".to_owned()));
    running.kill();
    running.finish();
    wait_until("no process is left", || project.processes().is_empty());
}

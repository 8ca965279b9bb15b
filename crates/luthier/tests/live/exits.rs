//! Exits and exceptions.

use luthier_model::Kind;

use crate::support::{Project, assert_mentions};

#[test]
fn a_rip_learns_which_events_exit_and_carries_on() {
    let model = Project::of("exits.Exits").rip();
    assert_eq!(model.kind("main > Quit"), Kind::Exits);
    assert_eq!(model.kind("main @close"), Kind::Exits);
    assert_eq!(model.kind("main > Work"), Kind::Acts);
    assert!(model.event("main > Quit").then.is_empty());
}

#[test]
fn only_a_clean_exit_in_the_last_step_passes() {
    let tests: &[&[&str]] = &[
        &["main > Work", "main > Quit"],
        &["main @close"],
        &["main > Quit", "main > Work"],
        &["main > Abort"],
    ];
    Project::of("exits.Exits").replay("", tests).assert_outcomes(&[
        ("passed", ""),
        ("passed", ""),
        ("crashed", "step 1 of 2"),
        ("crashed", "status 7"),
    ]);
}

#[test]
fn a_close_handler_that_asks_opens_a_dialog_whose_yes_exits() {
    let model = Project::of("exits.AsksBeforeClosing").rip();
    assert_eq!(model.opened_by("main @close"), ["Quit"]);
    assert_eq!(model.kind("Quit > Yes"), Kind::Exits);
    assert_eq!(model.kind("Quit > No"), Kind::Closes);
}

#[test]
fn an_uncaught_exception_is_a_crash_on_any_thread_and_under_a_dialog() {
    let tests: &[&[&str]] =
        &[&["main > Throw"], &["main > Open", "Modal > Throw"], &["main > Throw in background"]];
    let run = Project::of("exits.Exceptions").replay("", tests);
    run.assert_outcomes(&[
        ("crashed", "IllegalStateException: on the event thread"),
        ("crashed", "IllegalStateException: under a dialog"),
        ("crashed", "IllegalStateException: in the background"),
    ]);
    assert_mentions(&run.of_tests("trace")[0], "exits.Exceptions.fail");
}

#[test]
fn the_apps_own_handler_hides_no_exception() {
    let tests: &[&[&str]] = &[
        &["main > Handle for all threads", "main > Throw"],
        &["main > Handle for this thread", "main > Throw"],
        &["main > Handle for all threads", "main > Throw in background"],
    ];
    Project::of("exits.Exceptions").replay("", tests).assert_outcomes(&[
        ("crashed", "on the event thread"),
        ("crashed", "on the event thread"),
        ("crashed", "in the background"),
    ]);
}

#[test]
fn preferences_do_not_reach_the_next_launch() {
    let project = Project::of("exits.FirstRun");
    let run = project.replay("--jobs 1", &[&["main > Welcome"], &["main > Welcome"]]);
    run.assert_outcomes(&[("passed", ""); 2]);
    assert_eq!(project.journal(), ["Welcome"; 2]);
}

#[test]
fn the_lack_of_a_browser_is_noted_and_is_no_crash() {
    let project = Project::of("exits.Browses");
    let run = project.replay("", &[&["main > Help"]]);
    run.assert_outcomes(&[("passed", "")]);
    assert_eq!(run.of_tests("note")[0].contains("no browser"), project.journal().is_empty());
}

//! Knowing when the GUI has settled. Most of these rip, as a replay would wait for its next event.

use std::sync::LazyLock;

use luthier_memory_app::Ripped;
use serde_json::json;

use crate::support::{IMPATIENT, Project, assert_mentions};

static POLLING_TIMER: LazyLock<Ripped> = LazyLock::new(|| Project::of("settling.Polling").rip());
static POLLING_THREAD: LazyLock<Ripped> =
    LazyLock::new(|| Project::of("settling.PollingThread").rip());

#[test]
fn events_go_through_the_queue_that_the_app_pushed() {
    let model = Project::of("settling.OwnEventQueue").rip();
    assert_eq!(model.opened_by("main > Open"), ["Dispatched"]);
}

#[test]
fn an_app_that_is_never_idle_gives_the_same_model_each_time() {
    let project = Project::of("settling.NeverIdle");
    let model = project.rip_to("first.json");
    assert_eq!(model.ids_in("main"), ["main > Name", "main > Open", "main @close"]);
    assert_eq!(model.opened_by("main > Open"), ["Opened"]);
    project.rip_to("second.json");
    assert_eq!(project.read("first.json"), project.read("second.json"));
}

#[test]
fn a_late_effect_belongs_to_the_event_that_caused_it() {
    let model = Project::of("settling.LateEffects").shallow().rip();
    assert_eq!(model.event("main > Start worker").effect.enables, ["main > Next after worker"]);
    assert_eq!(model.event("main > Start thread").effect.enables, ["main > Next after thread"]);
    assert_eq!(model.opened_by("main > Start chain"), ["End of chain"]);
}

#[test]
fn a_crash_after_a_child_process_or_a_virtual_thread_belongs_to_its_test() {
    let captions = ["Wait", "Read", "Call back", "Virtual sleep", "Virtual read"];
    let steps = captions.map(|caption| format!("main > {caption}"));
    let tests = steps.each_ref().map(|step| [step.as_str()]);
    let run = Project::of("settling.OutsideWork").replay("", &tests.each_ref().map(|t| &t[..]));
    let reasons = captions.map(|caption| format!("after {caption}"));
    run.assert_outcomes(&reasons.each_ref().map(|reason| ("crashed", reason.as_str())));
}

#[test]
fn a_job_that_outlasts_settling_can_still_fail_its_test() {
    let run = Project::of("settling.OutsideWork").replay("", &[&["main > Long job"]]);
    run.assert_outcomes(&[("crashed", "after Long job")]);
}

#[test]
fn a_child_that_lives_on_is_waited_for_only_while_it_computes() {
    let project = Project::of("settling.OutsideWork").with(json!({ "app": { "args": ["serve"] } }));
    let mut steps = vec!["main > Note time"; 5];
    steps.push("main > Ask server");
    project.replay("", &[&steps]).assert_outcomes(&[("crashed", "after the server's answer")]);
    let millis: Vec<u64> = project.journal().iter().map(|line| line.parse().unwrap()).collect();
    // To give up on a piece of work takes 3 s.
    assert!(millis.windows(2).any(|pair| pair[1] - pair[0] < 3_000), "{millis:?}");
}

#[test]
fn what_a_polling_timer_makes_of_an_event_belongs_to_that_event() {
    let model = &*POLLING_TIMER;
    assert_eq!(model.event("main > Copy").effect.enables, ["main > Paste"]);
    assert_eq!(model.event("main > Paste").effect.disables, ["main > Paste"]);
    assert_eq!(model.opened_by("main > Send"), ["Sent"]);
    assert!(model.opened_by("Sent > OK").is_empty());
}

#[test]
fn what_a_polling_thread_makes_of_an_event_belongs_to_that_event() {
    let model = &*POLLING_THREAD;
    assert_eq!(model.event("main > Copy").effect.enables, ["main > Paste"]);
    assert_eq!(model.event("main > Paste").effect.disables, ["main > Paste"]);
}

#[test]
fn a_clock_does_not_hide_a_task_that_sleeps_in_the_same_helper() {
    let model = &*POLLING_THREAD;
    assert_eq!(model.opened_by("main > Send"), ["Sent"]);
}

#[test]
fn a_gauge_is_not_named_after_its_reading() {
    let model = &*POLLING_TIMER;
    let ids = model.ids_in("main");
    assert!(ids.contains(&"main > Gauge") && ids.contains(&"main > Free memory"), "{ids:?}");
}

#[test]
fn a_count_that_comes_and_goes_is_not_ripped_but_can_be_clicked() {
    let project = Project::of("settling.TaskCounter");
    let model = project.rip();
    assert!(model.event("main > Start in the background").effect.enables.is_empty());
    assert_eq!(model.event("main > Check for problems").effect.enables[0], "main > Show problems");
    let journal = project.perform(&["main > Start in the background", "main > Tasks"]);
    assert_eq!(journal.last().unwrap(), "Tasks");
}

#[test]
fn a_handler_that_never_returns_is_frozen_and_the_dump_shows_where() {
    let run = Project::of("settling.EndlessHandler").replay(IMPATIENT, &[&["main > Hang"]]);
    run.assert_outcomes(&[("frozen", "main > Hang")]);
    assert_mentions(&run.of_tests("trace")[0], "settling.EndlessHandler.hang");
}

#[test]
fn a_rip_carries_on_after_a_freeze() {
    let project = Project::of("settling.EndlessHandler");
    project.run(&format!("rip -o model.json {IMPATIENT}"));
    let model = project.model("model.json");
    assert!(model.event("main > Hang").effect.fault.is_some());
    assert!(model.has_edge("main > Work", "main > Work"));
}

#[test]
fn a_changing_layout_is_read_only_on_the_event_thread() {
    let journal = Project::of("settling.RestlessLayout").perform(&["main > Work"; 10]);
    assert_eq!(journal, ["Work"; 10]);
}

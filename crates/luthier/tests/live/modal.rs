//! Modal dialogs.

use luthier_model::Kind;

use crate::support::{IMPATIENT, Project};

#[test]
fn three_nested_dialogs_are_ripped_and_left_in_turn() {
    let project = Project::of("modal.NestedDialogs");
    let model = project.rip();
    assert_eq!(model.windows(), ["First", "Second", "Third", "main"]);
    assert_eq!(model.opened_by("Second > Topics"), ["Third"]);
    assert_eq!(model.kind("Third > Leave third"), Kind::Closes);
    assert!(model.has_edge("Third > Leave third", "Second > Leave second"));
    assert!(!model.has_edge("Third > Leave third", "First > Leave first"));

    let journal = project.perform(&[
        "main > Open first",
        "First > Open second",
        "Second > Topics = Details",
        "Third > Leave third",
        "Second > Leave second",
        "First > Leave first",
    ]);
    assert_eq!(journal, ["Leave third", "Leave second", "Leave first"]);
}

#[test]
fn a_step_behind_a_dialog_is_blocked_and_names_the_dialog_in_front() {
    let steps = ["main > Open first", "First > Open second", "main > Open first"];
    let run = Project::of("modal.NestedDialogs").replay(IMPATIENT, &[&steps]);
    run.assert_outcomes(&[("blocked", "\"Second\"")]);
    assert_eq!(run.json()["tests"][0]["step"], 3);
}

#[test]
fn a_dialog_before_any_frame_leads_to_the_main_window() {
    let model = Project::of("modal.DialogBeforeFrame").rip();
    assert!(model.starts_with("Licence > Accept"));
    assert!(!model.starts_with("main > Work"));
    assert!(model.has_edge("Licence > Accept", "main > Work"));
}

#[test]
fn what_a_caller_does_shortly_after_its_parentless_dialog_is_that_dialogs_effect() {
    let model = Project::of("modal.LateCaller").rip();
    assert_eq!(model.opened_by("main > Ask"), ["Question"]);
    assert!(!model.starts_with("main > Proceed"));
    assert_eq!(model.event("Question > OK").effect.enables, ["main > Proceed"]);
}

#[test]
fn each_way_out_of_a_message_leads_to_the_next_one_of_the_same_title() {
    let model = Project::of("modal.TwoMessages").rip();
    assert_eq!(model.opened_by("Import @close"), ["Import"]);
    assert_eq!(model.opened_by("Import > OK"), ["Import"]);
}

//! The standard dialogs.

use serde_json::json;

use crate::support::Project;

const FILE_STEPS: &[&str] = &[
    "main > Open",
    "Open > File name = ~/first.txt",
    "Open > Open",
    "main > Open",
    "Open > File name = ~/second.txt",
    "Open > Open",
    "main > Save",
    "Save > Cancel",
    "main > Save",
    "Save > File name = ~/new.txt",
    "Save > Save",
    "main > Folder",
    "Pick > File name = ~",
    "Pick > Pick",
];
const CHOSEN: [&str; 5] = ["~/first.txt", "~/second.txt", "cancelled", "~/new.txt", "~"];

#[test]
fn a_file_chooser_is_a_few_events_and_its_files_are_not_ripped() {
    let model = Project::of("choosers.FileChoosers").rip();
    assert_eq!(model.windows(), ["Open", "Pick", "Save", "main"]);
    let expected = ["Open > Cancel", "Open > File name", "Open > Open", "Open @close"];
    assert_eq!(model.ids_in("Open"), expected);
}

#[test]
fn files_and_folders_are_chosen_by_name() {
    assert_eq!(Project::of("choosers.FileChoosers").perform(FILE_STEPS), CHOSEN);
}

#[test]
fn the_same_steps_choose_files_under_another_look_and_feel() {
    let nimbus = "-Dswing.defaultlaf=javax.swing.plaf.nimbus.NimbusLookAndFeel";
    let project =
        Project::of("choosers.FileChoosers").with(json!({ "app": { "jvm_args": [nimbus] } }));
    assert_eq!(project.perform(FILE_STEPS), CHOSEN);
}

#[test]
fn awts_file_dialog_the_colour_chooser_and_the_print_dialog_are_a_few_events_each() {
    let project = Project::of("choosers.OtherChoosers");
    let model = project.rip();
    assert_eq!(model.windows(), ["Export", "Ink", "Print", "main"]);
    for window in model.windows() {
        assert!(model.ids_in(window).len() <= 5, "{:?}", model.ids_in(window));
    }
    let journal = project.perform(&[
        "main > File",
        "Export > File name = table.csv",
        "Export > Save",
        "main > Colour",
        "Ink > Color = #12ab34",
        "Ink > OK",
        "main > Print",
        "Print > Print",
    ]);
    assert_eq!(journal, ["file table.csv", "colour 12ab34", "printed"]);
}

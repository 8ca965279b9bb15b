//! What stands in for Linux's help on other systems, forced here.

use serde_json::json;

use crate::support::{Desktop, Project, assert_mentions};

fn portable(main: &str) -> Project {
    Project::of(main).with(json!({ "app": { "portable": true } }))
}

#[test]
fn a_late_effect_belongs_to_the_event_that_caused_it_and_the_agent_paints_the_pictures() {
    let project = portable("settling.LateEffects").shallow();
    let model = project.rip();
    assert_eq!(model.event("main > Start worker").effect.enables, ["main > Next after worker"]);
    assert_eq!(model.event("main > Start thread").effect.enables, ["main > Next after thread"]);
    assert_eq!(model.opened_by("main > Start chain"), ["End of chain"]);
    let png = std::fs::read(project.path("model.screens/0.png")).unwrap();
    let pixels = luthier_drive::Image::from_png(&png).unwrap().pixels;
    let colours = std::collections::HashSet::<&[u8]>::from_iter(pixels.chunks(4));
    assert!(colours.len() > 3, "the picture is blank");
}

#[test]
fn on_the_users_desktop_the_pointer_stays_where_it_is() {
    let desktop = Desktop::start();
    desktop.input("mousemove 600 450");
    let project = portable("exits.FirstRun").with(json!({ "display": { "desktop": true } }));
    let project = project.with_variable("DISPLAY", &desktop.display);
    let tests: &[&[&str]] = &[&["main > Welcome"], &["main @close"]];
    project.replay("", tests).exits(0);
    assert_mentions(&desktop.ask("getmouselocation"), "x:600 y:450");
}

#[test]
fn a_native_file_dialog_and_drag_and_drop_have_the_same_steps_with_their_stand_ins() {
    let steps = ["main > File", "Export > File name = table.csv", "Export > Save"];
    assert_eq!(portable("choosers.OtherChoosers").perform(&steps), ["file table.csv"]);
    let steps = ["main > Words = beta", "main > Words @drop = main > Basket", "main > Report"];
    assert_eq!(portable("compound.DragBetween").perform(&steps), ["basket beta"]);
}

#[test]
fn what_one_test_copies_is_not_there_for_the_next() {
    let project = portable("systems.Native");
    let test = |name| {
        let clipboard = |text| json!({ "expect": "@clipboard", "text": text, "timeout": 0.2 });
        json!({ "name": name, "steps": [clipboard(""), "main > Copy", clipboard("it")] })
            .to_string()
    };
    project.write("suite.jsonl", [test("first"), test("next")].join("\n"));
    project.run("replay suite.jsonl --jobs 1").exits(0);
}

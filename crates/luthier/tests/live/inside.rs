//! Controls inside widgets, and gestures: each kind in a rip, a written test and a recording.

use serde_json::json;

use crate::support::{Desktop, IMPATIENT, Project, assert_mentions, wait_until};

/// Rips the app, and asserts that this has made it note each of these lines.
#[track_caller]
fn assert_a_rip_causes(project: &Project, lines: &[&str]) {
    project.rip();
    let journal = project.journal();
    for line in lines {
        assert!(journal.iter().any(|noted| noted == line), "no {line:?} in {journal:#?}");
    }
}

/// Records a person. Each act is a point that the app has named, and then input for xdotool, or it
/// is `until` and a line to wait for in the journal. The test must have these steps, and replay to
/// the same journal.
#[track_caller]
fn assert_records(main: &str, acts: &[(&str, &str)], steps: &[&str]) {
    let desktop = Desktop::start();
    let project = Project::of(main).with(json!({ "app": { "jvm_args": ["-Dlocate=true"] } }));
    let project = project.with_variable("DISPLAY", &desktop.display);
    let running = project.start(["record", "-o", "mine.toml"]);
    wait_until("it records", || running.stderr().contains("recording;"));
    for &(point, input) in acts {
        if point == "until" {
            wait_until(input, || project.journal().iter().any(|line| line.starts_with(input)));
        } else {
            desktop.point_at(&project, point);
            desktop.input(input);
        }
    }
    running.interrupt();
    running.finish().exits(0);

    let recorded = project.suite("mine.toml").remove(0).steps;
    let recorded: Vec<String> = recorded.iter().map(|step| step.describe()).collect();
    assert_eq!(recorded, steps);
    let done = project.deeds();
    let replayer = Project::of(main);
    replayer.write("mine.toml", project.read("mine.toml"));
    replayer.run("replay mine.toml").exits(0);
    assert_eq!(replayer.deeds(), done);
}

#[test]
fn each_button_and_link_in_a_cell_is_an_event() {
    let project = Project::of("inside.CellButtons");
    assert_a_rip_causes(&project, &["Edit Ida", "Ban Ida", "Ban Max", "write to ida@home"]);
    let steps = [
        "main > Users > Actions > Edit = Max",
        "main > Users > Ban = Ida",
        "main > Users @edit = Ida | Actions | Edit",
        "main > Users > Mail > Link = Max",
    ];
    assert_eq!(project.perform(&steps), ["Edit Max", "Ban Ida", "Edit Ida", "write to max@work"]);

    let whole_cell =
        [&["main > Users = Max | Actions"][..], &["main > Users @click = Max | Actions"]];
    let which = ("blocked", "that cell has \"Edit\", \"Ban\"");
    project.replay(IMPATIENT, &whole_cell).assert_outcomes(&[which, which]);
    assert_eq!(project.journal(), [""; 0]);

    let acts = [("edit", "click 1"), ("until", "Edit Max")];
    assert_records("inside.CellButtons", &acts, &["main > Users > Actions > Edit = \"Max\""]);
}

#[test]
fn a_column_header_has_a_popup_and_can_be_moved_and_resized() {
    let project = Project::of("inside.Headers");
    assert_a_rip_causes(&project, &["hide Part"]);
    let steps = [
        "main > Stock > Header @right-click = Shelf",
        "main > Popup > Hide",
        "main > Stock > Header @drag = Shelf to Part",
        "main > Stock > Header @set = Shelf | 70",
        "main > Report",
    ];
    assert_eq!(project.perform(&steps), ["hide Shelf", "Shelf 70"]);

    let acts = [
        ("second", "click 3"),
        ("hide", "click 1"),
        ("until", "hide Count"),
        ("second", "mousedown 1 mousemove_relative -- -70 0 mousemove_relative -- -40 0 mouseup 1"),
        ("report", "click 1"),
        ("until", "Count"),
    ];
    let steps = [
        "main > Stock > Header @right-click = \"Count\"",
        "main > Popup > Hide",
        "main > Stock > Header @drag = \"Count to Part\"",
        "main > Report",
    ];
    assert_records("inside.Headers", &acts, &steps);
}

#[test]
fn a_row_of_a_tree_table_is_named_by_its_path() {
    let project = Project::of("inside.TreeTable");
    assert_a_rip_causes(&project, &["order Hammer"]);
    let steps = ["main > Parts = Tools > Hammer", "main > Order"];
    assert_eq!(project.perform(&steps), ["order Hammer"]);
    let collapsed = ["main > Parts @expand = Tools", "main > Parts @collapse = Tools"];
    let run = project.replay(IMPATIENT, &[&[collapsed[0], collapsed[1], "main > Parts = Hammer"]]);
    run.assert_outcomes(&[("blocked", "it has no \"Hammer\"")]);

    let acts =
        [("handle", "click 1"), ("leaf", "click 1"), ("order", "click 1"), ("until", "order")];
    let steps =
        ["main > Parts @expand = \"Tools\"", "main > Parts = \"Tools > Hammer\"", "main > Order"];
    assert_records("inside.TreeTable", &acts, &steps);
}

#[test]
fn each_link_in_a_page_is_an_event() {
    let project = Project::of("inside.HtmlLinks");
    assert_a_rip_causes(&project, &["follow new", "follow tour"]);
    assert_eq!(project.perform(&["main > Welcome > New project"]), ["follow new"]);
    let acts = [("tour", "click 1"), ("until", "follow tour")];
    assert_records("inside.HtmlLinks", &acts, &["main > Welcome > the tour"]);
}

#[test]
fn a_cross_that_is_painted_on_a_tab_closes_it() {
    let project = Project::of("inside.PaintedCrosses");
    assert_a_rip_causes(&project, &["close Model X", "close Blue"]);
    assert!(!project.model("model.json").ids().contains(&"main > Red > Close"));
    assert_eq!(project.perform(&["main > Model X > Close"]), ["close Model X"]);
    let acts = [("cross", "click 1"), ("until", "close Blue")];
    assert_records("inside.PaintedCrosses", &acts, &["main > Blue > Close"]);
}

#[test]
fn several_rows_can_be_selected() {
    let project = Project::of("inside.TwoRows");
    assert_a_rip_causes(&project, &["compare [alpha, beta; old]"]);
    let steps = [
        r"main > Files @select-several = delta; beta\; old",
        "main > Compare",
        "main > Files = gamma",
        "main > Files @shift-click = delta",
        "main > Compare",
    ];
    assert_eq!(project.perform(&steps), ["compare [beta; old, delta]", "compare [gamma, delta]"]);

    let acts = [
        ("alpha", "click 1"),
        ("gamma", "keydown ctrl click 1 keyup ctrl"),
        ("compare", "click 1"),
        ("until", "compare"),
    ];
    let steps =
        ["main > Files = \"alpha\"", "main > Files @ctrl-click = \"gamma\"", "main > Compare"];
    assert_records("inside.TwoRows", &acts, &steps);
}

#[test]
fn text_is_selected_by_its_content_and_inserted_exactly() {
    let project = Project::of("inside.CodeEditor");
    assert_a_rip_causes(&project, &["extract one"]);
    let steps = [
        "main > Source @select = one #2",
        "main > Source @insert = {\n",
        "main > Source @caret = before two",
        "main > Source @type-more = and ",
        "main > Dump",
        "main > Source @set = if {\nthen",
        "main > Dump",
    ];
    project.perform(&steps);
    assert_eq!(project.deeds(), ["one and two {/", "if {/then"]);
    let twice = project.replay(IMPATIENT, &[&["main > Source @select = one"]]);
    twice.assert_outcomes(&[("blocked", "ambiguous: its text has \"one\" 2 times")]);

    let acts = [
        ("until", "at focus source"),
        ("two", "key End braceleft Return"),
        ("dump", "click 1"),
        ("until", "one two one{"),
        ("two", "click --repeat 2 --delay 1 1"),
        ("extract", "click 1"),
        ("until", "extract two"),
    ];
    let steps = [
        "main > Source @set = \"one two one{\n}\"",
        "main > Dump",
        "main > Source @select = \"two\"",
        "main > Extract",
    ];
    assert_records("inside.CodeEditor", &acts, &steps);
}

#[test]
fn what_shows_behind_a_title_or_under_the_pointer_is_reached() {
    let project = Project::of("inside.Panes");
    assert_a_rip_causes(&project, &["Tune", "Discard"]);
    let steps = ["main > Draft @hover", "main > Discard", "main > Divider = 150", "main > Measure"];
    assert_eq!(project.perform(&steps), ["Discard", "left 150"]);
    let left = ["main > Draft @hover", "main > Measure", "main > Discard"];
    project.replay(IMPATIENT, &[&left]).assert_outcomes(&[("blocked", "missing")]);

    let acts = [
        ("title", "click 1"),
        ("tune", "click 1"),
        ("card", "mousemove_relative 1 0"),
        ("discard", "click 1"),
        ("divider", "mousedown 1 mousemove_relative 30 0 mouseup 1"),
        ("measure", "click 1"),
        ("until", "left 130"),
    ];
    let steps = [
        "main > Advanced > Title",
        "main > Advanced > Tune",
        "main > Draft",
        "main > Discard",
        "main > Divider = \"130\"",
        "main > Measure",
    ];
    assert_records("inside.Panes", &acts, &steps);
}

#[test]
fn a_gesture_can_hold_keys_and_a_rip_says_what_it_could_not_operate() {
    let project = Project::of("inside.Sketchpad");
    let said = project.run("rip -o model.json").exits(0).stdout;
    assert_mentions(&said, "could not operate: it listens for keys");
    assert_mentions(&said, "main > Game (javax.swing.JPanel)");
    for line in ["ctrl click at 100", "shift click at 100", "scroll 1"] {
        assert!(project.journal().iter().any(|noted| noted == line), "{line}");
    }
    assert!(!project.model("model.json").ids().contains(&"main > Pad @alt-click"));

    let steps = [
        "main > Pad @ctrl-click = 10%,50% holding shift",
        "main > Pad @drag = 10%,50% to 150%,50% holding ctrl",
        "main > Pad @wheel = -2 at 10%,10% holding ctrl",
        "main > Game @key = LEFT",
        "main > Layers @edit = Layers > Sky | Sea",
        "main > List",
    ];
    let noted =
        ["ctrl shift click at 20", "ctrl drag to 300", "zoom -1", "zoom -1", "left", "layer Sea"];
    assert_eq!(project.perform(&steps), noted);

    let acts = [
        ("pad", "keydown ctrl click --repeat 2 --delay 1 5 keyup ctrl"),
        ("pad", "keydown shift mousedown 1 mousemove_relative 40 0 mouseup 1 keyup shift"),
        ("until", "shift drag"),
    ];
    let steps = [
        "main > Pad @wheel = \"2 at 50%,50% holding ctrl\"",
        "main > Pad @drag = \"50%,50% to 70%,50% holding shift\"",
    ];
    assert_records("inside.Sketchpad", &acts, &steps);
}

//! Automatic matching, as `diff` reports it.

mod offline;

use offline::sketch::sketch;
use offline::{Project, Run, buttons, model};
use serde_json::{Value, json};

fn diff(old: &Value, new: &Value) -> Run {
    Project::with(old, new, &[]).run("diff old.json new.json --json")
}

fn pairs(run: &Run, list: &str) -> Vec<String> {
    let id = |pair: &Value, side: &str| pair[side].as_str().unwrap().to_owned();
    let line = |pair: &Value| format!("{} = {}", id(pair, "old"), id(pair, "new"));
    run.json()[list].as_array().unwrap().iter().map(line).collect()
}

fn matched(old: &str, new: &str) -> Vec<String> {
    pairs(&diff(&sketch(old), &sketch(new)), "matched")
}

#[test]
fn a_move_is_matched_with_its_evidence() {
    let run = diff(
        &sketch("main > Plan > Add level\nmain > Print\nmain > File > Open"),
        &sketch("main > Plan > Levels > Add level\nmain > File > Open\nmain > File > Print..."),
    );
    assert_eq!(
        pairs(&run, "matched"),
        [
            "main > Plan > Add level = main > Plan > Levels > Add level",
            "main > Print = main > File > Print..."
        ]
    );
    let first = &run.json()["matched"][0];
    assert!(first["confidence"].as_f64().unwrap() >= 0.8);
    assert!(first["evidence"].as_array().unwrap().contains(&json!("same caption")));
    assert_eq!(run.json()["added"], json!(["main > Plan > Levels"]));
}

#[test]
fn a_newcomer_in_a_removed_features_place_is_not_matched() {
    let menu =
        |middle: &str| sketch(&format!("main > A > First\nmain > A > {middle}\nmain > A > Last"));
    let run = diff(&menu("Price"), &menu("Licence"));
    assert_eq!((&run.json()["matched"], &run.json()["doubtful"]), (&json!([]), &json!([])));
    assert_eq!(run.json()["deleted"], json!(["main > A > Price"]));

    let run = diff(&menu("Export PNG"), &menu("Export SVG"));
    assert_eq!(run.json()["matched"], json!([]));
    assert_eq!(pairs(&run, "doubtful"), ["main > A > Export PNG = main > A > Export SVG"]);
}

#[test]
fn an_item_that_was_split_in_two_is_only_offered() {
    let menu = |items: &str| sketch(&format!("main > A > First\n{items}\nmain > A > Last"));
    let run = diff(
        &menu("main > A > Save | opens File\nFile > OK | closes"),
        &menu(
            "main > A > Save all | opens File\nFile > OK | closes\nmain > A > Save one | opens File\nmain > A > New",
        ),
    );
    assert_eq!(run.json()["matched"], json!([]));
    assert_eq!(pairs(&run, "doubtful").len(), 1);
}

#[test]
fn an_item_is_followed_into_a_menu_that_was_never_opened_although_its_code_is_new() {
    let old = sketch("main > View > Pages | field Frame.mode");
    let mut new = sketch("main > View > Tree > Pages | field TreeMenu.pages");
    new["events"][1]["effect"] = json!({});
    let run = diff(&old, &new);
    assert_eq!(pairs(&run, "matched"), ["main > View > Pages = main > View > Tree > Pages"]);
}

#[test]
fn a_new_caption_is_matched_by_the_code_behind_it_or_by_what_it_opens() {
    assert_eq!(
        matched(
            "main > Wipe | field Bar.clear\nmain > Preferences | opens Setup\nSetup > OK | closes",
            "main > Options | opens Setup\nmain > Reset | field Bar.clear\nSetup > OK | closes",
        ),
        ["main > Wipe = main > Reset", "main > Preferences = main > Options"]
    );
}

#[test]
fn a_button_put_to_another_use_is_only_offered() {
    let app = |item: &str, button: &str| {
        format!("main > File > {item} | field Actions.print\nmain > {button} | field Bar.first")
    };
    let old = app("Print", "Print");
    let run = diff(&sketch(&old), &sketch(&app("Print", "Share")));
    assert_eq!(run.json()["matched"], json!([]));
    assert_eq!(pairs(&run, "doubtful"), ["main > Print = main > Share"]);

    // It is a rename if its menu item is renamed too, or if the two still share their action.
    assert_eq!(matched(&old, &app("Output", "Output")).len(), 2);
    let new = app("Print", "Output | field Actions.print");
    assert_eq!(matched(&old, &new), ["main > Print = main > Output"]);
}

#[test]
fn a_retitled_window_takes_its_buttons_along_and_an_unrelated_one_does_not() {
    let dialog = |opener: &str, title: &str| {
        format!("main > {opener} | opens {title}\n{title} > Name\n{title} > OK | closes")
    };
    assert_eq!(
        matched(&dialog("New", "Person"), &dialog("New", "Contact")),
        ["Person > Name = Contact > Name", "Person > OK = Contact > OK"]
    );
    assert_eq!(matched(&dialog("New", "Person"), &dialog("Connect", "Server")), [""; 0]);
}

#[test]
fn an_error_box_is_no_match_for_the_dialog_that_it_replaces() {
    let old = "main > Save | opens Save as\nSave as > OK | closes";
    let new = "main > Save | opens Error | says Disk full\nError > OK | closes";
    assert_eq!(matched(old, new), [""; 0]);
}

#[test]
fn two_equally_likely_matches_are_doubtful() {
    let run = diff(&sketch("main > Sort"), &sketch("main > Rows > Sort\nmain > Columns > Sort"));
    assert_eq!(run.json()["matched"], json!([]));
    assert_eq!(run.column("doubtful", "old"), json!(["main > Sort"]));
}

#[test]
fn a_split_window_keeps_its_controls() {
    let old = "main > View | opens View\nView > Scale bar\nView > Icon size\nView > OK | closes";
    let new = "main > View | opens View\nmain > Icons | opens Icons\nView > Scale bar
               View > OK | closes\nIcons > Icon size\nIcons > OK | closes";
    assert_eq!(matched(old, new), ["View > Icon size = Icons > Icon size"]);
}

#[test]
fn a_translation_is_matched_by_its_structure() {
    let app = |language: &str| {
        let menus = (0..4).flat_map(|menu| (0..menu + 2).map(move |item| (menu, item)));
        let line = |(menu, item)| format!("main > {language}{menu} > {language}{menu}{item}\n");
        menus.map(line).collect::<String>()
    };
    let pairs = matched(&app("en"), &app("de"));
    assert_eq!(pairs.len(), 18);
    for (old, new) in pairs.iter().map(|pair| pair.split_once(" = ").unwrap()) {
        assert_eq!(old.replace("en", "de"), new);
    }
}

#[test]
fn a_hand_written_model_is_matched_by_its_ids() {
    let new = model(
        &[("bar", &["main > Text", "main > Modify texts..."]), ("menu", &["main > Text > Bold"])],
        &[
            ("main > Text", "reveals", &["menu"]),
            ("main > Modify texts...", "acts", &["bar"]),
            ("main > Text > Bold", "acts", &["bar"]),
        ],
    );
    let run = diff(&buttons(&["main > Bold", "main > Modify text...", "main > Print"]), &new);
    assert_eq!(
        run.column("matched", "new"),
        json!(["main > Text > Bold", "main > Modify texts..."])
    );
    assert_eq!(run.json()["deleted"], json!(["main > Print"]));
}

#[test]
fn what_a_rip_did_not_reach_is_unknown() {
    let old = sketch("main > Gone\nmain > Setup | opens Setup\nSetup > OK | closes");
    let mut new = sketch("main > Setup");
    new["unexplored"] = json!([{ "event": "main > Setup", "reason": "out of time" }]);
    let project = Project::with(&old, &new, &[&["main > Setup", "Setup > OK"]]);
    let diff = project.run("diff old.json new.json --json").json();
    assert_eq!(
        (&diff["deleted"], &diff["unknown"]),
        (&json!(["main > Gone"]), &json!(["Setup > OK"]))
    );
    let run = project.run("repair old.json new.json suite.jsonl -o out.jsonl --json");
    assert!(run.column("tests", "reason")[0].as_str().unwrap().contains("may still run"));
    assert_eq!(run.column("pending", "event"), json!(["main > Gone"]));

    new["incomplete"] = json!(true);
    project.write("new.json", new);
    assert_eq!(project.run("diff old.json new.json --json").json()["deleted"], json!([]));
}

#[test]
fn a_caption_cut_down_to_its_proper_name_is_followed_into_an_existing_submenu() {
    let rest =
        "main > Share > Link\nmain > Share > Send to > Printer\nmain > Share > Send to > Disk";
    let old = format!("main > Share > Upload this to Quillbox\n{rest}");
    assert_eq!(
        matched(&old, &format!("{rest}\nmain > Share > Send to > Quillbox")),
        ["main > Share > Upload this to Quillbox = main > Share > Send to > Quillbox"]
    );
}

#[test]
fn a_look_alike_in_the_same_place_is_never_applied_and_another_spelling_is() {
    let between = |caption: &str| format!("main > First\nmain > {caption}\nmain > Last");
    let look_alikes = [
        ("Import CSV | field Bar.one", "Export CSV | field Bar.one"),
        ("Delete", "Delete all"),
        ("Lock", "Unlock"),
        ("Back", "Backup"),
        ("Upload", "Unload"),
        ("Print preview", "Print"),
        ("Wipe | field Bar.one | code 1", "Mail | field Bar.one | code 2"),
    ];
    for (old, new) in look_alikes {
        assert_eq!(matched(&between(old), &between(new)), [""; 0]);
    }
    assert_eq!(matched("main > File > Import > CSV", "main > File > Export > CSV"), [""; 0]);
    for (old, new) in [("Colour", "Color"), ("Clear | code 1", "Clear all | code 1")] {
        assert_eq!(matched(&between(old), &between(new)).len(), 1, "{old}");
    }
}

#[test]
fn an_item_that_was_renamed_moved_and_rewritten_is_known_by_its_window() {
    let dialog =
        "opens Setup\nSetup > Host\nSetup > OK | closes\nmain > Edit > Cut\nmain > Tools > Sort";
    let old = format!("main > Edit > Preferences | field Edit.prefs | code 1 | {dialog}");
    let new = format!("main > Tools > Options | field Tools.options | code 2 | {dialog}");
    assert_eq!(matched(&old, &new), ["main > Edit > Preferences = main > Tools > Options"]);
}

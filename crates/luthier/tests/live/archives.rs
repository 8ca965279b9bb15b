//! The class-data archive of an app must never change what the app does.

use std::fs::{self, File};
use std::process::Command;

use serde_json::json;

use crate::support::{Project, apps};

const MAIN: &str = "settling.EndlessHandler";

/// Changes a jar's bytes, and neither its size nor its date.
fn patch(project: &Project, old: &[u8], new: &[u8]) {
    let jar = project.path("app.jar");
    let (mut bytes, date) = (fs::read(&jar).unwrap(), jar.metadata().unwrap().modified().unwrap());
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    fs::write(&jar, bytes).unwrap();
    File::open(&jar).unwrap().set_modified(date).unwrap();
}

#[test]
fn a_long_run_archives_the_app_and_a_rebuilt_jar_of_equal_size_and_date_is_not_taken_for_it() {
    if !apps::java_has_modules() {
        return eprintln!("skipped: this Java gets no archive");
    }
    let (project, classes) = (Project::of(MAIN), apps::classes("apps"));
    let (jar, cache) = (project.path("app.jar"), project.path("cache"));
    apps::output_of(Command::new("jar").arg("c0f").arg(&jar).args(["-C", &classes, "."]));
    let class_path = apps::class_path(MAIN).replace(&classes, jar.to_str().unwrap());
    let project = project.with(json!({ "app": { "class_path": class_path } }));
    let project = project.with_variable("XDG_CACHE_HOME", cache.to_str().unwrap());

    let steps: Vec<String> = (0..16).map(|n| format!("main > Work = {n}")).collect();
    let tests: Vec<[&str; 1]> = steps.iter().map(|step| [step.as_str()]).collect();
    let tests: Vec<&[&str]> = tests.iter().map(|test| &test[..]).collect();
    // On a loaded machine the first run gives up on its archive, and the second then finishes it.
    let has_archive =
        || project.replay("-v", &tests).exits(0).stderr.contains("has_own_archive=true");
    assert!((0..3).any(|_| has_archive()));

    patch(&project, b"\0\x04Work", b"\0\x04Play");
    assert_eq!(project.perform(&["main > Play"]), ["Play"]);
}

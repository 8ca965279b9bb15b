//! The ways in which an app starts, and fails to.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::support::system::linux_or_windows;
use crate::support::{Project, Run, apps, assert_mentions};

const PLAIN: &str = "launching.Plain";
const WORK: &[&str] = &["main > Work"];

/// Replays a click on the app that these arguments start, and not the one in `luthier.toml`.
fn replay_on(project: &Project, app: &[&str]) -> Run {
    project.write_suite(&[WORK]);
    let java = apps::java().map(|java| format!("--java={java}"));
    let replay = ["replay", "suite.jsonl", "--json"].into_iter().chain(java.as_deref());
    project.start(replay.chain(app.iter().copied())).finish()
}

fn by_launcher(script: &str) -> Project {
    let script = apps::source(script).with_extension(linux_or_windows("sh", "bat"));
    Project::by_launcher(&[script.to_str().unwrap()], PLAIN)
}

#[test]
fn a_launcher_may_run_another_jvm_first() {
    assert_eq!(by_launcher("launching/version-first").perform(WORK), ["Work"]);
}

#[test]
fn a_launcher_may_leave_java_in_the_background_and_exit() {
    assert_eq!(by_launcher("launching/background").perform(WORK), ["Work"]);
}

#[test]
fn the_window_may_belong_to_a_second_jvm() {
    assert_eq!(Project::of("launching.SecondJvm").perform(WORK), ["Work"]);
}

#[test]
fn a_helper_jvm_is_free_to_end() {
    assert_eq!(Project::of("launching.HelperJvm").perform(WORK), ["helper ended with 0", "Work"]);
}

#[test]
fn a_splash_window_is_not_taken_for_the_app() {
    let model = Project::of("launching.Splash").rip();
    assert_eq!(model.windows(), ["main"]);
    assert!(model.starts_with("main > Work"));
}

#[test]
fn the_frame_may_come_from_a_parentless_class_loader() {
    // That loader would not find a look and feel on the class path.
    let metal = "-Dswing.defaultlaf=javax.swing.plaf.metal.MetalLookAndFeel";
    let project = Project::of("launching.ParentlessLoader");
    assert_eq!(project.with(json!({ "app": { "jvm_args": [metal] } })).perform(WORK), ["Work"]);
}

#[test]
fn the_frame_may_come_from_a_named_module() {
    if !apps::java_has_modules() {
        return eprintln!("skipped: this Java has no modules");
    }
    let project = Project::empty();
    let sources = [
        "launching/module/module-info.java",
        "launching/Plain.java",
        "kit/Ui.java",
        "kit/Journal.java",
    ];
    let mut javac = Command::new("javac");
    javac.args(["--release", "9", "-d"]).arg(project.path("module"));
    apps::output_of(javac.args(sources.map(apps::source)));
    let java = apps::java().unwrap_or("java".into());
    let app = ["--", &java, "--module-path", "module", "--module", "testapp/launching.Plain"];
    replay_on(&project, &app).assert_outcomes(&[("passed", "")]);
}

#[test]
fn an_app_that_jpackage_has_packaged_starts_with_its_own_small_runtime() {
    let project = Project::empty();
    fs::create_dir(project.path("input")).unwrap();
    apps::write_jar(&project.path("input/app.jar"), PLAIN);
    let packaging = "--type app-image --name Plain --input input --main-jar app.jar \
        --add-modules java.desktop,java.instrument";
    apps::output_of(project.on_the_system("jpackage").args(packaging.split_whitespace()));
    let launcher = linux_or_windows("Plain/bin/Plain", "Plain/Plain.exe");
    let project = project.with(json!({ "app": { "command": [launcher] } }));
    project.replay("", &[WORK]).assert_outcomes(&[("passed", "")]);
}

#[test]
fn a_jar_and_the_temporary_folder_may_have_spaces_in_their_paths() {
    let project = Project::empty().with_temp_folder("temporary files");
    apps::write_jar(&project.path("my app.jar"), PLAIN);
    for sandbox in [&[][..], &["--no-sandbox"]] {
        let run = replay_on(&project, &[&["--jar", "my app.jar"], sandbox].concat());
        run.assert_outcomes(&[("passed", "")]);
    }
    assert_eq!(
        fs::read_dir(project.path("temporary files")).unwrap().count(),
        0,
        "files were left behind"
    );
}

/// A launch that waited for its timeout would say so, and not why the app failed.
#[track_caller]
fn assert_fails_at_once(run: Run, cause: &str) {
    let run = run.exits(3);
    assert_mentions(&run.stderr, cause);
    assert!(!run.stderr.contains("not ready after"), "{}", run.stderr);
}

#[test]
fn an_app_that_cannot_start_fails_at_once_with_its_own_output() {
    let project = Project::empty();
    let classes = apps::classes("apps");
    let mut too_new = fs::read(format!("{classes}/launching/Plain.class")).unwrap();
    too_new[6..8].copy_from_slice(&999_u16.to_be_bytes());
    project.write("future/launching/Plain.class", too_new);
    project.write("corrupt.jar", "no zip file");
    project.write_script(
        "launch",
        ["echo no licence server >&2; exit 4", "echo no licence server >&2\nexit 4"],
    );

    let cases: [(&[&str], &str); 7] = [
        (&["--jar", "missing.jar"], "missing.jar"),
        (&["--jar", "corrupt.jar"], "corrupt jarfile"),
        (&["--class-path", &classes, "--main", "no.Such"], "Could not find or load main class"),
        (&["--class-path", "future", "--main", PLAIN], "UnsupportedClassVersionError"),
        (
            &["--class-path", &classes, "--main", "launching.FailsToStart"],
            "licence file is missing",
        ),
        (&["--", "./missing-launcher"], "missing-launcher"),
        (&["--", "./launch"], "no licence server"),
    ];
    for (app, cause) in cases {
        assert_fails_at_once(replay_on(&project, app), cause);
    }
}

#[test]
fn a_missing_java_fails_a_rip_at_once_and_no_model_is_written() {
    let project = Project::of(PLAIN);
    assert_fails_at_once(project.run("rip -o model.json --java ./no-such-java"), "no-such-java");
    assert!(!project.path("model.json").exists());
}

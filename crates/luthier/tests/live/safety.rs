//! What the app cannot reach, and what Luthier never overwrites.

use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::UnixListener;
use std::process::Command;

use serde_json::json;

use crate::support::{Project, Running, apps, assert_mentions, wait_until};

fn listen(project: &Project, name: &str) -> UnixListener {
    fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
    let server = UnixListener::bind(project.path(name)).unwrap();
    server.set_nonblocking(true).unwrap();
    server
}

fn was_called(server: &UnixListener) -> bool {
    !server.accept().is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

fn temp_is_empty(project: &Project) -> bool {
    fs::read_dir(project.path("temp")).unwrap().next().is_none()
}

#[test]
fn the_app_reaches_its_own_unix_sockets_and_others_only_once_the_network_is_allowed() {
    let mut java = Command::new(apps::java().unwrap_or("java".into()));
    // That module came with Java 14, and no release in between is still in use.
    if !java.args(["--describe-module", "jdk.nio.mapmode"]).output().unwrap().status.success() {
        return eprintln!("skipped: this Java has no Unix sockets");
    }
    let project = Project::of("sandbox.UnixSockets")
        .in_its_own_folder()
        .with(json!({ "sandbox": { "writable": ["out"] } }));
    let servers = ["db/socket", "out/socket"].map(|name| listen(&project, name));
    symlink(project.path("db/socket"), project.path("out/link")).unwrap();
    let [connect, listen] = ["main > Connect", "main > Listen"];
    let whole_path = format!("main > Path = {}", project.path("db/socket").display());
    let steps = [
        &[&whole_path, connect][..],
        &["main > Path = out/socket", connect],
        &["main > Path = out/link", connect],
        &["main > Path = out/own", listen, connect],
        &["main > Path = /run/luthier/tmp/own", listen, connect],
    ];
    let journal = project.perform(&steps.concat());
    assert_eq!(journal, ["refused", "refused", "refused", "connected", "connected"]);
    assert!(!servers.iter().any(was_called));

    let project = project.with(json!({ "sandbox": { "network": true } }));
    assert_eq!(project.perform(steps[0]), ["connected"]);
    assert!(was_called(&servers[0]));
}

#[test]
fn the_desktops_variables_reach_the_app_only_through_its_settings() {
    let withheld = ["XDG_CURRENT_DESKTOP", "GDK_SCALE", "GTK_IM_MODULE", "J2D_UISCALE", "LC_TIME"];
    let project = Project::of("sandbox.ShowsSurroundings")
        .in_its_own_folder()
        .with(json!({ "app": { "args": ["journal"], "env": { "GTK_THEME": "Adwaita" } } }))
        .with_variable("LICENCE_SERVER", "1");
    let project = withheld.iter().fold(project, |project, name| project.with_variable(name, "2"));
    let names = project.perform(&["main > Note variables"]);
    let has = |name: &&str| names.iter().any(|own| own == name);
    assert!(!withheld.iter().any(has), "{names:?}");
    assert!(["GTK_THEME", "LICENCE_SERVER"].iter().all(has), "{names:?}");
}

#[test]
fn an_app_that_lists_the_temporary_folder_gives_the_same_model_each_time() {
    let project = Project::of("sandbox.ShowsSurroundings")
        .in_its_own_folder()
        .with_temp_folder("temp")
        .with(json!({ "app": { "args": ["temp"] } }));
    project.rip_to("first.json");
    project.run("rip -o second.json --no-sandbox").exits(0);
    assert_eq!(project.read("first.json"), project.read("second.json"));
    assert!(temp_is_empty(&project));
}

#[test]
fn no_folder_stays_after_a_kill() {
    let project = Project::of("settling.EndlessHandler").with_temp_folder("temp").marked();
    project.write_suite(&[&["main > Hang"]]);
    let running = project.start(["replay", "suite.jsonl"]);
    wait_until("the test hangs", || !project.journal().is_empty());
    assert!(!temp_is_empty(&project));
    running.kill();
    running.finish();
    wait_until("no process is left", || project.processes().is_empty());
    assert!(temp_is_empty(&project));
}

#[test]
fn another_servers_x_socket_stays_and_its_folder_may_be_read_only() {
    let project = Project::of("settling.EndlessHandler");
    // This also makes the folder over which the test mounts its own.
    project.run("doctor").exits(0);
    let server = listen(&project, "x11/X0");
    let inode = || fs::metadata(project.path("x11/X0")).unwrap().ino();
    let before = inode();
    project.write_suite(&[&["main > Work"]]);
    for mount in ["--bind", "--ro-bind"] {
        for flags in [&[][..], &["--no-sandbox"]] {
            let mut container = Command::new("bwrap");
            container.args(["--dev-bind", "/", "/", "--unshare-net", mount, "x11"]);
            container.args(["/tmp/.X11-unix", env!("CARGO_BIN_EXE_luthier")]);
            container.args(["replay", "suite.jsonl"]).args(flags).current_dir(project.path(""));
            Running::start(&mut container).finish().exits(0);
        }
    }
    assert_eq!((inode(), fs::read_dir(project.path("x11")).unwrap().count()), (before, 1));
    assert!(!was_called(&server));
}

#[test]
fn an_interrupted_rip_leaves_an_earlier_model_and_its_pictures() {
    let project = Project::of("settling.EndlessHandler");
    let earlier = ["model.json", "model.screens/index.json", "model.screens/0.png"];
    earlier.iter().for_each(|file| project.write(file, "earlier"));
    let running = project.start(["rip", "-o", "model.json"]);
    wait_until("the rip hangs", || project.journal().contains(&"hanging".to_owned()));
    running.interrupt();
    assert_mentions(&running.finish().exits(130).text(), "model.partial.json");
    assert_eq!(earlier.map(|file| project.read(file)), ["earlier"; 3]);
    assert!(project.model("model.partial.json").0.incomplete);
}

#[test]
fn results_go_together_across_folders_but_not_across_settings() {
    let tests: &[&[&str]] = &[&["main > Work = 1"], &["main > Work = 2"]];
    let [first, second] = ["1/2", "2/2"].map(|shard| {
        let project = Project::of("settling.EndlessHandler").in_its_own_folder();
        project.replay(&format!("--shard {shard} --results own.jsonl"), tests).exits(0);
        project
    });
    first.write("other.jsonl", second.read("own.jsonl"));
    first.run("merge own.jsonl other.jsonl").exits(0);

    let resume = "replay suite.jsonl --shard 2/2 --results own.jsonl --resume";
    second.run(&format!("{resume} --jobs 3 --block-timeout 50")).exits(0);
    assert_mentions(&second.run(&format!("{resume} --jvm-arg=-Dx=1")).exits(2).stderr, "jvm_args");
    let mut second = second;
    for (name, settings) in [
        ("env", json!({ "app": { "env": { "MODE": "demo" } } })),
        ("args", json!({ "app": { "args": ["--demo"] } })),
        ("[oracles]", json!({ "oracles": { "log": ["SEVERE"] } })),
        ("strict", json!({ "oracles": { "strict": true } })),
        ("[display]", json!({ "display": { "locale": "de" } })),
        ("[states]", json!({ "states": { "default": { "setup": ["main > Work"] } } })),
    ] {
        second = second.with(settings);
        assert_mentions(&second.run(resume).exits(2).stderr, name);
    }
    second.replay("--shard 2/2 --results own.jsonl", tests).exits(0);
    first.write("other.jsonl", second.read("own.jsonl"));
    assert_mentions(&first.run("merge own.jsonl other.jsonl").exits(2).stderr, "other settings");
}

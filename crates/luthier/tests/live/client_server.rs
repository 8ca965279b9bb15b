//! An app with a server behind it, a login, a large table and docking panels.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::support::{Project, apps, assert_mentions, system};

const PASSWORD: &str = "correct-horse-battery";

/// The test's own server on a loopback port. It ends with the test.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Two workers, each with its own account, which is reset before each launch.
fn order_desk() -> (Project, Server) {
    let project = Project::of("orders.Client").with_variable("ORDERS_PASSWORD", PASSWORD);
    let mut java = Command::new("java");
    java.args([&project.journal_argument(), "-cp", &apps::classes("orders"), "orders.Server"]);
    let mut server =
        Server(java.env("ORDERS_PASSWORD", PASSWORD).stdout(Stdio::piped()).spawn().unwrap());
    let port = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let reset = system::linux_or_windows(
        format!("'{}'", apps::source("orders/reset.bash").display()),
        format!("java -cp \"{}\" orders.Reset", apps::class_path("orders.Reset")),
    );
    let project = project.with(json!({
        "app": { "args": [port], "jobs": 2 },
        "sandbox": { "network": true },
        "server": {
            "disposable": true,
            "before_launch": format!("{reset} {port} clerk{}", system::variable("LUTHIER_WORKER")),
        },
        "states": { "default": { "setup": [
            { "event": "Log in > Account", "value": "clerk${worker}" },
            { "event": "Log in > Password", "value": "${env:ORDERS_PASSWORD}" },
            "Log in > Log in",
        ] } },
    }));
    (project, server)
}

#[test]
fn two_workers_rip_and_replay_without_disturbing_each_other() {
    let (project, _server) = order_desk();
    let project = project.shallow();
    let model = project.rip();
    assert!(model.has_edge("main > Orders", "main > Ship"));
    assert_eq!(model.windows(), ["main"]);
    let of_the_table = model.0.events.iter().filter(|e| e.role.as_deref() == Some("table"));
    let ids: Vec<&str> = of_the_table.map(|event| event.id.as_str()).collect();
    assert_eq!(ids, ["main > Orders", "main > Orders @select-several"]);
    assert!(model.0.events.iter().all(|event| event.effect.fault.is_none()));
    let noted = project.journal();
    assert!(
        !noted.iter().any(|line| line.contains("in use") || line.contains("again")),
        "{noted:?}"
    );

    // Each ships the same order, which an account can do only once between two resets.
    let ship: &[&str] = &["main > Orders = A9999", "main > Ship"];
    project.replay("", &[ship; 4]).assert_outcomes(&[("passed", ""); 4]);
    let mut journal = project.journal();
    journal.retain(|line| line.contains("shipped"));
    assert_eq!(journal.len(), 4, "{journal:?}");
    let distinct: BTreeSet<&str> = journal.iter().map(String::as_str).collect();
    assert_eq!(distinct, ["clerk1 shipped A9999", "clerk2 shipped A9999"].into());
}

#[test]
fn an_address_survives_floating_and_docking_its_panel() {
    let (project, _server) = order_desk();
    let mut journal = project.perform(&[
        "main > View",
        "main > View > Float actions",
        "main > Orders = A1",
        "main > Ship",
        "main > View",
        "main > View > Dock actions",
        "main > Orders = A2",
        "main > Ship",
    ]);
    journal.dedup();
    let expected = ["Actions floats", "clerk1 shipped A1", "Actions docked", "clerk1 shipped A2"];
    assert!(journal.ends_with(&expected.map(String::from)), "{journal:?}");
}

#[test]
fn a_secret_is_in_no_file_and_no_output_even_though_the_app_logs_it() {
    let (project, _server) = order_desk();
    // A short block timeout would hurry the login too.
    let steps = json!([{ "expect": "main > Orders" }, { "event": "main > Ship", "timeout": 1 }]);
    project.write("suite.jsonl", json!({ "name": "ship", "steps": steps }).to_string());
    let run = project.run("replay suite.jsonl --json --report report.html --junit junit.xml");
    run.assert_outcomes(&[("blocked", "disabled")]);
    assert_mentions(&run.of_tests("log")[0], "sending LOGIN clerk1 ***");
    for text in [run.text(), project.read("report.html"), project.read("junit.xml")] {
        assert!(!text.contains(PASSWORD), "{text}");
    }
}

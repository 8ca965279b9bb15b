//! The default sandbox, against a file and a server that the test itself sets up.

use std::io::{ErrorKind, read_to_string};
use std::net::{Ipv4Addr, TcpListener};

use serde_json::json;

use crate::support::{Project, assert_mentions};

const VICTIM: &str = "documents/thesis.txt";

fn cleaner() -> Project {
    let project = Project::of("sandbox.DeletesFile").in_its_own_folder();
    project.write(VICTIM, "years of work");
    let file = project.path(VICTIM);
    project.with(json!({ "app": { "args": [file] } }))
}

#[test]
fn a_file_outside_the_home_is_deleted_only_once_its_folder_is_writable() {
    let project = cleaner();
    project.replay("", &[&["main > Delete"]]).assert_outcomes(&[("crashed", "Read-only")]);
    assert_eq!(project.read(VICTIM), "years of work");

    let project = project.with(json!({ "sandbox": { "writable": ["documents"] } }));
    project.perform(&["main > Delete"]);
    assert!(!project.path(VICTIM).exists());
}

#[test]
fn without_the_sandbox_the_file_is_deleted_and_the_user_is_warned() {
    let project = cleaner();
    let run = project.replay("--no-sandbox", &[&["main > Delete"]]).exits(0);
    assert!(!project.path(VICTIM).exists());
    assert_mentions(&run.stderr, "warning");
    assert_mentions(&run.stderr, "network");
}

#[test]
fn a_loopback_server_is_reached_only_once_the_network_is_allowed() {
    let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    server.set_nonblocking(true).unwrap();
    let port = server.local_addr().unwrap().port().to_string();
    let project = Project::of("sandbox.Connects").with(json!({ "app": { "args": [port] } }));
    project.replay("", &[&["main > Connect"]]).assert_outcomes(&[("crashed", "ConnectException")]);
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    let project = project.with(json!({ "sandbox": { "network": true } }));
    // A rip clicks everything, so it also wants to be told that the server is disposable.
    assert_mentions(&project.run("rip -o model.json").exits(2).stderr, "disposable");
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    project.perform(&["main > Connect"]);
    assert_eq!(read_to_string(server.accept().unwrap().0).unwrap(), "hello\n");
}

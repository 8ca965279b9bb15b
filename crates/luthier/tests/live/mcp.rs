//! `luthier mcp`, driven by the client of the official SDK.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rmcp::ServiceExt;
use rmcp::model::CallToolRequestParams;
use serde_json::{Value, json};

use crate::support::{Project, assert_mentions, wait_until};

#[tokio::test]
async fn a_client_drives_the_app_through_a_dialog_and_the_saved_test_replays() {
    let project = Project::of("recording.Contacts");
    let mut command = tokio::process::Command::from(project.luthier());
    let mut server =
        command.arg("mcp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let pipes = (server.stdout.take().unwrap(), server.stdin.take().unwrap());
    let client = ().serve(pipes).await.unwrap();
    let call = async |tool: &'static str, arguments: Value| {
        let arguments = arguments.as_object().unwrap().clone();
        let result = client
            .call_tool(CallToolRequestParams::new(tool).with_arguments(arguments))
            .await
            .unwrap();
        let text =
            result.content[0].as_text().map(|content| content.text.clone()).unwrap_or_default();
        if result.is_error == Some(true) { Err(text) } else { Ok(text) }
    };
    assert_eq!(client.list_all_tools().await.unwrap().len(), 9);
    assert_mentions(&call("look", json!({})).await.unwrap_err(), "call launch first");
    assert_mentions(
        &call("launch", json!({ "state": "none" })).await.unwrap_err(),
        "no initial state",
    );
    assert_mentions(&call("launch", json!({})).await.unwrap(), "main > Contact");

    call("perform", json!({ "event": "main > Contact" })).await.unwrap();
    let changes = call("perform", json!({ "event": "main > Contact > Add..." })).await.unwrap();
    assert_mentions(&changes, "Add > Name");
    let mistyped = call("perform", json!({ "event": "Add > Nme", "timeout": 0.1 })).await;
    assert_mentions(&mistyped.unwrap_err(), "nearest");
    call("perform", json!({ "event": "Add > Name", "value": "Mill" })).await.unwrap();
    call("perform", json!({ "event": "Add > OK" })).await.unwrap();
    let wrong = json!({ "address": "main > Count", "text": "9 contacts", "timeout": 0.1 });
    assert_mentions(&call("expect", wrong).await.unwrap_err(), "3 contacts");
    assert_mentions(
        &call("expect", json!({ "address": "main", "txet": "" })).await.unwrap_err(),
        "txet",
    );
    call("expect", json!({ "address": "main > Count", "contains": "3" })).await.unwrap();
    assert_eq!(call("look", json!({ "changed": true })).await.unwrap(), r#"{"shown":[]}"#);
    call("screenshot", json!({})).await.unwrap();

    std::os::unix::fs::symlink(project.path(".."), project.path("up")).unwrap();
    for file in ["../mine.toml", "up/mine.toml", "luthier.toml", "mine.txt"] {
        call("save", json!({ "file": file, "name": "add" })).await.unwrap_err();
    }
    for name in ["add", "add again"] {
        call("save", json!({ "file": "tests/mine.toml", "name": name })).await.unwrap();
    }
    call("save", json!({ "file": "tests/mine.toml", "name": "add" })).await.unwrap_err();
    project.clear_journal();
    let replayed = call("replay", json!({ "suite": "tests", "name": "again" })).await.unwrap();
    assert_eq!(replayed, r#"{"tests":[{"name":"add again","outcome":"passed"}]}"#);
    assert_eq!(project.journal(), ["added Mill "]);
    assert_eq!(project.suite("tests")[0].lines().len(), 5);

    let model = json!({ "format": 1, "start": ["bar"], "groups": { "bar": ["Edit"], "items": ["Cut"] },
        "events": [{ "id": "Edit", "kind": "reveals", "then": ["items"] }, { "id": "Cut", "kind": "acts", "then": ["bar"] }] });
    project.write("model.json", model.to_string());
    assert_mentions(
        &call("find_way", json!({ "address": "cu" })).await.unwrap(),
        r#""steps":["Edit",{"event":"Cut""#,
    );

    client.cancel().await.unwrap();
    assert!(server.wait().await.unwrap().success());
}

#[test]
fn a_bad_request_is_survived_and_a_client_that_dies_in_a_step_leaves_no_process() {
    let project = Project::of("notes.Version1").marked();
    let mut command = project.luthier();
    command.args(["mcp", "--block-timeout", "600"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = command.spawn().unwrap();
    let (mut requests, replies) = (server.stdin.take().unwrap(), server.stdout.take().unwrap());
    let mut replies =
        BufReader::new(replies).lines().map(|line| line.unwrap().parse::<Value>().unwrap());
    let call = |id: u32, name: &str, arguments: Value| json!({ "jsonrpc": "2.0", "id": id, "method": "tools/call", "params": { "name": name, "arguments": arguments } });
    let client = json!({ "protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": { "name": "test", "version": "1" } });
    writeln!(
        requests,
        "{}",
        json!({ "jsonrpc": "2.0", "id": 0, "method": "initialize", "params": client })
    )
    .unwrap();
    writeln!(requests, "{}", json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }))
        .unwrap();
    writeln!(requests, "{{ no JSON\n{}", call(1, "fly", json!({}))).unwrap();
    assert!(replies.find(|reply| reply["id"] == 1).unwrap()["error"].is_object());
    writeln!(requests, "{}", call(2, "launch", json!({}))).unwrap();
    assert_eq!(replies.find(|reply| reply["id"] == 2).unwrap()["result"]["isError"], false);
    assert!(project.processes().contains(&"java".to_owned()));

    writeln!(requests, "{}", call(3, "perform", json!({ "event": "main > Never" }))).unwrap();
    drop((requests, replies));
    wait_until("the server has ended", || server.try_wait().unwrap().is_some());
    server.wait().unwrap();
    wait_until("no process is left", || project.processes().is_empty());
}

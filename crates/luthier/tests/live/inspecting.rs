//! What `luthier open` makes of clicks on hard widgets. `web/tests` has the page itself.

use std::io::{BufRead, BufReader, Lines, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Project, Running, wait_until};

const PATIENCE: Duration = Duration::from_secs(120);

/// Speaks to the host as the page does.
struct Page {
    host: Running,
    url: String,
    news: Lines<BufReader<TcpStream>>,
}

fn send(url: &str, method: &str, path: &str, body: &str) -> Lines<BufReader<TcpStream>> {
    let (host, query) = url.trim().trim_start_matches("http://").split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let headers =
        format!("Host: {host}\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
    write!(stream, "{method} /{path}{query} HTTP/1.0\r\n{headers}\r\n\r\n{body}").unwrap();
    BufReader::new(stream).lines()
}

impl Page {
    fn open(project: &Project) -> Self {
        let host = project.start(["open"]);
        wait_until("it listens", || host.stdout().ends_with('\n'));
        let url = host.stdout();
        Self { news: send(&url, "GET", "news", ""), url, host }
    }

    /// Waits until the app is ready, and returns a widget's area in its picture.
    fn first_area_of(&mut self, address: &str) -> [u64; 4] {
        let (mut area, mut is_ready) = (None, false);
        while area.is_none() || !is_ready {
            let line = self.news.next().unwrap().unwrap();
            let Some(json) = line.strip_prefix("data: ") else { continue };
            let state: Value = serde_json::from_str(json).unwrap();
            is_ready |= state["phase"]["is"] == "ready";
            let mut widgets = state["widgets"].as_array().into_iter().flatten();
            area =
                area.or(widgets.find(|it| it["address"] == address).map(|it| it["area"].clone()));
        }
        serde_json::from_value(area.unwrap()).unwrap()
    }

    #[track_caller]
    fn ask(&self, request: Value) -> Value {
        let last = send(&self.url, "POST", "do", &request.to_string()).last().unwrap().unwrap();
        let reply: Value = serde_json::from_str(&last).unwrap();
        reply.get("answer").unwrap_or_else(|| panic!("{request}: {reply}")).clone()
    }

    #[track_caller]
    fn click(&self, address: &str, point: [u64; 2]) {
        self.ask(
            json!({ "do": "app", "errand": { "is": "click", "address": address, "point": point } }),
        );
    }

    /// Ends the host, and returns the lines of the test.
    fn save(self, project: &Project) -> Vec<String> {
        self.ask(json!({ "do": "save-as", "name": "mine", "file": "tests/mine.toml" }));
        self.host.interrupt();
        self.host.finish().exits(0);
        project.suite("tests")[0].lines().iter().map(|(_, line)| line.to_string()).collect()
    }
}

#[test]
fn a_click_in_the_picture_names_a_handle_a_row_and_a_cell_to_expect_of() {
    let project = Project::of("inside.TreeTable");
    let mut page = Page::open(&project);
    let [left, top, ..] = page.first_area_of("main > Parts");
    page.click("main > Parts", [left + 8, top + 10]);
    let leaf = [left + 80, top + 30];
    page.click("main > Parts", leaf);
    let offers = page.ask(json!({ "do": "app", "errand": { "is": "offers", "address": "main > Parts", "point": leaf } }));
    page.ask(
        json!({ "do": "app", "errand": { "is": "expect", "offer": offers[0], "replaces": false } }),
    );
    let expected = [
        r#"main > Parts @expand = "Tools""#,
        r#"main > Parts = "Tools > Hammer""#,
        r#"expect main > Parts, cell "Tools > Hammer | A", text "Hammer""#,
    ];
    assert_eq!(page.save(&project), expected);
    project.run("replay tests").exits(0);
}

#[test]
fn a_click_in_the_picture_reaches_a_button_in_a_cell() {
    let project = Project::of("inside.CellButtons");
    let mut page = Page::open(&project);
    let [left, top, width, _] = page.first_area_of("main > Users");
    page.click("main > Users", [left + width * 3 / 4, top + 45]);
    assert_eq!(page.save(&project), [r#"main > Users > Actions > Edit = "Max""#]);
    assert_eq!(project.journal(), ["Edit Max"]);
}

#[test]
fn a_password_that_is_typed_in_the_page_is_not_saved() {
    let project = Project::of("typing.Fields");
    let mut page = Page::open(&project);
    page.first_area_of("main > Password");
    let errand = json!({ "is": "perform", "address": "main > Password", "action": "type", "value": "swordfish" });
    page.ask(json!({ "do": "app", "errand": errand }));
    assert_eq!(page.save(&project), [r#"main > Password = "${env:PASSWORD}""#]);
}

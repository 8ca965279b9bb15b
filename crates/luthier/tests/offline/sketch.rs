//! Makes a ripped model from a few lines of text, with no app to rip.
//!
//! A line is an address, then any of these after a `|`: `opens WINDOW` (modal), `floats WINDOW`
//! (modeless), `says TEXT` (in the dialog that it opens), `closes`, `exits`, `crashes`, `tab`,
//! `disabled`, `enables ID`, `field NAME`, `code DIGEST`, `role ROLE`. The menus on its path are
//! implied.

use std::collections::{BTreeSet, HashSet, VecDeque};

use luthier_model::{
    DEFAULT_STATE, Effect, Event, Graph, Kind, Knowledge, Model, Opened, Path, Step, Walker,
};
use serde_json::Value;

pub fn sketch(text: &str) -> Value {
    serde_json::to_value(sketched(text)).unwrap()
}

pub fn sketched(text: &str) -> Model {
    let mut model = Model::default();
    let main = Opened { window: "main".into(), modal: false, message: None };
    model.launches.insert(DEFAULT_STATE.into(), Effect { opens: vec![main], ..Effect::default() });
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let mut parts = line.split(" | ");
        let ix = add(&mut model.events, parts.next().unwrap());
        parts.for_each(|part| describe(&mut model.events, ix, part));
    }
    explore(model)
}

fn add(events: &mut Vec<Event>, id: &str) -> usize {
    if let Some(known) = events.iter().position(|event| event.id == id) {
        return known;
    }
    let (parent, label) = id.rsplit_once(" > ").unwrap();
    let mut event = Event {
        id: id.into(),
        label: Some(label.into()),
        window: id.split(" > ").next().map(Into::into),
        role: Some("button".into()),
        ..Event::default()
    };
    if parent.contains(" > ") {
        let ix = add(events, parent);
        if events[ix].tab_set.is_some() {
            event.tab = Some(parent.into());
        } else {
            (events[ix].kind, events[ix].role) = (Kind::Reveals, Some("menu".into()));
            events[ix].effect.menu = Some(parent.into());
            (event.menu, event.role) = (Some(parent.into()), Some("menu item".into()));
        }
    }
    events.push(event);
    events.len() - 1
}

fn describe(events: &mut [Event], ix: usize, part: &str) {
    let (word, rest) = part.split_once(' ').unwrap_or((part, ""));
    let is_first_tab = events.iter().all(|other| other.tab_set != events[ix].window);
    let event = &mut events[ix];
    match word {
        "opens" | "floats" => {
            event.kind = Kind::Opens;
            let opened = Opened { window: rest.into(), modal: word == "opens", message: None };
            event.effect.opens.push(opened);
        }
        "says" => event.effect.opens[0].message = Some(rest.into()),
        "closes" => {
            (event.kind, event.effect.closes) = (Kind::Closes, Vec::from_iter(event.window.clone()))
        }
        "exits" => (event.kind, event.effect.exits) = (Kind::Exits, true),
        "crashes" => event.effect.fault = Some("NullPointerException".into()),
        "tab" => {
            (event.kind, event.role) = (Kind::Reveals, Some("tab".into()));
            (event.tab_set, event.selected) = (event.window.clone(), is_first_tab);
        }
        "disabled" => event.disabled = true,
        "enables" => event.effect.enables.push(rest.into()),
        "field" => event.traits.fields.push(rest.into()),
        "code" => event.traits.code.push(rest.into()),
        "role" => event.role = Some(rest.into()),
        _ => panic!("a sketch has no `{word}`"),
    }
}

/// Fills in the groups, edges and paths by visiting every state.
fn explore(mut model: Model) -> Model {
    let graph = Graph::new(model.clone()).unwrap();
    let ids = |events: Vec<usize>| events.into_iter().map(|e| graph.events()[e].id.clone());
    let start = Walker::start(&graph, DEFAULT_STATE, Knowledge::State).unwrap();
    let mut followers = vec![BTreeSet::new(); graph.events().len()];
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((walker, steps)) = queue.pop_front() {
        for event in walker.available() {
            let (mut after, mut steps) = (walker.clone(), steps.clone());
            after.perform(event, None);
            steps.push(Step::new(&graph.events()[event].id));
            followers[event].extend(after.available());
            if seen.insert(after.clone()) {
                model.paths.push(Path { state: None, steps: steps.clone() });
                queue.push_back((after, steps));
            }
        }
    }
    model.start = vec!["start".into()];
    model.groups.insert("start".into(), ids(start.available()).collect());
    for (event, followers) in model.events.iter_mut().zip(followers) {
        event.then = vec![format!("after {}", event.id)];
        model.groups.insert(event.then[0].clone(), ids(followers.into_iter().collect()).collect());
    }
    model
}

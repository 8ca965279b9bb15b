//! Questions about a ripped model, which the live tests ask too.

use luthier_model::{Event, Graph, Kind, Knowledge, Model, Walker};

pub struct Ripped(pub Model);

impl Ripped {
    pub fn graph(&self) -> Graph {
        Graph::new(self.0.clone()).unwrap()
    }

    /// Whether a test with these steps is legal in the default state.
    pub fn allows(&self, steps: &[&str]) -> bool {
        let graph = self.graph();
        let mut walker = Walker::start(&graph, "default", Knowledge::State).unwrap();
        steps.iter().map(|step| graph.find(step).unwrap()).all(|event| {
            let is_available = walker.check(event).is_ok();
            walker.perform(event, None);
            is_available
        })
    }

    #[track_caller]
    pub fn event(&self, id: &str) -> &Event {
        match self.0.events.iter().find(|event| event.id == id) {
            Some(event) => event,
            None => panic!("the model has no {id:?}, only {:#?}", self.ids()),
        }
    }

    #[track_caller]
    pub fn kind(&self, id: &str) -> Kind {
        self.event(id).kind
    }

    pub fn ids(&self) -> Vec<&str> {
        self.0.events.iter().map(|event| event.id.as_str()).collect()
    }

    /// The ids of a window's events, sorted.
    pub fn ids_in(&self, window: &str) -> Vec<&str> {
        let events = self.0.events.iter().filter(|e| e.window.as_deref() == Some(window));
        let mut ids: Vec<&str> = events.map(|event| event.id.as_str()).collect();
        ids.sort_unstable();
        ids
    }

    /// The names of the windows, sorted.
    pub fn windows(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self.0.windows.keys().map(String::as_str).collect();
        names.sort_unstable();
        names
    }

    fn any_holds(&self, groups: &[String], id: &str) -> bool {
        groups.iter().any(|group| self.0.groups[group].contains(&self.event(id).id))
    }

    /// Whether a test can begin with the event.
    pub fn starts_with(&self, id: &str) -> bool {
        self.any_holds(&self.0.start, id)
    }

    /// Whether `second` may come right after `first`.
    pub fn has_edge(&self, first: &str, second: &str) -> bool {
        self.any_holds(&self.event(first).then, second)
    }

    /// The windows that an event was seen to open.
    #[track_caller]
    pub fn opened_by(&self, id: &str) -> Vec<&str> {
        let mut windows: Vec<&str> =
            self.event(id).opened().map(|opened| opened.window.as_str()).collect();
        windows.sort_unstable();
        windows.dedup();
        windows
    }
}

//! Which events a search may perform.

use std::collections::HashSet;

use luthier_model::{Event, Graph};

/// What a model forbids, beyond what the configuration leaves alone.
#[derive(Default)]
pub struct Bounds {
    avoided: HashSet<String>,
    /// Whoever writes a model by hand has chosen its events.
    chosen: Option<HashSet<String>>,
}

impl Bounds {
    pub fn of(graph: &Graph) -> Self {
        let ids = |is_wanted: fn(&&Event) -> bool| {
            graph.events().iter().filter(is_wanted).map(|event| event.id.clone()).collect()
        };
        Self { avoided: ids(|it| it.avoid), chosen: (!graph.is_ripped()).then(|| ids(|_| true)) }
    }

    pub fn allow(&self, event: &Event) -> bool {
        let is_among = |ids: &HashSet<String>| {
            ids.contains(&event.id) || event.former_ids().any(|id| ids.contains(id))
        };
        !is_among(&self.avoided) && self.chosen.as_ref().is_none_or(is_among)
    }
}

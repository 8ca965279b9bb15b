//! Lets a rip take from an earlier one all that cannot have changed.
//!
//! The planner plans as it always does. Only the launches are spared: a probe, or a launch of a
//! search, that the earlier rip made too gets the earlier result if its footprint is unchanged. The
//! others are made in the company that they had, so the model is the one that a full rip would give.

mod log;
mod probes;
mod views;

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;
use luthier_model::digest;
use luthier_model::footprint::{Changes, Footprint, Inventory};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use log::RipLog;
pub(super) use probes::{Correction, Made};

/// An earlier rip's log, and the one that this rip writes.
pub struct Inheritance {
    earlier: RipLog,
    changes: Changes,
    log: RefCell<RipLog>,
    summary: RefCell<InheritanceSummary>,
    /// The rows of the earlier log's launches that this one has copied, and their rows here.
    copied_launches: RefCell<IndexMap<usize, usize>>,
}

/// How many probes and launches of searches were inherited, and why the others were made.
#[derive(Clone, Debug, Default, Serialize)]
pub struct InheritanceSummary {
    pub inherited: usize,
    pub made_because: IndexMap<String, usize>,
}

const NEW: &str = "the earlier rip made no such probe";

impl Inheritance {
    pub fn new(earlier: RipLog, inventory: Rc<dyn Inventory>) -> Self {
        let log = RefCell::new(RipLog::starting_with(inventory.of_the_start()));
        let changes = Changes::of(&earlier.inputs, inventory);
        let (summary, copied_launches) = Default::default();
        Self { earlier, changes, log, summary, copied_launches }
    }

    pub fn finish(self) -> (RipLog, InheritanceSummary) {
        let mut summary = self.summary.into_inner();
        summary.made_because.sort_by(|_, a, _, b| b.cmp(a));
        (self.log.into_inner(), summary)
    }

    /// Says whether the result of some earlier launches still holds, and counts the answer.
    fn holds(&self, launches: Option<impl IntoIterator<Item = usize>>) -> bool {
        let RipLog { launches: footprints, inputs, .. } = &self.earlier;
        let why_not = match launches {
            None => Some(NEW.to_owned()),
            Some(all) => {
                all.into_iter().find_map(|it| self.changes.why_outdated(&footprints[it], inputs))
            }
        };
        let mut summary = self.summary.borrow_mut();
        match &why_not {
            Some(why) => *summary.made_because.entry(why.clone()).or_default() += 1,
            None => summary.inherited += 1,
        }
        why_not.is_none()
    }

    /// Gives the row that an earlier launch has in this rip's log.
    fn copy_launch(&self, launch: usize) -> usize {
        *self
            .copied_launches
            .borrow_mut()
            .entry(launch)
            .or_insert_with(|| self.log.borrow_mut().add_launch(self.earlier.footprint(launch)))
    }

    /// What a search's launch for the same `purpose` gave in the earlier rip, if that still holds.
    pub(crate) fn search<T: DeserializeOwned>(&self, purpose: &impl Serialize) -> Option<T> {
        let key = digest::of_json(purpose);
        let logged = self.earlier.searches.get(&key);
        let found = logged.and_then(|it| Some((it, serde_json::from_str(it.result.get()).ok()?)));
        let holds = self.holds(found.as_ref().map(|(logged, _)| [logged.launch]));
        let (logged, result) = found.filter(|_| holds)?;
        let copy =
            log::Search { launch: self.copy_launch(logged.launch), result: logged.result.clone() };
        self.log.borrow_mut().searches.insert(key, copy);
        Some(result)
    }

    pub(crate) fn keep_search(
        &self,
        purpose: &impl Serialize,
        result: &impl Serialize,
        footprint: Footprint,
    ) {
        if let Ok(result) = serde_json::value::to_raw_value(result) {
            let mut log = self.log.borrow_mut();
            let launch = log.add_launch(footprint);
            log.searches.insert(digest::of_json(purpose), log::Search { launch, result });
        }
    }
}

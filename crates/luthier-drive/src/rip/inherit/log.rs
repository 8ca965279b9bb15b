//! What each probe and search of a rip found, and what its launch depended on. It lies beside the
//! model, so that the model's bytes repeat.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use luthier_model::FileError;
use luthier_model::files::{self, FORMAT};
use luthier_model::footprint::{Footprint, Input, Inputs, Untraced};
use luthier_model::table::{Rows, Table};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::probes::Correction;
use super::views::Views;
use crate::rip::probe::{Finding, Gauges};

const EXPECTED: &str = "expected what this version's `luthier rip` writes";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RipLog {
    format: u32,
    pub(super) inputs: Inputs,
    /// The footprint of a launch that only starts the app.
    start: Rows,
    pub(super) launches: Vec<Result<Rows, Untraced>>,
    pub(super) views: Views,
    /// Each event's facts and each window, as JSON.
    pub(super) facts: Table<String>,
    /// What each batch knew of the events and windows that it saw.
    pub(super) catalogs: Vec<StoredCatalog>,
    /// By a digest of the probe and of the way to its place.
    pub(super) probes: BTreeMap<String, Probe>,
    /// By a digest of what the launch was for.
    pub(super) searches: BTreeMap<String, Search>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCatalog {
    pub events: Rows,
    pub windows: Rows,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Probe {
    pub launch: usize,
    /// The launch of a try that was not believed. That may still have left its mark on the app.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<usize>,
    pub catalog: usize,
    pub finding: Finding<usize>,
    pub corrections: Vec<Correction<usize>>,
    /// For each thing that it changed, whether that also changes by itself.
    pub gauges: Gauges,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Search {
    pub launch: usize,
    pub result: Box<RawValue>,
}

impl RipLog {
    pub(super) fn starting_with(inputs: &[Rc<Input>]) -> Self {
        let mut log = Self { format: FORMAT, ..Self::default() };
        log.start = log.inputs.add_set(inputs.iter().cloned());
        log
    }

    pub fn file_beside(model: &Path) -> PathBuf {
        // A model that has this ending itself must not be overwritten.
        let has_that_ending = model.extension().is_some_and(|ending| ending == "footprints");
        model.with_extension(if has_that_ending { "footprints.footprints" } else { "footprints" })
    }

    /// `None` if the model has none.
    pub fn load(model: &Path) -> Result<Option<Self>, FileError> {
        let file = Self::file_beside(model);
        if !file.exists() {
            return Ok(None);
        }
        let log: Self = files::read_json(&file, EXPECTED)?;
        files::check_format(&file, log.format)?;
        match log.has_all_its_rows() {
            true => Ok(Some(log)),
            false => Err(FileError::new(&file, format!("names rows that it lacks; {EXPECTED}"))),
        }
    }

    fn has_all_its_rows(&self) -> bool {
        let of_probes =
            self.probes.values().flat_map(|it| it.first_try.into_iter().chain([it.launch]));
        let mut launches = of_probes.chain(self.searches.values().map(|search| search.launch));
        let mut footprints = self.launches.iter().flatten().chain([&self.start]);
        footprints.all(|rows| self.inputs.has(rows)) && launches.all(|it| it < self.launches.len())
    }

    pub fn save(&self, model: &Path) -> Result<(), FileError> {
        files::write_atomically(&Self::file_beside(model), |out| {
            Ok(serde_json::to_writer(out, self)?)
        })
    }

    pub(super) fn add_launch(&mut self, footprint: Footprint) -> usize {
        self.launches.push(footprint.map(|inputs| self.inputs.add_set(inputs)));
        self.launches.len() - 1
    }

    pub(super) fn footprint(&self, launch: usize) -> Footprint {
        let rows = self.launches[launch].clone()?;
        Ok(self.inputs.list(&rows).into_iter().flatten().cloned().collect())
    }

    /// The events of the launches that used something which is otherwise in a `later` rip. What the
    /// app uses just to start is left out, as it would name them all.
    pub fn events_that_met_changes(&self, later: &Self) -> HashSet<String> {
        let now: HashMap<_, _> = later.inputs.iter().map(|it| (&it.name, &it.digest)).collect();
        let has_changed =
            |input: &Rc<Input>| now.get(&input.name).is_some_and(|now| **now != input.digest);
        let mut changed = self.inputs.rows_where(has_changed);
        self.start.iter().for_each(|row| changed.remove(row));
        let met_one = |probe: &&Probe| {
            self.launches[probe.launch]
                .as_ref()
                .is_ok_and(|rows| rows.first_among(&changed).is_some())
        };
        let transitions =
            self.probes.values().filter(met_one).flat_map(|it| it.finding.transitions());
        transitions.map(|transition| transition.step.event.clone()).collect()
    }
}

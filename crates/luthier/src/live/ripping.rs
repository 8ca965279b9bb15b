//! A rip as `rip` and `regress` make it: configured, corrected, linked and accounted for.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use indexmap::IndexMap;
use luthier_drive::{Earlier, LaunchError, Part, Pattern, Progress, RipOptions};
use luthier_model::text::count;
use luthier_model::{FileError, Graph, Model, Screens};
use luthier_plan::{Tally, Target};
use luthier_report::{Atlas, Version};

use super::Live;
use super::progress::Meter;
use crate::config::Seconds;
use crate::exit::Failure;
use crate::output::{self, Output};

const LISTED: usize = 8;

#[derive(clap::Args)]
pub struct RipArgs {
    /// Stop ripping after this long, and mark the model as incomplete
    #[arg(long, value_name = "SECONDS")]
    budget: Option<Seconds>,
}

impl RipArgs {
    pub fn budget(&self) -> Option<Duration> {
        self.budget.map(|seconds| seconds.0)
    }
}

/// A model, and a picture of each of its windows.
pub struct Ripped {
    pub graph: Graph,
    pub screens: Screens,
}

impl Ripped {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Ok(Self { graph: Graph::load(path)?, screens: Screens::load(path)? })
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        self.graph.model().save(path)?;
        // A device such as /dev/stdout has no folder beside it.
        if path.is_file() { self.screens.save(path) } else { Ok(()) }
    }

    pub fn atlas(&self) -> Atlas<'_> {
        Atlas::of(Version { graph: &self.graph, screens: &self.screens })
    }

    pub fn atlas_covered_by(&self, events: &Tally) -> Atlas<'_> {
        Atlas { uncovered: Some(uncovered(&self.graph, events)), ..self.atlas() }
    }
}

/// Refuses a hand-written or imported model. `so` says what then cannot be done.
pub fn require_ripped(graph: &Graph, path: &Path, so: &str) -> Result<(), FileError> {
    if graph.is_ripped() {
        return Ok(());
    }
    Err(FileError::new(path, format!("was not written by `luthier rip`, so {so}")))
}

/// The ids of the events that no test performs, including those that were never enabled.
pub fn uncovered<'g>(graph: &'g Graph, events: &Tally) -> HashSet<&'g str> {
    let id = |target| match target {
        Target::Event(event) => Some(graph.events()[event].id.as_str()),
        _ => None,
    };
    let grouped = graph.grouped();
    let never_enabled = grouped.zeroes().map(Target::Event);
    events.uncovered().chain(never_enabled).filter_map(id).collect()
}

impl Live {
    /// `None` if the rip ended before it found anything, which [`Self::finish`] then explains.
    pub fn rip(
        &mut self,
        budget: Option<Duration>,
        merge: Option<(Graph, Part)>,
    ) -> Result<Option<Ripped>, Failure> {
        let options = RipOptions { budget, merge, ..self.rip_options()? };
        if let Some((_, Part::State(state))) = &options.merge {
            self.check_state(state).map_err(Failure::Usage)?;
        }
        self.rip_with(options)
    }

    /// The same for a release that is to be compared with an `earlier` one.
    pub fn rip_after(
        &mut self,
        earlier: Earlier,
        budget: Option<Duration>,
    ) -> Result<Option<Ripped>, Failure> {
        self.rip_with(RipOptions { budget, earlier, ..self.rip_options()? })
    }

    fn rip_with(&mut self, options: RipOptions) -> Result<Option<Ripped>, Failure> {
        let meter = Meter::new("rip", 0);
        let on_progress = |Progress { done, total, windows, events }| {
            meter.set(
                done,
                total,
                format!("{}, {}", count(windows, "window"), count(events, "event")),
            );
        };
        let rip = self.until(None, async |stop| {
            luthier_drive::rip(&self.launcher, &self.options, &options, stop, on_progress).await
        });
        drop(meter);
        self.warn_of_start_fault(rip.start_fault.as_ref());
        self.failure = rip.failure;
        let mut model = rip.model;
        if model.events.iter().all(|event| event.id.ends_with(" @close")) {
            let why = match model.incomplete {
                true => "the budget ran out before the app had started",
                false => "the rip found nothing to operate in the app's windows",
            };
            self.failure.get_or_insert(LaunchError::new(why));
            return Ok(None);
        }
        let patterns = options.leave_alone.iter().take(self.config.rip.leave_alone.len());
        for pattern in patterns.chain(options.values.iter().map(|(pattern, _)| pattern)) {
            if !model.incomplete && !model.events.iter().any(|event| pattern.fits(event)) {
                let (file, pattern) = (self.config.path.display(), pattern.as_str());
                output::note(format_args!(
                    "warning: {file}: \"{pattern}\" fits no event or window"
                ));
            }
        }
        for misfit in self.corrections.apply(&mut model) {
            output::note(format_args!("warning: a correction was not applied: {misfit}"));
        }
        model.environment = Some(self.environment.clone());
        let graph = model.linked().and_then(Graph::new);
        graph
            .map(|graph| Some(Ripped { graph, screens: rip.screens }))
            .map_err(|why| Failure::Launch(format!("the rip contradicts itself: {why}")))
    }

    fn rip_options(&self) -> Result<RipOptions, Failure> {
        let config = &self.config;
        if config.sandbox.network && !config.server.disposable {
            let why = "allows the network, and a rip clicks everything, Delete included; \
                       if the server's data can be thrown away, set `disposable = true` in [server]";
            return Err(FileError::new(&config.path, why).into());
        }
        let unwanted = config.rip.leave_alone.iter().chain(&self.corrections.remove_events);
        Ok(RipOptions {
            states: self.states(),
            leave_alone: unwanted.map(|written| Pattern::new(written)).collect(),
            values: config
                .rip
                .values
                .iter()
                .map(|(key, value)| (Pattern::new(key), value.clone()))
                .collect(),
            ..RipOptions::default()
        })
    }
}

/// The events that crashed or that the rip could not explore, by the reason.
pub fn setbacks(graph: &Graph) -> IndexMap<String, Vec<&str>> {
    let Model { events, unexplored, .. } = graph.model();
    let grouped = graph.grouped();
    let mut reasons = IndexMap::<String, Vec<&str>>::new();
    for event in events {
        if let Some(fault) = event.fault() {
            reasons.entry(format!("crashed or froze: {fault}")).or_default().push(&event.id);
        }
    }
    for one in unexplored {
        reasons.entry(format!("not explored: {}", one.reason)).or_default().push(&one.event);
    }
    for (_, event) in events.iter().enumerate().filter(|(ix, event)| !grouped[*ix] && !event.avoid)
    {
        let why = "not explored: never enabled; an initial state in luthier.toml may enable it";
        reasons.entry(why.to_owned()).or_default().push(&event.id);
    }
    reasons
}

/// Says what a rip could not explore.
pub fn print_setbacks(graph: &Graph, output: Output) {
    for (reason, ids) in setbacks(graph) {
        output.line(format_args!("{reason} ({})", count(ids.len(), "event")));
        ids.iter().take(LISTED).for_each(|id| output.line(format_args!("  {id}")));
        if ids.len() > LISTED {
            output.line(format_args!("  and {} more", ids.len() - LISTED));
        }
    }
}

/// Such as `ripped: 2 windows, 30 events, 200 edges`.
pub fn rip_summary(graph: &Graph) -> String {
    let Model { windows, events, incomplete, .. } = graph.model();
    format!(
        "{}: {}, {}, {}",
        if *incomplete { "incomplete rip" } else { "ripped" },
        count(windows.len(), "window"),
        count(events.len(), "event"),
        count(graph.edge_count(), "edge")
    )
}

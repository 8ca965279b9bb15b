//! A rip as `rip` and `regress` make it: configured, corrected, linked and accounted for.

use indexmap::IndexMap;
use luthier_drive::{LaunchError, Part, Pattern, Progress, RipOptions, Stop};
use luthier_model::text::count;
use luthier_model::{FileError, Graph, Model};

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

impl Live {
    /// `None` if the rip ended before it found anything, which [`Self::finish`] then explains.
    pub fn rip(
        &mut self,
        args: &RipArgs,
        merge: Option<(Graph, Part)>,
    ) -> Result<Option<Graph>, Failure> {
        let options = self.rip_options(merge)?;
        let meter = Meter::new("rip", 0);
        let on_progress = |Progress { done, total, windows, events }| {
            meter.set(
                done,
                total,
                format!("{}, {}", count(windows, "window"), count(events, "event")),
            );
        };
        let stop = Stop::default();
        let rip = self.runtime.block_on(async {
            let deadline = async {
                let budget = args.budget.map_or(std::time::Duration::MAX, |seconds| seconds.0);
                let _ = tokio::time::timeout(budget, self.interrupt.requested()).await;
                stop.request();
                std::future::pending().await
            };
            tokio::select! {
                rip = luthier_drive::rip(&self.launcher, &self.options, &options, &stop, on_progress) => rip,
                never = deadline => never,
            }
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
        graph.map(Some).map_err(|why| Failure::Launch(format!("the rip contradicts itself: {why}")))
    }

    fn rip_options(&self, merge: Option<(Graph, Part)>) -> Result<RipOptions, Failure> {
        let config = &self.config;
        if config.sandbox.network && !config.server.disposable {
            let why = "allows the network, and a rip clicks everything, Delete included; \
                       if the server's data can be thrown away, set `disposable = true` in [server]";
            return Err(FileError::new(&config.path, why).into());
        }
        if let Some((_, Part::State(state))) = &merge {
            self.check_state(state).map_err(Failure::Usage)?;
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
            merge,
        })
    }
}

/// Says what a rip found, and what it could not explore.
pub fn print_rip(graph: &Graph, output: Output) {
    let Model { windows, events, unexplored, incomplete, .. } = graph.model();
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
    for (reason, ids) in reasons {
        output.line(format_args!("{reason} ({})", count(ids.len(), "event")));
        ids.iter().take(LISTED).for_each(|id| output.line(format_args!("  {id}")));
        if ids.len() > LISTED {
            output.line(format_args!("  and {} more", ids.len() - LISTED));
        }
    }
    output.line(format_args!(
        "{}: {}, {}, {}",
        if *incomplete { "incomplete rip" } else { "ripped" },
        count(windows.len(), "window"),
        count(events.len(), "event"),
        count(graph.edge_count(), "edge")
    ));
}

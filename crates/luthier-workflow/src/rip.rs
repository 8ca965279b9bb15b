//! Explores an app and writes its model.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indexmap::IndexMap;
use luthier_drive::{InheritanceSummary, Launcher, Part, RipOptions};
use luthier_model::text::suggestion;
use luthier_model::{FileError, Graph, Suite, Unoperated, files};
use serde::Serialize;

use crate::bench::Ancestor;
use crate::ripped::require_ripped;
use crate::{Bench, Conclusion, Done, Failure, Ripped, Stream};

pub struct Job {
    pub output: PathBuf,
    /// A suite whose tests are performed first.
    pub follow: Option<PathBuf>,
    /// For the exploring beyond those tests.
    pub budget: Option<Duration>,
    /// A model, and the only part of it to rip again.
    pub merge: Option<(PathBuf, Part)>,
    /// A model from which to take all that cannot have changed.
    pub from: Option<PathBuf>,
}

pub struct Summary<'a> {
    /// Where the model was written.
    pub file: &'a Path,
    pub ripped: &'a Ripped,
    /// The tests that it was to follow.
    pub suite: Option<&'a Suite>,
    /// What it took from an earlier model, and why it probed the rest.
    pub inheritance: Option<&'a InheritanceSummary>,
    /// It was to do nothing else, so what it did not explore is no news.
    only_follows: bool,
}

/// A test that the rip could not perform as it is written.
#[derive(Serialize)]
pub struct Stray<'a> {
    pub name: &'a str,
    /// Its file and line.
    pub place: String,
    pub reason: &'a str,
}

/// What a model leaves unsaid about an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gap<'a> {
    /// It crashed or froze the app.
    Fault(&'a str),
    Unexplored {
        reason: &'a str,
    },
    NeverEnabled,
    /// It was disabled all through a rip that was cut short.
    NotYetEnabled,
    /// It was tried in place of the many others that show the app's data.
    Sample,
}

impl<'a> Summary<'a> {
    pub fn strays(&self) -> Vec<Stray<'a>> {
        let Some(suite) = self.suite else { return Vec::new() };
        let graph = &self.ripped.graph;
        let mut strays = Vec::new();
        for (position, test) in suite.tests.iter().enumerate().filter(|(_, test)| test.must_pass())
        {
            let trail = graph.trail(test);
            let last = trail.and_then(|trail| trail.steps.last());
            let fault = last.and_then(|last| last.effect.fault.as_deref());
            let reason = match trail.and_then(|trail| trail.trouble.as_deref()).or(fault) {
                Some(reason) => reason,
                None if graph.saw_it_run(test) => continue,
                None if last.is_none_or(|last| last.effect.exits) => "it ended early",
                None => "a step was found under another address, or by another way",
            };
            strays.push(Stray { name: &test.name, place: suite.place(position), reason });
        }
        strays
    }

    /// The components that the rip could not operate, by the reason.
    pub fn unoperated(&self) -> IndexMap<&'a str, Vec<&'a Unoperated>> {
        let mut by_reason = IndexMap::<&str, Vec<_>>::new();
        for one in &self.ripped.graph.model().unoperated {
            by_reason.entry(&one.reason).or_default().push(one);
        }
        by_reason
    }

    /// The ids of the events that have each gap.
    pub fn gaps(&self) -> IndexMap<Gap<'a>, Vec<&'a str>> {
        let mut all = gaps(&self.ripped.graph);
        all.retain(|gap, _| !self.only_follows || matches!(gap, Gap::Fault(_) | Gap::Sample));
        all
    }
}

/// The ids of a model's events that have each gap.
pub fn gaps(graph: &Graph) -> IndexMap<Gap<'_>, Vec<&str>> {
    let mut gaps = IndexMap::<Gap, Vec<&str>>::new();
    for event in graph.events() {
        if let Some(fault) = event.fault() {
            gaps.entry(Gap::Fault(fault)).or_default().push(&event.id);
        }
        if event.data {
            gaps.entry(Gap::Sample).or_default().push(&event.id);
        }
    }
    for one in &graph.model().unexplored {
        gaps.entry(Gap::Unexplored { reason: &one.reason }).or_default().push(&one.event);
    }
    let is_unexplored: HashSet<&str> =
        graph.model().unexplored.iter().map(|one| one.event.as_str()).collect();
    let gap = if graph.model().incomplete { Gap::NotYetEnabled } else { Gap::NeverEnabled };
    for event in graph.grouped().zeroes().map(|ix| &graph.events()[ix]) {
        if !event.avoid && !is_unexplored.contains(event.id.as_str()) {
            gaps.entry(gap).or_default().push(&event.id);
        }
    }
    gaps
}

pub async fn run<L: Launcher>(
    job: &Job,
    start: impl FnOnce() -> Result<Bench<L>, Failure>,
    stream: &Stream,
) -> Result<Done, Failure> {
    let merge = job.merge.as_ref().map(|(path, part)| load_base(path, part)).transpose()?;
    let base_file = job.merge.as_ref().map(|(path, _)| path.as_path());
    let from = job.from.as_deref().map(Ripped::load).transpose()?;
    let suite = job.follow.as_deref().map(Suite::load).transpose()?;
    let mut bench = start()?;
    let mut inputs = bench.inputs_and(suite.iter().flat_map(Suite::files));
    files::check_output(&job.output, &inputs)?;
    inputs.extend(base_file.into_iter().chain(job.from.as_deref()).chain([&*job.output]));
    stream.prepare(&inputs)?;
    if let Some(suite) = &suite {
        bench.check_suite(suite)?;
    }
    if let (Some((base, _)), Some(path)) = (&merge, base_file) {
        bench.check_model(base, path)?;
    }

    let follow = suite.as_ref().map(|suite| suite.tests.clone()).unwrap_or_default();
    let options = RipOptions { follow, budget: job.budget, merge, ..RipOptions::default() };
    let ancestor = job.from.as_deref().zip(from.as_ref());
    let ancestor = ancestor.map(|(file, ripped)| Ancestor { file, ripped, is_asked_for: true });
    let rip = bench.rip_with_a_log(options, ancestor).await?;
    let was_cut_short = bench.has_stopped();
    let ending = bench.finish().await;
    if let Some(rip) = rip {
        let file = match was_cut_short {
            true => place_for_partial(&job.output, stream),
            false => job.output.clone(),
        };
        rip.save(&file)?;
        stream.conclude(Conclusion::Rip(&Summary {
            file: &file,
            ripped: &rip.ripped,
            inheritance: rip.inheritance.as_ref(),
            suite: suite.as_ref(),
            only_follows: job.budget == Some(Duration::ZERO),
        }))?;
    }
    ending.map(|()| Done::NothingToReport)
}

/// What Ctrl-C or a failed launch has cut short must not replace an earlier model.
fn place_for_partial(output: &Path, stream: &Stream) -> PathBuf {
    if !output.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
        return output.to_owned();
    }
    stream.note(format_args!("the rip was cut short, so {} is left as it was", output.display()));
    output.with_extension("partial.json")
}

fn load_base(path: &Path, part: &Part) -> Result<(Graph, Part), FileError> {
    let graph = Graph::load(path)?;
    require_ripped(&graph, path, "nothing can be merged into it")?;
    if let Part::Window(name) = part
        && graph.way_to_window(name).is_none()
    {
        let hint = suggestion(name, graph.model().windows.keys().map(String::as_str));
        return Err(FileError::new(path, format!("knows no way to a window \"{name}\"{hint}")));
    }
    Ok((graph, part.clone()))
}

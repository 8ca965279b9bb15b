//! What the rip of a new release takes from the model and the suite of the last one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use luthier_drive::{Earlier, RipOptions};
use luthier_model::{
    DEFAULT_STATE, Event, EventIx, Graph, Knowledge, Path, Signs, Step, Test, Walker,
};
use luthier_repair::Decisions;

use super::guide::OldModel;

/// How to rip a new release so that it can be held against `old`, wherever the `budget` cuts it.
pub fn rip_options(
    old: &Graph,
    decisions: &Decisions,
    tests: &[Test],
    budget: Option<Duration>,
) -> RipOptions {
    let mut options = following(old, decisions, tests, budget.is_some());
    if budget.is_some() {
        let without_a_trail = tests.iter().filter(|test| !old.has_followed(test));
        options.earlier.ways = ways(old, &performed_events(old, without_a_trail));
    }
    RipOptions { budget, ..options }
}

/// Which tests to follow through a new release, whose model `may_be_incomplete`, and what guides them.
pub(crate) fn following(
    old: &Graph,
    decisions: &Decisions,
    tests: &[Test],
    may_be_incomplete: bool,
) -> RipOptions {
    // Two whole rips compare every event, and a trail would add only the cost of a launch.
    let is_partial = may_be_incomplete || old.model().incomplete;
    let is_worth_following = |test: &&Test| {
        is_partial
            || old.trail(test).is_some()
            || !allows(old, test)
            || !test.settings().files.is_empty()
    };
    let follow = tests.iter().filter(is_worth_following).cloned().collect();
    let earlier = Earlier {
        is_known: true,
        guide: Box::new(OldModel::new(old, decisions)),
        steady: steady(old),
        signs: signs(old),
        ways: Vec::new(),
        found_ways: old.model().ways.values().cloned().collect(),
    };
    RipOptions { follow, earlier, ..RipOptions::default() }
}

fn allows(old: &Graph, test: &Test) -> bool {
    let Some(mut walker) = Walker::start(old, test.state(), Knowledge::State) else { return false };
    test.steps.iter().all(|step| {
        let event = old.resolve(&step.event).filter(|&event| walker.check(event).is_ok());
        event.map(|event| walker.perform(event, step.cue())).is_some()
    })
}

fn signs(old: &Graph) -> HashMap<String, Signs> {
    old.events().iter().filter_map(|event| Some((event.id.clone(), event.signs.clone()?))).collect()
}

/// A rip lists no change that the app makes by itself.
fn steady(old: &Graph) -> HashSet<String> {
    let passages = old.model().all_passages();
    let of_events = old.events().iter().filter_map(|event| event.signs.as_ref());
    let all = of_events.chain(passages.map(|passage| &passage.signs));
    all.flat_map(|signs| signs.changes.iter().cloned()).collect()
}

/// Those of the tests' events that the old rip tried by itself.
fn performed_events<'t>(old: &Graph, tests: impl Iterator<Item = &'t Test>) -> BTreeSet<EventIx> {
    let performed = old.performed();
    let events = tests.flat_map(|test| &test.steps).filter_map(|step| old.resolve(&step.event));
    events.filter(|&event| performed[event]).collect()
}

/// A point that the old rip came to.
struct Point<'g> {
    state: &'g str,
    steps: &'g [Step],
    walker: Walker<'g>,
}

/// The shortest way to each effect of each `wanted` event, and to a form's button once the form is
/// filled in. They go along the old rip's own paths, so the two releases meet the same values.
fn ways(old: &Graph, wanted: &BTreeSet<EventIx>) -> Vec<Path> {
    if wanted.is_empty() {
        return Vec::new();
    }
    let (mut ways, mut found) = (Vec::new(), HashSet::new());
    for point in points(old) {
        let last = point.steps.last().and_then(|step| event_of(old, step));
        let filled_in = last.filter(|event| matches!(event.role.as_deref(), Some("text" | "file")));
        for &ix in wanted.iter().filter(|&&ix| point.walker.is_enabled(ix)) {
            let (mut there, event) = (point.walker.clone(), &old.events()[ix]);
            let Some(gates) = there.reveal(ix) else { continue };
            let submits_a_form =
                filled_in.is_some_and(|field| field.window == event.window && event.menu.is_none());
            let special_values = event.cases.iter().filter_map(|c| c.condition.cue());
            for value in [event.value.as_deref()].into_iter().chain(special_values.map(Some)) {
                let effect = std::ptr::from_ref(there.effect(ix, value));
                if found.insert((ix, effect, submits_a_form)) {
                    ways.push(way(old, &point, &gates, step(event, value)));
                }
            }
        }
    }
    ways
}

/// The way to `point`, then through the menus and tabs in `gates`, then `last`.
fn way(old: &Graph, point: &Point, gates: &[EventIx], last: Step) -> Path {
    let gates = gates.iter().map(|&gate| &old.events()[gate]);
    let mut steps = point.steps.to_vec();
    steps.extend(gates.map(|gate| step(gate, gate.value.as_deref())));
    steps.push(last);
    Path { state: (point.state != DEFAULT_STATE).then(|| point.state.to_owned()), steps }
}

fn step(event: &Event, value: Option<&str>) -> Step {
    Step::new(&event.id).with_cue(value)
}

fn event_of<'g>(graph: &'g Graph, step: &Step) -> Option<&'g Event> {
    graph.find(&step.event).map(|ix| &graph.events()[ix])
}

/// Each initial state, and each point on a path, nearest first. Of a run of fields, only the last.
fn points(old: &Graph) -> Vec<Point<'_>> {
    let start = |state| Walker::start(old, state, Knowledge::State);
    let at_start = |state| Some(Point { state, steps: &[], walker: start(state)? });
    let mut points: Vec<Point> = old.states().filter_map(at_start).collect();
    let fills_a_field = |step: &Step| {
        event_of(old, step).is_some_and(|event| event.role.as_deref() == Some("text"))
    };
    for Path { state, steps } in &old.model().paths {
        let state = state.as_deref().unwrap_or(DEFAULT_STATE);
        let Some(mut walker) = start(state) else { continue };
        for (position, step) in steps.iter().enumerate() {
            let Some(event) = old.find(&step.event) else { break };
            walker.perform(event, step.cue());
            if !(fills_a_field(step) && steps.get(position + 1).is_some_and(fills_a_field)) {
                points.push(Point { state, steps: &steps[..=position], walker: walker.clone() });
            }
        }
    }
    points.sort_by_key(|point| point.steps.len());
    points
}

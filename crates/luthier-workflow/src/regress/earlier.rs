//! What the rip of a new release takes from the model and the suite of the last one.

use std::collections::{BTreeSet, HashSet};

use luthier_drive::Earlier;
use luthier_model::{DEFAULT_STATE, Event, EventIx, Graph, Knowledge, Path, Step, Test, Walker};

/// `tests` need be given only for a rip that may be cut short.
pub fn earlier(old: &Graph, tests: &[Test]) -> Earlier {
    let signs =
        old.events().iter().filter_map(|event| Some((event.id.clone(), event.signs.clone()?)));
    let steps = tests.iter().flat_map(|test| &test.steps);
    let performed = old.performed();
    let used = steps.filter_map(|step| old.resolve(&step.event)).filter(|&event| performed[event]);
    Earlier { signs: signs.collect(), ways: ways(old, &used.collect()) }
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
            let special_values = event.cases.iter().filter_map(|c| c.condition.value.as_deref());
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
    Step::new(&event.id).with_value(value.map(str::to_owned))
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
            walker.perform(event, step.value());
            if !(fills_a_field(step) && steps.get(position + 1).is_some_and(fills_a_field)) {
                points.push(Point { state, steps: &steps[..=position], walker: walker.clone() });
            }
        }
    }
    points.sort_by_key(|point| point.steps.len());
    points
}

//! What the rip of a new release takes from the model and the suite of the last one.

use std::collections::{BTreeSet, HashSet};

use luthier_drive::Earlier;
use luthier_model::{DEFAULT_STATE, EventIx, Graph, Knowledge, Path, Step, Test, Walker};

/// `tests` need be given only for a rip that may be cut short.
pub fn earlier(old: &Graph, tests: &[Test]) -> Earlier {
    let signs =
        old.events().iter().filter_map(|event| Some((event.id.clone(), event.signs.clone()?)));
    let steps = tests.iter().flat_map(|test| &test.steps);
    let performed = old.performed();
    let used = steps.filter_map(|step| old.resolve(&step.event)).filter(|&event| performed[event]);
    Earlier { signs: signs.collect(), ways: ways(old, &used.collect()) }
}

/// The shortest way to each effect of each `wanted` event, and to a form's button once the form is
/// filled in. They go along the old rip's own paths, so the two releases meet the same values.
fn ways(old: &Graph, wanted: &BTreeSet<EventIx>) -> Vec<Path> {
    if wanted.is_empty() {
        return Vec::new();
    }
    let (mut ways, mut found) = (Vec::new(), HashSet::new());
    for (state, steps, walker) in places(old) {
        let last =
            steps.last().and_then(|step| old.find(&step.event)).map(|event| &old.events()[event]);
        let form = last.filter(|event| matches!(event.role.as_deref(), Some("text" | "file")));
        for &event in wanted.iter().filter(|&&event| walker.is_enabled(event)) {
            let (mut there, stored) = (walker.clone(), &old.events()[event]);
            let Some(gates) = there.reveal(event) else { continue };
            let is_submitted =
                form.is_some_and(|field| field.window == stored.window && stored.menu.is_none());
            let special = stored.cases.iter().filter_map(|case| case.condition.value.as_deref());
            for value in [stored.value.as_deref()].into_iter().chain(special.map(Some)) {
                if found.insert((
                    event,
                    std::ptr::from_ref(there.effect(event, value)),
                    is_submitted,
                )) {
                    let step = |event: EventIx, value: Option<&str>| {
                        Step::new(&old.events()[event].id).with_value(value.map(str::to_owned))
                    };
                    let gates =
                        gates.iter().map(|&gate| step(gate, old.events()[gate].value.as_deref()));
                    let steps =
                        steps.iter().cloned().chain(gates).chain([step(event, value)]).collect();
                    ways.push(Path {
                        state: (state != DEFAULT_STATE).then(|| state.to_owned()),
                        steps,
                    });
                }
            }
        }
    }
    ways
}

/// Each initial state, and each point on a path, nearest first. Of a run of fields, only the last.
fn places(old: &Graph) -> Vec<(&str, &[Step], Walker<'_>)> {
    let start = |state| Walker::start(old, state, Knowledge::State);
    let mut places: Vec<_> =
        old.states().filter_map(|state| Some((state, &[][..], start(state)?))).collect();
    let fills = |step: &Step| {
        old.find(&step.event)
            .is_some_and(|event| old.events()[event].role.as_deref() == Some("text"))
    };
    for Path { state, steps } in &old.model().paths {
        let state = state.as_deref().unwrap_or(DEFAULT_STATE);
        let Some(mut walker) = start(state) else { continue };
        for (position, step) in steps.iter().enumerate() {
            let Some(event) = old.find(&step.event) else { break };
            walker.perform(event, step.value());
            if !(fills(step) && steps.get(position + 1).is_some_and(fills)) {
                places.push((state, &steps[..=position], walker.clone()));
            }
        }
    }
    places.sort_by_key(|(_, steps, _)| steps.len());
    places
}

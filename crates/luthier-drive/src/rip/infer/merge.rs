//! Puts a partial rip into the model that it renews.

use std::collections::{HashMap, HashSet};

use luthier_model::{Address, Case, Condition, DEFAULT_STATE, Event, Model, Unoperated};

use crate::rip::Part;

fn renews(part: &Part, window: &str) -> bool {
    matches!(part, Part::Window(name) if name == window)
}

fn is_renewed(part: &Part, event: &Event) -> bool {
    event.window.as_deref().is_some_and(|window| renews(part, window))
}

/// The events of the earlier model that lie outside the window that is ripped again.
pub fn kept_events<'a>(base: &'a Model, part: &Part) -> impl Iterator<Item = &'a Event> {
    base.events.iter().filter(move |event| !is_renewed(part, event))
}

/// `performed` holds the events whose behaviour `new` knows. The result is yet to be linked.
pub fn merged(base: &Model, new: Model, part: &Part, performed: &HashSet<&str>) -> Model {
    let base = &base.with_the_ids_of(&new);
    let mut model = base.clone();
    let seen: HashSet<&str> = new.events.iter().map(|event| event.id.as_str()).collect();
    if !new.incomplete {
        model.remove_events(|event| is_renewed(part, event) && !seen.contains(event.id.as_str()));
    }
    let positions: HashMap<String, usize> =
        model.events.iter().enumerate().map(|(ix, event)| (event.id.clone(), ix)).collect();
    let unexplored: HashSet<&str> = base.unexplored.iter().map(|u| u.event.as_str()).collect();
    let grouped: HashSet<&String> = base.groups.values().flatten().collect();
    // The events for which the new rip says whether they are unexplored.
    let mut taken = HashSet::new();
    for event in new.events {
        let is_performed = performed.contains(event.id.as_str());
        let was_performed = grouped.contains(&event.id) && !unexplored.contains(event.id.as_str());
        match (positions.get(&event.id).map(|&ix| &mut model.events[ix]), part) {
            (Some(old), Part::State(state))
                if is_performed && was_performed && state != DEFAULT_STATE =>
            {
                learn_in_state(old, event, state);
            }
            (Some(old), _) if is_performed || (is_renewed(part, &event) && !new.incomplete) => {
                taken.insert(event.id.clone());
                // The way to a window passes through others, of which it shows only one case.
                if is_renewed(part, &event) || matches!(part, Part::State(_)) || !was_performed {
                    *old = event;
                }
            }
            (Some(_), _) => {}
            (None, _) => {
                taken.insert(event.id.clone());
                model.events.push(event);
            }
        }
    }
    // Tests are followed through the release that the model is of. Another part may be of a later one.
    if !matches!(part, Part::Tests) {
        for event in &mut model.events {
            event.inherited = !taken.contains(&event.id) && !performed.contains(event.id.as_str());
        }
    }
    for (name, window) in new.windows {
        if renews(part, &name) || !model.windows.contains_key(&name) {
            model.windows.insert(name, window);
        }
    }
    model.unexplored.retain(|old| !taken.contains(&old.event));
    model.unexplored.extend(new.unexplored.into_iter().filter(|u| taken.contains(&u.event)));
    let is_outdated = |old: &Unoperated| {
        let window = Address::of_widget_or_window(&old.widget).map(|address| address.window);
        new.unoperated.contains(old)
            || (!new.incomplete && window.is_ok_and(|it| renews(part, &it)))
    };
    model.unoperated.retain(|old| !is_outdated(old));
    model.unoperated.extend(new.unoperated);
    let kept: HashSet<&String> = kept_events(base, part).map(|event| &event.id).collect();
    model.trails.retain(|trail| match part {
        Part::State(state) => trail.state() != state,
        Part::Tests => new.trails.iter().all(|newer| newer.test != trail.test),
        Part::Window(_) => trail.steps.iter().all(|passage| kept.contains(&passage.event)),
    });
    model.trails.extend(new.trails);
    if let Part::State(state) = part {
        model.paths.retain(|path| path.state() != state);
        model.ways.retain(|_, way| way.state() != state);
    }
    model.launches.extend(new.launches);
    if let Some((own, new)) = model.signs_at_start.as_mut().zip(new.signs_at_start) {
        own.add(&new);
    }
    model.paths.extend(new.paths);
    model.ways.extend(new.ways);
    model.incomplete |= new.incomplete && !matches!(part, Part::Tests);
    model
}

/// Replaces what is known of an event in one initial state.
fn learn_in_state(old: &mut Event, new: Event, state: &str) {
    if let Some((own, new)) = old.signs.as_mut().zip(new.signs.as_ref()) {
        own.add(new);
    }
    old.cases.retain(|case| case.condition.state.as_deref() != Some(state));
    if (&old.effect, &old.cases) != (&new.effect, &new.cases) {
        let usual =
            Case { condition: Condition::default(), only_in_tests: false, effect: new.effect };
        for mut case in std::iter::once(usual).chain(new.cases) {
            case.condition.state = Some(state.to_owned());
            old.cases.push(case);
        }
    }
}

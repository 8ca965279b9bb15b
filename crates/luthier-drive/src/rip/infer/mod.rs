//! Turns a rip's observations into a model.
//!
//! Whatever a model says beyond what was seen, such as when an event does what, is concluded here.
//! No conclusion steers the exploring. Only a test that has lost its way asks for the model so far.

mod aliases;
mod cases;
mod effects;
mod focus_traps;
mod form_conditions;
mod invisible_items;
mod merge;
mod samples;
mod sign_summary;
mod successors;
mod trails;

use std::collections::HashSet;

use indexmap::IndexSet;
use luthier_model::{DEFAULT_STATE, Effect, Event, Kind, Model, Path, Unexplored};

use crate::Role;
use crate::rip::catalog::Facts;
use crate::rip::place_tree::{self, Place};
use crate::rip::plan::{CUT_SHORT, Planner};
use crate::rip::screen_view::{Id, View};
use effects::FirstLooks;
use samples::Sample;
pub use successors::{successors, ways_in_this_release};

const MOST_NEEDS: usize = 3;

/// The result is yet to be linked.
pub fn model(planner: &Planner) -> Model {
    let Planner { catalog, options, .. } = planner;
    let views = all_views(planner);
    let kept = options.merge.iter().flat_map(|(base, part)| merge::kept_events(base.model(), part));
    let looks = FirstLooks::new(catalog, kept, views.iter().copied());
    let samples = samples::by_event(planner, &looks);

    let mut model = Model::default();
    model.naming = luthier_model::NAMING;
    model.incomplete = planner.cut_short;
    model.signs_at_start = Some(planner.at_start.clone());
    for start in initial_states(planner) {
        model.launches.insert(start.history.state.clone(), looks.launch(&start.view));
    }

    // The catalog also has what only retracted observations showed.
    let opened: HashSet<&str> = views.iter().flat_map(|view| view.names()).collect();
    let shown = views.iter().flat_map(|view| view.events.keys().chain(&view.dormant));
    let shown: HashSet<&Id> = shown.collect();
    model.windows = catalog.windows.clone();
    model.windows.retain(|name, _| opened.contains(name.as_str()));
    let possible = possible_events(&views);
    let mut unlisted = Vec::new();
    for (id, facts) in &catalog.events {
        let own = samples.get(&**id).map(Vec::as_slice);
        if !shown.contains(id) {
            let Some([Sample { seen, .. }, ..]) = own else { continue };
            if !seen.is_of_a_test {
                continue;
            }
            unlisted.push(id);
        }
        let had_no_turn = (planner.cut_short && possible.contains(id)).then_some(CUT_SHORT);
        let excuse = planner.selector.excuses.get(id).map(String::as_str).or(had_no_turn);
        if let (None, Some(reason)) = (own, excuse) {
            model.unexplored.push(Unexplored { event: id.to_string(), reason: reason.to_owned() });
        }
        model.events.push(event(planner, &looks, facts, own));
    }
    for id in unlisted {
        trails::place_unlisted(&mut model, id);
    }
    form_conditions::share(&mut model);
    planner.depth.traps.iter().for_each(|trap| focus_traps::add(&mut model, trap));
    model.trails = trails::trails(planner, &looks);
    invisible_items::add(&mut model, &views);
    model.paths = paths(planner);
    let ways = planner.depth.ways.iter().filter(|&(_, &place)| planner.places[place].is_seen());
    model.ways =
        ways.map(|(goal, &place)| (format!("enable {goal}"), planner.path_to(place))).collect();
    let unoperated: IndexSet<_> = views.iter().flat_map(|view| &view.unoperated).collect();
    model.unoperated = unoperated.into_iter().cloned().collect();
    if let Some((base, part)) = &options.merge {
        let performed = samples.keys().copied().collect();
        model = merge::merged(base.model(), model, part, &performed);
    }
    let windows = &model.windows;
    model.events.sort_by_key(|event| event.window.as_ref().and_then(|w| windows.get_index_of(w)));
    model
}

/// Those that were surveyed.
fn initial_states<'a>(planner: &'a Planner) -> impl Iterator<Item = &'a Place> {
    planner.places.iter().filter(|place| place.is_an_initial_state() && place.is_seen())
}

/// The events that were enabled somewhere, or that may be once their menu is opened.
fn possible_events<'a>(views: &[&'a View]) -> HashSet<&'a Id> {
    let mut possible = HashSet::new();
    for view in views {
        possible.extend(view.events.iter().filter(|(_, shown)| shown.enabled).map(|(id, _)| id));
        possible.extend(&view.dormant);
    }
    possible
}

/// The view of each initial state, then those before and after each step, and last the glimpses.
/// The rip's own steps come before those of tests, so that a suite changes no window's first look.
fn all_views<'a>(planner: &'a Planner) -> Vec<&'a View> {
    let mut views: Vec<&View> = initial_states(planner).map(|start| &*start.view).collect();
    for are_of_tests in [false, true] {
        for seen in planner.observations().filter(|seen| seen.is_of_a_test == are_of_tests) {
            views.push(&seen.transition.before);
            views.extend(seen.transition.after.as_deref());
        }
    }
    let in_trails = planner.followed.values().flat_map(|followed| &followed.seen);
    views.extend(in_trails.flat_map(|seen| seen.transition.after.as_deref()));
    views.extend(planner.glimpses.iter().map(|view| &**view));
    views
}

/// An event of the model. It has no `samples` if it was never performed.
fn event(
    planner: &Planner,
    looks: &FirstLooks,
    facts: &Facts,
    samples: Option<&[Sample]>,
) -> Event {
    let mut event = facts.event.clone();
    looks.describe(&mut event);
    let configured = planner.options.value_for(&event).filter(|_| facts.takes_configured_value());
    let found = planner.depth.values.get(event.id.as_str()).and_then(|values| values.first());
    event.value = configured.or(found.cloned());
    let is_inherited = |sample: &Sample| sample.seen.transition.is_inherited;
    event.inherited = samples.map_or(facts.is_inherited, |all| all.iter().all(is_inherited));
    if samples.is_none() {
        let fields = planner.depth.enabling_fields.get(event.id.as_str()).into_iter().flatten();
        event.needs = fields.take(MOST_NEEDS).cloned().collect();
    }
    if let Some(samples) = samples {
        (event.effect, event.cases) = cases::summarise(samples, looks);
        event.only_in_tests = samples.iter().all(|sample| sample.seen.is_of_a_test);
        event.signs = (!event.only_in_tests).then(|| sign_summary::summarise(planner, samples));
    }
    event.avoid = planner.options.leaves_alone(&event) || planner.is_impossible(&event.id);
    event.kind = kind(&event, facts);
    if event.kind == Kind::Closes {
        event.keeps = planner.depth.memories.kept_by(facts);
    }
    event
}

fn kind(event: &Event, facts: &Facts) -> Kind {
    let closes_its_window = |effect: &Effect| effect.closes.iter().any(|w| w == facts.window());
    // Whatever else a value or a switch brings about, a repair must keep it.
    let sets_something = facts.takes_value() || facts.role.is_switch();
    match &event.effect {
        effect if effect.exits => Kind::Exits,
        _ if event.effects().any(closes_its_window) => Kind::Closes,
        _ if sets_something => Kind::Acts,
        effect if !effect.opens.is_empty() => Kind::Opens,
        effect if effect.menu.is_some() && effect.menu != event.menu => Kind::Reveals,
        _ if matches!(facts.role, Role::Menu | Role::Tab) => Kind::Reveals,
        _ => Kind::Acts,
    }
}

/// The way to each place that no other way passes through. Linking puts in the reveals.
fn paths(planner: &Planner) -> Vec<Path> {
    let places = &planner.places;
    let found = || (0..places.len()).filter(|&ix| places[ix].is_seen());
    let passed: HashSet<usize> = found().filter_map(|ix| places[ix].parent).collect();
    let ends = found().filter(|ix| !passed.contains(ix) && !places[*ix].is_an_initial_state());
    ends.map(|end| {
        let way = place_tree::way_to(end, |ix| &places[ix]);
        let steps = way.iter().flat_map(|&ix| &places[ix].moves).map(|one| one.step.clone());
        let state = Some(places[end].history.state.clone()).filter(|state| state != DEFAULT_STATE);
        Path { state, steps: steps.collect() }
    })
    .collect()
}

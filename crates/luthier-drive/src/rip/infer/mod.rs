//! Turns a rip's observations into a model.

mod aliases;
mod cases;
mod effects;
mod invisible_items;
mod merge;
mod sign_summary;

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use luthier_model::{Action, DEFAULT_STATE, Effect, Event, Kind, Model, Path, Unexplored};

use crate::Role;
use crate::rip::Part;
use crate::rip::catalog::Facts;
use crate::rip::place_tree;
use crate::rip::plan::Planner;
use crate::rip::screen_view::{Id, View};
use aliases::Aliases;
use cases::Sample;
use effects::FirstLooks;

/// The result is yet to be linked.
pub fn model(planner: &Planner) -> Model {
    let Planner { catalog, options, places, .. } = planner;
    let roots = || places.iter().filter(|p| p.parent.is_none() && !p.view.windows.is_empty());
    let transitions = planner.observations().map(|seen| &seen.transition);
    let views = transitions.flat_map(|t| std::iter::once(&t.before).chain(&t.after));
    let views = roots().map(|root| &root.view).chain(views).map(|view| &**view);
    let views: Vec<&View> = views.collect();
    // The catalog also has what only retracted observations showed.
    let shown = views.iter().flat_map(|view| view.events.keys().chain(&view.dormant));
    let shown: HashSet<&Id> = shown.collect();
    let opened: HashSet<&str> = views.iter().flat_map(|view| view.names()).collect();
    let kept = options.merge.iter().flat_map(|(base, part)| {
        let replaced = move |event: &&Event| matches!(part, Part::Window(w) if event.window.as_ref() == Some(w));
        base.events().iter().filter(move |event| !replaced(event))
    });
    let looks = FirstLooks::new(catalog, kept, views.iter().copied());
    let samples = samples(planner, &looks);

    let mut model = Model::default();
    model.incomplete = planner.cut_short;
    model.signs_at_start = Some(planner.at_start.clone());
    model.windows = catalog.windows.clone();
    model.windows.retain(|name, _| opened.contains(name.as_str()));
    model.launches = roots().map(|r| (r.history.state.clone(), looks.launch(&r.view))).collect();
    for (id, facts) in catalog.events.iter().filter(|(id, _)| shown.contains(id)) {
        let mut event = facts.event.clone();
        looks.describe(&mut event);
        event.value = options.value_for(&event).filter(|_| facts.takes_value());
        let excuse = planner.selector.excuses.get(id);
        match samples.get(&**id) {
            Some(samples) => {
                (event.effect, event.cases) = cases::summarise(samples, &looks);
                event.signs = Some(sign_summary::summarise(planner, samples));
            }
            None => model.unexplored.extend(
                excuse.map(|reason| Unexplored { event: event.id.clone(), reason: reason.clone() }),
            ),
        }
        event.avoid = options.leaves_alone(&event) || planner.is_impossible(id);
        event.kind = kind(&event, facts);
        model.events.push(event);
    }
    invisible_items::add(&mut model, &views);
    model.paths = paths(planner);
    if let Some((base, part)) = &options.merge {
        let performed = samples.keys().copied().collect();
        model = merge::merged(base.model(), model, part, &performed);
    }
    let windows = &model.windows;
    model.events.sort_by_key(|event| event.window.as_ref().and_then(|w| windows.get_index_of(w)));
    model
}

fn samples<'a>(planner: &'a Planner, looks: &FirstLooks) -> IndexMap<&'a str, Vec<Sample<'a>>> {
    let mut samples = IndexMap::<&str, Vec<Sample>>::new();
    // A choice sets what its alternatives change, whichever of them came before it. So does
    // opening a menu whose items the walker would otherwise leave as they last were.
    let mut governed = HashMap::<&str, IndexSet<String>>::new();
    let facts = |id: &str| planner.catalog.events.get(id);
    let chooser = |facts: &'a Facts| facts.set.as_deref().unwrap_or(&facts.event.id);
    let aliases = Aliases::new(&planner.catalog, planner.observations().map(|o| &o.transition));
    for seen in planner.observations() {
        let Some(facts) = facts(&seen.transition.step.event) else { continue };
        let effect = looks.effect(&seen.transition);
        let is_choice =
            (facts.set.is_some() || facts.action == Action::Select) && effect.opens.is_empty();
        let changed = effect.enables.iter().chain(&effect.disables);
        let renamed = changed.clone().flat_map(|id| aliases.of(id)).map(str::to_owned);
        let changed = changed.filter(|id| is_choice || !looks.is_lasting(id));
        governed.entry(chooser(facts)).or_default().extend(changed.cloned().chain(renamed));
        samples.entry(&facts.event.id).or_default().push(Sample {
            seen,
            window: facts.window(),
            effect,
        });
    }
    for (id, own) in &mut samples {
        let Some(ids) = facts(id).and_then(|facts| governed.get(chooser(facts))) else { continue };
        for Sample { seen, effect, .. } in own {
            let Some(after) = &seen.transition.after else { continue };
            let said: HashSet<String> =
                effect.enables.iter().chain(&effect.disables).cloned().collect();
            for id in ids.iter().filter(|id| !said.contains(*id) && looks.is_in_sight(id, after)) {
                if after.is_enabled(id) { &mut effect.enables } else { &mut effect.disables }
                    .push(id.clone());
            }
        }
    }
    samples
}

fn kind(event: &Event, facts: &Facts) -> Kind {
    let effects =
        || std::iter::once(&event.effect).chain(event.cases.iter().map(|case| &case.effect));
    let closes_its_window = |effect: &Effect| effect.closes.iter().any(|w| w == facts.window());
    // Whatever else a value or a switch brings about, a repair must keep it.
    let sets_something = facts.takes_value() || facts.role.is_switch();
    match &event.effect {
        effect if effect.exits => Kind::Exits,
        _ if effects().any(closes_its_window) => Kind::Closes,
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
    let found = || (0..places.len()).filter(|&ix| !places[ix].view.windows.is_empty());
    let passed: HashSet<usize> = found().filter_map(|ix| places[ix].parent).collect();
    let ends = found().filter(|ix| !passed.contains(ix) && places[*ix].parent.is_some());
    ends.map(|end| {
        let way = place_tree::way_to(end, |ix| &places[ix]);
        let steps = way.iter().flat_map(|&ix| &places[ix].moves).map(|one| one.step.clone());
        let state = Some(places[end].history.state.clone()).filter(|state| state != DEFAULT_STATE);
        Path { state, steps: steps.collect() }
    })
    .collect()
}

//! Performs the steps of a search in one launch. It opens menus and tabs by itself, and passes over
//! a step that is not available. What it has performed is a test that does the same again.

use std::collections::{HashMap, HashSet};

use luthier_model::{Action, Step};

use super::bounds::Bounds;
use super::legs::{Leg, Mark, mark};
use crate::replay::{Failed, Live, gate};
use crate::rip::{Catalog, Facts, Id, View, read_screen};
use crate::screen::{Extent, Screen, Sight, text};
use crate::session::Session;
use crate::{App, Contents, Node, Outcome, RipOptions, Role};

const MOST_GATES: usize = 16;

/// The app has exited or failed, and takes no further step.
pub struct Ended;

pub struct Pilot<'p, 'a, A> {
    live: &'p mut Live<'a, A>,
    pub rules: &'p RipOptions,
    bounds: &'p Bounds,
    /// See [`Launches`](super::Launches).
    pub keeps_to_the_offered: bool,
    pub catalog: Catalog,
    pub view: View,
    pub legs: Vec<Leg>,
    /// All that this launch has reached, its start included.
    pub marks: HashSet<Mark>,
    /// Why it has ended, unless it exited as an app may.
    pub failure: Option<Failed>,
    pub has_ended: bool,
    /// For each event, whether the user allows it, and a name that those share which differ only
    /// by a number. One that stands for data has none.
    known: HashMap<Id, (bool, Option<u64>)>,
}

/// The mark that an event gives when it is enabled.
pub fn enabling_of(id: &str) -> Mark {
    mark(("enabled", mark(text::without_numbers(id))))
}

fn digest(screen: &Screen) -> u64 {
    let content = |node: &Node| {
        mark((&node.caption, &node.value, node.selected, node.disabled, node.fingerprint))
    };
    // A menu may have made its items as it opened, which is no change of the app.
    let lasting = screen
        .nodes
        .iter()
        .filter(|node| !matches!(node.role, Role::MenuItem | Role::Menu) || node.disabled);
    mark(Vec::from_iter(lasting.map(content)))
}

impl<'p, 'a, A: App> Pilot<'p, 'a, A> {
    pub async fn new(live: &'p mut Live<'a, A>, rules: &'p RipOptions, bounds: &'p Bounds) -> Self {
        live.session_mut().contents = Contents::None;
        let mut pilot = Self {
            live,
            rules,
            bounds,
            keeps_to_the_offered: false,
            catalog: Catalog::default(),
            view: View::default(),
            legs: Vec::new(),
            marks: HashSet::new(),
            failure: None,
            has_ended: false,
            known: HashMap::new(),
        };
        pilot.read(None).await;
        pilot
    }

    pub fn screen(&self) -> &Screen {
        &self.live.session().screen
    }

    pub fn session(&mut self) -> &mut Session<A> {
        self.live.session_mut()
    }

    /// Takes a view, and gives the marks that are new to this launch.
    async fn read(&mut self, performed: Option<&str>) -> Vec<Mark> {
        let session = self.live.session_mut();
        self.view = read_screen(&session.screen, &mut self.catalog).view;
        for (id, facts) in self.catalog.events.iter().skip(self.known.len()) {
            let is_data = facts.event.data || facts.is_a_link;
            let name = (!is_data).then(|| mark(text::without_numbers(id)));
            let is_allowed =
                !self.rules.leaves_alone(&facts.event) && self.bounds.allow(&facts.event);
            self.known.insert(id.clone(), (is_allowed, name));
        }
        let mut marks = match self.has_ended {
            true => Vec::new(),
            false => session.app.take_reached().await.unwrap_or_default(),
        };
        let name_of = |id: &str| self.known.get(id)?.1;
        marks.extend(performed.and_then(name_of).map(|name| mark(("performed", name))));
        let enabled = self.view.events.iter().filter(|(_, shown)| shown.enabled);
        marks.extend(enabled.filter_map(|(id, _)| name_of(id)).map(|name| mark(("enabled", name))));
        marks.retain(|&mark| self.marks.insert(mark));
        marks
    }

    /// The events that are enabled and allowed in a window that can be used. With a menu open, only
    /// its items, if it has any.
    pub fn offers(&self) -> Vec<(&Id, &Facts)> {
        let is_open_to_us = |id: &str| {
            self.view.events.get(id).is_none_or(|shown| shown.enabled)
                && self.known.get(id).is_none_or(|&(is_allowed, _)| is_allowed)
        };
        let all = self.view.events.keys().filter_map(|id| self.catalog.events.get_key_value(id));
        let mut offers: Vec<_> = all
            .filter(|(id, facts)| is_open_to_us(id) && self.view.can_use_window(facts.window()))
            .filter(|(_, facts)| self.catalog.holders(facts).iter().all(|it| is_open_to_us(it)))
            .collect();
        let is_in_the_open_menu = |facts: &Facts| {
            self.view.menus.last().is_some_and(|menu| self.catalog.holders(facts).contains(menu))
        };
        if offers.iter().any(|(_, facts)| is_in_the_open_menu(facts)) {
            offers.retain(|(_, facts)| is_in_the_open_menu(facts));
        }
        offers
    }

    pub fn is_allowed(&self, id: &str) -> bool {
        self.known.get(id).is_none_or(|&(is_allowed, _)| is_allowed)
    }

    /// The node of an event, though it may be disabled or out of reach.
    pub fn node_of(&self, id: &str) -> Option<usize> {
        let address = luthier_model::Address { action: None, ..id.parse().ok()? };
        Some(self.screen().locate(&address).ok()?.0)
    }

    /// The first values that the widget of an event offers.
    pub async fn choices(&mut self, id: &str) -> Vec<String> {
        let Some(node) = self.node_of(id) else { return Vec::new() };
        self.session().app.choices(node).await.unwrap_or_default()
    }

    /// All that shows, with its contents.
    pub async fn sight(&mut self) -> Sight {
        self.session().contents = Contents::FirstRows;
        let sight = self.live.look(Extent::All).await;
        self.session().contents = Contents::None;
        sight.unwrap_or_else(|failure| {
            self.fail(failure);
            Sight::default()
        })
    }

    /// Opens the menus and tabs that hold an event, and says whether it is available then.
    pub async fn approach(&mut self, id: &str) -> Result<bool, Ended> {
        let mut opened = Vec::new();
        while opened.len() < MOST_GATES && self.is_allowed(id) {
            if self.has_ended {
                return Err(Ended);
            }
            let Err(why) = self.live.session().target(id) else {
                return Ok(!self.keeps_to_the_offered || self.view.is_enabled(id));
            };
            let gate = gate(self.live.session(), id, &why).filter(|gate| !opened.contains(gate));
            match gate.filter(|gate| self.is_allowed(gate)) {
                Some(gate) if self.perform(Step::new(&gate), true).await? => opened.push(gate),
                _ => break,
            }
        }
        Ok(false)
    }

    /// Says whether the step could be performed.
    pub async fn go(&mut self, step: Step) -> Result<bool, Ended> {
        Ok(self.approach(&step.event).await? && self.perform(step, false).await?)
    }

    pub async fn follow(&mut self, steps: &[Step]) -> Result<(), Ended> {
        for step in steps {
            self.go(step.clone()).await?;
        }
        Ok(())
    }

    async fn perform(&mut self, mut step: Step, is_a_gate: bool) -> Result<bool, Ended> {
        let (before, offered) = (digest(self.screen()), self.digest_of_the_offer());
        let facts = self.catalog.events.get(step.event.as_str());
        let is_a_gate = is_a_gate || facts.is_some_and(|facts| facts.role == Role::Menu);
        let may_have_painted = facts.is_none_or(|facts| {
            matches!(facts.role, Role::Custom | Role::Part) && facts.action != Action::Hover
        });
        match self.live.perform(step.clone()).await {
            Ok(reaction) => {
                step.refused = reaction.refusal.map(|_| true);
                step.exits = reaction.has_exited.then_some(true);
                self.has_ended = reaction.has_exited;
            }
            Err(failure) if failure.outcome == Outcome::Blocked => return Ok(false),
            Err(failure) => self.fail(failure),
        }
        let marks = match self.failure {
            None => self.read(Some(&step.event)).await,
            Some(_) => Vec::new(),
        };
        let ends_at_rest =
            self.view.menus.is_empty() && !self.view.windows.iter().any(|it| it.modal);
        let (screens, offers) =
            ([before, digest(self.screen())], [offered, self.digest_of_the_offer()]);
        self.legs.push(Leg {
            step,
            is_a_gate,
            ends_at_rest,
            screens,
            offers,
            may_have_painted,
            marks,
        });
        if self.has_ended { Err(Ended) } else { Ok(true) }
    }

    fn digest_of_the_offer(&self) -> u64 {
        let enabled = self.view.events.iter().filter(|(_, shown)| shown.enabled).map(|(id, _)| id);
        let has_rows = |node: &&Node| matches!(node.role, Role::List | Role::Table | Role::Tree);
        let rows = self.screen().nodes.iter().filter(has_rows).map(|node| node.fingerprint);
        mark((Vec::from_iter(enabled), Vec::from_iter(rows)))
    }

    fn fail(&mut self, failure: Failed) {
        self.failure.get_or_insert(failure);
        self.has_ended = true;
    }

    /// Does what a replay does after a test's last step, and says whether the test has passed.
    pub async fn has_passed(&mut self) -> bool {
        if self.failure.is_none()
            && let Err(failure) = self.live.finish().await
        {
            self.fail(failure);
        }
        self.failure.is_none()
    }
}

//! Chooses one move after another in a running app, by what experience says may gain most.

use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;
use luthier_model::{Action, Step};
use tokio::time::Instant;

use super::experience::{Episode, Experience, Lesson};
use super::forms::{Form, cancels, confirms};
use super::legs::{episodes, leaves_no_trace, mark, steps_of, without_detours};
use super::pilot::{Ended, Pilot};
use crate::rip::{Facts, Id};
use crate::screen::Sight;
use crate::values::{Kind, Values, awkward, varied};
use crate::{App, Role};

/// How many times a form is submitted before it is given up, at its first visits and later.
const FIRST_TRIES: usize = 30;
const LATER_TRIES: usize = 6;
const MOST_FAILURES: usize = 2;
const LONGEST_EPISODE: usize = 24;
const SLOW: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Manner {
    pub seed: u64,
    /// It ends with the first move that makes it so long.
    pub steps: usize,
    /// With one, it also avoids slow events. Without one, no choice depends on the clock.
    pub deadline: Option<Instant>,
    /// It tries awkward values too, and looks at what each gain leaves on the screen.
    pub is_rough: bool,
}

pub struct Walk<'w, 'p, 'a, A> {
    pilot: &'w mut Pilot<'p, 'a, A>,
    experience: Experience,
    manner: Manner,
    random: Rng,
    /// The episodes that it will not make again.
    made: Vec<Rc<[Step]>>,
    pub lessons: Vec<Lesson>,
    /// How many legs there were when the last move that gained was over, and what showed then.
    pub last_gain: Option<(usize, Sight)>,
}

impl<'w, 'p, 'a, A: App> Walk<'w, 'p, 'a, A> {
    pub fn new(
        pilot: &'w mut Pilot<'p, 'a, A>,
        mut experience: Experience,
        manner: Manner,
    ) -> Self {
        experience.claimed.extend(&pilot.marks);
        let random = Rng::with_seed(manner.seed);
        Self {
            pilot,
            experience,
            manner,
            random,
            made: Vec::new(),
            lessons: Vec::new(),
            last_gain: None,
        }
    }

    fn learn(&mut self, lesson: Lesson) {
        self.experience.learn(&lesson);
        self.lessons.push(lesson);
    }

    pub async fn run(&mut self) {
        let end = self.pilot.legs.len() + self.manner.steps;
        // A move may perform nothing, so the moves are counted too.
        for _ in 0..self.manner.steps {
            let is_late = self.manner.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            // A way is the cheaper to shorten, the sooner its walk ends.
            let has_found_a_way = !self.experience.goals.is_empty() && self.last_gain.is_some();
            if is_late || has_found_a_way || self.pilot.has_ended || self.pilot.legs.len() >= end {
                break;
            }
            if !self.experience.goals.is_empty() {
                self.read_the_code().await;
            }
            self.make_a_move().await;
        }
        if let Some(last) = self.pilot.legs.last().filter(|_| self.pilot.has_ended) {
            let (event, has_exited) = (last.step.event.as_str().into(), last.step.exits.is_some());
            self.learn(Lesson::Ended { event, has_exited });
        }
    }

    /// Asks what enables each goal that shows, and what each event that is on offer writes.
    async fn read_the_code(&mut self) {
        let goals =
            self.experience.goals.values().filter(|id| self.pilot.view.events.contains_key(*id));
        let mut events: Vec<Id> = goals.cloned().collect();
        if !self.experience.wanted_fields().is_empty() {
            events.extend(self.pilot.offers().into_iter().map(|(id, _)| id.clone()));
        }
        events.retain(|id| !self.experience.has_read_the_code_of(id));
        for event in events {
            let Some(node) = self.pilot.node_of(&event) else { continue };
            let code = self.pilot.session().app.enabling(node).await.unwrap_or_default();
            self.learn(Lesson::Code { event, reads: code.reads, writes: code.writes });
        }
    }

    /// The windows, which events are enabled, and which lists have rows.
    fn situation(&self) -> u64 {
        let view = &self.pilot.view;
        let enabled = view.events.iter().filter(|(_, shown)| shown.enabled);
        mark((Vec::from_iter(view.names()), Vec::from_iter(enabled.map(|(id, _)| id))))
    }

    fn choose(&mut self, situation: u64) -> Option<Facts> {
        let (pilot, wanted_fields) = (&*self.pilot, self.experience.wanted_fields());
        let front = pilot.view.windows.iter().rfind(|window| window.usable && window.size > 0)?;
        let weigh = |(id, facts): (&Id, &Facts)| {
            let mut weight = self.experience.weight(id, situation, &pilot.view, &wanted_fields);
            if facts.window() != front.name {
                let size = pilot.view.window(facts.window()).map_or(1, |window| window.size);
                weight *= 0.2 * (front.size as f64 / size as f64).min(1.0);
            }
            weight * usefulness(pilot, facts)
        };
        let offers = pilot.offers();
        let weighed = offers.iter().map(|&offer| (offer.1, weigh(offer))).collect();
        draw(&mut self.random, weighed).cloned()
    }

    /// The more there is behind one, the likelier it is to be made in place of a single move.
    fn choose_an_episode(&mut self) -> Option<Rc<[Step]>> {
        let mut episodes =
            self.experience.episodes(&self.pilot.view, &self.experience.wanted_fields());
        episodes.retain(|(episode, _)| !self.made.iter().any(|it| Rc::ptr_eq(it, &episode.steps)));
        let best = episodes.iter().map(|&(_, worth)| worth).fold(0.0, f64::max);
        let odds = (0.08 + best / 100.0).min(0.6);
        let steps = Rc::clone(
            &draw(&mut self.random, episodes).filter(|_| self.random.f64() < odds)?.steps,
        );
        // Half of them may come again, as for a second record.
        self.made.extend(self.random.bool().then(|| Rc::clone(&steps)));
        Some(steps)
    }

    async fn make_a_move(&mut self) {
        let (situation, first) = (self.situation(), self.pilot.legs.len());
        let was_enabled = self.pilot.view.events.iter().filter(|(_, shown)| shown.enabled);
        let was_enabled: Vec<Id> = was_enabled.map(|(id, _)| id.clone()).collect();
        let is_at_rest = self.pilot.legs.last().is_none_or(|last| last.ends_at_rest);
        let episode = if is_at_rest { self.choose_an_episode() } else { None };
        let began = Instant::now();
        let event = match episode {
            Some(steps) => {
                let _ = self.pilot.follow(&steps).await;
                None
            }
            None => {
                let Some(facts) = self.choose(situation) else { return };
                let _ = self.use_widget(&facts).await;
                Some(Id::from(facts.event.id))
            }
        };

        let legs = &self.pilot.legs[first..];
        let is_slow = self.manner.deadline.is_some()
            && began.elapsed() > SLOW + SLOW / 10 * legs.len() as u32;
        let marks = legs.iter().flat_map(|leg| &leg.marks);
        let gained: Vec<_> =
            marks.copied().filter(|mark| self.experience.is_a_gain(mark)).collect();
        let has_changed = !leaves_no_trace(legs) && legs.last().is_some_and(|it| it.ends_at_rest);
        // No code tells a search for goals that it is getting on, but a change on the screen may.
        let has_gained = !gained.is_empty() || (has_changed && !self.experience.goals.is_empty());
        let enabled = self.pilot.view.events.iter().filter(|(_, shown)| shown.enabled);
        let brought: Vec<Id> =
            enabled.map(|(id, _)| id.clone()).filter(|id| !was_enabled.contains(id)).collect();
        if has_changed && self.pilot.failure.is_none() && (has_gained || !brought.is_empty()) {
            self.keep_the_episode(&brought);
        }
        if let Some(event) = event {
            self.learn(Lesson::Tried { event, situation, has_gained, is_slow, brought });
        }
        if !gained.is_empty() {
            self.experience.claimed.extend(gained);
            let may_look = self.manner.is_rough && !self.pilot.has_ended;
            let sight = if may_look { self.pilot.sight().await } else { Sight::default() };
            let sound = self.pilot.legs.len() - usize::from(self.pilot.failure.is_some());
            self.last_gain = Some((sound, sight));
        }
    }

    /// A single step needs no keeping, as it can be chosen.
    fn keep_the_episode(&mut self, brought: &[Id]) {
        let Some(episode) = episodes(&self.pilot.legs).last() else { return };
        let steps = without_detours(episode);
        if (2..=LONGEST_EPISODE).contains(&steps.len())
            && !leaves_no_trace(episode)
            && !self.pilot.has_ended
        {
            self.learn(Lesson::Episode(Episode { steps: steps.into(), brought: brought.into() }));
        }
    }

    async fn use_widget(&mut self, facts: &Facts) -> Result<(), Ended> {
        let id = facts.event.id.as_str();
        if !self.pilot.approach(id).await? {
            return Ok(());
        }
        if facts.role == Role::File {
            return self.choose_a_file(facts).await;
        }
        if facts.action == Action::Click && !id.contains(" @") && self.pilot.is_a_canvas(facts) {
            let steps = self.pilot.drawing(id, &mut self.random);
            return self.pilot.follow(&steps).await;
        }
        if let Some(button) = self.button_of_the_form_with(facts)
            && let Some(form) = self.pilot.form_of(&button).await
        {
            return self.complete(&form).await;
        }
        let value = self.pilot.any_value(facts, self.manner.is_rough, &mut self.random).await;
        self.pilot.go(Step::new(id).with_value(value)).await.map(drop)
    }

    /// Those beside an event, enabled or not, that may take what is filled in.
    fn buttons_beside(&self, facts: &Facts) -> Vec<&Facts> {
        let all = self.pilot.view.events.keys().filter_map(|id| self.pilot.catalog.events.get(id));
        let is_beside = |it: &&Facts| {
            let is_in_sight = it.event.tab.is_none() || it.event.tab == facts.event.tab;
            it.window() == facts.window()
                && is_in_sight
                && it.role == Role::Button
                && it.action == Action::Click
        };
        all.filter(is_beside).filter(|it| !cancels(it.label())).collect()
    }

    async fn choose_a_file(&mut self, facts: &Facts) -> Result<(), Ended> {
        let offered = self.random.choice(self.pilot.choices(&facts.event.id).await);
        let file = self
            .pilot
            .rules
            .value_for(&facts.event)
            .or(offered.filter(|_| self.random.u8(..8) > 0));
        let approve = self.buttons_beside(facts).first().map(|button| Step::new(&button.event.id));
        self.pilot.go(Step::new(&facts.event.id).with_value(file)).await?;
        self.pilot.follow(approve.as_slice()).await
    }

    /// The event with which to submit a whole form, if that is to be done in place of using one widget.
    fn button_of_the_form_with(&mut self, facts: &Facts) -> Option<String> {
        let dice = self.random.u8(..10);
        match (facts.role, &facts.action) {
            (Role::Button, Action::Click) if confirms(facts.label()) => {
                (dice < 8).then(|| facts.event.id.clone())
            }
            (Role::Button, Action::Click) if cancels(facts.label()) => None,
            (Role::Button, Action::Click) | (Role::Text, Action::Enter) => {
                (dice < 3).then(|| facts.event.id.clone())
            }
            (Role::Text, Action::Type) if dice < 5 => {
                let buttons = self.buttons_beside(facts);
                let only = buttons.first().filter(|_| buttons.len() == 1);
                let button = buttons.iter().find(|it| confirms(it.label())).or(only)?;
                Some(button.event.id.clone())
            }
            _ => None,
        }
    }

    async fn complete(&mut self, form: &Form) -> Result<(), Ended> {
        let way_in = match episodes(&self.pilot.legs).last() {
            Some(episode) if episode.last().is_some_and(|last| !last.ends_at_rest) => {
                steps_of(episode)
            }
            _ => Vec::new(),
        };
        // Many features may ask for a value through one dialog.
        let key = format!("{} {:?}", form.button, way_in.first().map(|opener| &opener.event));
        let (accepted, failures) = self.experience.forms.get(&key).cloned().unwrap_or_default();
        let is_known = accepted.is_some();
        let mut values = accepted.unwrap_or_else(|| self.first_values(form));
        let mut tries = match failures {
            0..MOST_FAILURES if !is_known => FIRST_TRIES,
            _ if is_known => LATER_TRIES,
            _ => 1,
        };
        if is_known || failures > 0 {
            self.vary(form, &mut values);
        }
        let texts = form.fields.iter().filter(|field| field.kind == Kind::Text);
        let victim = self.random.choice(Vec::from_iter(texts));
        let is_awkward = self.manner.is_rough && is_known && self.random.u8(..4) == 0;
        if let Some(field) = victim.filter(|_| is_awkward) {
            values.insert(field.address.clone(), self.random.choice(awkward()).unwrap_or_default());
            tries = 1;
        }
        let values =
            self.pilot.complete(form, values, tries, &way_in[..way_in.len().min(1)]).await?;
        if !is_known {
            self.learn(Lesson::Completed { form: key, values });
        }
        Ok(())
    }

    fn first_values(&self, form: &Form) -> Values {
        let first = |field: &crate::values::Field| {
            let is_blank = field.kind == Kind::Text && field.held.trim().is_empty();
            let guess = || {
                field
                    .guesses()
                    .into_iter()
                    .next()
                    .filter(|_| is_blank || field.kind == Kind::Configured)
            };
            let value = self.experience.model_values.get(&field.address).cloned().or_else(guess)?;
            Some((field.address.clone(), value))
        };
        form.fields.iter().filter_map(first).collect()
    }

    /// Mostly a new record, and now and then the very same one.
    fn vary(&mut self, form: &Form, values: &mut Values) {
        let by = self.random.usize(..12);
        for field in form.fields.iter().filter(|_| by < 9) {
            let value = match (field.kind, values.get(&field.address)) {
                (Kind::Text, Some(value)) if self.random.u8(..4) > 0 => Some(varied(value, by)),
                (Kind::Text, None) if self.random.u8(..4) == 0 => Some(varied(&field.held, by)),
                (Kind::Choice, _) if self.random.u8(..3) == 0 => {
                    self.random.choice(&field.offered).cloned()
                }
                _ => None,
            };
            values.extend(value.map(|value| (field.address.clone(), value)));
        }
    }
}

/// One of the candidates, each as often as its weight says.
fn draw<T>(random: &mut Rng, candidates: Vec<(T, f64)>) -> Option<T> {
    let mut left = random.f64() * candidates.iter().map(|(_, weight)| weight).sum::<f64>();
    let mut candidates = candidates.into_iter();
    let (drawn, _) = candidates.find(|(_, weight)| {
        left -= weight;
        left < 0.0
    })?;
    Some(drawn)
}

/// What is known of an event from its kind alone.
fn usefulness(pilot: &Pilot<impl App>, facts: &Facts) -> f64 {
    let is_dynamic =
        || pilot.node_of(&facts.event.id).is_some_and(|it| pilot.screen().nodes[it].dynamic);
    match (facts.role, &facts.action) {
        // The way to any of its items opens it.
        (Role::Menu, _) if !is_dynamic() => 0.02,
        (Role::Divider | Role::ScrollBar | Role::TitleBar, _) | (_, Action::Hover) => 0.1,
        (_, Action::Close | Action::Enter) => 0.2,
        (Role::Button, _) if confirms(facts.label()) => 3.0,
        (Role::Button, _) if facts.is_in_a_modal_window(&pilot.view) && cancels(facts.label()) => {
            0.4
        }
        _ if facts.event.data || facts.is_a_link => 0.05,
        (Role::RadioMenuItem, _) => 0.4,
        (Role::Custom, Action::Click) if pilot.is_a_canvas(facts) => 8.0,
        (Role::List | Role::Table | Role::Tree, _) | (Role::File, _) => 3.0,
        _ => 1.0,
    }
}

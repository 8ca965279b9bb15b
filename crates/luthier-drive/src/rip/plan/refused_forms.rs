//! Notices the forms that refuse what the rip types, and tries the values that a search finds for them.

use indexmap::IndexMap;
use luthier_model::{Action, Path, Step};

use super::Planner;
use super::probe_selection::Attempt;
use super::scene::Scene;
use crate::Role;
use crate::rip::catalog::Facts;
use crate::rip::place_tree::PlaceIx;
use crate::rip::probe::{Move, Probe, Purpose, Transition};
use crate::rip::screen_view::Id;
use crate::search::{cancels, confirms};
use crate::values::{Values, is_a_complaint};

/// For each button of a form, with the event that opened that: the place of the blank form if its
/// values were refused, and `None` if they were accepted or have been searched for.
pub(super) type Answers = IndexMap<(Id, Option<Id>), Option<PlaceIx>>;

pub struct RefusedForm {
    place: PlaceIx,
    pub way: Path,
    pub button: Id,
}

/// It errs towards a refusal, which costs one launch to disprove.
fn may_have_refused(
    button: &Facts,
    Transition { before, after, signs, changes, fault, .. }: &Transition,
) -> bool {
    let Some(after) = after else { return false };
    let opened: Vec<_> = after.windows_beyond(before).collect();
    let stays = before.windows_beyond(after).next().is_none();
    let complains =
        opened.iter().filter_map(|window| window.message.as_deref()).any(is_a_complaint)
            || !signs.errors.is_empty()
            || changes.iter().any(|change| !change.errors.is_empty());
    let only_says_something = opened.iter().all(|window| window.message.is_some())
        && after
            .events
            .iter()
            .all(|(id, shown)| !shown.enabled || before.is_enabled(id) || !opened.is_empty());
    // A value that it cannot parse is what most often makes a form throw.
    complains || fault.is_some() || (confirms(button.label()) && stays && only_says_something)
}

impl Planner<'_> {
    pub(super) fn note_the_answer_of_a_form(&mut self, probe: &Probe, last: &Transition) {
        let (Some(facts), place) = (self.facts(&last.step), &self.places[probe.place]) else {
            return;
        };
        let beside = || {
            let all = last.before.events.keys().filter_map(|id| self.catalog.events.get(id));
            all.filter(|it| {
                it.window() == facts.window()
                    && (it.event.tab.is_none() || it.event.tab == facts.event.tab)
            })
        };
        if !beside().any(|it| it.role == Role::Text && it.fills())
            || !place.history.files.is_empty()
        {
            return;
        }
        let key = |button: &Facts| {
            (button.event.id.as_str().into(), place.history.openers.get(facts.window()).cloned())
        };
        let submits = facts.role == Role::Button && !cancels(facts.label());
        match probe.purpose {
            Purpose::First if submits && may_have_refused(facts, last) => {
                self.depth.answers.entry(key(facts)).or_insert(Some(probe.place));
            }
            Purpose::Submit if submits => {
                let blank = place.parent.filter(|_| may_have_refused(facts, last));
                self.depth.answers.insert(key(facts), blank);
            }
            Purpose::Fill => {
                let is_last = |one: &&Move| one.step == last.step;
                let next = probe.moves.iter().skip_while(|one| !is_last(one)).nth(1);
                let is_held_back = next.zip(last.after.as_ref()).is_some_and(|(next, after)| {
                    after.is_enabled(&next.step.event) && after.names().eq(last.before.names())
                });
                let is_off = |it: &&Facts| {
                    last.after.as_ref().is_some_and(|after| !after.is_enabled(&it.event.id))
                };
                let stuck = beside()
                    .filter(|it| it.role == Role::Button && confirms(it.label()))
                    .filter(|it| is_held_back || is_off(it));
                for key in Vec::from_iter(stuck.map(key)) {
                    self.depth.answers.entry(key).or_insert(Some(probe.place));
                }
                if is_held_back && last.step.value().is_none() {
                    self.depth.traps.insert(last.step.event.as_str().into());
                }
            }
            _ => {}
        }
    }

    pub fn take_refused_forms(&mut self) -> Vec<RefusedForm> {
        let refused = self
            .depth
            .answers
            .iter_mut()
            .filter_map(|((button, _), place)| Some((button.clone(), place.take()?)));
        let mut refused = Vec::from_iter(refused);
        refused.retain(|(button, place)| {
            self.places[*place].is_seen()
                && self.options.covers(self.catalog.events[button].window())
        });
        refused
            .into_iter()
            .map(|(button, place)| RefusedForm { place, way: self.path_to(place), button })
            .collect()
    }

    pub fn plan_to_submit(&mut self, form: &RefusedForm, values: Values) {
        let scene = Scene::at(&self.places[form.place], &self.catalog);
        let ending_in = |last: &Id| {
            let fills = values.iter().map(|(id, it)| Step::new(id).with_value(Some(it.clone())));
            let moves = fills.chain([Step::new(&**last)]).map(|step| {
                let mut planned = self.selector.permitted(self.facts(&step)?, scene)?;
                planned.step = step;
                Some(planned)
            });
            Some(Attempt { moves: moves.collect::<Option<_>>()?, purpose: Purpose::Found })
        };
        let Some(by_the_button) = ending_in(&form.button) else { return };
        let by_enter = Vec::from_iter(self.idle_enters(form).filter_map(ending_in));
        for (id, value) in values {
            self.depth.values.entry(id.into()).or_default().insert(value);
        }
        self.plan(form.place, std::iter::once(by_the_button).chain(by_enter));
    }

    /// Enter in each field of a form whose button is disabled at first. It had nothing to submit then.
    fn idle_enters(&self, form: &RefusedForm) -> impl Iterator<Item = &Id> {
        let view = &self.places[form.place].view;
        let window = self.catalog.events[&form.button].window();
        let was_idle = !view.is_enabled(&form.button);
        view.events.keys().filter(move |id| {
            let is_its_enter = |it: &Facts| it.action == Action::Enter && it.window() == window;
            was_idle
                && view.is_enabled(id)
                && self.catalog.events.get(*id).is_some_and(is_its_enter)
        })
    }
}
